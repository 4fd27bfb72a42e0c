package io.github.sepaxis.playground;

import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;
import java.util.List;

/** Looks at the origin without perspective, so that lengths along an axis can be compared. View y points down. */
record Camera(double yaw, double pitch, double zoom) {
    static final Camera HEAD_ON = new Camera(0, 0, 1);
    static final double VIEW_UNITS_PER_LENGTH = 70;

    /** Half of what the page's {@code viewBox} shows. */
    static final Vec2 HALF_VIEW = new Vec2(400, 320);

    /** Shapes, knobs and shadows are kept within this, so that they are seen whole and can be fetched. */
    static final Vec2 HALF_ROOM = HALF_VIEW.minus(new Vec2(12, 12));

    Vec3 right() {
        return rotation().column0();
    }

    Vec3 up() {
        return rotation().column1();
    }

    Vec3 towardsViewer() {
        return rotation().column2();
    }

    private Mat3 rotation() {
        return Mat3.fromAxisAngle(Vec3.UNIT_Y, yaw).times(Mat3.fromAxisAngle(Vec3.UNIT_X, -pitch));
    }

    Vec2 project(Vec3 point) {
        Vec3 seen = rotation().transposed().times(point);
        return new Vec2(seen.x(), -seen.y()).times(zoom * VIEW_UNITS_PER_LENGTH);
    }

    /** Returns the vector that faces the viewer squarely and looks like this one. */
    Vec3 unproject(Vec2 view) {
        return rotation().times(new Vec3(view.x(), -view.y(), 0)).div(zoom * VIEW_UNITS_PER_LENGTH);
    }

    Camera orbited(Vec2 drag) {
        double newPitch = Math.max(-Math.PI / 2, Math.min(Math.PI / 2, pitch + drag.y() / 150));
        return new Camera(yaw - drag.x() / 150, newPitch, zoom);
    }

    /** Returns this view at full size, or zoomed out as far as it takes to bring some points within these bounds. */
    Camera fitting(List<Vec3> points, Vec2 halfSize) {
        double newZoom = 1;
        for (Vec3 point : points) {
            Vec2 seen = project(point).abs().div(zoom);
            newZoom = Math.min(newZoom, Math.min(halfSize.x() / seen.x(), halfSize.y() / seen.y()));
        }
        return new Camera(yaw, pitch, newZoom);
    }
}
