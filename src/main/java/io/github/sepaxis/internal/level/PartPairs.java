package io.github.sepaxis.internal.level;

import io.github.sepaxis.internal.composite.Part;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.tree.BoundsKind;
import io.github.sepaxis.internal.tree.BoundsQuery;
import io.github.sepaxis.internal.tree.MutableBounds;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds the pairs of a level's part and a body's part that a query must test. It takes each part of the shape that has
 * fewer, and searches the other shape around it.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
final class PartPairs<C> {
    /** What a query does with each pair. */
    interface Visitor<C> {
        /** Returns the limit for the rest of the search, as a {@link BoundsQuery.Visitor} does. */
        double visit(Part<C> levelPart, Part<C> bodyPart);
    }

    private final PartGeometry<C> geometry;
    private final Visitor<C> visitor;
    private final MutableBounds innerBounds = new MutableBounds(), partBounds = new MutableBounds();
    private final MutableVec3 outerMotion = new MutableVec3(), innerMotion = new MutableVec3();
    private final PartSource.Visitor<C> castAlong = this::castAlong, searchNearest = this::searchNearest;
    private final PartSource.Visitor<C> pairUp = this::pairUp;

    // The search that is under way.
    private @Nullable PartSource<C> inner;
    private @Nullable Part<C> outerPart;
    private boolean isBodyOuter;
    private double margin, limit;

    PartPairs(PartGeometry<C> geometry, Visitor<C> visitor) {
        this.geometry = geometry;
        this.visitor = visitor;
    }

    /** Visits the pairs whose bounds are within the margin. */
    void visitNear(PartSource<C> level, PartSource<C> body, double margin) {
        visitAlong(level, body, outerMotion.set(0, 0, 0), margin);
    }

    /**
     * Visits the pairs whose bounds come within the margin while the body moves. Limits are fractions of the motion.
     */
    void visitAlong(PartSource<C> level, PartSource<C> body, MutableVec3 motion, double margin) {
        PartSource<C> outer = start(level, body, margin, 1);
        outerMotion.set(motion).scale(isBodyOuter ? 1 : -1);
        innerMotion.set(outerMotion).scale(-1);
        outer.visitAlong(innerBounds, BoundsKind.LOOSE, innerMotion, limit, castAlong);
    }

    /** Visits pairs, the nearest roughly first. Limits are distances. */
    void visitNearest(PlacedShape<C> level, PlacedShape<C> body) {
        start(level, body, 0, BoundsQuery.GO_ON);
        (isBodyOuter ? body : level).visitNearest(innerBounds, BoundsKind.LOOSE, limit, searchNearest);
    }

    /** Returns the outer shape. */
    private PartSource<C> start(PartSource<C> level, PartSource<C> body, double newMargin, double firstLimit) {
        isBodyOuter = !body.hasSeams() || body.partCount() <= level.partCount();
        PartSource<C> outer = isBodyOuter ? body : level;
        inner = isBodyOuter ? level : body;
        margin = newMargin;
        limit = firstLimit;
        if (outer.hasSeams()) {
            inner.bounds(innerBounds);
            innerBounds.setExpanded(innerBounds, margin);
        }
        return outer;
    }

    private double castAlong(Part<C> part) {
        limit = Objects.requireNonNull(inner)
                .visitAlong(boundsOf(part), geometry.boundsKind(part.core), outerMotion, limit, pairUp);
        return limit;
    }

    private double searchNearest(Part<C> part) {
        limit = ((PlacedShape<C>) Objects.requireNonNull(inner))
                .visitNearest(boundsOf(part), geometry.boundsKind(part.core), limit, pairUp);
        return limit;
    }

    private MutableBounds boundsOf(Part<C> part) {
        outerPart = part;
        geometry.bounds(part.core, partBounds);
        return partBounds.setExpanded(partBounds, margin);
    }

    private double pairUp(Part<C> innerPart) {
        Part<C> outer = Objects.requireNonNull(outerPart);
        return isBodyOuter ? visitor.visit(innerPart, outer) : visitor.visit(outer, innerPart);
    }
}
