package io.github.sepaxis.internal.tree;

import static java.lang.Math.min;

import io.github.sepaxis.internal.geometry.Anchor;
import io.github.sepaxis.internal.geometry.Tolerances;

/**
 * The coordinates in which a {@link StaticTree} keeps its bounds. Converting may round, but never reverses the order of
 * two numbers, so bounds that touch still touch afterwards.
 */
final class TreeCoordinates {
    /** With a greater scale, the square of a converted distance could overflow. */
    private static final double MAX_SCALE = 0x1p300;

    /** A power of two. */
    final double scale;

    private final double originX, originY, originZ;

    TreeCoordinates(MutableBounds bounds) {
        // The centre would not do as the origin: one stray item far away would cost all the others their precision.
        originX = Anchor.within(bounds.minX, bounds.maxX);
        originY = Anchor.within(bounds.minY, bounds.maxY);
        originZ = Anchor.within(bounds.minZ, bounds.maxZ);
        scale = min(Tolerances.unitScale(bounds.perimeter()), MAX_SCALE);
    }

    /** The two arguments may be one object. */
    void convert(MutableBounds bounds, MutableBounds out) {
        out.set(
                (bounds.minX - originX) * scale,
                (bounds.minY - originY) * scale,
                (bounds.minZ - originZ) * scale,
                (bounds.maxX - originX) * scale,
                (bounds.maxY - originY) * scale,
                (bounds.maxZ - originZ) * scale);
    }
}
