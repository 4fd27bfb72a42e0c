package io.github.sepaxis.playground;

import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;
import java.util.List;

/** SVG markup of things in space, as a camera sees them. The style sheet gives each class its look. */
final class Sketch {
    private final StringBuilder svg = new StringBuilder();
    private final Camera camera;

    Sketch(Camera camera) {
        this.camera = camera;
    }

    void group(String attributes, Runnable content) {
        svg.append("<g " + attributes + ">");
        content.run();
        svg.append("</g>");
    }

    void line(String style, Vec3 from, Vec3 to) {
        shape("polyline", style, List.of(camera.project(from), camera.project(to)));
    }

    void polygon(String style, List<Vec3> corners) {
        shape("polygon", style, corners.stream().map(camera::project).toList());
    }

    void arrow(String style, Vec3 from, Vec3 to) {
        Vec2 tail = camera.project(from), tip = camera.project(to);
        double length = tail.distanceTo(tip);
        if (length > 1) {
            Vec2 back = tail.minus(tip).times(Math.min(1, 12 / length));
            Vec2 neck = tip.plus(back), wing = back.perpendicular().times(0.45);
            shape("polyline", style, List.of(tail, neck));
            shape("polygon", style, List.of(tip, neck.plus(wing), neck.minus(wing)));
        }
    }

    void dot(String style, Vec3 center, int radius) {
        Vec2 at = camera.project(center);
        svg.append("<circle class='" + style + "' cx='" + at.x() + "' cy='" + at.y() + "' r='" + radius + "'/>");
    }

    void text(String style, Vec3 center, String text) {
        Vec2 at = camera.project(center);
        svg.append("<text class='" + style + "' x='" + at.x() + "' y='" + at.y() + "'>" + text + "</text>");
    }

    private void shape(String tag, String style, List<Vec2> points) {
        svg.append("<" + tag + " class='" + style + "' points='");
        points.forEach(point -> svg.append(point.x() + "," + point.y() + " "));
        svg.append("'/>");
    }

    @Override
    public String toString() {
        return svg.toString();
    }
}
