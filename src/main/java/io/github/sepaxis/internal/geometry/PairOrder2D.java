package io.github.sepaxis.internal.geometry;

/**
 * The canonical order of two 2D cores, as {@code PairOrder} is that of 3D ones.
 *
 * <p>Rounding depends on which core's frame the arithmetic is done in. Working on every pair in one order, however the
 * caller gave it, makes {@code collide(b, a)} the exact mirror image of {@code collide(a, b)}.
 */
public final class PairOrder2D {
    private PairOrder2D() {}

    /** Returns whether B comes first. The larger core does, so that tolerances can follow the first one's size. */
    public static boolean isSwapped(Core2D a, Core2D b) {
        double difference = a.size - b.size;
        return (difference != 0 ? difference : compareNumbers(a, b)) < 0;
    }

    /** Returns 0 for cores with equal numbers, and otherwise a number whose sign changes when they are exchanged. */
    public static double compareNumbers(Core2D a, Core2D b) {
        if (a.x != b.x) {
            return b.x - a.x;
        }
        if (a.y != b.y) {
            return b.y - a.y;
        }
        if (a.turns != b.turns) {
            return b.turns - a.turns;
        }
        if (a.radius != b.radius) {
            return b.radius - a.radius;
        }
        if (a.kind != b.kind) {
            return b.kind.compareTo(a.kind);
        }
        double difference = b.polygon.length - a.polygon.length;
        for (int i = 0; difference == 0 && i < a.polygon.length; i++) {
            difference = b.polygon[i] - a.polygon[i];
        }
        return difference;
    }
}
