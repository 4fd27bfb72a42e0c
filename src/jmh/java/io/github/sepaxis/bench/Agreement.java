package io.github.sepaxis.bench;

/**
 * The number of hits that a contestant must find for its time to count.
 *
 * @param tolerance the fraction of {@code expectedHits} by which it may be off
 */
record Agreement(int expectedHits, double tolerance) {
    static final double EXACT = 0;

    /** Rounding to floats can flip the few pairs that barely touch. */
    static final double SINGLE_PRECISION = 0.0005;

    /** A count that an iterative search made may be wrong on the few pairs that barely touch. */
    static final double ITERATIVE = 0.005;

    /** A collision margin rounds off or pads every edge and corner. */
    static final double WITH_MARGIN = 0.05;

    void check(String contestant, int hits) {
        if (Math.abs(hits - expectedHits) > tolerance * expectedHits) {
            throw new IllegalStateException(contestant + " found " + hits + " hits where the workload has "
                    + expectedHits + ", so its time cannot be compared");
        }
    }
}
