package io.github.sepaxis.playground;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.events.WheelEvent;
import org.teavm.jso.dom.html.HTMLDocument;

/** The page's entry point: switches between the modes, and hands events to the one on show. */
public final class Playground {
    /** Each name is also the id of the mode's button, and the body's class while it is on show. */
    private static final List<String> MODES = List.of("polygons", "boxes", "level");

    private final Map<String, Mode> started = new HashMap<>();
    private String shown = MODES.get(0);

    private Playground() {}

    public static void main(String[] args) {
        Playground page = new Playground();
        page.listen();
        page.show(page.shown);
    }

    private static Mode start(String name) {
        return switch (name) {
            case "polygons" -> new PairMode(Scene.ofPolygons());
            case "boxes" -> new PairMode(Scene.ofBoxes());
            default -> new CourseMode();
        };
    }

    private Mode mode() {
        return started.computeIfAbsent(shown, Playground::start);
    }

    private void listen() {
        for (String name : MODES) {
            Dom.element(name).addEventListener("click", event -> show(name));
        }
        Dom.element("reset").addEventListener("click", event -> reset());
        HTMLDocument page = HTMLDocument.current();
        page.addEventListener("keydown", (KeyboardEvent event) -> keyDown(event));
        page.addEventListener("keyup", (KeyboardEvent event) -> mode().keyUp(Dom.keyName(event)));
        page.addEventListener("click", (MouseEvent event) -> clicked(event));
        page.addEventListener("pointerdown", (MouseEvent event) -> mode().pointerDown(event));
        page.addEventListener("pointermove", (MouseEvent event) -> mode().pointerMoved(event));
        page.addEventListener("pointerup", (MouseEvent event) -> mode().pointerUp(event));
        page.addEventListener("pointercancel", (MouseEvent event) -> mode().pointerUp(event));
        Dom.element("stage").addEventListener("wheel", (WheelEvent event) -> mode().wheelTurned(event));
        Window.current().addEventListener("resize", event -> mode().show());
        Window.current().addEventListener("blur", event -> mode().focusLost());
    }

    private void show(String name) {
        mode().hide();
        shown = name;
        HTMLDocument.current().getBody().setClassName(name);
        for (String button : MODES) {
            Dom.element(button).setAttribute("aria-pressed", String.valueOf(button.equals(name)));
        }
        mode().show();
    }

    private void reset() {
        mode().hide();
        started.remove(shown);
        mode().show();
    }

    /** Keys work wherever the focus is, except that Space still presses a button that has it. */
    private void keyDown(KeyboardEvent event) {
        String key = Dom.keyName(event);
        boolean isShortcut = event.isCtrlKey() || event.isMetaKey() || event.isAltKey();
        boolean pressesButton = key.equals(" ") && Dom.isWithin(event, "button");
        if (!isShortcut && !pressesButton && mode().keyDown(key)) {
            event.preventDefault();
        }
    }

    private void clicked(MouseEvent event) {
        boolean givesUpFocus = Dom.isWithin(event, Dom.isFromPointer(event) ? "button" : "nav button");
        mode().clicked(event);
        if (givesUpFocus) {
            // A button that kept the focus would swallow the next Space.
            Dom.focus("#stage");
        }
    }
}
