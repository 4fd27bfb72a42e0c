package io.github.sepaxis.playground;

import io.github.sepaxis.contact.Contact;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Draws a scene: the shapes, their shadows on one axis, the contact and the way out. */
final class Picture {
    private static final double FAR = 12;

    /** The radius, in pixels, of a target that a finger can hit. */
    private static final double FINGER = 24;

    /** Half of the room that the longest measure takes, in pixels. */
    private static final Vec2 HALF_LABEL = new Vec2(62, 12);

    private final Scene scene;
    private final Pair pair;
    private final Vec3 towardsViewer;
    private final Sketch sketch;
    private final double pixel;

    private Picture(Scene scene, double pixel) {
        this.pixel = pixel;
        this.scene = scene;
        pair = scene.pair;
        towardsViewer = scene.camera().towardsViewer();
        sketch = new Sketch(scene.camera(), pixel);
    }

    /** Knobs, dots and labels keep their size on a small screen, so this needs the size of a pixel in view units. */
    static String of(Scene scene, double pixel) {
        return new Picture(scene, pixel).draw();
    }

    private String draw() {
        grid();
        // Whatever is drawn later takes the pointer. So a shape always wins over a knob that is under it.
        handle(Side.A);
        handle(Side.B);
        Side farther = pair.center(Side.A).minus(pair.center(Side.B)).dot(towardsViewer) > 0 ? Side.B : Side.A;
        shape(farther);
        shape(farther.other());
        Axis shown = scene.shownAxis();
        shadows(shown);
        source(shown);
        pair.winner().map(pair::features).ifPresent(this::features);
        pair.contact().ifPresent(this::contact);
        raiseKnob(scene.selected);
        return sketch.toString();
    }

    /** A floor under boxes, and a backdrop behind polygons. */
    private void grid() {
        Vec3 origin = scene.isSolid() ? new Vec3(0, -1.8, 0) : Vec3.ZERO;
        Vec3 u = Vec3.UNIT_X, v = scene.isSolid() ? Vec3.UNIT_Z : Vec3.UNIT_Y;
        int reach = scene.isSolid() ? 4 : (int) FAR;
        for (int i = -reach; i <= reach; i++) {
            Vec3 onU = origin.plus(u.times(i)), onV = origin.plus(v.times(i));
            sketch.line("grid", onU.minus(v.times(reach)), onU.plus(v.times(reach)));
            sketch.line("grid", onV.minus(u.times(reach)), onV.plus(u.times(reach)));
        }
    }

    private void shape(Side side) {
        // The exact corners let a test, or a curious reader, repeat the query elsewhere.
        String corners = pair.corners(side).stream()
                .map(corner -> corner.x() + " " + corner.y() + " " + corner.z())
                .collect(Collectors.joining(" "));
        String style = "shape " + side + (side == scene.selected ? " selected" : "");
        sketch.group("class='" + style + "' data-move='" + side + "' data-corners='" + corners + "'", () -> {
            pair.faces(side).stream().filter(face -> !isFront(face)).forEach(face -> sketch.polygon("back", face));
            pair.faces(side).stream().filter(this::isFront).forEach(face -> sketch.polygon(shade(face), face));
            sketch.text("name", scene.camera().project(pair.center(side)), side.name());
        });
    }

    private static Vec3 normal(List<Vec3> face) {
        return face.get(1)
                .minus(face.get(0))
                .cross(face.get(2).minus(face.get(0)))
                .normalized();
    }

    private boolean isFront(List<Vec3> face) {
        return normal(face).dot(towardsViewer) > 0;
    }

    private String shade(List<Vec3> face) {
        double light = normal(face).dot(scene.camera().up());
        return light > 0.5 ? "front lit" : light < -0.2 ? "front shaded" : "front";
    }

    private void handle(Side side) {
        Vec3 center = pair.center(side), handle = pair.handle(side), knob = center.plus(handle);
        sketch.group("class='handle " + side + "'", () -> {
            sketch.line("stick", center.plus(handle.times(0.2)), knob);
            sketch.group("data-turn='" + side + "'", () -> {
                sketch.dot("reach", knob, FINGER);
                sketch.dot("knob", knob, knobRadius());
            });
        });
    }

    /** The selected shape's knob can be pulled even over a shape, unless it points away from the viewer. */
    private void raiseKnob(Side side) {
        Vec3 handle = pair.handle(side), knob = pair.center(side).plus(handle);
        if (handle.dot(towardsViewer) >= 0) {
            String attributes = "class='" + side + "' data-turn='" + side + "'";
            sketch.group(attributes, () -> sketch.dot("raised", knob, knobRadius()));
        }
    }

    /** A stage that is shrunk to a phone's width is touched, and needs larger knobs. */
    private double knobRadius() {
        return pixel > 1.5 ? 12 : 9;
    }

    /** Shows which face or edges an axis is perpendicular to. Those of the winner are then drawn over. */
    private void source(Axis axis) {
        Features features = pair.features(axis);
        Stream.of(Side.values())
                .map(features::of)
                .filter(corners -> corners.size() > 1)
                .forEach(corners -> sketch.polygon("source", corners));
    }

    private void features(Features features) {
        for (Side side : Side.values()) {
            List<Vec3> corners = features.of(side);
            switch (corners.size()) {
                case 1 -> sketch.dot("feature vertex " + side, corners.get(0), 8);
                case 2 -> sketch.line("feature edge " + side, corners.get(0), corners.get(1));
                default -> sketch.polygon("feature face " + side, corners);
            }
        }
    }

    private void contact(Contact contact) {
        Vec3 mtv = contact.mtvForB();
        for (List<Vec3> face : pair.faces(Side.B)) {
            if (isFront(face)) {
                sketch.polygon("ghost", face.stream().map(mtv::plus).toList());
            }
        }
        sketch.arrow("mtv", contact.point(), contact.point().plus(mtv));
        sketch.dot("contact", contact.point(), 5);
    }

    private void shadows(Axis axis) {
        Vec3 along = axis.direction(), aside = aside(along);
        Vec3 origin = aside.times(offsetOfLine(axis, aside));
        sketch.line("axis", origin.minus(along.times(FAR)), origin.plus(along.times(FAR)));
        shadow(Side.A, axis.a(), origin.minus(aside.times(0.11)), along);
        shadow(Side.B, axis.b(), origin.plus(aside.times(0.11)), along);

        String style = axis.separates() ? "gap" : "overlap";
        Vec3 from = origin.plus(along.times(axis.b().min())),
                to = origin.plus(along.times(axis.a().max()));
        sketch.line("span " + style, from, to);
        String label = style + " " + Html.number(Math.abs(axis.overlap()));
        Vec2 middle = scene.camera().project(from.lerp(to, 0.5)),
                away = scene.camera().project(aside).normalized();
        Vec2 half = HALF_LABEL.times(pixel), room = Camera.HALF_VIEW.minus(half);
        Vec2 place = middle.plus(away.times(half.dot(away.abs()) + 14 * pixel));
        sketch.text("measure " + style, place.max(room.negated()).min(room), label);
    }

    /** Returns how far aside to draw an axis: clear of both shapes, or as near to that as keeps its shadows in view. */
    private double offsetOfLine(Axis axis, Vec3 aside) {
        double best = 0.5 + reach(aside), leastOverhang = Double.POSITIVE_INFINITY;
        for (double offset = best; offset > -FAR && leastOverhang > 0; offset -= 0.05) {
            double overhang = overhang(axis, aside.times(offset));
            if (overhang < leastOverhang) {
                leastOverhang = overhang;
                best = offset;
            }
        }
        return best;
    }

    /** Returns how far the shadows would reach out of the view, on a line through this point. */
    private double overhang(Axis axis, Vec3 origin) {
        double overhang = 0;
        for (double end :
                List.of(axis.a().min(), axis.a().max(), axis.b().min(), axis.b().max())) {
            Vec2 seen = scene.camera().project(origin.plus(axis.direction().times(end)));
            Vec2 beyond = seen.abs().minus(Camera.HALF_ROOM);
            overhang = Math.max(overhang, Math.max(beyond.x(), beyond.y()));
        }
        return overhang;
    }

    /** Returns the direction in which the axis is drawn off centre: across both it and the line of sight. */
    private Vec3 aside(Vec3 along) {
        Vec3 aside = along.cross(towardsViewer), down = scene.camera().up().negated();
        if (aside.length() < 1e-6) {
            return down;
        }
        // It goes below the shapes, unless they leave clearly more room on the other side.
        Vec3 lower = aside.normalized().times(aside.dot(down) < 0 ? -1 : 1);
        return reach(lower) > reach(lower.negated()) + 1.5 ? lower.negated() : lower;
    }

    /** Returns how far the two shapes reach from the origin in a direction. */
    private double reach(Vec3 direction) {
        return Math.max(
                Axis.Shadow.of(pair.corners(Side.A), direction).max(),
                Axis.Shadow.of(pair.corners(Side.B), direction).max());
    }

    private void shadow(Side side, Axis.Shadow shadow, Vec3 origin, Vec3 along) {
        Vec3 from = origin.plus(along.times(shadow.min())), to = origin.plus(along.times(shadow.max()));
        sketch.line("ray " + side, shadow.first(), from);
        sketch.line("ray " + side, shadow.last(), to);
        sketch.line("shadow " + side, from, to);
    }
}
