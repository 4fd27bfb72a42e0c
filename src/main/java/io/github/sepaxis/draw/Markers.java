package io.github.sepaxis.draw;

import io.github.sepaxis.contact.Contact;
import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.internal.base.Turns;
import io.github.sepaxis.internal.geometry.VectorArguments;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.planar.contact.Contact2D;
import io.github.sepaxis.planar.contact.Manifold2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/**
 * Produces the crosses, arrows and lines that mark a query's result. The constants are fractions of the marker's size.
 */
final class Markers {
    private static final double CROSS_ARM = 0.125;
    private static final double HEAD_LENGTH = 0.25;
    private static final double HEAD_HALF_WIDTH = 0.1;

    private Markers() {}

    /** Validates a contact. It is the only result that callers can construct themselves, so it may hold any numbers. */
    static void check(Contact contact) {
        VectorArguments.require(
                "contact.point", Objects.requireNonNull(contact, "contact").point());
        VectorArguments.require("contact.normal", contact.normal());
    }

    static void check(Contact2D contact) {
        VectorArguments.require(
                "contact.point", Objects.requireNonNull(contact, "contact").point());
        VectorArguments.require("contact.normal", contact.normal());
    }

    static void cross(Vec3 point, Vec3 normal, double size, LineSink sink) {
        PlaneBasis arms = PlaneBasis.across(normal).times(CROSS_ARM * size);
        sink.line(point.minus(arms.u()), point.plus(arms.u()));
        sink.line(point.minus(arms.v()), point.plus(arms.v()));
    }

    /**
     * The arms are at 45 degrees to the normal. An arm perpendicular to it would be hidden by the edge that the point
     * lies on.
     */
    static void cross(Vec2 point, Vec2 normal, double size, LineSink2D sink) {
        Vec2 arm = normal.plus(normal.perpendicular()).normalized().times(CROSS_ARM * size);
        sink.line(point.minus(arm), point.plus(arm));
        sink.line(point.minus(arm.perpendicular()), point.plus(arm.perpendicular()));
    }

    static void crossAndArrow(Vec3 point, Vec3 normal, double size, LineSink sink) {
        cross(point, normal, size, sink);
        Vec3 tip = point.plus(normal.times(size));
        Vec3 neck = tip.minus(normal.times(HEAD_LENGTH * size));
        PlaneBasis barbs = PlaneBasis.across(normal).times(HEAD_HALF_WIDTH * size);
        sink.line(point, tip);
        for (int step = 0; step < UnitCircle.STEPS; step += UnitCircle.QUARTER) {
            sink.line(tip, neck.plus(barbs.lift(UnitCircle.at(step))));
        }
    }

    static void crossAndArrow(Vec2 point, Vec2 normal, double size, LineSink2D sink) {
        cross(point, normal, size, sink);
        Vec2 tip = point.plus(normal.times(size));
        Vec2 neck = tip.minus(normal.times(HEAD_LENGTH * size));
        Vec2 barb = normal.perpendicular().times(HEAD_HALF_WIDTH * size);
        sink.line(point, tip);
        sink.line(tip, neck.plus(barb));
        sink.line(tip, neck.minus(barb));
    }

    /** Connects the points in their order around the normal, which may differ from their order in the manifold. */
    static void connectPoints(Manifold manifold, LineSink sink) {
        int count = manifold.size();
        if (count < 2) {
            return;
        }
        List<Vec3> points = new ArrayList<>();
        Vec3 sum = Vec3.ZERO;
        for (int i = 0; i < count; i++) {
            points.add(manifold.point(i));
            sum = sum.plus(manifold.point(i).minus(manifold.point(0)));
        }
        Vec3 middle = manifold.point(0).plus(sum.times(1.0 / count));
        PlaneBasis plane = PlaneBasis.across(manifold.normal());
        points.sort(Comparator.comparingDouble(point -> angle(plane.project(point.minus(middle)))));
        for (int i = 0; i < (count == 2 ? 1 : count); i++) {
            sink.line(points.get(i), points.get((i + 1) % count));
        }
    }

    static void connectPoints(Manifold2D manifold, LineSink2D sink) {
        if (manifold.size() == 2) {
            sink.line(manifold.point(0), manifold.point(1));
        }
    }

    private static double angle(Vec2 direction) {
        return Turns.ofDirection(direction.x(), direction.y());
    }
}
