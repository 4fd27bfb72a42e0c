package io.github.sepaxis.levels;

import static java.lang.Math.abs;

import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.Compound;
import io.github.sepaxis.shape.ConvexHull;
import io.github.sepaxis.shape.Shape;
import io.github.sepaxis.testing.Draw;
import java.util.List;
import java.util.stream.Stream;

/**
 * One flat floor, cut and placed at random. The right answers on it need no oracle: its normal is {@link #up}, and a
 * body's depth is how far its lowest point is below the plane.
 *
 * @param pose takes the floor's own coordinates, in which its top is y = 0, to the world
 * @param vertices the corners of its parts that lie on top and away from the rim, in its own coordinates
 * @param heightError how far rounding may have moved its surface
 * @param tiltError how far rounding may have tilted it
 */
public record Floor(Cut cut, Shape shape, Pose pose, List<Vec3> vertices, double heightError, double tiltError) {
    public enum Placing {
        LEVEL,
        TURNED,
        TILTED,
        WALL,
        FAR_AWAY
    }

    public static Floor any(Draw draw) {
        return of(Cut.pick(draw), Placing.values()[draw.below(Placing.values().length)], draw);
    }

    public static Floor of(Cut cut, Placing placing, Draw draw) {
        boolean inFloats = cut.isMesh() && draw.coin(), isBaked = draw.coin();
        Pose pose = pose(placing, inFloats && isBaked ? 100 : 1e6, draw);
        List<List<Vec3>> parts = cut.parts(draw);
        Shape shape = cut.asCells(draw)
                .map(cells -> cells.transformed(pose))
                .orElseGet(() -> isBaked
                        ? build(cut, parts, pose, inFloats)
                        : build(cut, parts, Pose.IDENTITY, inFloats).transformed(pose));
        List<Vec3> vertices = Stream.concat(Stream.of(Vec3.ZERO), parts.stream().flatMap(List::stream))
                .filter(v -> v.y() == 0 && abs(v.x()) < 1.5 && abs(v.z()) < 1.5)
                .toList();
        double reach = pose.position().length() + 10;
        double rounding = inFloats && isBaked && placing != Placing.LEVEL ? 1.2e-7 * reach : 4e-15 * reach;
        // A part of the narrowest width, 1/32 in a grid, is tilted most.
        return new Floor(cut, shape, pose, vertices, 2e-10 + 2 * rounding, 2e-9 + 100 * rounding);
    }

    private static Pose pose(Placing placing, double farthest, Draw draw) {
        return switch (placing) {
            case LEVEL -> Pose.IDENTITY;
            case TURNED -> Pose.of(Vec3.ZERO, Mat3.fromAxisAngle(Vec3.UNIT_Y, draw.angle()));
            case TILTED -> Pose.of(draw.within(3).toVec3(), draw.turn().toMat3());
            case WALL -> Pose.of(Vec3.ZERO, draw.exactTurn().toMat3());
            case FAR_AWAY -> Pose.of(draw.within(farthest).toVec3(), draw.turn().toMat3());
        };
    }

    private static Shape build(Cut cut, List<List<Vec3>> parts, Pose pose, boolean inFloats) {
        if (cut.isMesh()) {
            return Shapes.mesh(
                    parts.stream()
                            .map(part -> part.stream().map(pose::transform).toList())
                            .toList(),
                    inFloats);
        }
        return Compound.of(parts.stream()
                .map(part -> cut.isOfBoxes() ? Shapes.box(part.get(0), part.get(1)) : ConvexHull.of(part))
                .map(part -> part.transformed(pose))
                .toList());
    }

    public Vec3 up() {
        return pose.rotation().column1();
    }

    /** Returns a place on the floor, in its own coordinates, that is often on or next to a vertex or a seam. */
    public Vec3 spot(Draw draw) {
        Vec3 vertex = vertices.get(draw.below(vertices.size()));
        return vertex.plus(new Vec3(aside(draw), 0, aside(draw)));
    }

    private static double aside(Draw draw) {
        return draw.coin() ? draw.nudge() : draw.between(-1, 1) * (draw.coin() ? 0.05 : 0.5);
    }

    @Override
    public String toString() {
        return cut + " at " + pose;
    }
}
