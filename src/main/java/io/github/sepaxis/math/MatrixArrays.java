package io.github.sepaxis.math;

import io.github.sepaxis.internal.base.Arguments;
import java.util.Arrays;
import java.util.Objects;

/**
 * Validates the column-major arrays in which engines store affine matrices, and converts them between float and double.
 */
final class MatrixArrays {
    /**
     * How far the last entry may be from 1. Inverting a float matrix leaves it off by 2.4e-7, and by a hundred times
     * that under strong shear, so a much smaller value would reject valid matrices. A larger one would accept
     * projective matrices. The matrix is not divided by this entry, because engines do not do so when they apply a
     * model matrix.
     */
    private static final double LAST_ENTRY_TOLERANCE = 5e-4;

    /**
     * How far the rest of the bottom row may be from 0. If larger, a row-major matrix with a short translation would be
     * accepted. If much smaller, float rounding would get valid matrices rejected.
     */
    private static final double ZERO_TOLERANCE = 1e-5;

    private MatrixArrays() {}

    static double[] widened(String name, float[] matrix) {
        double[] wide = new double[Objects.requireNonNull(matrix, name).length];
        for (int i = 0; i < wide.length; i++) {
            wide[i] = matrix[i];
        }
        return wide;
    }

    static float[] narrowed(double[] numbers, float[] out) {
        for (int i = 0; i < out.length; i++) {
            out[i] = (float) numbers[i];
        }
        return out;
    }

    static void require4x4Length(String name, int length) {
        if (length != 16) {
            throw wrongLength(name, length, "the 16 entries of a 4 x 4 matrix, column by column");
        }
    }

    static IllegalArgumentException wrongLength(String name, int length, String expected) {
        return new IllegalArgumentException(name + " has length " + length + ": use an array of exactly " + expected);
    }

    static void requireInRange(String name, double[] matrix) {
        for (int i = 0; i < matrix.length; i++) {
            if (!Arguments.isInRange(matrix[i])) {
                throw Arguments.outOfRange(name + "[" + i + "]", matrix[i]);
            }
        }
    }

    /** Rejects a square matrix unless its bottom row is nearly (0, ..., 0, 1). */
    static void requireAffine(String name, double[] matrix, int rows) {
        int last = rows - 1;
        double perspective = 0;
        double translation = 0;
        double scale = 0;
        for (int i = 0; i < last; i++) {
            perspective = Math.max(perspective, Math.abs(matrix[i * rows + last]));
            translation = Math.max(translation, Math.abs(matrix[last * rows + i]));
            for (int row = 0; row < last; row++) {
                scale = Math.max(scale, Math.abs(matrix[i * rows + row]));
            }
        }
        // If the last column holds no translation, the matrix may be row-major, with its translation in the bottom row.
        // In a tiny scene that translation is tiny too, so the tolerance shrinks with the scale.
        double tolerance = translation == 0 ? ZERO_TOLERANCE * Math.min(scale, 1) : ZERO_TOLERANCE;
        boolean endsInOne = Math.abs(matrix[matrix.length - 1] - 1) <= LAST_ENTRY_TOLERANCE;
        if (perspective > tolerance || !endsInOne) {
            throw notAffine(name, matrix, rows, endsInOne && translation <= ZERO_TOLERANCE);
        }
    }

    private static IllegalArgumentException notAffine(String name, double[] matrix, int rows, boolean looksRowMajor) {
        double[] bottomRow = new double[rows];
        for (int column = 0; column < rows; column++) {
            bottomRow[column] = matrix[column * rows + rows - 1];
        }
        String diagnosis = looksRowMajor
                ? "row-major (or else projective): transpose it; in jMonkeyEngine use get(array, false)"
                : "projective, or was never filled: pass the model matrix alone, without the camera's projection,"
                        + " and column-major, not row-major";
        return new IllegalArgumentException(name + " has the bottom row " + Arrays.toString(bottomRow) + " instead of "
                + (rows == 4 ? "[0, 0, 0, 1]" : "[0, 0, 1]") + ", so it is " + diagnosis);
    }
}
