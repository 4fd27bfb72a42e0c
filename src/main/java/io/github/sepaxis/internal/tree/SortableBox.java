package io.github.sepaxis.internal.tree;

import static java.lang.Math.max;
import static java.lang.Math.min;

/**
 * Float bounds in an {@code int[]}: the minimum x, y and z, and then the maximum. Each float is stored as an int that
 * sorts as the float does, because building a tree is mostly {@code min} and {@code max}, which are much cheaper on
 * ints.
 */
final class SortableBox {
    static final int LENGTH = 6, MAX = 3;
    private static final int HIGHEST = encode(Float.POSITIVE_INFINITY), LOWEST = encode(Float.NEGATIVE_INFINITY);

    private SortableBox() {}

    /** Stores the smallest box that contains the bounds. */
    static void setAround(MutableBounds bounds, int[] box, int at) {
        box[at] = roundDown(bounds.minX);
        box[at + 1] = roundDown(bounds.minY);
        box[at + 2] = roundDown(bounds.minZ);
        box[at + MAX] = roundUp(bounds.maxX);
        box[at + MAX + 1] = roundUp(bounds.maxY);
        box[at + MAX + 2] = roundUp(bounds.maxZ);
    }

    static void setEmpty(int[] box, int at) {
        for (int axis = 0; axis < 3; axis++) {
            box[at + axis] = HIGHEST;
            box[at + MAX + axis] = LOWEST;
        }
    }

    /** Grows a box to contain another. */
    static void include(int[] box, int at, int[] other, int otherAt) {
        for (int axis = 0; axis < 3; axis++) {
            box[at + axis] = min(box[at + axis], other[otherAt + axis]);
            box[at + MAX + axis] = max(box[at + MAX + axis], other[otherAt + MAX + axis]);
        }
    }

    /** Returns twice the centre's coordinate. */
    static double doubledCenter(int[] box, int at, int axis) {
        return (double) decode(box[at + axis]) + decode(box[at + MAX + axis]);
    }

    static double extent(int[] box, int axis) {
        return (double) decode(box[MAX + axis]) - decode(box[axis]);
    }

    /** Writes the six coordinates, each a stride after the one before. */
    static void toFloats(int[] box, float[] out, int outAt, int stride) {
        for (int i = 0; i < LENGTH; i++) {
            out[outAt + i * stride] = decode(box[i]);
        }
    }

    private static int roundDown(double value) {
        float nearest = (float) value;
        return encode(nearest) - (nearest > value ? 1 : 0);
    }

    private static int roundUp(double value) {
        float nearest = (float) value;
        return encode(nearest) + (nearest < value ? 1 : 0);
    }

    private static int encode(float value) {
        return flipIfNegative(Float.floatToRawIntBits(value));
    }

    private static float decode(int code) {
        return Float.intBitsToFloat(flipIfNegative(code));
    }

    /** The bits of negative floats sort in reverse. Flipping all but the sign mends that, and undoes itself. */
    private static int flipIfNegative(int bits) {
        return bits ^ ((bits >> 31) >>> 1);
    }
}
