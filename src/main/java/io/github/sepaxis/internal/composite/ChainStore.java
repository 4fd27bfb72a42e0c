package io.github.sepaxis.internal.composite;

import static java.lang.Math.abs;
import static java.lang.Math.max;
import static java.lang.Math.min;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.base.Hashing;
import io.github.sepaxis.internal.build.mesh.InputRounding;
import io.github.sepaxis.internal.geometry.Affine;
import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.tree.MutableBounds;
import io.github.sepaxis.internal.tree.ShearedRay;
import io.github.sepaxis.internal.tree.StaticTree;
import io.github.sepaxis.math.Vec2;
import java.util.Arrays;

/** The segments of a chain that have a length. Segment i runs from point i to the next point. */
public final class ChainStore extends TreeStore<Core2D> {
    /** The points x0, y0, x1, y1 and so on. A loop has its first point again at the end. */
    private final double[] points;

    private final boolean isFloat;

    /** A mirror image loads each segment backwards, which keeps its front. */
    private final boolean isMirrored;

    /** The rounding that a scaled copy has inherited, which its own coordinates do not show. */
    private final double leastRounding;

    private final double maxRounding;
    private final long fingerprint;

    /**
     * The array must never change.
     *
     * @param isFloat whether the caller held the points in floats
     */
    public ChainStore(double[] points, boolean isFloat) {
        this(points, isFloat, false, 0);
    }

    private ChainStore(double[] points, boolean isFloat, boolean isMirrored, double leastRounding) {
        super(StaticTree.of(segmentsWithLength(points), (segment, out) -> measure(points, segment, out)));
        this.points = points;
        this.isFloat = isFloat;
        this.isMirrored = isMirrored;
        this.leastRounding = leastRounding;
        double rounding = 0;
        for (int slot = 0; slot < tree.size(); slot++) {
            rounding = max(rounding, rounding(2 * index(slot)));
        }
        maxRounding = rounding;
        fingerprint = Hashing.mix((isFloat ? 1 : 0) + (isMirrored ? 2 : 0), points);
    }

    /** Returns a copy under a linear map, with the same numbers for its segments. */
    public ChainStore mapped(Affine map) {
        double[] mapped = new double[points.length];
        for (int at = 0; at < points.length; at += 2) {
            Vec2 point = map.apply(new Vec2(points[at], points[at + 1]));
            mapped[at] = point.x();
            mapped[at + 1] = point.y();
        }
        return new ChainStore(mapped, false, isMirrored != map.mirrors(), maxRounding * map.maxStretch());
    }

    private static int[] segmentsWithLength(double[] points) {
        int inputCount = points.length / 2 - 1;
        if (inputCount > StaticTree.MAX_ITEMS) {
            throw Arguments.invalid("the number of segments", inputCount, "use at most " + StaticTree.MAX_ITEMS);
        }
        int[] segments = new int[inputCount];
        int count = 0;
        for (int segment = 0; segment < inputCount; segment++) {
            if (hasLength(points, segment)) {
                segments[count++] = segment;
            }
        }
        return Arrays.copyOf(segments, count);
    }

    private static boolean hasLength(double[] points, int segment) {
        return points[2 * segment] != points[2 * segment + 2] || points[2 * segment + 1] != points[2 * segment + 3];
    }

    public boolean hasLength(int segment) {
        return hasLength(points, segment);
    }

    /** Returns the number of segments that the caller gave, with or without a length. */
    public int inputCount() {
        return points.length / 2 - 1;
    }

    /** Returns where a point is in the world. The end of the last segment is point {@link #inputCount}. */
    public Vec2 placePoint(int point, Core2D pose) {
        double x = points[2 * point], y = points[2 * point + 1];
        return new Vec2(pose.cos * x - pose.sin * y + pose.x, pose.sin * x + pose.cos * y + pose.y);
    }

    @Override
    public long fingerprint() {
        return fingerprint;
    }

    @Override
    public double maxRounding() {
        return maxRounding;
    }

    @Override
    public void measure(int slot, MutableBounds out) {
        measure(points, index(slot), out);
    }

    private static void measure(double[] points, int segment, MutableBounds out) {
        int at = 2 * segment;
        double ax = points[at], ay = points[at + 1], bx = points[at + 2], by = points[at + 3];
        out.set(min(ax, bx), min(ay, by), 0, max(ax, bx), max(ay, by), 0);
    }

    @Override
    public boolean mayMeet(int slot, ShearedRay ray, double limit) {
        int at = 2 * index(slot);
        return ray.mayMeetSegment(points[at], points[at + 1], points[at + 2], points[at + 3]);
    }

    @Override
    public boolean isSurface() {
        return true;
    }

    @Override
    public void load(long key, int piece, Core2D pose, Part<Core2D> out) {
        int segment = index(key), at = 2 * segment;
        out.isSurface = true;
        out.index = segment;
        out.rounding = rounding(at);
        int from = isMirrored ? at + 2 : at, to = isMirrored ? at : at + 2;
        out.scratch.setSegment(points[from], points[from + 1], points[to], points[to + 1]);
        out.scratch.moveBy(pose);
    }

    private double rounding(int at) {
        double ax = points[at], ay = points[at + 1], bx = points[at + 2], by = points[at + 3];
        double largest = max(max(abs(ax), abs(ay)), max(abs(bx), abs(by)));
        return max(
                leastRounding,
                isFloat
                        ? InputRounding.ofFloats(largest, abs(bx - ax) + abs(by - ay))
                        : InputRounding.DOUBLE * largest);
    }
}
