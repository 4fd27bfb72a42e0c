package io.github.sepaxis.internal.geometry;

/** Chooses the point that a shape's vertices are stored relative to. */
public final class Anchor {
    /** No vertex is farther from the anchor than this many times the sum of the half extents. */
    public static final double MAX_VERTEX_DISTANCE = 4;

    private Anchor() {}

    /**
     * Returns a coordinate that is within a few extents of the range and can be subtracted from all of it exactly: one
     * of its ends if they are within a factor of two (Sterbenz's lemma), and otherwise 0.
     */
    public static double within(double min, double max) {
        if (min > 0 && max <= 2 * min) {
            return min;
        }
        return max < 0 && min >= 2 * max ? max : 0;
    }
}
