package io.github.sepaxis.internal.level;

import io.github.sepaxis.internal.base.Pool;
import io.github.sepaxis.internal.composite.Part;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.result.HitResult;

/**
 * The seams of one shape in a turning sweep. Its parts are stored where it starts, so each question is moved back there
 * first.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
final class TurningSeams<C> {
    private final PartGeometry<C> geometry;
    private final Seams<C> seams;
    private final SeamHits<C> hits;
    private final CastPath<C> tangent;
    private final C visitorNow, visitorSeen;
    private final SteadyMotion wayBack = new SteadyMotion();
    private final HitResult seen = new HitResult();
    private final MutableVec3 point = new MutableVec3(), normal = new MutableVec3();
    private final MutableVec3 velocity = new MutableVec3(), ownVelocity = new MutableVec3();
    private SteadyMotion motion = new SteadyMotion();

    TurningSeams(PartGeometry<C> geometry) {
        this.geometry = geometry;
        seams = new Seams<>(geometry);
        hits = new SeamHits<>(geometry, seams);
        tangent = new CastPath<>(geometry);
        visitorNow = geometry.newCore();
        visitorSeen = geometry.newCore();
    }

    void set(PartSource<C> shape, SteadyMotion shapeMotion) {
        seams.setSource(shape);
        motion = shapeMotion;
    }

    /** Returns whether the shape has seams, and at its motion's present time a part within a distance of a point. */
    boolean hasPartNear(MutableVec3 position, double distance) {
        if (!seams.exist()) {
            return false;
        }
        Pool<Part<C>> nearby = seams.neighbours.partsAround(motion.moveBack(point.set(position)), distance);
        for (int i = 0; i < nearby.size(); i++) {
            if (geometry.isNear(nearby.get(i).core, point, distance)) {
                return true;
            }
        }
        return false;
    }

    /**
     * Gives a hit on a covered face or edge of a part the normal of the joined surface. For that instant, the visitor
     * goes straight on along its tangent, so the hit is judged as that of a straight sweep.
     *
     * @param hit a hit whose normal points out of the part
     * @return the part whose normal the hit now has
     */
    Part<C> repairNormal(Part<C> part, C visitor, SteadyMotion visitorMotion, HitResult hit) {
        if (!seams.exist() || hit.startedInside || !hit.isConverged) {
            return part;
        }
        motion.setTime(hit.fraction);
        visitorMotion.setTime(hit.fraction);
        geometry.move(visitor, visitorMotion, visitorNow);
        geometry.move(visitorNow, wayBack.setToUndo(motion), visitorSeen);

        point.set(hit.pointX, hit.pointY, hit.pointZ);
        visitorMotion.velocityAt(point, velocity).addScaled(motion.velocityAt(point, ownVelocity), -1);
        tangent.setSweep(visitorSeen, motion.rotate(velocity, -1), 1, 0);
        motion.moveBack(point);
        motion.rotate(normal.set(hit.normalX, hit.normalY, hit.normalZ), -1);
        seen.setPoint(point.x, point.y, point.z);
        seen.setNormal(normal.x, normal.y, normal.z);

        hits.uncoverNormal(part, tangent, seen);
        motion.rotate(normal.set(seen.normalX, seen.normalY, seen.normalZ), 1);
        hit.setNormal(normal.x, normal.y, normal.z);
        return hits.exposedPart(part);
    }
}
