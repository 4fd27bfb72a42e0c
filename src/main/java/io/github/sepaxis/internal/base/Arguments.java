package io.github.sepaxis.internal.base;

/**
 * Validates the arguments of public methods. Every message names the argument, gives its value and says what to pass
 * instead. A check that passes allocates nothing.
 */
public final class Arguments {
    /** The largest valid magnitude. A product of ten such numbers still does not overflow. */
    private static final double MAX_MAGNITUDE = 1e30;

    private static final String RANGE_ADVICE = "use finite numbers of magnitude at most 1e30";
    private static final String SIZE_ADVICE = "use finite numbers from 0 to 1e30";

    private static final int MAX_COUNT = 100_000_000;

    private Arguments() {}

    /** Rejects a vector unless each coordinate {@linkplain #isInRange is in range}. */
    public static void requireVector(String name, double x, double y, double z) {
        // Testing the sum accepts almost every vector with one comparison. Only those near the limit need three.
        if (!isInRange(Math.abs(x) + Math.abs(y) + Math.abs(z)) && !(isInRange(x) && isInRange(y) && isInRange(z))) {
            throw invalid(name, "(" + x + ", " + y + ", " + z + ")", RANGE_ADVICE);
        }
    }

    /** Rejects a vector unless each coordinate {@linkplain #isInRange is in range}. */
    public static void requireVector(String name, double x, double y) {
        if (!(isInRange(x) && isInRange(y))) {
            throw invalid(name, "(" + x + ", " + y + ")", RANGE_ADVICE);
        }
    }

    /** Returns the value if it {@linkplain #isInRange is in range}. */
    public static double requireNumber(String name, double value) {
        if (!isInRange(value)) {
            throw outOfRange(name, value);
        }
        return value;
    }

    /** Returns the exception for a value that failed {@link #isInRange}. */
    public static IllegalArgumentException outOfRange(String name, Object value) {
        return invalid(name, value, RANGE_ADVICE);
    }

    /** Rejects three sizes unless each is in range and not negative. */
    public static void requireSizes(String name, double x, double y, double z) {
        if (!(isSize(x) && isSize(y) && isSize(z))) {
            throw invalid(name, "(" + x + ", " + y + ", " + z + ")", SIZE_ADVICE);
        }
    }

    /** Returns the size if it is in range and not negative. It returns {@code -0.0} as {@code 0.0}. */
    public static double requireSize(String name, double value) {
        if (!isSize(value)) {
            throw invalid(name, value, "use a finite number from 0 to 1e30");
        }
        return value + 0.0;
    }

    /** Rejects a quaternion that is zero or has a component out of range. It need not have unit length. */
    public static void requireQuaternion(double x, double y, double z, double w) {
        boolean zero = x == 0 && y == 0 && z == 0 && w == 0;
        if (zero || !(isInRange(x) && isInRange(y) && isInRange(z) && isInRange(w))) {
            throw invalid(
                    "quaternion",
                    "(" + x + ", " + y + ", " + z + ", " + w + ")",
                    RANGE_ADVICE + ", not all zero; the identity is (0, 0, 0, 1)");
        }
    }

    /** Rejects the layout of an interleaved vertex array unless all positions lie within its length. */
    public static void requireVertexLayout(int length, int offset, int stride, int count) {
        if (offset < 0) {
            throw invalid("offset", offset, "use zero or more");
        }
        if (stride < 3) {
            throw invalid("stride", stride, "use 3 or more, to hold x, y and z");
        }
        if (count < 0) {
            throw invalid("count", count, "use zero or more");
        }
        long needed = offset + (count - 1L) * stride + 3;
        if (count > 0 && needed > length) {
            throw invalid(
                    "count",
                    count,
                    "with offset " + offset + " and stride " + stride + " that needs " + needed
                            + " numbers, but data has " + length + "; offset and stride count elements, not bytes");
        }
    }

    public static void requireParallelism(int parallelism) {
        if (parallelism < 1) {
            throw invalid("parallelism", parallelism, "use 1 or more; the calling thread counts");
        }
    }

    /** Returns the index if it is from 0 to {@code count - 1}. */
    public static int requireIndex(String name, int index, int count) {
        if (index < 0 || index >= count) {
            throw badIndex(name, index, count);
        }
        return index;
    }

    /** Returns the exception for an index that is not from 0 to {@code count - 1}. */
    public static IndexOutOfBoundsException badIndex(String name, int index, int count) {
        String advice = count == 0 ? "there is nothing to pick, so check the size first" : "use 0 to " + (count - 1);
        return new IndexOutOfBoundsException(name + " is " + index + ": " + advice);
    }

    /** Returns an exception with the message "name is value: advice". */
    public static IllegalArgumentException invalid(String name, Object value, String advice) {
        return new IllegalArgumentException(name + " is " + value + ": " + advice);
    }

    /** Returns whether the magnitude is at most 1e30, which is false for NaN and infinity. */
    public static boolean isInRange(double value) {
        return Math.abs(value) <= MAX_MAGNITUDE;
    }

    private static boolean isSize(double value) {
        return value >= 0 && value <= MAX_MAGNITUDE;
    }

    public static void requireFraction(String name, double fraction) {
        if (!(fraction >= 0 && fraction <= 1)) {
            throw invalid(name, fraction, "use a number from 0 to 1");
        }
    }

    /** Rejects a number of points or parts that would overflow the arrays which are built from them. */
    public static int requireCount(String name, int count) {
        if (count > MAX_COUNT) {
            throw invalid("the size of " + name, count, "give at most " + MAX_COUNT + ", or split the shape");
        }
        return count;
    }
}
