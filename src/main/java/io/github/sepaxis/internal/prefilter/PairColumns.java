package io.github.sepaxis.internal.prefilter;

import static io.github.sepaxis.internal.prefilter.Columns.LENGTH;
import static io.github.sepaxis.internal.prefilter.CompactBoxes.FLOATS_PER_BOX;

import io.github.sepaxis.internal.geometry.Frame;

/**
 * The boxes of a block of pairs, as {@link Columns}.
 *
 * <p>The loops over columns need an array for each. But fetching a pair straight into 21 arrays takes more registers
 * than the CPU has. So pairs are loaded into one table, from which the columns are then copied.
 */
final class PairColumns {
    /** Where the table's columns start. Each box has its three half sizes, and the x, y and z of two axes. */
    private static final int OFFSET = 0, BOX_A = 3 * LENGTH, BOX_B = BOX_A + FLOATS_PER_BOX * LENGTH;

    /** The x, y and z of the vector from A's centre to B's. */
    final float[][] offset = Columns.newColumns(3);

    final float[][] halfSizesA = Columns.newColumns(3), halfSizesB = Columns.newColumns(3);

    /** The x, y and z of each of a box's axes. */
    final float[][][] axesA = Columns.newMatrix(), axesB = Columns.newMatrix();

    private final float[] table = new float[BOX_B + FLOATS_PER_BOX * LENGTH];

    /** Loads the pairs from {@code first} on, of a list of box indices {@code a0, b0, a1, b1, ...}. */
    void load(CompactBoxes boxes, int[] pairs, int first, int count) {
        float[] table = this.table, floats = boxes.floats;
        double[] centers = boxes.centers;
        for (int k = 0; k < count; k++) {
            int a = pairs[2 * (first + k)], b = pairs[2 * (first + k) + 1];
            loadOffset(centers, 3 * a, centers, 3 * b, table, k);
            loadBox(floats, FLOATS_PER_BOX * a, table, BOX_A + k);
            loadBox(floats, FLOATS_PER_BOX * b, table, BOX_B + k);
        }
    }

    /** Loads pair k from the frames of its boxes. */
    void load(int k, double[] a, int atA, double[] b, int atB) {
        loadOffset(a, atA + Frame.CENTER, b, atB + Frame.CENTER, table, k);
        loadBox(a, atA, table, BOX_A + k);
        loadBox(b, atB, table, BOX_B + k);
    }

    /** Adds the loops that fill the columns from the table. */
    void addLoopsTo(ColumnLoops loops) {
        copyVector(OFFSET, offset, loops);
        copyBox(BOX_A, halfSizesA, axesA, loops);
        copyBox(BOX_B, halfSizesB, axesB, loops);
    }

    /** The third axis is the cross product of the others, and computing it is cheaper than fetching it. */
    private void copyBox(int start, float[][] halfSizes, float[][][] axes, ColumnLoops loops) {
        copyVector(start, halfSizes, loops);
        copyVector(start + 3 * LENGTH, axes[0], loops);
        copyVector(start + 6 * LENGTH, axes[1], loops);
        for (int i = 0; i < 3; i++) {
            int u = Frame.nextAxis(i), v = Frame.previousAxis(i);
            loops.add(Columns.determinant(axes[0][u], axes[0][v], axes[1][u], axes[1][v], axes[2][i]));
        }
    }

    private void copyVector(int start, float[][] vector, ColumnLoops loops) {
        loops.add(count -> {
            for (int i = 0; i < 3; i++) {
                System.arraycopy(table, start + i * LENGTH, vector[i], 0, count);
            }
        });
    }

    /** The centres are subtracted as doubles, so a pair far from the origin loses no accuracy. */
    private static void loadOffset(double[] a, int atA, double[] b, int atB, float[] table, int k) {
        table[k + OFFSET] = (float) (b[atB] - a[atA]);
        table[k + OFFSET + LENGTH] = (float) (b[atB + 1] - a[atA + 1]);
        table[k + OFFSET + 2 * LENGTH] = (float) (b[atB + 2] - a[atA + 2]);
    }

    /** This is written out because the JIT would not unroll a loop, and would check every index in it. */
    private static void loadBox(float[] floats, int at, float[] table, int k) {
        table[k] = floats[at];
        table[k + LENGTH] = floats[at + 1];
        table[k + 2 * LENGTH] = floats[at + 2];
        table[k + 3 * LENGTH] = floats[at + 3];
        table[k + 4 * LENGTH] = floats[at + 4];
        table[k + 5 * LENGTH] = floats[at + 5];
        table[k + 6 * LENGTH] = floats[at + 6];
        table[k + 7 * LENGTH] = floats[at + 7];
        table[k + 8 * LENGTH] = floats[at + 8];
    }

    private static void loadBox(double[] frame, int at, float[] table, int k) {
        loadVector(frame, at + Frame.HALF_SIZE, table, k);
        loadVector(frame, at + Frame.AXIS_0, table, k + 3 * LENGTH);
        loadVector(frame, at + Frame.AXIS_1, table, k + 6 * LENGTH);
    }

    private static void loadVector(double[] frame, int at, float[] table, int k) {
        table[k] = (float) frame[at];
        table[k + LENGTH] = (float) frame[at + 1];
        table[k + 2 * LENGTH] = (float) frame[at + 2];
    }
}
