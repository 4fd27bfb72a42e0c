package io.github.sepaxis.internal.prefilter;

import static java.lang.Math.abs;

import io.github.sepaxis.internal.prefilter.ColumnLoops.Loop;
import java.util.Arrays;

/**
 * Arithmetic on columns. A column holds one number, such as an offset's x, for each pair of a block. A vector is three
 * columns. Each method returns a loop for {@link ColumnLoops}.
 */
final class Columns {
    /** The pairs in a block. Each loop starts and ends with scalar steps, which would dominate a shorter one. */
    static final int BLOCK_SIZE = 512;

    /**
     * With its header, a column then fills an odd number of cache lines, so neighbours do not crowd a few cache sets.
     */
    static final int LENGTH = BLOCK_SIZE + 12;

    private Columns() {}

    static float[] newColumn() {
        return new float[LENGTH];
    }

    static float[][] newColumns(int count) {
        float[][] columns = new float[count][];
        for (int i = 0; i < count; i++) {
            columns[i] = newColumn();
        }
        return columns;
    }

    /** Makes three vectors of three columns each. */
    static float[][][] newMatrix() {
        return new float[][][] {newColumns(3), newColumns(3), newColumns(3)};
    }

    static Loop fill(float[] column, float value) {
        return count -> Arrays.fill(column, 0, count, value);
    }

    static Loop add(float[] a, float[] b, float[] out) {
        return count -> {
            for (int k = 0; k < count; k++) {
                out[k] = a[k] + b[k];
            }
        };
    }

    static Loop subtract(float[] a, float[] b, float[] out) {
        return count -> {
            for (int k = 0; k < count; k++) {
                out[k] = a[k] - b[k];
            }
        };
    }

    static Loop divide(float[] column, float[] divisor) {
        return count -> {
            for (int k = 0; k < count; k++) {
                column[k] /= divisor[k];
            }
        };
    }

    static Loop dot(float[][] a, float[][] b, float[] out) {
        float[] ax = a[0], ay = a[1], az = a[2], bx = b[0], by = b[1], bz = b[2];
        return count -> {
            for (int k = 0; k < count; k++) {
                out[k] = ax[k] * bx[k] + ay[k] * by[k] + az[k] * bz[k];
            }
        };
    }

    /** Computes the determinant of the 2 x 2 matrix with rows (a, b) and (c, d). */
    static Loop determinant(float[] a, float[] b, float[] c, float[] d, float[] out) {
        return count -> {
            for (int k = 0; k < count; k++) {
                out[k] = a[k] * d[k] - b[k] * c[k];
            }
        };
    }

    /** Adds the magnitudes of a vector's three coordinates. */
    static Loop plusMagnitudes(float[][] vector, float[] sum) {
        float[] x = vector[0], y = vector[1], z = vector[2];
        return count -> {
            for (int k = 0; k < count; k++) {
                sum[k] += abs(x[k]) + abs(y[k]) + abs(z[k]);
            }
        };
    }

    static Loop multiply(float[] column, float factor) {
        return count -> {
            for (int k = 0; k < count; k++) {
                column[k] *= factor;
            }
        };
    }

    /** Computes the least of the first three columns from {@code first} on, and of another. */
    static Loop least(float[][] columns, int first, float[] other, float[] out) {
        float[] a = columns[first], b = columns[first + 1], c = columns[first + 2];
        return count -> {
            for (int k = 0; k < count; k++) {
                out[k] = Math.min(Math.min(other[k], a[k]), Math.min(b[k], c[k]));
            }
        };
    }
}
