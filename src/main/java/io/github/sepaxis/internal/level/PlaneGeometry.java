package io.github.sepaxis.internal.level;

import static io.github.sepaxis.internal.geometry.Frame.AXIS_0;
import static io.github.sepaxis.internal.geometry.Frame.AXIS_1;
import static io.github.sepaxis.internal.geometry.Frame.AXIS_2;
import static io.github.sepaxis.internal.geometry.Frame.CENTER;
import static io.github.sepaxis.internal.geometry.PackedPolygon.STRIDE;
import static java.lang.Math.abs;

import io.github.sepaxis.internal.base.Turns;
import io.github.sepaxis.internal.cast.CastTolerances;
import io.github.sepaxis.internal.composite.Part;
import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.geometry.CoreBounds2D;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.geometry.PackedPolygon;
import io.github.sepaxis.internal.geometry.PairOrder2D;
import io.github.sepaxis.internal.geometry.PatchPoints;
import io.github.sepaxis.internal.narrow.NarrowPhase2D;
import io.github.sepaxis.internal.plane.PartPatch2D;
import io.github.sepaxis.internal.plane.SegmentRay;
import io.github.sepaxis.internal.plane.Workspace2D;
import io.github.sepaxis.internal.result.ClosestPointsResult;
import io.github.sepaxis.internal.result.ContactResult;
import io.github.sepaxis.internal.result.HitResult;
import io.github.sepaxis.internal.result.ManifoldResult;
import io.github.sepaxis.internal.tree.MutableBounds;
import org.jspecify.annotations.Nullable;

/** The {@link PartGeometry} of 2D. The faces are a polygon's edges, and the two sides of a segment or a capsule. */
public final class PlaneGeometry implements PartGeometry<Core2D> {
    private final Workspace2D work;
    private final MutableVec3 first = new MutableVec3(), second = new MutableVec3();

    // Each query that takes no buffer makes a geometry, and most need none of these.
    private @Nullable Core2D ball;
    private @Nullable ManifoldResult manifold;
    private @Nullable PartPatch2D patch;

    public PlaneGeometry(Workspace2D work) {
        this.work = work;
    }

    /** Returns the queries that belong to a workspace, and makes them on first use. */
    @SuppressWarnings("unchecked")
    public static LevelQueries<Core2D> queries(Workspace2D work) {
        if (work.levelScratch == null) {
            work.levelScratch = new LevelQueries<>(new PlaneGeometry(work));
        }
        return (LevelQueries<Core2D>) work.levelScratch;
    }

    @Override
    public int dimensions() {
        return 2;
    }

    @Override
    public Core2D newCore() {
        return Core2D.point(0, 0, 0);
    }

    @Override
    public void setBall(MutableVec3 center, double radius, Core2D out) {
        out.setCircle(center.x, center.y, radius);
    }

    @Override
    public void setBox(MutableBounds bounds, Core2D out) {
        double x = (bounds.minX + bounds.maxX) / 2, halfX = (bounds.maxX - bounds.minX) / 2;
        double y = (bounds.minY + bounds.maxY) / 2, halfY = (bounds.maxY - bounds.minY) / 2;
        if (halfX > 0 && halfY > 0) {
            out.setRectangle(x, y, halfX, halfY);
        } else if (halfX > 0 || halfY > 0) {
            out.setSegment(bounds.minX, bounds.minY, bounds.maxX, bounds.maxY);
        } else {
            out.setCircle(x, y, 0);
        }
    }

    @Override
    public void setSegment(MutableVec3 center, MutableVec3 direction, double halfLength, Core2D out) {
        double halfX = halfLength * direction.x, halfY = halfLength * direction.y;
        out.setSegment(center.x - halfX, center.y - halfY, center.x + halfX, center.y + halfY);
    }

    @Override
    public void copy(Core2D source, MutableVec3 shift, double addedRadius, Core2D out) {
        out.copyFrom(source);
        out.x += shift.x;
        out.y += shift.y;
        out.radius += addedRadius;
    }

    @Override
    public double size(Core2D core) {
        return core.size;
    }

    @Override
    public double radius(Core2D core) {
        return core.radius;
    }

    @Override
    public double touching(Core2D a, Core2D b) {
        return a.size >= b.size ? CastTolerances.touching(a, b) : CastTolerances.touching(b, a);
    }

    @Override
    public double inputRounding(Core2D core) {
        return core.inputRounding;
    }

    @Override
    public double bulge(Core2D core) {
        return core.hasNearlyStraightVertex ? PackedPolygon.MAX_BULGE * (2 * core.size) : 0;
    }

    @Override
    public double compare(Core2D a, Core2D b) {
        return PairOrder2D.compareNumbers(a, b);
    }

    @Override
    public void bounds(Core2D core, MutableBounds out) {
        CoreBounds2D.measure(core, core.radius, first, second);
        out.set(first.x, first.y, 0, second.x, second.y, 0);
    }

    @Override
    public void pose(Core2D core, double[] frame) {
        Frame.setVector(frame, CENTER, core.x, core.y, 0);
        Frame.setVector(frame, AXIS_0, core.cos, core.sin, 0);
        Frame.setVector(frame, AXIS_1, -core.sin, core.cos, 0);
        Frame.setVector(frame, AXIS_2, 0, 0, 1);
    }

    @Override
    public double top(Core2D core, MutableVec3 direction) {
        return core.x * direction.x + core.y * direction.y + CoreBounds2D.extent(core, direction.x, direction.y);
    }

    @Override
    public double bottom(Core2D core, MutableVec3 direction) {
        return core.x * direction.x + core.y * direction.y - CoreBounds2D.extent(core, -direction.x, -direction.y);
    }

    @Override
    public void lowestPoint(Core2D core, MutableVec3 direction, MutableVec3 out) {
        int vertex = core.supportAtAngle(Turns.ofDirection(direction.y, -direction.x));
        out.set(core.x + core.rotatedX(vertex), core.y + core.rotatedY(vertex), 0)
                .addScaled(direction, -core.radius);
    }

    @Override
    public boolean isThin(Core2D core, double thickness) {
        int count = core.vertexCount();
        if (count == 2) {
            return 2 * core.radius <= thickness;
        }
        // No polygon is thinner than a triangle within it, whose longest side is at most twice the size.
        double[] polygon = core.polygon;
        int b = STRIDE * (count / 3), c = STRIDE * (2 * count / 3);
        double twiceArea = (polygon[b] - polygon[0]) * (polygon[c + 1] - polygon[1])
                - (polygon[b + 1] - polygon[1]) * (polygon[c] - polygon[0]);
        if (twiceArea > thickness * (2 * core.size)) {
            return false;
        }
        for (int face = 0; face < count; face++) {
            faceNormal(core, face, first);
            if (CoreBounds2D.extent(core, first.x, first.y) + CoreBounds2D.extent(core, -first.x, -first.y)
                    <= thickness) {
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean isNearEdge(Core2D core, MutableVec3 point, double distance) {
        if (faceCount(core) == 0) {
            return false;
        }
        // This range takes in the whole of a capsule's cap.
        double x = point.x - core.x, y = point.y - core.y, range = core.radius + distance;
        for (int vertex = 0; vertex < core.polygon.length; vertex += STRIDE) {
            if (abs(x - core.rotatedX(vertex)) <= range && abs(y - core.rotatedY(vertex)) <= range) {
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean isFlat(Core2D core, double thickness) {
        return false;
    }

    @Override
    public int faceCount(Core2D core) {
        return PackedPolygon.hasZeroLength(core.polygon) ? 0 : core.vertexCount();
    }

    @Override
    public void faceNormal(Core2D core, int face, MutableVec3 out) {
        int direction = STRIDE * face + PackedPolygon.EDGE_X;
        out.set(core.rotatedY(direction), -core.rotatedX(direction), 0)
                .scale(core.polygon[STRIDE * face + PackedPolygon.INVERSE_LENGTH]);
    }

    @Override
    public double faceWidth(Core2D core, int face) {
        return core.edgeLength(STRIDE * face);
    }

    @Override
    public int cornerCount(Core2D core, int face) {
        return 2;
    }

    @Override
    public void corner(Core2D core, int face, int corner, MutableVec3 out) {
        int vertex = corner == 0 ? STRIDE * face : PackedPolygon.next(core.polygon, STRIDE * face);
        faceNormal(core, face, out);
        out.set(
                core.x + (core.rotatedX(vertex) + core.radius * out.x),
                core.y + (core.rotatedY(vertex) + core.radius * out.y),
                0);
    }

    @Override
    public boolean intersects(Core2D a, Core2D b) {
        return NarrowPhase2D.intersects(a, b);
    }

    @Override
    public boolean isNear(Core2D core, MutableVec3 point, double distance) {
        ball = ball == null ? newCore() : ball;
        setBall(point, distance, ball);
        return intersects(core, ball);
    }

    @Override
    public boolean separate(Core2D a, Core2D b, double margin, ContactResult out) {
        return NarrowPhase2D.separate(a, b, margin, work, out);
    }

    @Override
    public boolean closestPoints(Core2D a, Core2D b, ClosestPointsResult out) {
        return NarrowPhase2D.closestPoints(a, b, work, out);
    }

    @Override
    public boolean raycast(MutableVec3 from, MutableVec3 motion, Part<Core2D> part, HitResult out) {
        return part.isSurface
                ? SegmentRay.cast(part.core, from.x, from.y, motion.x, motion.y, out)
                : NarrowPhase2D.raycast(from.x, from.y, motion.x, motion.y, part.core, work, out);
    }

    @Override
    public boolean sweep(
            Core2D mover, MutableVec3 motion, Core2D still, double motionError, double maxFraction, HitResult out) {
        return NarrowPhase2D.sweep(mover, motion.x, motion.y, still, motionError, work, out);
    }

    @Override
    public void clipToFace(Core2D part, int face, Core2D body, PatchPoints out) {
        if (patch == null) {
            patch = new PartPatch2D();
        }
        patch.clipToEdge(part, STRIDE * face, body, out);
    }

    @Override
    public void addManifold(Core2D part, Core2D body, double margin, PatchPoints out) {
        manifold = manifold == null ? new ManifoldResult() : manifold;
        if (NarrowPhase2D.manifold(part, body, margin, work, manifold)) {
            PartPatch2D.addManifold(manifold, out);
        }
    }

    @Override
    public void move(Core2D source, SteadyMotion motion, Core2D out) {
        out.copyFrom(source);
        if (motion.isTurning()) {
            out.setPose(0, 0, source.turns + motion.turnsAboutZ());
        }
        motion.move(first.set(source.x, source.y, 0));
        out.x = first.x;
        out.y = first.y;
    }

    @Override
    public int vertexCount(Core2D core) {
        return core.vertexCount();
    }

    @Override
    public void vertex(Core2D core, int vertex, MutableVec3 from, MutableVec3 out) {
        out.set(core.x - from.x + core.rotatedX(STRIDE * vertex), core.y - from.y + core.rotatedY(STRIDE * vertex), 0);
    }
}
