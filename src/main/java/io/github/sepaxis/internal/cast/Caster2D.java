package io.github.sepaxis.internal.cast;

import static io.github.sepaxis.internal.geometry.PackedPolygon.EDGE_X;
import static io.github.sepaxis.internal.geometry.PackedPolygon.EDGE_Y;
import static io.github.sepaxis.internal.geometry.PackedPolygon.INVERSE_LENGTH;
import static io.github.sepaxis.internal.geometry.PackedPolygon.STRIDE;

import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.geometry.PackedPolygon;
import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.internal.plane.FeaturePair;
import io.github.sepaxis.internal.plane.MinkowskiWalk;
import io.github.sepaxis.internal.plane.Separation2D;
import io.github.sepaxis.internal.result.HitResult;
import io.github.sepaxis.math.Vec2;

/** The scratch and the steps of 2D casts. Polygons take the swept separating axis test, and all else advancement. */
final class Caster2D extends Advancement {
    private final Separation2D separation = new Separation2D();
    private final Entry entry = new Entry();
    private final RimCrossing crossing = new RimCrossing();

    // Copies, so that B can be moved.
    private final Core2D point = Core2D.point(0, 0, 0);
    private final Core2D still = new Core2D(point), moving = new Core2D(point);
    private double startX, startY;

    /** Where a sweep hits, as if A stood still. */
    private double pointX, pointY;

    /** Sets all of the hit but its point. */
    boolean ray(Core2D shape, Vec2 from, double dx, double dy, HitResult out) {
        point.x = from.x();
        point.y = from.y();
        motionX = dx;
        motionY = dy;
        load(shape, point);
        if (!advance(touch(shape, point), true)) {
            return false;
        }
        out.set(fraction, startedInside, normalX, normalY, 0, 1);
        return true;
    }

    /** Takes the cores in canonical order. The first is the caller's B if {@code swapBit} is 1. */
    boolean sweep(Core2D a, Vec2 motionA, Core2D b, Vec2 motionB, int swapBit, HitResult out) {
        motionX = motionB.x() - motionA.x();
        motionY = motionB.y() - motionA.y();
        if (!findHit(a, b) || !confirm(span(motionA) + span(motionB), a.size)) {
            return false;
        }
        out.set(fraction, startedInside, normalX, normalY, 0, 2 * swapBit - 1);
        out.setPoint(pointX + fraction * motionA.x(), pointY + fraction * motionA.y(), 0);
        return true;
    }

    private boolean findHit(Core2D a, Core2D b) {
        double touch = touch(a, b), radii = a.radius + b.radius;
        boolean moves = motionX != 0 || motionY != 0;
        // Shapes that seem to part are searched backwards, where the gap that is opening would close.
        double forwards = Math.copySign(1, (a.x - b.x) * motionX + (a.y - b.y) * motionY);
        double x = forwards * motionX, y = forwards * motionY;
        if (moves && crossing.overlapAcross(a, b, x, y) + radii <= touch) {
            return false;
        }
        boolean isSweptSat = moves && radii == 0;
        if (isSweptSat && crossing.find(a, b, x, y, touch) && crossing.gap > touch) {
            return forwards > 0 && takeCrossing(touch);
        }
        load(a, b);
        if (!((isSweptSat && !(a.hasNeedleTip && b.hasNeedleTip))
                ? sweepPolygons(a, b, touch)
                : advance(touch, false))) {
            return false;
        }
        double height = separation.heightOfA - separation.penetration / 2;
        pointX = separation.worldX(separation.middleU, height);
        pointY = separation.worldY(separation.middleU, height);
        return true;
    }

    private boolean takeCrossing(double touch) {
        entry.start(touch);
        if (!entry.offer(0, crossing.gap, crossing.closing)) {
            return false;
        }
        fraction = entry.fraction;
        startedInside = false;
        normalX = crossing.normalX;
        normalY = crossing.normalY;
        pointX = crossing.vertexX + crossing.ofB * fraction * motionX;
        pointY = crossing.vertexY + crossing.ofB * fraction * motionY;
        return true;
    }

    /**
     * Only the edges that face the motion can be entered by. The others matter only if the polygons touch at the start.
     */
    private boolean sweepPolygons(Core2D a, Core2D b, double touch) {
        entry.start(touch);
        if (!offerEdges(a, b, motionX, motionY, 0) || !offerEdges(b, a, -motionX, -motionY, a.polygon.length)) {
            return false;
        }
        if (entry.axis == Entry.NO_AXIS) {
            return advance(touch, false) && startedInside;
        }
        fraction = entry.fraction;
        startedInside = false;
        int axis = entry.axis, edgeOfB = axis - a.polygon.length;
        moveTo(fraction);
        separation.set(
                a,
                moving,
                edgeOfB < 0
                        ? FeaturePair.of(FeaturePair.EDGE_OF_A, axis, b.deepestVertexBehind(a, axis))
                        : FeaturePair.of(FeaturePair.EDGE_OF_B, a.deepestVertexBehind(b, edgeOfB), edgeOfB));
        normalX = separation.normalX;
        normalY = separation.normalY;
        if (!separation.featuresFaceEachOther()) {
            // The edge won a tie, and the polygons touch beside it.
            gapAt(fraction);
        }
        entry.start(touch);
        return fraction > 0
                || (offerEdges(a, b, -motionX, -motionY, 0)
                        && offerEdges(b, a, motionX, motionY, 0)
                        && entry.axis == Entry.NO_AXIS);
    }

    /** The motion is the other polygon's, as seen from the one that owns the edges. */
    private boolean offerEdges(Core2D own, Core2D other, double mx, double my, int firstAxis) {
        double[] polygon = own.polygon;
        double localX = own.cos * mx + own.sin * my, localY = own.cos * my - own.sin * mx;
        for (int at = 0; at != polygon.length; at += STRIDE) {
            double closing = polygon[at + EDGE_X] * localY - polygon[at + EDGE_Y] * localX;
            if (closing > 0) {
                int nearest = other.deepestVertexBehind(own, at);
                double dx = other.x - own.x + other.rotatedX(nearest), dy = other.y - own.y + other.rotatedY(nearest);
                double x = own.cos * dx + own.sin * dy - polygon[at + PackedPolygon.X],
                        y = own.cos * dy - own.sin * dx - polygon[at + PackedPolygon.Y];
                double gap = x * polygon[at + EDGE_Y] - y * polygon[at + EDGE_X];
                if (!entry.offer(
                        firstAxis + at, gap * polygon[at + INVERSE_LENGTH], closing * polygon[at + INVERSE_LENGTH])) {
                    return false;
                }
            }
        }
        return true;
    }

    @Override
    double gapAt(double time) {
        moveTo(time);
        separation.set(still, moving, MinkowskiWalk.findFeatures(still, moving, Double.POSITIVE_INFINITY));
        foundX = separation.normalX;
        foundY = separation.normalY;
        return -separation.penetration;
    }

    private void moveTo(double time) {
        moving.x = startX + time * motionX;
        moving.y = startY + time * motionY;
    }

    private void load(Core2D a, Core2D b) {
        still.copyFrom(a);
        moving.copyFrom(b);
        startX = b.x;
        startY = b.y;
    }

    private static double span(Vec2 motion) {
        return Math.abs(motion.x()) + Math.abs(motion.y());
    }

    private static double touch(Core2D a, Core2D b) {
        return Tolerances.touch(a.size, (Math.abs(a.x) + Math.abs(a.y) + Math.abs(b.x) + Math.abs(b.y)) / 2);
    }
}
