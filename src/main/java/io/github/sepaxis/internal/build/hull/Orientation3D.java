package io.github.sepaxis.internal.build.hull;

import io.github.sepaxis.math.Vec3;
import java.util.Arrays;

/**
 * Which side of a triangle's plane a point is on, exactly. Each difference of coordinates is held as a rounded part and
 * its error; a sum in twice the precision settles all but true ties, and those are summed without any rounding.
 */
final class Orientation3D {
    /** Bounds the relative error of the sum in twice the precision. */
    private static final double DOUBLED_ROUNDING = 1e-29;

    private static final double SPLITTER = 0x1p27 + 1;

    private final double[] xyz;

    /** Three rows of differences; the error of entry i is at {@code i + 9}. */
    private final double[] rows = new double[18];

    /** An exact sum as non-overlapping terms, the largest last. */
    private double[] terms = new double[4];

    private int termCount;
    private double minorError;

    Orientation3D(NormalizedPoints cloud) {
        xyz = cloud.local;
    }

    /** Returns (b - a) x (c - a), with its direction right to the last bits even for a sliver. */
    Vec3 cross(int a, int b, int c) {
        setRow(0, b, a);
        setRow(3, c, a);
        return new Vec3(minor(1, 2) + minorError, minor(2, 0) + minorError, minor(0, 1) + minorError);
    }

    /**
     * Returns a number that is positive if a, b, c turn counter-clockwise seen from the point, and 0 in their plane.
     */
    double of(int a, int b, int c, int point) {
        setRow(0, b, a);
        setRow(3, c, a);
        setRow(6, point, a);
        double sum = 0, error = 0, magnitude = 0;
        for (int i = 0; i < 3; i++) {
            int j = (i + 1) % 3, k = (i + 2) % 3;
            double minor = minor(j, k), factor = rows[6 + i], product = minor * factor;
            error += productError(minor, factor) + minorError * factor + minor * rows[15 + i] + sumError(sum, product);
            sum += product;
            magnitude += Math.abs(factor) * (Math.abs(rows[j] * rows[3 + k]) + Math.abs(rows[k] * rows[3 + j]));
        }
        return Math.abs(sum + error) >= DOUBLED_ROUNDING * magnitude ? sum + error : exact();
    }

    private void setRow(int row, int point, int from) {
        for (int i = 0; i < 3; i++) {
            rows[row + i] = xyz[3 * point + i] - xyz[3 * from + i];
            rows[row + i + 9] = sumError(xyz[3 * point + i], -xyz[3 * from + i]);
        }
    }

    /** Returns a 2 x 2 minor of the first two rows as rounded, and leaves the correction in {@link #minorError}. */
    private double minor(int j, int k) {
        double uj = rows[j], uk = rows[k], vj = rows[3 + j], vk = rows[3 + k];
        minorError = (productError(uj, vk) - productError(uk, vj))
                + sumError(uj * vk, -uk * vj)
                + ((uj * rows[12 + k] + rows[9 + j] * vk) - (uk * rows[12 + j] + rows[9 + k] * vj));
        return uj * vk - uk * vj;
    }

    private double exact() {
        termCount = 0;
        for (int i = 0; i < 3; i++) {
            int j = (i + 1) % 3, k = (i + 2) % 3;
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
            double high = a * b, low = productError(a, b);
            add(high * c);
            add(productError(high, c));
            add(low * c);
            add(productError(low, c));
        }
    }

    private void add(double term) {
        if (term == 0) {
            return;
        }
        if (termCount == terms.length) {
            terms = Arrays.copyOf(terms, 2 * termCount);
        }
        double carry = term;
        int kept = 0;
        for (int i = 0; i < termCount; i++) {
            double error = sumError(carry, terms[i]);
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

    /** What rounding took from {@code a + b}, after Knuth. */
    private static double sumError(double a, double b) {
        double sum = a + b, shareOfB = sum - a;
        return (a - (sum - shareOfB)) + (b - shareOfB);
    }

    /** What rounding took from {@code a * b}, after Dekker. */
    private static double productError(double a, double b) {
        double highA = SPLITTER * a - (SPLITTER * a - a), lowA = a - highA;
        double highB = SPLITTER * b - (SPLITTER * b - b), lowB = b - highB;
        return highA * highB - a * b + highA * lowB + lowA * highB + lowA * lowB;
    }
}
