package io.github.sepaxis.internal.result;

import static java.lang.Double.doubleToRawLongBits;
import static java.lang.Double.longBitsToDouble;

/**
 * A normal and up to four points with their penetrations and ids. Stores {@code -0.0} as {@code 0.0}, as vectors do.
 */
public final class ManifoldResult {
    public static final int MAX_SIZE = 4;

    // The numbers of one point.
    public static final int X = 0, Y = 1, Z = 2, PENETRATION = 3;
    private static final int STRIDE = 4;

    public int size;
    public double normalX, normalY, normalZ;

    private final double[] numbers = new double[STRIDE * MAX_SIZE];
    private final long[] ids = new long[MAX_SIZE];

    /** 1 if the shapes are being worked on in the opposite order to the caller's. */
    private int swapBit;

    public void clear() {
        start(0, 0, 0, 0);
    }

    /** Begins anew with the normal from a first shape to a second. The first is the caller's B if swapBit is 1. */
    public void start(double x, double y, double z, int swapBit) {
        double towardsB = 1 - 2 * swapBit;
        this.swapBit = swapBit;
        size = 0;
        normalX = towardsB * x + 0.0;
        normalY = towardsB * y + 0.0;
        normalZ = towardsB * z + 0.0;
    }

    /** Adds a point where a feature of the first shape meets one of the second. Features are not negative. */
    public void add(double x, double y, double z, double penetration, int firstFeature, int secondFeature) {
        int at = STRIDE * size;
        numbers[at + X] = x + 0.0;
        numbers[at + Y] = y + 0.0;
        numbers[at + Z] = z + 0.0;
        numbers[at + PENETRATION] = penetration + 0.0;
        ids[size++] = ((long) firstFeature << (31 - 31 * swapBit)) | ((long) secondFeature << (31 * swapBit));
    }

    public double number(int point, int which) {
        return numbers[STRIDE * point + which];
    }

    public long id(int point) {
        return ids[point];
    }

    public static int packedLength(int size, int dimensions) {
        return dimensions + (dimensions + 2) * size;
    }

    /**
     * Writes the normal, and then each point with its penetration and its id. In 2D the next word overwrites each z.
     */
    public void pack(long[] words, int start, int dimensions) {
        words[start] = doubleToRawLongBits(normalX);
        words[start + 1] = doubleToRawLongBits(normalY);
        words[start + 2] = doubleToRawLongBits(normalZ);
        for (int point = 0; point != size; point++) {
            int at = start + packedLength(point, dimensions);
            words[at] = doubleToRawLongBits(number(point, X));
            words[at + 1] = doubleToRawLongBits(number(point, Y));
            words[at + 2] = doubleToRawLongBits(number(point, Z));
            words[at + dimensions] = doubleToRawLongBits(number(point, PENETRATION));
            words[at + dimensions + 1] = ids[point];
        }
    }

    public void unpack(long[] words, int start, int pointCount, int dimensions) {
        size = pointCount;
        normalX = longBitsToDouble(words[start]);
        normalY = longBitsToDouble(words[start + 1]);
        normalZ = dimensions == 2 ? 0 : longBitsToDouble(words[start + 2]);
        for (int point = 0; point != size; point++) {
            int at = start + packedLength(point, dimensions);
            numbers[STRIDE * point + X] = longBitsToDouble(words[at]);
            numbers[STRIDE * point + Y] = longBitsToDouble(words[at + 1]);
            numbers[STRIDE * point + Z] = dimensions == 2 ? 0 : longBitsToDouble(words[at + 2]);
            numbers[STRIDE * point + PENETRATION] = longBitsToDouble(words[at + dimensions]);
            ids[point] = words[at + dimensions + 1];
        }
    }

    public boolean hasSharedIds() {
        return (size > 1 && repeatsEarlierId(1))
                || (size > 2 && repeatsEarlierId(2))
                || (size > 3 && repeatsEarlierId(3));
    }

    /** The last resort for points that lie on the very same features, as on a flat shape: numbers them. */
    public void makeIdsDistinct() {
        for (int i = size - 1; i > 0; i--) {
            if (repeatsEarlierId(i)) {
                ids[i] |= (long) i << 62;
            }
        }
    }

    private boolean repeatsEarlierId(int point) {
        long id = ids[point];
        return id == ids[0] || (point > 1 && id == ids[1]) || (point > 2 && id == ids[2]);
    }
}
