package io.github.sepaxis.internal.build.decompose;

import java.util.Arrays;

/**
 * The part of an area behind the sweep line that is not yet triangles: an apex, then a chain along the floor or the
 * ceiling that never bends inwards.
 */
final class MonotoneFunnel {
    private final SortedPoints points;
    private final Triangulation2D mesh;
    private int[] chain = new int[4];
    private int size;
    private boolean alongFloor;

    MonotoneFunnel(SortedPoints points, Triangulation2D mesh, int apex) {
        this.points = points;
        this.mesh = mesh;
        chain[size++] = apex;
    }

    int newest() {
        return chain[size - 1];
    }

    boolean isAlongFloor() {
        return alongFloor;
    }

    /** Takes the next point of the floor or the ceiling and cuts off every triangle that it completes. */
    MonotoneFunnel extend(int point, boolean onFloor) {
        if (onFloor == alongFloor) {
            int inwards = onFloor ? 1 : -1;
            while (size > 1 && points.turn(chain[size - 2], chain[size - 1], point) == inwards) {
                cutOffNewest(point);
            }
        } else {
            int newest = newest();
            close(point);
            chain[0] = newest;
            alongFloor = onFloor;
        }
        if (size == chain.length) {
            chain = Arrays.copyOf(chain, 2 * size);
        }
        chain[size++] = point;
        return this;
    }

    /** Fills the funnel from a point that sees the whole chain. */
    void close(int point) {
        while (size > 1) {
            cutOffNewest(point);
        }
    }

    private void cutOffNewest(int point) {
        size--;
        if (alongFloor) {
            mesh.addTriangle(chain[size - 1], chain[size], point);
        } else {
            mesh.addTriangle(chain[size], chain[size - 1], point);
        }
    }
}
