package io.github.sepaxis.internal.build.hull;

import io.github.sepaxis.internal.base.RoundingError;
import io.github.sepaxis.math.Vec3;
import java.util.Arrays;

/**
 * Decides exactly which side of a triangle's plane a point is on. This is the predicate known as orient3d: the sign of
 * the determinant with the rows {@code b - a}, {@code c - a} and {@code point - a}.
 *
 * <ol>
 *   <li>Each difference is stored as its rounded value and its rounding error, which together are exact.
 *   <li>The determinant is evaluated in double-double arithmetic. That settles the sign unless the point is in the
 *       plane or extremely close to it.
 *   <li>Otherwise all its products are summed without any rounding, as a floating-point expansion.
 * </ol>
 */
final class Orientation3D {
    /**
     * Bounds the relative error of the double-double evaluation. If smaller, a sign could be wrong. A larger value
     * would only cost time.
     */
    private static final double DOUBLE_DOUBLE_ERROR = 1e-29;

    private final double[] xyz;

    /** The 3 x 3 matrix of differences, row by row. The rounding error of entry i is at {@code i + 9}. */
    private final double[] rows = new double[18];

    /**
     * The expansion: an exact sum of terms whose bits do not overlap. The last is the largest, so it has the sign of
     * the sum.
     */
    private double[] terms = new double[4];

    private int termCount;

    Orientation3D(NormalizedPoints cloud) {
        xyz = cloud.local;
    }

    /** Returns (b - a) x (c - a). Its direction is accurate to the last few bits, even for a sliver triangle. */
    Vec3 cross(int a, int b, int c) {
        setRow(0, b, a);
        setRow(3, c, a);
        return new Vec3(minor(1, 2) + minorError(1, 2), minor(2, 0) + minorError(2, 0), minor(0, 1) + minorError(0, 1));
    }

    /**
     * Returns the determinant, with an exact sign. It is positive if a, b, c run counter-clockwise when seen from the
     * point, and 0 if all four are coplanar.
     */
    double of(int a, int b, int c, int point) {
        setRow(0, b, a);
        setRow(3, c, a);
        setRow(6, point, a);
        double sum = 0, error = 0, magnitude = 0;
        for (int i = 0; i < 3; i++) {
            int j = (i + 1) % 3, k = (i + 2) % 3;
            double minor = minor(j, k), factor = rows[6 + i], product = minor * factor;
            error += RoundingError.ofProduct(minor, factor)
                    + minorError(j, k) * factor
                    + minor * rows[15 + i]
                    + RoundingError.ofSum(sum, product);
            sum += product;
            magnitude += Math.abs(factor) * (Math.abs(rows[j] * rows[3 + k]) + Math.abs(rows[k] * rows[3 + j]));
        }
        return Math.abs(sum + error) >= DOUBLE_DOUBLE_ERROR * magnitude ? sum + error : exactDeterminant();
    }

    private void setRow(int row, int point, int from) {
        for (int i = 0; i < 3; i++) {
            rows[row + i] = xyz[3 * point + i] - xyz[3 * from + i];
            rows[row + i + 9] = RoundingError.ofSum(xyz[3 * point + i], -xyz[3 * from + i]);
        }
    }

    /** Returns the 2 x 2 minor of columns j and k in the first two rows, as plain arithmetic rounds it. */
    private double minor(int j, int k) {
        return rows[j] * rows[3 + k] - rows[k] * rows[3 + j];
    }

    /** Returns what must be added to {@link #minor} to double its precision. */
    private double minorError(int j, int k) {
        double uj = rows[j], uk = rows[k], vj = rows[3 + j], vk = rows[3 + k];
        return (RoundingError.ofProduct(uj, vk) - RoundingError.ofProduct(uk, vj))
                + RoundingError.ofSum(uj * vk, -uk * vj)
                + ((uj * rows[12 + k] + rows[9 + j] * vk) - (uk * rows[12 + j] + rows[9 + k] * vj));
    }

    private double exactDeterminant() {
        termCount = 0;
        for (int i = 0; i < 3; i++) {
            int j = (i + 1) % 3, k = (i + 2) % 3;
            // Each of the three factors is a value plus an error, so a product expands into eight.
            for (int parts = 0; parts < 8; parts++) {
                int u = 9 * (parts & 1), v = 3 + 9 * ((parts >> 1) & 1), w = 6 + 9 * (parts >> 2);
                addProduct(rows[u + j], rows[v + k], rows[w + i]);
                addProduct(-rows[u + k], rows[v + j], rows[w + i]);
            }
        }
        return termCount == 0 ? 0 : terms[termCount - 1];
    }

    private void addProduct(double a, double b, double c) {
        if (a != 0 && b != 0 && c != 0) {
            double high = a * b, low = RoundingError.ofProduct(a, b);
            addTerm(high * c);
            addTerm(RoundingError.ofProduct(high, c));
            addTerm(low * c);
            addTerm(RoundingError.ofProduct(low, c));
        }
    }

    /** Adds a term to the expansion exactly, and drops the terms that become zero. */
    private void addTerm(double term) {
        if (term == 0) {
            return;
        }
        if (termCount == terms.length) {
            terms = Arrays.copyOf(terms, 2 * termCount);
        }
        double carry = term;
        int kept = 0;
        for (int i = 0; i < termCount; i++) {
            double error = RoundingError.ofSum(carry, terms[i]);
            carry += terms[i];
            if (error != 0) {
                terms[kept++] = error;
            }
        }
        if (carry != 0) {
            terms[kept++] = carry;
        }
        termCount = kept;
    }
}
