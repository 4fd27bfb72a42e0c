package io.github.sepaxis.planar.query;

import static java.lang.Math.min;

import io.github.sepaxis.math.Pose2D;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.planar.shape.Chain;
import io.github.sepaxis.planar.shape.Compound2D;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import io.github.sepaxis.planar.shape.Outlines;
import io.github.sepaxis.planar.shape.Shape2D;
import io.github.sepaxis.planar.shape.TileGrid;
import io.github.sepaxis.testing.Draw;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The ways to cut one floor, whose top runs from x = -8 to 8 at y = 0. A solid one is two units thick. */
enum FloorCut {
    CHAIN,
    ONE_SIDED_CHAIN,
    TILES,
    BRICKS,
    OVERLAPPING_BOXES,
    TRIANGLES,
    DECOMPOSED,
    TILE_GRID;
    static final double HALF_WIDTH = 8, THICKNESS = 2;

    /** Returns the floor with its points moved by the pose, and then rounded to floats if asked. */
    Shape2D build(Draw draw, Pose2D pose, boolean inFloats) {
        if (this == TILE_GRID) {
            return tileGrid(draw).transformed(pose);
        }
        double[] xs = unevenCuts(draw);
        if (this == CHAIN || this == ONE_SIDED_CHAIN) {
            double direction = this == CHAIN ? draw.sign() : -1;
            double[] xy = place(
                    pose,
                    Arrays.stream(xs)
                            .flatMap(x -> DoubleStream.of(direction * x, 0))
                            .toArray());
            Chain chain = inFloats ? Chain.open(toFloats(xy)) : Chain.open(xy);
            return this == CHAIN ? chain : chain.oneSided();
        }
        if (this == DECOMPOSED) {
            double[] xy = place(pose, sawtoothBelow(xs));
            return Compound2D.of(inFloats ? Outlines.decompose(toFloats(xy)) : Outlines.decompose(xy));
        }
        List<ConvexPolygon> parts = new ArrayList<>();
        for (double[] outline : outlines(xs, draw)) {
            double[] xy = place(pose, outline);
            parts.add(draw.below(parts.size() + 1), inFloats ? ConvexPolygon.of(toFloats(xy)) : ConvexPolygon.of(xy));
        }
        return Compound2D.of(parts);
    }

    /** Block 2 is two triangles that fill their cell. */
    private static TileGrid tileGrid(Draw draw) {
        TileGrid.Builder grid = TileGrid.builder(new Vec2(0.5, THICKNESS / 4))
                .define(2, List.of(ConvexPolygon.of(0, 0, 1, 0, 1, 1), ConvexPolygon.of(0, 0, 1, 1, 0, 1)));
        for (int cell = 0; cell < 32 * 4; cell++) {
            grid.set(cell % 32 - 16, -1 - cell / 32, 1 + draw.below(2));
        }
        return grid.build();
    }

    private List<double[]> outlines(double[] xs, Draw draw) {
        List<double[]> outlines = new ArrayList<>();
        double depth = this == BRICKS ? draw.between(0.02, 0.5) : THICKNESS;
        for (int i = 1; i < xs.length; i++) {
            double left = xs[i - 1], right = xs[i];
            if (this == TRIANGLES) {
                double high = draw.coin() ? left : right, low = high == left ? right : left;
                outlines.add(new double[] {left, 0, right, 0, low, -depth});
                outlines.add(new double[] {left, -depth, right, -depth, high, 0});
            } else {
                double overlap = this == OVERLAPPING_BOXES ? draw.between(0, 1) : 0;
                outlines.add(box(left, min(HALF_WIDTH, right + overlap), -depth, 0));
            }
        }
        double[] lower = this == BRICKS ? unevenCuts(draw) : new double[0];
        for (int i = 1; i < lower.length; i++) {
            outlines.add(box(lower[i - 1], lower[i], -THICKNESS, -depth));
        }
        return outlines;
    }

    /** The teeth along the bottom force the decomposition to cut up to the points along the top. */
    private static double[] sawtoothBelow(double[] xs) {
        DoubleStream.Builder outline = DoubleStream.builder();
        for (double x : xs) {
            outline.add(x).add(0);
        }
        for (int x = (int) HALF_WIDTH; x >= -HALF_WIDTH; x--) {
            outline.add(x).add(-THICKNESS - (x % 2 == 0 ? 3 : 0));
        }
        return outline.build().toArray();
    }

    private static double[] unevenCuts(Draw draw) {
        double widest = draw.coin() ? 0.6 : 3;
        DoubleStream.Builder xs = DoubleStream.builder();
        for (double x = -HALF_WIDTH; x < HALF_WIDTH - 0.1; x += draw.between(0.1, widest)) {
            xs.add(x);
        }
        return xs.add(HALF_WIDTH).build().toArray();
    }

    private static double[] box(double left, double right, double bottom, double top) {
        return new double[] {left, bottom, right, bottom, right, top, left, top};
    }

    private static double[] place(Pose2D pose, double[] xy) {
        return IntStream.range(0, xy.length / 2)
                .mapToObj(i -> pose.transform(new Vec2(xy[2 * i], xy[2 * i + 1])))
                .flatMapToDouble(point -> DoubleStream.of(point.x(), point.y()))
                .toArray();
    }

    private static float[] toFloats(double[] xy) {
        float[] rounded = new float[xy.length];
        for (int i = 0; i < xy.length; i++) {
            rounded[i] = (float) xy[i];
        }
        return rounded;
    }
}
