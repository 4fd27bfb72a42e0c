package io.github.sepaxis.internal.geometry;

/**
 * The canonical order of two cores: the larger one comes first, and their other numbers break a tie.
 *
 * <p>A pair is always computed in this order, and the result is mirrored if the caller gave the other one. That is why
 * swapping the arguments of a query cannot change any rounding. Putting the larger core first makes a floor the
 * reference for the crate on it, and lets tolerances use the first core's size.
 */
public final class PairOrder {
    private PairOrder() {}

    /** Returns whether b comes before a. */
    public static boolean isSwapped(Core a, Core b) {
        double difference = a.size - b.size;
        return (difference != 0 ? difference : compareNumbers(a, b)) < 0;
    }

    /** Returns 0 for cores with equal numbers, and otherwise a number that changes its sign when they are swapped. */
    public static double compareNumbers(Core a, Core b) {
        double difference = compare(a.frame, b.frame);
        if (difference == 0) {
            difference = a.radius != b.radius ? b.radius - a.radius : b.kind.compareTo(a.kind);
        }
        return difference != 0 || a.polytope == b.polytope
                ? difference
                : compare(a.polytope.vertices, b.polytope.vertices);
    }

    private static double compare(double[] a, double[] b) {
        double difference = b.length - a.length;
        for (int i = 0; difference == 0 && i < a.length; i++) {
            difference = b[i] - a[i];
        }
        return difference;
    }
}
