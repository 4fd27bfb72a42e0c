package io.github.sepaxis.planar.shape;

import static java.lang.Math.max;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.build.polygon.Coordinates;
import io.github.sepaxis.internal.composite.ChainStore;
import io.github.sepaxis.internal.composite.Composite;
import io.github.sepaxis.internal.geometry.Affine;
import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.mass.Moments;
import io.github.sepaxis.internal.tree.MutableBounds;
import io.github.sepaxis.math.Aabb2D;
import io.github.sepaxis.math.Pose2D;
import io.github.sepaxis.math.Vec2;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A line of connected segments, such as the ground of a level or the walls of a cave. It has no inside: a shape that
 * lies wholly within a loop does not touch it. Build it once and place copies with {@link #transformed}, which share
 * its segments.
 *
 * <pre>{@code
 * Chain ground = Chain.open(0, 0, 10, 0, 14, 2, 20, 2);
 * }</pre>
 *
 * <p>Segment {@code i} runs from point {@code i} to the next point, and results name it by that index. A chain may
 * cross itself. Where a point repeats, the segment of no length is left out and the others keep their indices. A chain
 * whose points all coincide touches nothing.
 *
 * <p>Flat arrays hold x0, y0, x1, y1 and so on, and are copied. The factories throw {@link IllegalArgumentException} if
 * there are fewer than two points or more than 100 million segments, if an array's length is odd, or if a number is not
 * finite or above 1e30.
 *
 * @since 0.2.0
 */
public final class Chain extends Shape2D {
    private final ChainStore store;
    private final Composite<Core2D> composite;
    private final boolean isLoop;

    private Chain(ChainStore store, Composite<Core2D> composite, boolean isLoop, Core2D pose) {
        super(pose);
        this.store = store;
        this.composite = composite;
        this.isLoop = isLoop;
    }

    /** Returns the chain from the first point to the last. It has one segment fewer than it has points. */
    public static Chain open(double... points) {
        return from(Coordinates.of("points", points), false, false);
    }

    /** As {@link #open(double...)}, allowing for the coarser rounding of floats. */
    public static Chain open(float[] points) {
        return from(Coordinates.of("points", points), false, true);
    }

    /** As {@link #open(double...)}, from a list. */
    public static Chain open(List<Vec2> points) {
        return from(Coordinates.of("points", points), false, false);
    }

    /** Returns the closed chain whose last segment runs from the last point back to the first. */
    public static Chain loop(double... points) {
        return from(Coordinates.of("points", points), true, false);
    }

    /** As {@link #loop(double...)}, allowing for the coarser rounding of floats. */
    public static Chain loop(float[] points) {
        return from(Coordinates.of("points", points), true, true);
    }

    /** As {@link #loop(double...)}, from a list. */
    public static Chain loop(List<Vec2> points) {
        return from(Coordinates.of("points", points), true, false);
    }

    private static Chain from(double[] xy, boolean isLoop, boolean isFloat) {
        if (xy.length < 4) {
            throw Arguments.invalid("the number of points", xy.length / 2, "give at least two");
        }
        double[] points = xy;
        if (isLoop) {
            points = Arrays.copyOf(xy, xy.length + 2);
            System.arraycopy(xy, 0, points, xy.length, 2);
        }
        ChainStore store = new ChainStore(points, isFloat);
        return new Chain(store, new Composite<>(store), isLoop, Placement2D.atOrigin(store.bounds()));
    }

    /** Returns the number of segments, including those of no length. */
    public int segmentCount() {
        return store.inputCount();
    }

    /**
     * Returns a copy whose segments collide only on their front, which is to the right of the direction of travel when
     * y is up. So a counter-clockwise loop faces outwards, and ground that faces up runs from right to left. A cast
     * ignores a segment if it moves along the front's normal, and other queries do if the other shape's centre is
     * behind it.
     */
    public Chain oneSided() {
        return new Chain(store, composite.oneSided(), isLoop, core);
    }

    /** Returns whether the segments collide only on their front. By default they collide on both sides. */
    public boolean isOneSided() {
        return composite.isOneSided();
    }

    /**
     * Returns a copy on which gaps and ledges between segments count as flush up to this distance. The tolerance never
     * falls below the rounding of the input, which is the default.
     *
     * @throws IllegalArgumentException if the tolerance is negative, not finite or above 1e30
     */
    public Chain withSeamTolerance(double tolerance) {
        return new Chain(store, composite.withSeamTolerance(tolerance), isLoop, core);
    }

    /**
     * Returns the greatest seam tolerance anywhere on the chain. Rounding grows with the coordinates, so by default
     * segments nearer to the chain's origin have a smaller one.
     */
    public double seamTolerance() {
        return max(composite.seamTolerance(), store.maxRounding());
    }

    /** {@inheritDoc} For a chain that has been turned, this looks at every point. */
    @Override
    public Aabb2D bounds() {
        if (core.turns == 0 && store.partCount() > 0) {
            return Placement2D.toAabb(store.bounds(), core.x, core.y);
        }
        Vec2 at = store.placePoint(0, core);
        MutableBounds all = new MutableBounds().set(at.x(), at.y(), 0, at.x(), at.y(), 0), one = new MutableBounds();
        for (int point = 1; point <= segmentCount(); point++) {
            at = store.placePoint(point, core);
            all.include(one.set(at.x(), at.y(), 0, at.x(), at.y(), 0));
        }
        return Placement2D.toAabb(all, 0, 0);
    }

    @Override
    public Chain translated(Vec2 offset) {
        return Placement2D.requireInRange(new Chain(store, composite, isLoop, movedCore(offset)));
    }

    @Override
    public Chain transformed(Pose2D pose) {
        return Placement2D.requireInRange(new Chain(store, composite, isLoop, movedCore(pose)));
    }

    /**
     * Gives the library's other packages the segments. It is not part of the API.
     *
     * @hidden
     */
    @Override
    @SuppressWarnings({"exports", "InvalidBlockTag"})
    public Composite<Core2D> composite() {
        return composite;
    }

    @Override
    public Chain scaled(double factor) {
        return (Chain) super.scaled(factor);
    }

    @Override
    Chain mapped(Affine map) {
        ChainStore image = store.mapped(map.after(core.rotationMatrix()));
        Composite<Core2D> parts = new Composite<>(image, isOneSided(), composite.seamTolerance() * map.maxStretch());
        Core2D pose = Placement2D.covering(image.bounds(), Placement2D.positionUnder(map, core));
        return Placement2D.requireInRange(new Chain(image, parts, isLoop, pose));
    }

    @Override
    Moments moments() {
        List<Vec2> points = IntStream.rangeClosed(0, segmentCount())
                .mapToObj(point -> store.placePoint(point, core))
                .collect(Collectors.toList());
        if (!points.get(0).equals(points.get(segmentCount()))) {
            throw new IllegalArgumentException(this + " is open, and has no inside to weigh: make it with Chain.loop");
        }
        return Moments.sum(Outlines.decompose(points).stream().map(Convex2D::moments));
    }

    @Override
    public String toString() {
        return "Chain[" + segmentCount() + " segments, " + (isLoop ? "loop, " : "")
                + (isOneSided() ? "one-sided, " : "") + bounds() + "]";
    }
}
