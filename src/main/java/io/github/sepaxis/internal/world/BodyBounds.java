package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.level.PartGeometry;
import io.github.sepaxis.internal.level.PlacedShape;
import io.github.sepaxis.internal.tree.MutableBounds;

/**
 * Measures the bounds that a body has in the trees. They are the shape's own, plus its seam tolerance, so that a search
 * finds the neighbours across a crack, plus half the contact margin. An instance serves one thread.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
final class BodyBounds<C> {
    /**
     * Added to all bounds, as fractions of their perimeter and of their distance from the origin. They cover the
     * tolerance within which the narrow phase and the seam rules count shapes as touching. If they were smaller, such a
     * pair could be missed. If they were larger, more pairs would be tested for nothing.
     */
    private static final double SIZE_MARGIN = 2e-9, DISTANCE_MARGIN = 1e-13;

    /** Shapes too small for the fractions above to survive rounding get this instead. */
    private static final double LEAST_MARGIN = 1e-150;

    final PartGeometry<C> geometry;

    private final BodyStore<?, C> bodies;
    private final PlacedShape<C> shape;
    private final MutableBounds bounds = new MutableBounds();

    BodyBounds(BodyStore<?, C> bodies, PartGeometry<C> geometry) {
        this.bodies = bodies;
        this.geometry = geometry;
        shape = new PlacedShape<>(geometry);
    }

    /** The result is valid until the next call. A shape of many parts takes constant time. */
    MutableBounds of(int id) {
        double margin = bodies.margin() / 2;
        if (bodies.hasFlag(id, BodyStore.HAS_PARTS)) {
            shape.set(bodies.core(id, shape.scratch), bodies.composite(id)).bounds(bounds);
        } else {
            C core = bodies.core(id, shape.scratch);
            geometry.bounds(core, bounds);
            margin += geometry.inputRounding(core);
        }
        return bounds.setExpanded(bounds, margin + roundingMargin(bounds));
    }

    static double roundingMargin(MutableBounds bounds) {
        double distance = Math.abs(bounds.minX) + Math.abs(bounds.minY) + Math.abs(bounds.minZ);
        return SIZE_MARGIN * bounds.perimeter() + DISTANCE_MARGIN * distance + LEAST_MARGIN;
    }
}
