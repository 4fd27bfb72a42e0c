package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.tree.MutableBounds;

/**
 * How much larger than a shape the broad phase takes it to be.
 *
 * <p><i>Tight bounds</i> are the shape's own plus the contact margin. Only bodies whose tight bounds overlap can touch.
 * <i>Fat bounds</i> are what a moving body has in the tree. They leave it room to move, so that most moves need not
 * change the tree. The larger they are, the rarer a reinsertion, but the more pairs are tracked that do not touch.
 */
final class BodyBounds {
    /**
     * Added to all bounds, as a fraction of their perimeter. It covers their own rounding and the tolerance within
     * which the narrow phase counts shapes as touching. If it were smaller, such a pair could be missed. If it were
     * larger, more pairs would be tested for nothing.
     */
    private static final double ROUNDING_MARGIN = 1e-9;

    /** Fat bounds have this fraction of the perimeter to spare on every side. */
    private static final double FAT_MARGIN = 0.02;

    /** That is limited to this many extents along each axis, or long thin bodies would all overlap each other. */
    private static final double MAX_FAT_MARGIN_IN_EXTENTS = 0.25;

    /** Fat bounds also have room ahead for up to this many more moves like the last one. */
    private static final double MAX_PREDICTED_MOVES = 16;

    /** That is limited to this many extents along each axis, again for the sake of long thin bodies. */
    private static final double MAX_PREDICTION_IN_EXTENTS = 4;

    private BodyBounds() {}

    /** Sets {@code out} to a shape's bounds, grown by a margin and by enough to cover rounding. */
    static void setTight(MutableBounds shapeBounds, double margin, MutableBounds out) {
        out.setExpanded(shapeBounds, margin + roundingMargin(shapeBounds));
    }

    static double roundingMargin(MutableBounds shapeBounds) {
        return ROUNDING_MARGIN * shapeBounds.perimeter();
    }

    /** Extends bounds in the direction of a body's last move, by at most their average extent. */
    static void addPredictedMotion(MutableBounds bounds, double moveX, double moveY, double moveZ) {
        double distance = Math.abs(moveX) + Math.abs(moveY) + Math.abs(moveZ);
        double maxDistance = bounds.perimeter() / 3;
        // A longer move is taken for a teleport, which says nothing about the next one.
        if (distance > 0 && distance < maxDistance) {
            double moves = Math.min(MAX_PREDICTED_MOVES, maxDistance / distance);
            bounds.extendAlong(moves * moveX, moves * moveY, moves * moveZ, MAX_PREDICTION_IN_EXTENTS);
        }
    }

    static void addFatMargin(MutableBounds bounds) {
        bounds.expand(FAT_MARGIN * bounds.perimeter(), MAX_FAT_MARGIN_IN_EXTENTS);
    }
}
