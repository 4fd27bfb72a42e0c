package io.github.sepaxis.internal.geometry;

import io.github.sepaxis.internal.base.Arguments;

/**
 * The flat data of a convex shape: a shared polytope, placed by a frame, with a radius around it.
 *
 * <p>A box, a capsule and a sphere all use {@link Polytope#CUBE}, stretched by the frame's half sizes. A capsule has
 * only the first of them, and a sphere none.
 *
 * <p>A shape that a user can see never changes. Batches and worlds keep private shapes, and casts private cores, and
 * overwrite them, so that these go through the same colliders as any other shape.
 */
public final class Core {
    /** Laid out as {@link Frame} says. */
    public final double[] frame = new double[Frame.LENGTH];

    public Polytope polytope = Polytope.CUBE;
    public double radius;

    /** The bits of the frame's size. Ordering a pair by them need not wait for the frames to arrive from memory. */
    private long sizeBits;

    /** Sets the size too, so the radius must be set first. */
    public void setHalfSize(double x, double y, double z) {
        Frame.setVector(frame, Frame.HALF_SIZE, x, y, z);
        frame[Frame.SIZE] = x + y + z + 3 * radius;
        sizeBits = Double.doubleToRawLongBits(frame[Frame.SIZE]);
    }

    public void copyFrom(Core source) {
        System.arraycopy(source.frame, 0, frame, 0, Frame.LENGTH);
        polytope = source.polytope;
        radius = source.radius;
        sizeBits = source.sizeBits;
    }

    public boolean isHull() {
        return polytope != Polytope.CUBE;
    }

    /** Returns whether the polytope is a segment along the frame's first axis, or a point. */
    public boolean isSegment() {
        return frame[Frame.HALF_SIZE + 1] + frame[Frame.HALF_SIZE + 2] == 0 && !isHull();
    }

    /** How far outside the surface rounding may put a point that was computed to lie on it. */
    public double surfaceSlack() {
        return Tolerances.surfaceSlack(frame[Frame.SIZE], reach());
    }

    /** Returns false if the shape is sure to stay in range when it is turned about the origin and moved this far. */
    public boolean mayLeaveRange(double way) {
        return !Arguments.isInRange(way + reach() + Anchor.MAX_VERTEX_DISTANCE * frame[Frame.SIZE]);
    }

    /** The distance from the world's origin, give or take a factor of two. */
    public double reach() {
        return Math.abs(frame[Frame.CENTER]) + Math.abs(frame[Frame.CENTER + 1]) + Math.abs(frame[Frame.CENTER + 2]);
    }

    /**
     * Returns 0 if a pair is in canonical order and 1 if it must be swapped: the larger shape comes first, and every
     * other number breaks ties. It is a number because a branch on it could not be predicted.
     *
     * <p>Computing each pair in this order makes a swapped query give the same bits. Larger first makes a floor the
     * reference for the crate on it, which then needs no clipping.
     */
    public static int swapBit(Core a, Core b) {
        long lead = a.sizeBits - b.sizeBits;
        return (int) ((lead != 0 ? lead : Double.doubleToRawLongBits(compare(a, b))) >>> 63);
    }

    /** Returns the first of a pair in canonical order. With a and b exchanged, it returns the second. */
    public static Core first(Core a, Core b, int swapBit) {
        return swapBit == 0 ? a : b;
    }

    /** Returns 0 for cores of equal numbers, and otherwise a number that changes its sign when they are swapped. */
    public static double compare(Core a, Core b) {
        double lead = compare(a.frame, b.frame);
        if (lead == 0) {
            lead = b.radius - a.radius;
        }
        return lead != 0 || a.polytope == b.polytope ? lead : compare(a.polytope.vertices, b.polytope.vertices);
    }

    private static double compare(double[] a, double[] b) {
        double lead = b.length - a.length;
        for (int i = 0; lead == 0 && i < a.length; i++) {
            lead = b[i] - a[i] + 0.0;
        }
        return lead;
    }
}
