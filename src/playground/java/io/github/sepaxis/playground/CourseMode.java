package io.github.sepaxis.playground;

import io.github.sepaxis.math.Aabb2D;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** Runs the {@link Course} in real time, by the keys and by the buttons under the picture. */
final class CourseMode implements Mode {
    /** After a longer pause, such as in a hidden tab, the game goes on where it was and does not catch up. */
    private static final double MAX_CATCH_UP_SECONDS = 0.1;

    private static final int NOT_RUNNING = 0;

    private enum Action {
        LEFT,
        RIGHT,
        JUMP,
        DROP
    }

    private static final Map<String, Action> KEYS = Map.of(
            "arrowleft", Action.LEFT,
            "a", Action.LEFT,
            "arrowright", Action.RIGHT,
            "d", Action.RIGHT,
            "arrowup", Action.JUMP,
            "w", Action.JUMP,
            " ", Action.JUMP,
            "arrowdown", Action.DROP,
            "s", Action.DROP);

    private final Course course = new Course();
    private final CoursePicture picture = new CoursePicture(course);

    /** What is held down, by the key's name or the pointer's id. Two fingers can run and jump at once. */
    private final Map<String, Action> held = new HashMap<>();

    /** What was pressed since the last step. A quick tap is over before the step that it is meant for. */
    private final Set<Action> tapped = new HashSet<>();

    private int nextFrame = NOT_RUNNING;
    private double lastMillis, secondsToPlay;

    @Override
    public void show() {
        Dom.fill("scenery", picture.scenery());
        redraw();
        if (nextFrame == NOT_RUNNING) {
            nextFrame = Window.requestAnimationFrame(this::frame);
        }
    }

    @Override
    public void hide() {
        Window.cancelAnimationFrame(nextFrame);
        nextFrame = NOT_RUNNING;
        held.clear();
    }

    private void frame(double millis) {
        nextFrame = Window.requestAnimationFrame(this::frame);
        secondsToPlay += Math.min(MAX_CATCH_UP_SECONDS, (millis - lastMillis) / 1000);
        lastMillis = millis;
        // Steps of one length give the same game at every refresh rate.
        for (; secondsToPlay >= Course.FRAME; secondsToPlay -= Course.FRAME) {
            int direction = (isOn(Action.RIGHT) ? 1 : 0) - (isOn(Action.LEFT) ? 1 : 0);
            course.step(direction, isOn(Action.JUMP), isOn(Action.DROP));
            tapped.clear();
        }
        redraw();
    }

    private boolean isOn(Action action) {
        return held.containsValue(action) || tapped.contains(action);
    }

    private void redraw() {
        HTMLElement stage = Dom.element("stage");
        Aabb2D view = picture.view(stage.getClientWidth(), stage.getClientHeight());
        Dom.setView(view.center(), view.halfSize());
        Dom.fill("actors", picture.actors(Dom.unitsPerPixel()));
        Dom.fill("result", CourseReadout.result(course));
        Dom.fill("hits", CourseReadout.contacts(course.mover));
        Dom.fill("announcement", CourseReadout.state(course.mover) + ".");
    }

    private void press(String source, Action action) {
        held.put(source, action);
        tapped.add(action);
    }

    @Override
    public boolean keyDown(String key) {
        Action action = KEYS.get(key);
        if (action != null) {
            press(key, action);
        }
        return action != null;
    }

    @Override
    public void keyUp(String key) {
        held.remove(key);
    }

    @Override
    public void focusLost() {
        held.clear();
    }

    @Override
    public void pointerDown(MouseEvent event) {
        String action = Dom.inherited(event, "data-action");
        if (action != null && event.getButton() == MouseEvent.LEFT_BUTTON) {
            press(source(event), Action.valueOf(action));
        }
    }

    /** A thumb rolls from one button to the next without being lifted. */
    @Override
    public void pointerMoved(MouseEvent event) {
        String action = Dom.inheritedAtPointer(event, "data-action");
        if (action != null) {
            held.replace(source(event), Action.valueOf(action));
        }
    }

    @Override
    public void pointerUp(MouseEvent event) {
        held.remove(source(event));
    }

    /** A keyboard or a screen reader presses a button without any pointer. */
    @Override
    public void clicked(MouseEvent event) {
        String action = Dom.inherited(event, "data-action");
        if (action != null && !Dom.isFromPointer(event)) {
            tapped.add(Action.valueOf(action));
        }
    }

    private static String source(MouseEvent event) {
        return "pointer " + Dom.pointerId(event);
    }
}
