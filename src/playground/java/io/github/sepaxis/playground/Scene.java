package io.github.sepaxis.playground;

import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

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
        return new Scene(new BoxPair(), new Camera(-0.2, 0.35, 1));
    }

    boolean isSolid() {
        return pair.dimensions() == 3;
    }

    Camera camera() {
        return camera;
    }

    /** Returns the axis whose shadows are drawn: the user's choice, else the winner, else the widest gap. */
    Axis shownAxis() {
        return pinnedAxis().or(pair::winner).orElseGet(pair::widestGap);
    }

    Optional<Axis> pinnedAxis() {
        return pair.axis(pinnedAxis);
    }

    void releasePin() {
        pinnedAxis = AUTOMATIC;
    }

    void togglePin(int axisIndex) {
        pinnedAxis = pinnedAxis == axisIndex ? AUTOMATIC : axisIndex;
    }

    Vec2 selectedCenter() {
        return camera.project(pair.center(selected));
    }

    /** Moves the selected shape as far as the view has room. */
    void move(Vec2 step) {
        Vec2 allowed = step;
        for (Vec3 point : extremes(selected)) {
            Vec2 seen = camera.project(point);
            allowed = allowed.max(Camera.HALF_ROOM.negated().minus(seen)).min(Camera.HALF_ROOM.minus(seen));
        }
        if (!allowed.equals(Vec2.ZERO)) {
            pair.move(selected, camera.unproject(allowed));
        }
    }

    private void turn(Vec3 axis, double radians) {
        pair.turn(selected, axis, radians);
        // A corner may have swung out of the view.
        move(Vec2.ZERO);
    }

    private List<Vec3> extremes(Side side) {
        List<Vec3> points = new ArrayList<>(pair.corners(side));
        points.add(pair.center(side).plus(pair.handle(side)));
        return points;
    }

    /** Turns the selected shape counter-clockwise on the screen. */
    void spin(double radians) {
        turn(camera.towardsViewer(), radians);
    }

    /** Tips the top of the selected box towards the viewer. */
    void tilt(double radians) {
        turn(camera.right(), radians);
    }

    /** Turns the selected shape so that its handle follows the pointer. */
    void pullHandle(Vec2 pointer) {
        Vec3 handle = pair.handle(selected);
        Vec3 target = camera.unproject(pointer.minus(selectedCenter()));
        if (isSolid()) {
            // The handle moves on a sphere, and stays on the half of it where it is.
            double depth = Math.sqrt(Math.max(0, handle.lengthSquared() - target.lengthSquared()));
            boolean behind = handle.dot(camera.towardsViewer()) < -1e-9;
            target = target.plus(camera.towardsViewer().times(behind ? -depth : depth));
        }
        Vec3 axis = handle.cross(target);
        if (axis.lengthSquared() > 0) {
            turn(axis.normalized(), Math.atan2(axis.length(), handle.dot(target)));
        }
    }

    void orbit(Vec2 step) {
        if (isSolid()) {
            List<Vec3> points = extremes(Side.A);
            points.addAll(extremes(Side.B));
            camera = camera.orbited(step).fitting(points, Camera.HALF_ROOM);
        }
    }
}
