package io.github.sepaxis.examples;

import static io.github.sepaxis.examples.Palette.AMBER;
import static io.github.sepaxis.examples.Palette.BLUE;
import static io.github.sepaxis.examples.Palette.GREY;
import static io.github.sepaxis.examples.Palette.INK;
import static io.github.sepaxis.examples.Palette.PALE_AMBER;
import static io.github.sepaxis.examples.Palette.PALE_GREY;
import static io.github.sepaxis.examples.Palette.RED;

import io.github.sepaxis.draw.SvgScene2D;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.planar.contact.Contact2D;
import io.github.sepaxis.planar.contact.Hit2D;
import io.github.sepaxis.planar.convex.ConvexCollider2D;
import io.github.sepaxis.planar.polygon.PolygonCollider;
import io.github.sepaxis.planar.shape.Capsule2D;
import io.github.sepaxis.planar.shape.Circle;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** The 2D pictures of the manual. */
final class PlanarPictures {
    private PlanarPictures() {}

    /** Two polygons, their shadows on the axis of least overlap, and the translation that separates them. */
    static SvgScene2D projections() {
        ConvexPolygon a = ConvexPolygon.of(0, 1.2, 1.6, 0, 4.2, 0.2, 3.8, 4.2, 1, 3.8);
        ConvexPolygon b = ConvexPolygon.of(2.8, 2.2, 5.6, 0.9, 7, 2.6, 5.4, 4.4);
        Contact2D contact = PolygonCollider.collide(a, b).orElseThrow();
        Axis axis = new Axis(contact.normal(), -1.3);
        Shadow shadowA = Shadow.of(a, axis), shadowB = Shadow.of(b, axis);

        SvgScene2D scene = new SvgScene2D();
        for (Vec2 vertex : List.of(shadowA.first(), shadowA.last(), shadowB.first(), shadowB.last())) {
            scene.line(vertex, axis.below(vertex, 0), PALE_GREY);
        }
        Vec2 tip = axis.below(shadowB.last(), 0).plus(contact.normal().times(1.3));
        Vec2 overlapMiddle = shadowB.first().lerp(shadowA.last(), 0.5);
        Vec2 freed = contact.point().plus(contact.mtvForB());
        return scene.add(b.translated(contact.mtvForB()), PALE_AMBER)
                .add(a, BLUE)
                .add(b, AMBER)
                .arrow(axis.below(shadowA.first(), 0).minus(contact.normal().times(0.5)), tip, GREY)
                .add(axis.thickLine(shadowA.first(), shadowA.last(), -0.14), BLUE)
                .add(axis.thickLine(shadowB.first(), shadowB.last(), 0.14), AMBER)
                .arrow(axis.below(shadowB.first(), 0.5), axis.below(shadowA.last(), 0.5), RED)
                .arrow(contact.point(), freed, RED)
                .label(new Vec2(1.5, 2.9), "A", BLUE)
                .label(new Vec2(5.5, 2.6), "B", AMBER)
                .label(new Vec2(8.55, 4.4), "B, moved by the MTV", AMBER)
                .label(contact.point().plus(new Vec2(-0.45, 0)), "MTV", RED)
                .label(axis.below(shadowA.first().lerp(shadowB.first(), 0.5), -0.6), "A's shadow", BLUE)
                .label(axis.below(shadowA.last().lerp(shadowB.last(), 0.55), 0.6), "B's shadow", AMBER)
                .label(axis.below(overlapMiddle, 0.95), "least overlap", RED)
                .label(tip.plus(new Vec2(0.45, 0.05)), "axis", GREY);
    }

    /** A ball that would tunnel through a thin wall in one step, and where the sweep stops it. */
    static SvgScene2D sweep() {
        Circle ball = Circle.of(Vec2.ZERO, 1.35);
        Vec2 motion = new Vec2(9, 0);
        ConvexPolygon wall = ConvexPolygon.rectangle(new Vec2(6, 0), -0.6, new Vec2(0.12, 2.5));
        Hit2D hit = ConvexCollider2D.sweep(ball, motion, wall, Vec2.ZERO).orElseThrow();
        Circle stopped = ball.translated(motion.times(hit.fraction()));

        Vec2 above = new Vec2(0, 1.7);
        return new SvgScene2D()
                .add(ball.translated(motion), PALE_GREY)
                .line(stopped.center(), motion, PALE_GREY)
                .add(wall, BLUE)
                .add(ball, PALE_AMBER)
                .add(stopped, AMBER)
                .arrow(ball.center(), stopped.center(), AMBER)
                .add(hit, RED)
                .label(above, "fraction 0", GREY)
                .label(stopped.center().plus(above), String.format(Locale.ROOT, "hit at %.2f", hit.fraction()), INK)
                .label(motion.plus(above), "fraction 1", GREY)
                .label(new Vec2(2.1, -0.3), "motion", AMBER)
                .label(hit.point().plus(new Vec2(1.7, -1)), "point and surface normal", RED);
    }

    /** A line along a unit direction, at an offset to the left of the origin. */
    private record Axis(Vec2 direction, double offset) {
        /** Returns where a point's shadow falls, moved a distance below the line. */
        Vec2 below(Vec2 point, double distance) {
            return direction
                    .times(point.dot(direction))
                    .plus(direction.perpendicular().times(offset - distance));
        }

        Capsule2D thickLine(Vec2 from, Vec2 to, double distance) {
            Vec2 inset = direction.times(0.08);
            return Capsule2D.of(
                    below(from, distance).plus(inset), below(to, distance).minus(inset), inset.length());
        }
    }

    /** The vertices that bound a polygon's shadow. */
    private record Shadow(Vec2 first, Vec2 last) {
        static Shadow of(ConvexPolygon polygon, Axis axis) {
            List<Vec2> along = new ArrayList<>(polygon.vertices());
            along.sort(Comparator.comparingDouble(axis.direction()::dot));
            return new Shadow(along.get(0), along.get(along.size() - 1));
        }
    }
}
