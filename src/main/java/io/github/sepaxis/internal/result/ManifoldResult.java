package io.github.sepaxis.internal.result;

import static java.lang.Double.doubleToRawLongBits;
import static java.lang.Double.longBitsToDouble;

import io.github.sepaxis.internal.base.Branchless;
import org.jspecify.annotations.Nullable;

/**
 * The numbers of a manifold: a normal, and up to four points with their penetrations and feature ids. In 2D every z is
 * 0. It stores {@code -0.0} as {@code 0.0}, as vectors do.
 *
 * <p>A point's id holds the feature of A above the feature of B, in 31 bits each. The top two bits tell apart points
 * that lie on the same two features.
 */
public final class ManifoldResult {
    public static final int MAX_SIZE = 4;

    /** Which of a point's numbers to read. */
    public static final int X = 0, Y = 1, Z = 2, PENETRATION = 3;

    private static final int STRIDE = 4;
    private static final int FEATURE_BITS = 31;
    private static final long FEATURE_MASK = (1L << FEATURE_BITS) - 1;
    private static final long DUPLICATE_MASK = 3L << (2 * FEATURE_BITS);

    public int size;
    public double normalX, normalY, normalZ;

    private final double[] numbers = new double[STRIDE * MAX_SIZE];
    private final long[] ids = new long[MAX_SIZE];

    /** In a seamless world, the id of the static body that the manifold is on. */
    public int body;

    /** For each point, the part of A and the part of B. Convex pairs never make or read this array. */
    private long @Nullable [] parts;

    private boolean hasParts;

    /** Whether the two features of each stored id must be exchanged when it is read. */
    private boolean isMirrored;

    public void clear() {
        start(0, 0, 0);
    }

    /** Begins a new manifold with this normal and no points. */
    public void start(double x, double y, double z) {
        size = 0;
        isMirrored = false;
        hasParts = false;
        setNormal(x, y, z);
    }

    /** Adds a point where a feature of A meets a feature of B. Features must not be negative. */
    public void add(double x, double y, double z, double penetration, int featureA, int featureB) {
        int at = STRIDE * size;
        numbers[at + X] = x + 0.0;
        numbers[at + Y] = y + 0.0;
        numbers[at + Z] = z + 0.0;
        numbers[at + PENETRATION] = penetration + 0.0;
        ids[size++] = ((long) featureA << FEATURE_BITS) | featureB;
    }

    /** Becomes a copy of the manifold of two convex shapes, which has no parts. */
    void copyConvex(ManifoldResult source) {
        start(source.normalX, source.normalY, source.normalZ);
        size = source.size;
        isMirrored = source.isMirrored;
        System.arraycopy(source.numbers, 0, numbers, 0, numbers.length);
        System.arraycopy(source.ids, 0, ids, 0, ids.length);
    }

    /** Becomes a copy of any manifold. */
    public void copyFrom(ManifoldResult source) {
        if (source != this) {
            copyConvex(source);
            long[] sourceParts = source.parts;
            for (int point = 0; source.hasParts && sourceParts != null && point < size; point++) {
                setParts(point, sourceParts[2 * point], sourceParts[2 * point + 1]);
            }
        }
    }

    /** Says which parts meet at a point. If it is called for one point, it must be called for all. */
    public void setParts(int point, long partA, long partB) {
        if (parts == null) {
            parts = new long[2 * MAX_SIZE];
        }
        hasParts = true;
        parts[2 * point] = partA;
        parts[2 * point + 1] = partB;
    }

    public long partA(int point) {
        return hasParts && parts != null ? parts[2 * point + (isMirrored ? 1 : 0)] : 0;
    }

    public long partB(int point) {
        return hasParts && parts != null ? parts[2 * point + (isMirrored ? 0 : 1)] : 0;
    }

    /** Exchanges the roles of A and B in the finished manifold, if asked to. */
    public void mirrorIf(boolean swapped) {
        double sign = Branchless.minusOneIf(swapped);
        setNormal(sign * normalX, sign * normalY, sign * normalZ);
        isMirrored ^= swapped;
    }

    private void setNormal(double x, double y, double z) {
        normalX = x + 0.0;
        normalY = y + 0.0;
        normalZ = z + 0.0;
    }

    public double number(int point, int which) {
        return numbers[STRIDE * point + which];
    }

    public long id(int point) {
        long id = ids[point];
        long mirrored =
                (id & DUPLICATE_MASK) | ((id & FEATURE_MASK) << FEATURE_BITS) | ((id >>> FEATURE_BITS) & FEATURE_MASK);
        return isMirrored ? mirrored : id;
    }

    /**
     * Merges points that are within this Manhattan distance. The earlier point keeps its id, and takes the place and
     * the penetration of the deeper. Parts must not have been set yet.
     */
    public void mergeCloserThan(double distance) {
        int count = Math.min(size, 1);
        for (int point = 1; point < size; point++) {
            int target = 0;
            while (target < count && isApart(target, point, distance)) {
                target++;
            }
            boolean isNew = target == count;
            if (isNew || number(point, PENETRATION) > number(target, PENETRATION)) {
                System.arraycopy(numbers, STRIDE * point, numbers, STRIDE * target, STRIDE);
            }
            if (isNew) {
                ids[count++] = ids[point];
            }
        }
        size = count;
    }

    private boolean isApart(int first, int second, double distance) {
        double between = 0;
        for (int which = X; which <= Z; which++) {
            between += Math.abs(number(first, which) - number(second, which));
        }
        return between > distance;
    }

    public int featureA(int point) {
        return (int) ((id(point) >>> FEATURE_BITS) & FEATURE_MASK);
    }

    public int featureB(int point) {
        return (int) (id(point) & FEATURE_MASK);
    }

    public boolean hasDuplicateIds() {
        return (size > 1 && repeatsEarlierId(1))
                || (size > 2 && repeatsEarlierId(2))
                || (size > 3 && repeatsEarlierId(3));
    }

    /** Numbers the points that lie on the same two features, as they can on a shape without thickness. */
    public void makeIdsDistinct() {
        for (int i = size - 1; i > 0; i--) {
            if (repeatsEarlierId(i)) {
                ids[i] |= (long) i << (2 * FEATURE_BITS);
            }
        }
    }

    private boolean repeatsEarlierId(int point) {
        long id = ids[point];
        return id == ids[0] || (point > 1 && id == ids[1]) || (point > 2 && id == ids[2]);
    }

    /** Returns how many words {@link #pack} fills for a manifold of this size. */
    public static int packedLength(int size, int dimensions) {
        return dimensions + (dimensions + 2) * size;
    }

    /**
     * Writes the normal, and then each point with its penetration and its id. The manifold must not be empty. In 2D
     * each z is written too, and the word that follows overwrites it.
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
            words[at + dimensions + 1] = id(point);
        }
    }

    /** Reads back what {@link #pack} wrote. */
    public void unpack(long[] words, int start, int pointCount, int dimensions) {
        size = pointCount;
        isMirrored = false;
        hasParts = false;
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
}
