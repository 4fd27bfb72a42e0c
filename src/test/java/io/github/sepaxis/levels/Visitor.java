package io.github.sepaxis.levels;

import io.github.sepaxis.math.Aabb;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.Capsule;
import io.github.sepaxis.shape.Compound;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.shape.ConvexHull;
import io.github.sepaxis.shape.Shape;
import io.github.sepaxis.shape.Sphere;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Turn;
import io.github.sepaxis.testing.Xyz;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The kinds of body that are put on a floor. Each is at most 2 across. */
public enum Visitor {
    BOX,
    SPHERE,
    CAPSULE,
    HULL,
    PRISM,
    ROUNDED,
    COMPOUND,
    MESH;

    public static Visitor pick(Draw draw) {
        return values()[draw.below(values().length)];
    }

    public static Visitor pickConvex(Draw draw) {
        return List.of(BOX, SPHERE, CAPSULE, HULL, PRISM, ROUNDED).get(draw.below(6));
    }

    /** Returns a body that lies flat, nearly flat or anyhow, with its lowest point at y = 0. */
    public Shape standing(Draw draw) {
        Turn turn = draw.exactTurn();
        if (draw.coin()) {
            turn = turn.then(Turn.about(Xyz.Y, draw.angle()));
        }
        turn = turn.then(draw.below(3) == 0 ? draw.turn() : Turn.about(draw.direction(), draw.nudge()));
        Shape turned = make(draw).transformed(Pose.of(Vec3.ZERO, turn.toMat3()));
        Aabb bounds = turned.bounds();
        // Half the time, a side of the body is over the origin, and so next to whatever seam it is moved to.
        double x = draw.coin() ? 0 : -bounds.max().x(),
                z = draw.coin() ? 0 : -bounds.min().z();
        return turned.translated(new Vec3(x, -bounds.min().y(), z));
    }

    private Shape make(Draw draw) {
        Vec3 half = draw.each(0.05, 0.55).toVec3();
        return switch (this) {
            case BOX -> Shapes.box(half.negated(), half);
            case SPHERE -> Sphere.of(Vec3.ZERO, half.x());
            case CAPSULE -> Capsule.of(new Vec3(0, -half.y(), 0), new Vec3(0, half.y(), 0), 0.8 * half.x());
            case HULL ->
                ConvexHull.of(Stream.generate(() -> draw.within(0.55).toVec3())
                        .limit(4 + draw.below(20))
                        .toList());
            case PRISM -> prism(3 + draw.below(10), half);
            case ROUNDED ->
                ((Convex) (draw.coin() ? BOX : HULL).make(draw)).scaled(0.7).rounded(draw.between(0.01, 0.25));
            case COMPOUND ->
                Compound.of(List.of(
                        Shapes.box(half.negated(), new Vec3(0, half.y(), half.z())),
                        Shapes.box(new Vec3(0, -half.y(), -half.z()), half)));
            case MESH -> Shapes.mesh(Cut.boxTriangles(half.negated(), half), false);
        };
    }

    private static ConvexHull prism(int sides, Vec3 half) {
        List<Vec3> corners = new ArrayList<>();
        for (int i = 0; i < 2 * sides; i++) {
            double angle = 2 * Math.PI * (i % sides) / sides;
            corners.add(new Vec3(
                    half.x() * StrictMath.cos(angle),
                    i < sides ? half.y() : -half.y(),
                    half.x() * StrictMath.sin(angle)));
        }
        return ConvexHull.of(corners);
    }
}
