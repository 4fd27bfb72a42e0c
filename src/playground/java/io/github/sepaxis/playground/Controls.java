package io.github.sepaxis.playground;

import io.github.sepaxis.math.Vec2;
import java.util.function.Supplier;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.events.WheelEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** Turns the pointer, the wheel and the keys on the stage into changes of the scene. */
final class Controls {
    private static final double KEY_STEP = 5, KEY_TURN = Math.PI / 60;

    private enum Drag {
        NONE,
        MOVE,
        TURN,
        ORBIT
    }

    private final HTMLElement stage;
    private final Supplier<Scene> scene;
    private final Runnable changed;
    private Drag drag = Drag.NONE;
    private Vec2 pointer = Vec2.ZERO;

    Controls(HTMLElement stage, Supplier<Scene> scene, Runnable changed) {
        this.stage = stage;
        this.scene = scene;
        this.changed = changed;
    }

    void listen() {
        stage.addEventListener("pointerdown", (MouseEvent event) -> press(event));
        stage.addEventListener("pointermove", (MouseEvent event) -> drag(event));
        stage.addEventListener("lostpointercapture", (MouseEvent event) -> release(event));
        stage.addEventListener("wheel", (WheelEvent event) -> wheel(event));
        stage.addEventListener("keydown", (KeyboardEvent event) -> key(event));
    }

    private void press(MouseEvent event) {
        if (event.getButton() != MouseEvent.LEFT_BUTTON || !Dom.isFirstFinger(event)) {
            return;
        }
        drag = select(event, "data-turn") ? Drag.TURN : select(event, "data-move") ? Drag.MOVE : Drag.ORBIT;
        pointer = Dom.pointer(stage, event);
        // Each redraw replaces the element under the pointer, so the stage must hold on to it.
        Dom.capturePointer(stage, event);
        changed.run();
    }

    private void drag(MouseEvent event) {
        if (drag == Drag.NONE || !Dom.isFirstFinger(event)) {
            return;
        }
        Vec2 previous = pointer;
        pointer = Dom.pointer(stage, event);
        switch (drag) {
            case MOVE -> scene.get().move(pointer.minus(previous));
            case TURN -> scene.get().pullHandle(pointer);
            default -> scene.get().orbit(pointer.minus(previous));
        }
        changed.run();
    }

    private void release(MouseEvent event) {
        if (Dom.isFirstFinger(event)) {
            drag = Drag.NONE;
        }
    }

    /** Beside the shapes the wheel scrolls the page, and with Control it zooms, as usual. */
    private void wheel(WheelEvent event) {
        if (!event.getCtrlKey() && select(event, "data-move")) {
            event.preventDefault();
            double pixels = event.getDeltaY() * (event.getDeltaMode() == WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
            scene.get().spin(-pixels / 1000);
            changed.run();
        }
    }

    private boolean select(MouseEvent event, String attribute) {
        String side = Dom.inherited(event, attribute);
        if (side != null) {
            scene.get().selected = Side.valueOf(side);
        }
        return side != null;
    }

    private void key(KeyboardEvent event) {
        if (event.isCtrlKey() || event.isMetaKey() || event.isAltKey()) {
            return;
        }
        Scene current = scene.get();
        switch (event.getKey()) {
            case "ArrowLeft" -> current.move(new Vec2(-KEY_STEP, 0));
            case "ArrowRight" -> current.move(new Vec2(KEY_STEP, 0));
            case "ArrowUp" -> current.move(new Vec2(0, -KEY_STEP));
            case "ArrowDown" -> current.move(new Vec2(0, KEY_STEP));
            case "q", "Q" -> current.spin(KEY_TURN);
            case "e", "E" -> current.spin(-KEY_TURN);
            case "w", "W" -> current.tilt(-KEY_TURN);
            case "s", "S" -> current.tilt(KEY_TURN);
            case " " -> current.selected = current.selected.other();
            default -> {
                return;
            }
        }
        event.preventDefault();
        changed.run();
    }
}
