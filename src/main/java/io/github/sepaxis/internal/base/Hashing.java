package io.github.sepaxis.internal.base;

/** A 64-bit hash of a sequence of numbers, which is the same on every platform. */
public final class Hashing {
    private static final long MULTIPLIER = 0x9E37_79B9_7F4A_7C15L;

    private Hashing() {}

    /** Returns the hash of the sequence so far, followed by the value. */
    public static long mix(long hash, double value) {
        // Round numbers differ only in their high bits, which a multiplication alone would never carry downwards.
        long bits = hash ^ Double.doubleToRawLongBits(value);
        bits = (bits ^ (bits >>> 32)) * MULTIPLIER;
        return (bits ^ (bits >>> 29)) * MULTIPLIER + 1;
    }

    /** Returns the hash of the sequence so far, followed by the values. */
    public static long mix(long hash, double[] values) {
        long result = hash;
        for (double value : values) {
            result = mix(result, value);
        }
        return result;
    }
}
