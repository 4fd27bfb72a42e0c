package io.github.sepaxis.internal.build.decompose;

import java.util.Arrays;

/**
 * The stack of the classic algorithm that triangulates a monotone polygon. It holds the part of a region that is behind
 * the sweep line and not yet triangulated. That part is shaped like a funnel: an apex, followed by a chain of reflex or
 * straight vertices along either the lower or the upper side of the region.
 */
final class MonotoneFunnel {
    private final SortedPoints points;
    private final Triangulation2D triangles;
    private int[] chain = new int[4];
    private int size;
    private boolean isLowerChain;

    MonotoneFunnel(SortedPoints points, Triangulation2D triangles, int apex) {
        this.points = points;
        this.triangles = triangles;
        chain[size++] = apex;
    }

    int newest() {
        return chain[size - 1];
    }

    boolean isLowerChain() {
        return isLowerChain;
    }

    /** Adds the next point of the region's lower or upper side, and cuts off every triangle that it completes. */
    MonotoneFunnel extend(int point, boolean onLowerSide) {
        if (onLowerSide == isLowerChain) {
            int convexTurn = onLowerSide ? 1 : -1;
            while (size > 1 && points.turn(chain[size - 2], chain[size - 1], point) == convexTurn) {
                cutOffNewest(point);
            }
        } else {
            int newest = newest();
            close(point);
            chain[0] = newest;
            isLowerChain = onLowerSide;
        }
        if (size == chain.length) {
            chain = Arrays.copyOf(chain, 2 * size);
        }
        chain[size++] = point;
        return this;
    }

    /** Triangulates the whole funnel from a point that can see all of its chain. */
    void close(int point) {
        while (size > 1) {
            cutOffNewest(point);
        }
    }

    private void cutOffNewest(int point) {
        size--;
        if (isLowerChain) {
            triangles.addTriangle(chain[size - 1], chain[size], point);
        } else {
            triangles.addTriangle(chain[size], chain[size - 1], point);
        }
    }
}
