package io.github.sepaxis.playground;

import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** A pair, the view of it, and what gestures do to them. Points and steps are in view units. */
final class Scene {
    private static final int AUTOMATIC = -1;

    final Pair pair;
    Side selected = Side.B;
    private Camera camera;
    private int pinnedAxis = AUTOMATIC;

    private Scene(Pair pair, Camera camera) {
        this.pair = pair;
        this.camera = camera;
    }

    static Scene ofPolygons() {
        return new Scene(new PolygonPair(), Camera.HEAD_ON);
    }

    static Scene ofBoxes() {
        return new Scene(new BoxPair(), new Camera(-0.2, 0.35));
    }

    boolean isSolid() {
        return pair.dimensions() == 3;
    }

    Camera camera() {
        return camera;
    }

    /** Returns the axis whose shadows are drawn: the user's choice, else the winner, else the widest gap. */
    Axis shownAxis() {
        List<Axis> axes = pair.axes();
        int wanted = pinnedAxis == AUTOMATIC ? pair.winner() : pinnedAxis;
        return axes.stream()
                .filter(axis -> axis.index() == wanted)
                .findFirst()
                .orElseGet(() -> Collections.min(axes, Comparator.comparingDouble(Axis::overlap)));
    }

    void togglePin(int axisIndex) {
        pinnedAxis = pinnedAxis == axisIndex ? AUTOMATIC : axisIndex;
    }

    /** Moves the selected shape, but not its centre out of the view, from where nobody could fetch it. */
    void move(Vec2 step) {
        Vec2 from = camera.project(pair.center(selected));
        Vec2 to = from.plus(step).max(Camera.HALF_VIEW.negated()).min(Camera.HALF_VIEW);
        pair.move(selected, camera.unproject(to.minus(from)));
    }

    /** Turns the selected shape counter-clockwise on the screen. */
    void spin(double radians) {
        pair.turn(selected, camera.towardsViewer(), radians);
    }

    /** Tips the top of the selected box towards the viewer. */
    void tilt(double radians) {
        pair.turn(selected, camera.right(), radians);
    }

    /** Turns the selected shape so that its handle follows the pointer. */
    void pullHandle(Vec2 pointer) {
        Vec3 handle = pair.handle(selected);
        Vec3 target = camera.unproject(pointer.minus(camera.project(pair.center(selected))));
        if (isSolid()) {
            // The handle moves on a sphere, and stays on the half of it where it is.
            double depth = Math.sqrt(Math.max(0, handle.lengthSquared() - target.lengthSquared()));
            boolean behind = handle.dot(camera.towardsViewer()) < -1e-9;
            target = target.plus(camera.towardsViewer().times(behind ? -depth : depth));
        }
        Vec3 axis = handle.cross(target);
        if (axis.lengthSquared() > 0) {
            pair.turn(selected, axis.normalized(), Math.atan2(axis.length(), handle.dot(target)));
        }
    }

    void orbit(Vec2 step) {
        if (isSolid()) {
            camera = camera.orbited(step);
        }
    }
}
