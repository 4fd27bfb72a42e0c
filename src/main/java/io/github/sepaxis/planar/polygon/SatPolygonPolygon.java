package io.github.sepaxis.planar.polygon;

import io.github.sepaxis.internal.flat.Core2D;
import io.github.sepaxis.internal.flat.Ring;
import io.github.sepaxis.internal.ring.Feature;
import io.github.sepaxis.internal.ring.MinkowskiWalk;
import io.github.sepaxis.planar.shape.ConvexPolygon;

/**
 * Searches the outward edge normals of two polygons for the one on which they overlap least, in O(n + m).
 *
 * <p>Axis {@code i} belongs to A's edge {@code i}, and axis {@code a.vertexCount() + j} to B's edge {@code j}. An axis's
 * overlap is how far the other polygon reaches behind that edge, so it is right also when one contains the other.
 */
public final class SatPolygonPolygon {
    /** The answer for polygons that are apart. */
    public static final int SEPARATED = -1;

    private SatPolygonPolygon() {}

    /** Returns the index of the axis of least penetration, or {@link #SEPARATED}. Allocates nothing. */
    public static int leastPenetrationAxis(ConvexPolygon a, ConvexPolygon b) {
        Core2D coreA = a.core(), coreB = b.core();
        int swap = Core2D.swapBit(coreA, coreB);
        long edge = MinkowskiWalk.within(swap == 0 ? coreA : coreB, swap == 0 ? coreB : coreA, 0);
        if (edge == Feature.APART) {
            return SEPARATED;
        }
        int ofSecond = Feature.kind(edge);
        int start = ofSecond == 0 ? Feature.vertexA(edge) : Feature.vertexB(edge);
        return (start + (ofSecond ^ swap) * coreA.ring.length) / Ring.STRIDE;
    }
}
