package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.composite.Composite;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.level.PartGeometry;
import io.github.sepaxis.internal.level.PlacedShape;
import io.github.sepaxis.internal.tree.MutableBounds;
import org.jspecify.annotations.Nullable;

/**
 * The shape that a query asks with. One object serves for one query after another.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
public final class Probe<C> {
    final PlacedShape<C> shape;

    /** The id of the body whose shape this is, which the query must not find, or {@link BodyStore#NONE}. */
    int body = BodyStore.NONE;

    private final BodyStore<?, C> bodies;
    private final PartGeometry<C> geometry;
    private final MutableBounds bounds = new MutableBounds();
    private final MutableVec3 position = new MutableVec3();
    private C core;

    Probe(BodyStore<?, C> bodies, PartGeometry<C> geometry) {
        this.bodies = bodies;
        this.geometry = geometry;
        shape = new PlacedShape<>(geometry);
        core = shape.scratch;
    }

    /** Becomes a convex core, or a composite whose pose is that core. Every setter returns this. */
    public Probe<C> setShape(C newCore, @Nullable Composite<C> composite) {
        core = newCore;
        body = BodyStore.NONE;
        shape.setBody(core, composite, 0, 0, bodies.seamTolerance());
        return this;
    }

    /** Does the same, and moves the shape's origin to a position. */
    public Probe<C> setShapeAt(C newCore, @Nullable Composite<C> composite, double x, double y, double z) {
        geometry.copy(newCore, position.set(x, y, z), 0, shape.scratch);
        return setShape(shape.scratch, composite);
    }

    public Probe<C> setBody(int id) {
        setShape(bodies.core(id, shape.scratch), bodies.composite(id));
        body = id;
        return this;
    }

    public Probe<C> setPoint(double x, double y, double z) {
        geometry.setBall(position.set(x, y, z), 0, shape.scratch);
        return setShape(shape.scratch, null);
    }

    public Probe<C> setBox(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
        geometry.setBox(bounds.set(minX, minY, minZ, maxX, maxY, maxZ), shape.scratch);
        return setShape(shape.scratch, null);
    }

    boolean isConvex() {
        return !shape.hasSeams();
    }

    /** For a shape of many parts, this is only their pose. */
    C core() {
        return core;
    }

    /** Returns bounds that everything within a distance of the shape touches. They are valid until the next call. */
    MutableBounds reach(double distance) {
        shape.bounds(bounds);
        return bounds.setExpanded(bounds, distance + BodyBounds.roundingMargin(bounds));
    }
}
