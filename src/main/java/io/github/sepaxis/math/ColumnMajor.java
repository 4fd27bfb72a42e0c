package io.github.sepaxis.math;

import java.util.Arrays;
import java.util.Objects;

/** Checks the arrays in which engines hold affine matrices, and converts them between float and double. */
final class ColumnMajor {
    /**
     * How far the last entry may be from 1. A float inverse leaves it 2.4e-7 off, and a hundred times that under strong
     * shear. It is not divided by, because no engine does so when it moves a point by a model matrix.
     */
    private static final double LAST_ENTRY_NOISE = 5e-4;

    /** How far the rest of the bottom row may be from 0. More would let a short row-major translation pass. */
    private static final double ZERO_NOISE = 1e-5;

    private ColumnMajor() {}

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
            if (!Require.isInRange(matrix[i])) {
                throw Require.outOfRange(name + "[" + i + "]", matrix[i]);
            }
        }
    }

    /** Refuses a square matrix with {@code order} rows unless its bottom row is nearly (0, ..., 0, 1). */
    static void requireAffine(String name, double[] matrix, int order) {
        int last = order - 1;
        double perspective = 0;
        double translation = 0;
        double scale = 0;
        for (int i = 0; i < last; i++) {
            perspective = Math.max(perspective, Math.abs(matrix[i * order + last]));
            translation = Math.max(translation, Math.abs(matrix[last * order + i]));
            for (int row = 0; row < last; row++) {
                scale = Math.max(scale, Math.abs(matrix[i * order + row]));
            }
        }
        // With no translation in the last column the bottom row may hold it, and in a tiny scene it is tiny too.
        double noise = translation == 0 ? ZERO_NOISE * Math.min(scale, 1) : ZERO_NOISE;
        boolean endsInOne = Math.abs(matrix[matrix.length - 1] - 1) <= LAST_ENTRY_NOISE;
        if (perspective > noise || !endsInOne) {
            throw notAffine(name, matrix, order, endsInOne && translation <= ZERO_NOISE);
        }
    }

    private static IllegalArgumentException notAffine(String name, double[] matrix, int order, boolean looksRowMajor) {
        double[] bottomRow = new double[order];
        for (int column = 0; column < order; column++) {
            bottomRow[column] = matrix[column * order + order - 1];
        }
        String diagnosis = looksRowMajor
                ? "row-major (or else projective): transpose it; in jMonkeyEngine use get(array, false)"
                : "projective, or was never filled: pass the model matrix alone, without the camera's projection,"
                        + " and column-major, not row-major";
        return new IllegalArgumentException(name + " has the bottom row " + Arrays.toString(bottomRow) + " instead of "
                + (order == 4 ? "[0, 0, 0, 1]" : "[0, 0, 1]") + ", so it is " + diagnosis);
    }
}
