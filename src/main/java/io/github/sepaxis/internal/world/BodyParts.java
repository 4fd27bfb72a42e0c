package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.base.Pool;
import io.github.sepaxis.internal.composite.Part;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.level.PartGeometry;
import io.github.sepaxis.internal.level.PartSource;
import io.github.sepaxis.internal.level.PlacedShape;
import io.github.sepaxis.internal.tree.BoundsKind;
import io.github.sepaxis.internal.tree.MutableBounds;
import io.github.sepaxis.internal.tree.TreeCast;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Some of a world's bodies as one level, so that they bury each other's faces and seal the cracks between them. It
 * writes nothing that the world owns, and serves one thread.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
final class BodyParts<C> implements PartSource<C> {
    private final BodyStore<?, C> bodies;
    private final BodySelection selection;

    // A visitor may gather parts, so visiting and gathering each have a list and a shape of their own.
    private final NearbyBodies<C> toVisit, toGather;
    private final PlacedShape<C> visitedShape, gatheredShape;
    private final TreeCast cast;

    // These describe the bodies that the other shape can reach. They are measured only if it has many parts.
    private final MutableBounds reachedBounds = new MutableBounds(), bodyBounds = new MutableBounds();
    private long reachedParts;

    // These describe the visit that is under way.
    private @Nullable Visitor<C> visitor;
    private final MutableBounds start = new MutableBounds();
    private final MutableVec3 motion = new MutableVec3();
    private BoundsKind kind = BoundsKind.LOOSE;
    private double limit;
    private int visited = BodyStore.NONE;

    /** The level is whatever the selection holds at the time of each call. */
    BodyParts(BodyStore<?, C> bodies, BodySelection selection, PartGeometry<C> geometry) {
        this.bodies = bodies;
        this.selection = selection;
        toVisit = new NearbyBodies<>(bodies, selection, geometry);
        toGather = new NearbyBodies<>(bodies, selection, geometry);
        visitedShape = new PlacedShape<>(geometry, selection);
        gatheredShape = new PlacedShape<>(geometry, selection);
        cast = bodies.trees.newCast();
    }

    /**
     * Limits {@link #partCount} and {@link #bounds} to the bodies that moving bounds meet. A query on two sets of parts
     * uses them to start from the smaller set, and the rest of the world must not count there.
     */
    void measureReach(MutableBounds bounds, MutableVec3 path) {
        reachedParts = 0;
        reachedBounds.set(0, 0, 0, 0, 0, 0);
        selection.start(cast, bounds, bodies.seamTolerance(), path);
        for (int id = cast.next(); id != BodyStore.NONE; id = cast.next()) {
            addToBounds(id);
        }
    }

    /** Does the same for bounds that stand still. */
    void measureReach(MutableBounds bounds) {
        measureReach(bounds, motion.set(0, 0, 0));
    }

    @Override
    public boolean hasSeams() {
        return true;
    }

    @Override
    public long partCount() {
        return reachedParts;
    }

    @Override
    public void bounds(MutableBounds out) {
        out.setExpanded(reachedBounds, bodies.seamTolerance());
    }

    @Override
    public boolean isSensor(Part<C> part) {
        return bodies.hasFlag(part.body, BodyStore.SENSOR);
    }

    /** Leaves out sensors, which bury nothing, except that the parts of the one being visited bury each other. */
    @Override
    public void gather(MutableBounds bounds, BoundsKind boundsKind, Pool<Part<C>> out) {
        int count = toGather.find(bounds, bodies.seamTolerance());
        for (int i = 0; i < count; i++) {
            int id = toGather.id(i);
            if (id == visited || !bodies.hasFlag(id, BodyStore.SENSOR)) {
                bodies.place(id, gatheredShape).gather(bounds, boundsKind, out);
            }
        }
    }

    @Override
    public double visitAlong(
            MutableBounds bounds, BoundsKind newKind, MutableVec3 newMotion, double newLimit, Visitor<C> newVisitor) {
        start.copyFrom(bounds);
        motion.set(newMotion);
        kind = newKind;
        limit = newLimit;
        visitor = newVisitor;
        double padding = bodies.seamTolerance() + BodyBounds.roundingMargin(bounds);
        try {
            if (motion.manhattanLength() == 0) {
                visitAtStart(padding);
            } else {
                visitOnTheWay(padding);
            }
        } finally {
            // A query's filter may throw.
            visited = BodyStore.NONE;
        }
        return limit;
    }

    private void visitAtStart(double padding) {
        int count = toVisit.find(start, padding);
        for (int i = 0; i < count && limit >= 0; i++) {
            visitBody(toVisit.id(i));
        }
    }

    private void visitOnTheWay(double padding) {
        selection.start(cast, start, padding, motion);
        cast.limitTo(limit);
        for (int id = cast.next(); id != BodyStore.NONE; id = cast.next()) {
            if (selection.includes(id)) {
                visitBody(id);
                cast.limitTo(limit);
            }
        }
    }

    private void visitBody(int id) {
        visited = id;
        limit = bodies.place(id, visitedShape).visitAlong(start, kind, motion, limit, Objects.requireNonNull(visitor));
    }

    private void addToBounds(int id) {
        if (selection.includes(id)) {
            bodies.trees.loadBounds(id, bodyBounds);
            if (reachedParts == 0) {
                reachedBounds.copyFrom(bodyBounds);
            }
            reachedBounds.include(bodyBounds);
            reachedParts += bodies.place(id, visitedShape).partCount();
        }
    }
}
