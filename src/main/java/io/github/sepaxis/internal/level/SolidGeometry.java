package io.github.sepaxis.internal.level;

import static io.github.sepaxis.internal.geometry.Frame.AXIS_0;
import static io.github.sepaxis.internal.geometry.Frame.AXIS_1;
import static io.github.sepaxis.internal.geometry.Frame.AXIS_2;
import static io.github.sepaxis.internal.geometry.Frame.CENTER;
import static io.github.sepaxis.internal.geometry.Frame.HALF_SIZE;
import static io.github.sepaxis.internal.geometry.Frame.SIZE;
import static java.lang.Math.max;
import static java.lang.Math.min;

import io.github.sepaxis.internal.cast.CastTolerances;
import io.github.sepaxis.internal.composite.Part;
import io.github.sepaxis.internal.geometry.BoxProjection;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.CoreBounds;
import io.github.sepaxis.internal.geometry.CoreFaces;
import io.github.sepaxis.internal.geometry.CoreKind;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.geometry.PairOrder;
import io.github.sepaxis.internal.geometry.PatchPoints;
import io.github.sepaxis.internal.geometry.SupportPoint;
import io.github.sepaxis.internal.geometry.Triangle;
import io.github.sepaxis.internal.narrow.NarrowPhase;
import io.github.sepaxis.internal.result.ClosestPointsResult;
import io.github.sepaxis.internal.result.ContactResult;
import io.github.sepaxis.internal.result.HitResult;
import io.github.sepaxis.internal.result.ManifoldResult;
import io.github.sepaxis.internal.solid.PartPatch;
import io.github.sepaxis.internal.solid.PlaneView;
import io.github.sepaxis.internal.solid.Workspace;
import io.github.sepaxis.internal.tree.BoundsKind;
import io.github.sepaxis.internal.tree.MutableBounds;
import io.github.sepaxis.math.Mat3;
import org.jspecify.annotations.Nullable;

/** The {@link PartGeometry} of 3D. */
public final class SolidGeometry implements PartGeometry<Core> {
    private final Workspace work;
    private final SupportPoint support = new SupportPoint();
    private final MutableVec3 first = new MutableVec3(), second = new MutableVec3();

    // Each query that takes no buffer makes a geometry, and most need none of these.
    private @Nullable Core ball;
    private @Nullable PlaneView view;
    private @Nullable ManifoldResult manifold;
    private @Nullable PartPatch patch;

    public SolidGeometry(Workspace work) {
        this.work = work;
    }

    /** Returns the queries that belong to a workspace, and makes them on first use. */
    @SuppressWarnings("unchecked")
    public static LevelQueries<Core> queries(Workspace work) {
        if (work.levelScratch == null) {
            work.levelScratch = new LevelQueries<>(new SolidGeometry(work));
        }
        return (LevelQueries<Core>) work.levelScratch;
    }

    @Override
    public int dimensions() {
        return 3;
    }

    @Override
    public Core newCore() {
        return new Core();
    }

    @Override
    public void setBall(MutableVec3 center, double radius, Core out) {
        out.setSphere(radius);
        Frame.setVector(out.frame, CENTER, center.x, center.y, center.z);
        Frame.setRotation(out.frame, Mat3.IDENTITY);
    }

    @Override
    public void setBox(MutableBounds bounds, Core out) {
        first.set(bounds.minX + bounds.maxX, bounds.minY + bounds.maxY, bounds.minZ + bounds.maxZ);
        setBall(first.scale(0.5), 0, out);
        out.setBox((bounds.maxX - bounds.minX) / 2, (bounds.maxY - bounds.minY) / 2, (bounds.maxZ - bounds.minZ) / 2);
    }

    @Override
    public void setSegment(MutableVec3 center, MutableVec3 direction, double halfLength, Core out) {
        view = view == null ? new PlaneView() : view;
        view.lookAlong(direction, 1);
        out.setCapsule(halfLength, 0);
        center.store(out.frame, CENTER);
        direction.store(out.frame, AXIS_0);
        view.axisU.store(out.frame, AXIS_1);
        view.axisV.store(out.frame, AXIS_2);
    }

    @Override
    public void copy(Core source, MutableVec3 shift, double addedRadius, Core out) {
        out.copyFrom(source);
        out.radius += addedRadius;
        double[] frame = source.frame;
        Frame.setVector(
                out.frame, CENTER, frame[CENTER] + shift.x, frame[CENTER + 1] + shift.y, frame[CENTER + 2] + shift.z);
    }

    @Override
    public double size(Core core) {
        return core.frame[SIZE];
    }

    @Override
    public double radius(Core core) {
        return core.radius;
    }

    @Override
    public double touching(Core a, Core b) {
        return size(a) >= size(b) ? CastTolerances.touching(a, b) : CastTolerances.touching(b, a);
    }

    @Override
    public double inputRounding(Core core) {
        return core.polytope.inputRounding;
    }

    @Override
    public double bulge(Core core) {
        return 0;
    }

    @Override
    public double compare(Core a, Core b) {
        return PairOrder.compareNumbers(a, b);
    }

    @Override
    public void bounds(Core core, MutableBounds out) {
        CoreBounds.measure(core, first, second);
        out.set(first.x, first.y, first.z, second.x, second.y, second.z);
    }

    @Override
    public BoundsKind boundsKind(Core core) {
        return core.isHull() ? BoundsKind.LOOSE : BoundsKind.CENTERED;
    }

    @Override
    public void pose(Core core, double[] frame) {
        System.arraycopy(core.frame, 0, frame, 0, HALF_SIZE);
    }

    @Override
    public double top(Core core, MutableVec3 direction) {
        return direction.dot(core.frame, CENTER) + extent(core, direction.x, direction.y, direction.z);
    }

    @Override
    public double bottom(Core core, MutableVec3 direction) {
        return direction.dot(core.frame, CENTER) - extent(core, -direction.x, -direction.y, -direction.z);
    }

    @Override
    public void lowestPoint(Core core, MutableVec3 direction, MutableVec3 out) {
        support.find(core, -direction.x, -direction.y, -direction.z);
        out.set(support.x, support.y, support.z)
                .addScaled(direction, -core.radius)
                .addScaled(first.set(core.frame, CENTER), 1);
    }

    /** Returns how far the core extends from its frame's centre along a unit direction. */
    private double extent(Core core, double x, double y, double z) {
        if (core.isTriangle()) {
            Triangle t = core.triangle();
            return core.radius + max(0, max(t.bx * x + t.by * y + t.bz * z, t.cx * x + t.cy * y + t.cz * z));
        }
        if (!core.isHull()) {
            return core.radius + BoxProjection.radiusOnWorldAxis(core.frame, x, y, z);
        }
        support.find(core, x, y, z);
        return core.radius + (support.x * x + support.y * y + support.z * z);
    }

    @Override
    public boolean isThin(Core core, double thickness) {
        if (core.isHull()) {
            // The first face of a flat hull or of a triangle is one of its two large ones.
            faceNormal(core, 0, first);
            return top(core, first) - bottom(core, first) <= thickness;
        }
        double[] frame = core.frame;
        return 2 * (core.radius + min(frame[HALF_SIZE], min(frame[HALF_SIZE + 1], frame[HALF_SIZE + 2]))) <= thickness;
    }

    @Override
    public boolean isNearEdge(Core core, MutableVec3 point, double distance) {
        if (CoreFaces.count(core) == 0) {
            return false;
        }
        if (core.kind == CoreKind.HULL && core.radius > 0) {
            // Planes cannot tell a rounded edge from a face, and saying yes only costs a closer look.
            return true;
        }
        double[] frame = core.frame;
        MutableVec3 offset =
                first.set(point.x - frame[CENTER], point.y - frame[CENTER + 1], point.z - frame[CENTER + 2]);
        if (core.isTriangle()) {
            return !core.triangle().isOverFace(offset.x, offset.y, offset.z, distance);
        }
        offset.toLocal(frame);
        double[] planes = core.polytope.planes;
        int nearPlanes = 0;
        for (int face = 0; 4 * face < planes.length; face++) {
            double height = core.isBox() ? frame[HALF_SIZE + face / 2] : planes[4 * face + 3];
            nearPlanes += offset.dot(planes, 4 * face) >= height - distance ? 1 : 0;
        }
        return nearPlanes > 1;
    }

    @Override
    public boolean isFlat(Core core, double thickness) {
        return core.isFlat(thickness);
    }

    @Override
    public int faceCount(Core core) {
        return CoreFaces.count(core);
    }

    @Override
    public void faceNormal(Core core, int face, MutableVec3 out) {
        CoreFaces.normal(core, face, out);
    }

    @Override
    public double faceWidth(Core core, int face) {
        return CoreFaces.width(core, face);
    }

    @Override
    public int cornerCount(Core core, int face) {
        return CoreFaces.cornerCount(core, face);
    }

    @Override
    public void corner(Core core, int face, int corner, MutableVec3 out) {
        CoreFaces.corner(core, face, corner, out);
    }

    @Override
    public boolean intersects(Core a, Core b) {
        return NarrowPhase.intersects(a, b, work);
    }

    @Override
    public boolean isNear(Core core, MutableVec3 point, double distance) {
        if (core.isTriangle() && core.radius == 0) {
            Triangle triangle = core.triangle();
            double least = triangle.leastDistance(first.set(point).addScaled(second.set(core.frame, CENTER), -1));
            if (least > distance || triangle.isSurelyWithin(first, distance, size(core))) {
                return least <= distance;
            }
        }
        ball = ball == null ? newCore() : ball;
        setBall(point, distance, ball);
        return intersects(core, ball);
    }

    @Override
    public boolean separate(Core a, Core b, double margin, ContactResult out) {
        return NarrowPhase.separate(a, b, margin, work, out);
    }

    @Override
    public boolean closestPoints(Core a, Core b, ClosestPointsResult out) {
        return NarrowPhase.closestPoints(a, b, work, out);
    }

    @Override
    public boolean raycast(MutableVec3 from, MutableVec3 motion, Part<Core> part, HitResult out) {
        return NarrowPhase.raycast(from.x, from.y, from.z, motion.x, motion.y, motion.z, part.core, work, out);
    }

    @Override
    public boolean sweep(
            Core mover, MutableVec3 motion, Core still, double motionError, double maxFraction, HitResult out) {
        return NarrowPhase.sweep(mover, motion, still, motionError, maxFraction, work, out);
    }

    @Override
    public void clipToFace(Core part, int face, Core body, PatchPoints out) {
        patch().clipToFace(part, face, body, out);
    }

    @Override
    public boolean clipAlong(Core part, MutableVec3 normal, Core body, PatchPoints out) {
        return patch().clipAlong(part, normal, body, out);
    }

    @Override
    public void addManifold(Core part, Core body, double margin, PatchPoints out) {
        if (manifold == null) {
            manifold = new ManifoldResult();
        }
        if (NarrowPhase.manifold(part, body, margin, work, manifold)) {
            patch().addManifold(part, body, manifold, out);
        }
    }

    @Override
    public void move(Core source, SteadyMotion motion, Core out) {
        motion.move(first.set(source.frame, CENTER));
        if (source.isTriangle()) {
            // A triangle keeps the world's axes.
            Triangle t = source.triangle();
            motion.rotate(second.set(t.bx, t.by, t.bz), 1);
            double bx = second.x, by = second.y, bz = second.z;
            motion.rotate(second.set(t.cx, t.cy, t.cz), 1);
            out.setTriangle(0, 0, 0, bx, by, bz, second.x, second.y, second.z);
        } else {
            out.copyFrom(source);
            for (int at = AXIS_0; at <= AXIS_2; at += 3) {
                motion.rotate(second.set(source.frame, at), 1).store(out.frame, at);
            }
        }
        first.store(out.frame, CENTER);
    }

    @Override
    public int vertexCount(Core core) {
        return switch (core.kind) {
            case POINT -> 1;
            case SEGMENT -> 2;
            case TRIANGLE -> 3;
            case BOX, HULL -> core.polytope.vertices.length / 3;
        };
    }

    @Override
    public void vertex(Core core, int vertex, MutableVec3 from, MutableVec3 out) {
        double[] frame = core.frame;
        out.set(core.polytope.vertices, 3 * vertex);
        if (!core.isHull()) {
            out.set(out.x * frame[HALF_SIZE], out.y * frame[HALF_SIZE + 1], out.z * frame[HALF_SIZE + 2]);
        }
        out.toWorld(frame).addScaled(first.set(frame, CENTER).addScaled(from, -1), 1);
    }

    private PartPatch patch() {
        if (patch == null) {
            patch = new PartPatch();
        }
        return patch;
    }
}
