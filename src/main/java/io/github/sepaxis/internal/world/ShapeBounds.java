package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.composite.Composite;
import io.github.sepaxis.internal.level.PartGeometry;
import io.github.sepaxis.internal.level.PlacedShape;
import io.github.sepaxis.internal.tree.MutableBounds;
import org.jspecify.annotations.Nullable;

/**
 * Gives a body's bounds in the form that the broad phase takes. They include the shape's own seam tolerance, so that a
 * search finds the neighbours across a crack. Each call overwrites the previous call's result.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
public final class ShapeBounds<C> {
    public final PartGeometry<C> geometry;
    private final PlacedShape<C> shape;
    private final MutableBounds bounds = new MutableBounds();

    public ShapeBounds(PartGeometry<C> geometry) {
        this.geometry = geometry;
        shape = new PlacedShape<>(geometry);
    }

    /** Measures a convex core, or a composite whose pose is that core. The latter takes constant time. */
    public MutableBounds of(C core, @Nullable Composite<C> composite) {
        if (composite != null) {
            shape.set(core, composite).bounds(bounds);
            return bounds;
        }
        geometry.bounds(core, bounds);
        return bounds.setExpanded(bounds, geometry.inputRounding(core));
    }
}
