package io.github.sepaxis.playground;

import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;
import java.util.List;

/** SVG markup of things in space, as a camera sees them. The style sheet gives each class its look. */
final class Sketch {
    private final StringBuilder svg = new StringBuilder();
    private final Camera camera;
    private final double pixel;

    /** Takes the size of a pixel in view units. Arrowheads and the radii of dots are in pixels. */
    Sketch(Camera camera, double pixel) {
        this.camera = camera;
        this.pixel = pixel;
    }

    /** Puts a point of the plane at z = 0. */
    static Vec3 lifted(Vec2 point) {
        return new Vec3(point.x(), point.y(), 0);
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
            Vec2 back = tail.minus(tip).times(Math.min(1, 12 * pixel / length));
            Vec2 neck = tip.plus(back), wing = back.perpendicular().times(0.45);
            shape("polyline", style, List.of(tail, neck));
            shape("polygon", style, List.of(tip, neck.plus(wing), neck.minus(wing)));
        }
    }

    void dot(String style, Vec3 center, double radius) {
        Vec2 at = camera.project(center);
        svg.append("<circle class='" + style + "' cx='" + Html.number(at.x()) + "' cy='" + Html.number(at.y()));
        svg.append("' r='" + Html.number(radius * pixel) + "'/>");
    }

    /** Takes its place in view units. */
    void text(String style, Vec2 at, String text) {
        svg.append("<text class='" + style + "' x='" + Html.number(at.x()) + "' y='" + Html.number(at.y()) + "'>");
        svg.append(text + "</text>");
    }

    private void shape(String tag, String style, List<Vec2> points) {
        svg.append("<" + tag + " class='" + style + "' points='");
        points.forEach(point -> svg.append(point(point) + " "));
        svg.append("'/>");
    }

    static String point(Vec2 point) {
        return Html.number(point.x()) + "," + Html.number(point.y());
    }

    @Override
    public String toString() {
        return svg.toString();
    }
}
