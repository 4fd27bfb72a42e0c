package io.github.sepaxis.playground;

import io.github.sepaxis.math.Vec2;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.events.WheelEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** Two polygons or two boxes: turns the pointer, the wheel and the keys into changes of their scene. */
final class PairMode implements Mode {
    private static final double KEY_STEP = 5, KEY_TURN = Math.PI / 60;
    private static final double WHEEL_PIXELS_PER_LINE = 30, WHEEL_PIXELS_PER_RADIAN = 1000;

    private enum Drag {
        NONE,
        MOVE,
        TURN,
        ORBIT
    }

    private final HTMLElement stage = Dom.element("stage");
    private final Scene scene;
    private Drag drag = Drag.NONE;
    private Vec2 pointer = Vec2.ZERO;

    /** The way from the pointer to the centre of the shape that it holds. */
    private Vec2 grip = Vec2.ZERO;

    PairMode(Scene scene) {
        this.scene = scene;
    }

    @Override
    public void show() {
        Dom.setView(Vec2.ZERO, Camera.HALF_VIEW);
        Dom.fill("scenery", "");
        redraw();
    }

    @Override
    public void hide() {
        drag = Drag.NONE;
        Dom.fill("pin", "");
    }

    private void redraw() {
        String focused = Dom.focusedId();
        Dom.fill("actors", Picture.of(scene, Dom.unitsPerPixel()));
        Dom.fill("result", Readout.result(scene.pair));
        Dom.fill("axes", Readout.axisRows(scene));
        Dom.fill("pin", Readout.pin(scene));
        if (drag == Drag.NONE) {
            // During a drag it would be read out many times a second.
            Dom.fill("announcement", Readout.sentence(scene.pair));
        }
        if (!focused.isEmpty() && Dom.focusedId().isEmpty()) {
            // The focus was on a button that has just been replaced, or has gone.
            Dom.focus("#stage");
            Dom.focus("#" + focused);
        }
    }

    @Override
    public void pointerDown(MouseEvent event) {
        if (event.getButton() != MouseEvent.LEFT_BUTTON
                || !Dom.isFirstFinger(event)
                || !Dom.isWithin(event, "#stage")) {
            return;
        }
        drag = select(event, "data-turn") ? Drag.TURN : select(event, "data-move") ? Drag.MOVE : Drag.ORBIT;
        pointer = Dom.pointer(stage, event);
        grip = scene.selectedCenter().minus(pointer);
        // Each redraw replaces the element under the pointer, so the stage must hold on to it.
        Dom.capturePointer(stage, event);
        redraw();
    }

    @Override
    public void pointerMoved(MouseEvent event) {
        if (drag == Drag.NONE || !Dom.isFirstFinger(event)) {
            return;
        }
        Vec2 previous = pointer;
        pointer = Dom.pointer(stage, event);
        switch (drag) {
            case MOVE -> scene.move(pointer.plus(grip).minus(scene.selectedCenter()));
            case TURN -> scene.pullHandle(pointer);
            default -> scene.orbit(pointer.minus(previous));
        }
        redraw();
    }

    @Override
    public void pointerUp(MouseEvent event) {
        if (drag != Drag.NONE && Dom.isFirstFinger(event)) {
            drag = Drag.NONE;
            redraw();
        }
    }

    @Override
    public void clicked(MouseEvent event) {
        String index = Dom.inherited(event, "data-axis");
        if (index != null) {
            scene.togglePin(Integer.parseInt(index));
            redraw();
        } else if (Dom.isWithin(event, "#release")) {
            scene.releasePin();
            redraw();
        }
    }

    /** Beside the shapes the wheel scrolls the page, and with Control it zooms, as usual. */
    @Override
    public void wheelTurned(WheelEvent event) {
        if (!event.getCtrlKey() && select(event, "data-move")) {
            event.preventDefault();
            boolean isInPixels = event.getDeltaMode() == WheelEvent.DOM_DELTA_PIXEL;
            scene.spin(-event.getDeltaY() * (isInPixels ? 1 : WHEEL_PIXELS_PER_LINE) / WHEEL_PIXELS_PER_RADIAN);
            redraw();
        }
    }

    private boolean select(MouseEvent event, String attribute) {
        String side = Dom.inherited(event, attribute);
        if (side != null) {
            scene.selected = Side.valueOf(side);
        }
        return side != null;
    }

    @Override
    public boolean keyDown(String key) {
        switch (key) {
            case "arrowleft" -> scene.move(new Vec2(-KEY_STEP, 0));
            case "arrowright" -> scene.move(new Vec2(KEY_STEP, 0));
            case "arrowup" -> scene.move(new Vec2(0, -KEY_STEP));
            case "arrowdown" -> scene.move(new Vec2(0, KEY_STEP));
            case "q" -> scene.spin(KEY_TURN);
            case "e" -> scene.spin(-KEY_TURN);
            case "w" -> scene.tilt(-KEY_TURN);
            case "s" -> scene.tilt(KEY_TURN);
            case " " -> scene.selected = scene.selected.other();
            case "escape" -> scene.releasePin();
            default -> {
                return false;
            }
        }
        redraw();
        return true;
    }
}
