package io.github.sepaxis.internal.solid;

import static io.github.sepaxis.internal.geometry.Frame.CENTER;
import static java.lang.Math.max;

import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.Triangle;
import io.github.sepaxis.testing.Accuracy;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Turn;
import io.github.sepaxis.testing.Xyz;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleSupplier;

/** A triangle with a sphere, a capsule or a box that is placed to be hard for it. Clouds are measured from corner A. */
final class TriangleScene {
    enum Outline {
        ORDINARY,
        ON_A_GRID,
        SLIVER,
        NEEDLE,
        NO_AREA
    }

    final Outline outline;
    final Core triangle = new Core(), body = new Core();
    final PointCloud triangleCloud, bodyCloud;
    final Xyz origin;

    /** The direction in which the body was moved off the triangle, and the unit of the scene's lengths. */
    final Xyz away;

    final double unit;

    TriangleScene(Draw draw) {
        outline = Outline.values()[draw.coin() ? draw.below(2) : draw.below(5)];
        boolean isExact = outline == Outline.ON_A_GRID;
        unit = draw.below(4) > 0 ? 1 : Math.scalb(1.0, draw.below(380) - 300);
        Turn turn = isExact ? draw.exactTurn() : draw.turn();
        Xyz shift = draw.below(4) > 0 ? Xyz.ZERO : draw.direction().times(draw.magnitude(1, 1e9));

        // The scene is laid out with the triangle in the plane z = 0, and its first edge along x.
        List<Xyz> flat = flatCorners(draw);
        int edge = draw.below(3);
        Xyz from = flat.get(edge), along = flat.get((edge + 1) % 3).minus(from);
        Xyz onEdge = from.plus(along.times(draw.below(3) == 0 ? 0 : isExact ? 0.5 : draw.between(0, 1)));
        Xyz target =
                draw.coin() ? onEdge : onEdge.plus(flat.get((edge + 2) % 3)).times(0.5);
        Xyz alongEdge = along.length() > 0 ? along.unit() : Xyz.X;
        Xyz flatAway = switch (draw.below(5)) {
            case 0 -> draw.direction();
            case 1 -> Turn.about(alongEdge, draw.angle()).apply(Xyz.Z);
            case 2 -> alongEdge.cross(Xyz.Z);
            default -> Xyz.Z.times(draw.sign());
        };
        away = turn.apply(flatAway);

        List<Xyz> corners = new ArrayList<>();
        flat.forEach(corner -> corners.add(turn.apply(corner).plus(shift).times(unit)));
        Collections.rotate(corners, draw.below(3));
        origin = corners.get(0);
        setTriangle(triangle, corners);
        triangleCloud = PointCloud.ofTriangle(
                corners.stream().map(corner -> corner.minus(origin)).toList());

        double size = isExact || draw.coin() ? 1 : draw.magnitude(1e-4, 1e3);
        shapeBody(size * unit, isExact, draw);
        Frame.setRotation(body.frame, bodyTurn(alongEdge, draw).then(turn).toMat3());
        PointCloud atOrigin = PointCloud.of(body, Xyz.ZERO);
        Xyz lowest = atOrigin.points().stream()
                .min(Comparator.comparingDouble(away::dot))
                .orElseThrow();
        Xyz touching = draw.below(3) > 0 ? lowest : away.times(lowest.dot(away));
        double gap = size * (draw.coin() ? draw.nudge() : draw.between(-1, 1));
        double radius = draw.below(5) > 0 ? body.radius : 0;
        Xyz center = turn.apply(target).plus(shift).plus(away.times(gap)).times(unit);
        Frame.setVector(
                body.frame,
                CENTER,
                center.plus(away.times(radius)).minus(touching).toVec3());
        bodyCloud = PointCloud.of(body, origin);
    }

    static void setTriangle(Core core, List<Xyz> corners) {
        Xyz a = corners.get(0), b = corners.get(1), c = corners.get(2);
        core.setTriangle(a.x(), a.y(), a.z(), b.x(), b.y(), b.z(), c.x(), c.y(), c.z());
    }

    private List<Xyz> flatCorners(Draw draw) {
        double length = outline == Outline.ON_A_GRID ? 1 + draw.below(4) : draw.between(0.5, 4);
        Xyz apex = switch (outline) {
            case ORDINARY -> new Xyz(draw.between(-2, 4), draw.between(0.3, 4), 0);
            case ON_A_GRID -> new Xyz(draw.below(3), 1 + draw.below(4), 0);
            case SLIVER -> new Xyz(draw.between(-2, 4), draw.magnitude(1e-17, 0.1), 0);
            case NEEDLE -> draw.direction().with(2, 0).times(draw.magnitude(1e-17, 0.1));
            case NO_AREA -> Xyz.X.times(draw.coin() ? 0 : draw.between(-2, 4));
        };
        return List.of(Xyz.ZERO, Xyz.X.times(outline == Outline.NO_AREA && draw.coin() ? 0 : length), apex);
    }

    private void shapeBody(double size, boolean isExact, Draw draw) {
        DoubleSupplier length = () -> size * (isExact ? (1 + draw.below(4)) / 4.0 : draw.between(0.1, 1));
        DoubleSupplier orNone = () -> draw.below(8) == 0 ? 0 : length.getAsDouble();
        switch (draw.below(5)) {
            case 0 -> body.setSphere(length.getAsDouble() * (draw.below(4) == 0 ? 1e-10 : 1));
            case 1, 2 -> body.setCapsule(length.getAsDouble(), orNone.getAsDouble());
            default -> body.setBox(orNone.getAsDouble(), orNone.getAsDouble(), length.getAsDouble());
        }
    }

    private static Turn bodyTurn(Xyz alongEdge, Draw draw) {
        Turn aligned = switch (draw.below(5)) {
            case 0 -> draw.turn();
            case 1 -> Turn.about(Xyz.Z, draw.angle());
            case 2 ->
                Turn.about(Xyz.X, draw.angle()).then(Turn.about(Xyz.Z, StrictMath.atan2(alongEdge.y(), alongEdge.x())));
            default -> draw.exactTurn();
        };
        return draw.coin() ? aligned : aligned.then(Turn.about(draw.direction(), draw.nudge()));
    }

    /** Returns the accuracy promised to a query whose motion has this length. */
    Accuracy accuracy(double motionLength) {
        double reach = origin.length()
                + Frame.vector(body.frame, CENTER).minus(origin.toVec3()).length();
        return new Accuracy(max(diagonal(triangleCloud), diagonal(bodyCloud)), reach + motionLength);
    }

    static double diagonal(PointCloud cloud) {
        return new Xyz(
                        cloud.overlapAlong(Xyz.X, cloud),
                        cloud.overlapAlong(Xyz.Y, cloud),
                        cloud.overlapAlong(Xyz.Z, cloud))
                .length();
    }

    /** The general clipping of {@link ConvexPatch} can leave a point beyond the tip of such a triangle. */
    boolean isThin() {
        return triangle.triangle().width <= 0.05 * diagonal(triangleCloud);
    }

    Xyz faceNormal() {
        Triangle numbers = triangle.triangle();
        return new Xyz(numbers.normalX, numbers.normalY, numbers.normalZ);
    }

    boolean isFaceNormal(Xyz normal) {
        return normal.minus(faceNormal()).length() == 0
                || normal.plus(faceNormal()).length() == 0;
    }

    /** Measures a point of the world as the clouds are measured. */
    Xyz local(double x, double y, double z) {
        return new Xyz(x, y, z).minus(origin);
    }
}
