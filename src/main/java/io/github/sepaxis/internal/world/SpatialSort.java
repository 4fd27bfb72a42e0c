package io.github.sepaxis.internal.world;

import java.util.Arrays;

/**
 * Orders rows of ints by where the body in their first column is, along a Z curve through a coarse grid. In a world that
 * outgrows the caches, neighbours are then worked on together, and each comes from memory once.
 */
final class SpatialSort {
    private static final int BITS_PER_AXIS = 5;
    private static final int SIDE = 1 << BITS_PER_AXIS;

    private final Ints cells = new Ints();
    private final float[] origin = new float[3], perCell = new float[3];
    private int[] starts = new int[0];
    private int[] copy = new int[0];

    /** A stable counting sort. The grid spans the moving bodies' tree, which must not be empty. */
    void sort(int[] rows, int count, int stride, Bodies<?> bodies) {
        if (starts.length == 0) {
            starts = new int[SIDE * SIDE * SIDE + 1];
        }
        if (copy.length < rows.length) {
            copy = new int[rows.length];
        }
        for (int axis = 0; axis < 3; axis++) {
            int at = Tree.BOX * bodies.moving.root + axis;
            origin[axis] = bodies.moving.boxes[at];
            perCell[axis] = SIDE / (bodies.moving.boxes[at + 3] - origin[axis]);
        }
        Arrays.fill(starts, 0);
        cells.size = 0;
        for (int row = 0; row < count; row++) {
            int at = Tree.BOX * rows[stride * row];
            int cell = spread(bodies.bounds, at, 0)
                    | (spread(bodies.bounds, at, 1) << 1)
                    | (spread(bodies.bounds, at, 2) << 2);
            cells.add(cell);
            starts[cell + 1]++;
        }
        for (int cell = 1; cell < starts.length; cell++) {
            starts[cell] += starts[cell - 1];
        }
        System.arraycopy(rows, 0, copy, 0, stride * count);
        for (int row = 0; row < count; row++) {
            int to = stride * starts[cells.values[row]]++;
            for (int column = 0; column != stride; column++) {
                rows[to + column] = copy[stride * row + column];
            }
        }
    }

    /** Returns the cell along one axis, with two zero bits after each of its own. */
    private int spread(float[] bounds, int at, int axis) {
        int cell = Math.max(0, Math.min(SIDE - 1, (int) ((bounds[at + axis] - origin[axis]) * perCell[axis])));
        return (cell & 1) | ((cell & 2) << 2) | ((cell & 4) << 4) | ((cell & 8) << 6) | ((cell & 16) << 8);
    }
}
