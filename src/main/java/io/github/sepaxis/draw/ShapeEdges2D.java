package io.github.sepaxis.draw;

import io.github.sepaxis.internal.composite.ChainStore;
import io.github.sepaxis.math.Aabb2D;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.planar.shape.Capsule2D;
import io.github.sepaxis.planar.shape.Chain;
import io.github.sepaxis.planar.shape.Circle;
import io.github.sepaxis.planar.shape.Compound2D;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import io.github.sepaxis.planar.shape.Rounded2D;
import io.github.sepaxis.planar.shape.Shape2D;
import io.github.sepaxis.planar.shape.TileGrid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Produces the outline of each kind of 2D shape. That of a convex shape is connected segments in counter-clockwise
 * order. A new kind of shape needs a case here.
 */
final class ShapeEdges2D {
    /** A step of an arc that is this near to its end is left out, so that no line has no length. */
    private static final double SAME_COSINE = 1e-9;

    private ShapeEdges2D() {}

    static void of(Shape2D shape, LineSink2D sink) {
        if (shape instanceof ConvexPolygon polygon) {
            ofLoop(polygon.vertices(), sink);
        } else if (shape instanceof Circle circle) {
            ofRounded(circle.center(), circle.center(), circle.radius(), sink);
        } else if (shape instanceof Capsule2D capsule) {
            ofRounded(capsule.start(), capsule.end(), capsule.radius(), sink);
        } else if (shape instanceof Rounded2D rounded) {
            ofRoundedLoop(rounded.inner().vertices(), rounded.radius(), sink);
        } else if (shape instanceof Compound2D compound) {
            for (int i = 0; i < compound.partCount(); i++) {
                of(compound.part(i), sink);
            }
        } else if (shape instanceof Chain chain) {
            ofChain(chain, sink);
        } else if (shape instanceof TileGrid grid) {
            GridOutlines.visitParts(grid, part -> of(part, sink));
        } else {
            throw new AssertionError("no outline for " + shape);
        }
    }

    /** Draws the segments that have a length, in the chain's own order. */
    private static void ofChain(Chain chain, LineSink2D sink) {
        ChainStore store = (ChainStore) chain.composite().parts();
        for (int segment = 0; segment < store.inputCount(); segment++) {
            if (store.hasLength(segment)) {
                sink.line(store.placePoint(segment, chain.core()), store.placePoint(segment + 1, chain.core()));
            }
        }
    }

    static void of(Aabb2D bounds, LineSink2D sink) {
        Vec2 min = bounds.min(), max = bounds.max();
        if (min.x() == max.x() || min.y() == max.y()) {
            sink.line(min, max);
        } else {
            ofLoop(Arrays.asList(min, new Vec2(max.x(), min.y()), max, new Vec2(min.x(), max.y())), sink);
        }
    }

    /** Draws a closed polygon. With only two corners, it draws their segment once. */
    static void ofLoop(List<Vec2> corners, LineSink2D sink) {
        int count = corners.size();
        for (int i = 0; i < (count == 2 ? 1 : count); i++) {
            sink.line(corners.get(i), corners.get((i + 1) % count));
        }
    }

    /** Draws the outline at a radius around counter-clockwise corners, of which no two neighbours are equal. */
    private static void ofRoundedLoop(List<Vec2> corners, double radius, LineSink2D sink) {
        int count = corners.size();
        List<Vec2> outline = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Vec2 corner = corners.get(i);
            Vec2 before = corners.get((i + count - 1) % count)
                    .minus(corner)
                    .normalized()
                    .perpendicular();
            Vec2 after = corner.minus(corners.get((i + 1) % count)).normalized().perpendicular();
            outline.add(corner.plus(before.times(radius)));
            for (int step = 1;
                    step < UnitCircle.HALF && UnitCircle.at(step).x() > before.dot(after) + SAME_COSINE;
                    step++) {
                Vec2 turn = UnitCircle.at(step).times(radius);
                outline.add(corner.plus(before.times(turn.x()))
                        .plus(before.perpendicular().times(turn.y())));
            }
            outline.add(corner.plus(after.times(radius)));
        }
        ofLoop(outline, sink);
    }

    /** Draws a capsule, or a circle if the ends are equal. */
    static void ofRounded(Vec2 start, Vec2 end, double radius, LineSink2D sink) {
        if (radius == 0) {
            sink.line(start, end);
            return;
        }
        boolean hasLength = !start.equals(end);
        Vec2 left = (hasLength ? end.minus(start).normalized().perpendicular() : Vec2.UNIT_Y).times(radius);
        halfCircle(start, left, sink);
        if (hasLength) {
            sink.line(start.minus(left), end.minus(left));
        }
        halfCircle(end, left.negated(), sink);
        if (hasLength) {
            sink.line(end.plus(left), start.plus(left));
        }
    }

    /** Draws counter-clockwise from {@code center + spoke} to {@code center - spoke}. */
    private static void halfCircle(Vec2 center, Vec2 spoke, LineSink2D sink) {
        Vec2 from = center.plus(spoke);
        for (int step = 1; step <= UnitCircle.HALF; step++) {
            Vec2 turn = UnitCircle.at(step);
            Vec2 to =
                    center.plus(spoke.times(turn.x()).plus(spoke.perpendicular().times(turn.y())));
            sink.line(from, to);
            from = to;
        }
    }
}
