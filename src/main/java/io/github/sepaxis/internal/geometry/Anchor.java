package io.github.sepaxis.internal.geometry;

/**
 * Chooses a shape's anchor: the point that its vertices are stored relative to. Small relative coordinates keep queries
 * accurate far from the origin. The centre of the bounds would not do, because subtracting it rounds the vertices.
 */
public final class Anchor {
    /** No vertex is farther from the anchor than this many times the sum of the shape's half extents. */
    public static final double MAX_VERTEX_DISTANCE = 4;

    private Anchor() {}

    /**
     * Returns the anchor's coordinate on one axis, given the range of the vertices' coordinates. It can be subtracted
     * exactly from every number in the range.
     *
     * <p>By Sterbenz's lemma, the difference of two doubles within a factor of two of each other is exact. If the range
     * is that narrow, its end nearer to 0 is the anchor. Otherwise 0 is, since the range then lies within twice its own
     * length of 0.
     */
    public static double within(double min, double max) {
        if (min > 0 && max <= 2 * min) {
            return min;
        }
        return max < 0 && min >= 2 * max ? max : 0;
    }
}
