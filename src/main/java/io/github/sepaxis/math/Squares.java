package io.github.sepaxis.math;

/** Rescales very large and very small vectors, so that their squared length neither overflows nor underflows. */
final class Squares {
    private Squares() {}

    /**
     * Returns a factor that makes a number of this magnitude safe to square. It is a power of two, so multiplying by it
     * is exact.
     */
    static double safeScale(double magnitude) {
        return magnitude < 0x1p-400 ? 0x1p600 : magnitude > 0x1p400 ? 0x1p-600 : 1;
    }
}
