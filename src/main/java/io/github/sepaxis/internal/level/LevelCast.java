package io.github.sepaxis.internal.level;

import static java.lang.Math.max;

import io.github.sepaxis.internal.composite.Part;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.result.ContactResult;
import io.github.sepaxis.internal.result.HitResult;
import io.github.sepaxis.internal.tree.BoundsKind;
import io.github.sepaxis.internal.tree.BoundsQuery;
import io.github.sepaxis.internal.tree.MutableBounds;
import org.jspecify.annotations.Nullable;

/**
 * Casts a ray or a shape at a level. It asks the parts along the way, has {@link SeamHits} judge each hit and {@link
 * Cracks} each near miss, and keeps the {@link NearestHit}.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
final class LevelCast<C> {
    private final PartGeometry<C> geometry;
    private final PartPairs<C> pairs;
    private final PartSource.Visitor<C> rayVisitor = this::castRay;
    private final Side level, mover;
    private final Part<C> ray;

    private final NearestHit nearest = new NearestHit();
    private final HitResult hit = new HitResult();
    private final ContactResult overlap = new ContactResult();
    private final MutableBounds bounds = new MutableBounds();
    private final MutableVec3 motion = new MutableVec3();
    private double motionError;

    /** One shape's seams, and the other's way past them. The second side matters only if both shapes have seams. */
    private final class Side {
        final Seams<C> seams = new Seams<>(geometry);
        final SeamHits<C> hits = new SeamHits<>(geometry, seams);
        final CastPath<C> path = new CastPath<>(geometry);
        private @Nullable Cracks<C> cracks;

        Part<C> exposedPart(Part<C> judged) {
            return seams.exist() ? hits.exposedPart(judged) : judged;
        }

        boolean findHitInCrack(Part<C> missed) {
            if (!seams.exist() || !Cracks.canSlipPast(missed, path, geometry)) {
                return false;
            }
            if (cracks == null) {
                cracks = new Cracks<>(geometry);
            }
            return cracks.findHit(seams.neighbours.source(), missed, path, hit);
        }
    }

    LevelCast(PartGeometry<C> geometry) {
        this.geometry = geometry;
        level = new Side();
        mover = new Side();
        ray = new Part<>(geometry.newCore());
        pairs = new PartPairs<>(geometry, this::sweepPair);
    }

    /** Returns the hit, which is valid until the next cast, or null for a miss. */
    @Nullable
    NearestHit raycast(MutableVec3 from, MutableVec3 rayMotion, PartSource<C> source) {
        level.seams.setSource(source);
        level.path.setRay(from, rayMotion);
        nearest.clear(rayMotion, true);
        source.visitAlong(
                bounds.set(from.x, from.y, from.z, from.x, from.y, from.z), BoundsKind.POINT, rayMotion, 1, rayVisitor);
        return nearest.isFound() ? nearest : null;
    }

    /** Does the same for a shape that moves past a still level. */
    @Nullable
    NearestHit sweep(PlacedShape<C> shape, MutableVec3 shapeMotion, double error, PartSource<C> source) {
        level.seams.setSource(source);
        mover.seams.setSource(shape);
        motion.set(shapeMotion);
        motionError = error;
        nearest.clear(motion, false);
        pairs.visitAlong(source, shape, motion, 0);
        return nearest.isFound() ? nearest : null;
    }

    private double castRay(Part<C> part) {
        if (level.path.isLetThroughBy(part)) {
            return BoundsQuery.GO_ON;
        }
        if (!level.path.hits(part, nearest.limit(), hit)) {
            offerHitInCrack(part, ray);
        } else if (canWin(part, ray) && offer(judge(level, part), part, ray, 0)) {
            nearest.name(level.exposedPart(part), ray);
        }
        return nearest.limit();
    }

    private double sweepPair(Part<C> part, Part<C> moving) {
        level.path.setSweep(moving.core, motion, 1, motionError);
        mover.path.setSweep(part.core, motion, -1, motionError);
        if (level.path.isLetThroughBy(part) || mover.path.isLetThroughBy(moving)) {
            return BoundsQuery.GO_ON;
        }
        if (!level.path.hits(part, nearest.limit(), hit)) {
            offerHitInCrack(part, moving);
            offerHitInCrackOfMover(part, moving);
        } else if (canWin(part, moving)) {
            HitKind onLevel = judge(level, part);
            HitKind onMover = onLevel == HitKind.LEDGE ? onLevel : judgeOnMover(moving);
            if (offer(onLevel.compareTo(onMover) > 0 ? onLevel : onMover, part, moving, 0)) {
                nearest.name(level.exposedPart(part), mover.exposedPart(moving));
            }
        }
        return nearest.limit();
    }

    /** Judging looks at every part around the hit, so it is spared for a hit that would lose even if exposed. */
    private boolean canWin(Part<C> part, Part<C> moving) {
        if (!nearest.canBeBeatenBy(hit)) {
            return false;
        }
        double touching = geometry.touching(part.core, level.path.core);
        return nearest.wouldTake(hit, initialDepth(part), HitKind.EXPOSED, part, moving, touching);
    }

    private double initialDepth(Part<C> part) {
        return hit.startedInside && geometry.separate(part.core, level.path.core, 0, overlap) ? overlap.penetration : 0;
    }

    private HitKind judge(Side side, Part<C> part) {
        return side.seams.exist() ? side.hits.judge(part, side.path, hit) : HitKind.EXPOSED;
    }

    private HitKind judgeOnMover(Part<C> moving) {
        if (!mover.seams.exist()) {
            return HitKind.EXPOSED;
        }
        double x = hit.pointX, y = hit.pointY, z = hit.pointZ;
        switchSides(-1);
        HitKind kind = judge(mover, moving);
        hit.mirrorIf(true);
        hit.setPoint(x, y, z);
        return kind;
    }

    /** Turns the hit into what the mover sees as it stands still, if the sign is -1, and back if it is 1. */
    private void switchSides(double sign) {
        double time = sign * hit.fraction;
        hit.setPoint(hit.pointX + time * motion.x, hit.pointY + time * motion.y, hit.pointZ + time * motion.z);
        hit.mirrorIf(true);
    }

    private void offerHitInCrack(Part<C> missed, Part<C> moving) {
        if (level.findHitInCrack(missed)) {
            HitKind kind = level.hits.judgeInCrack(missed, level.path, hit);
            // A wall of the crack, or a side of a moving mesh, must not beat the hit on the surface by a hair.
            boolean yields = kind == HitKind.COVERED || moving.isSurface;
            offer(
                    kind,
                    missed,
                    moving,
                    yields ? Cracks.UNCERTAINTY * Cracks.widthBeside(missed, level.path, geometry) : 0);
        }
    }

    private void offerHitInCrackOfMover(Part<C> part, Part<C> missed) {
        if (mover.findHitInCrack(missed)) {
            HitKind kind = mover.hits.judgeInCrack(missed, mover.path, hit);
            switchSides(1);
            // The mover's sides arrive at the level together with its bottom, and must not win by a hair.
            offer(kind, part, missed, Cracks.UNCERTAINTY * Cracks.widthBeside(missed, mover.path, geometry));
        }
    }

    /** The uncertainty is how far along the motion another hit may be and still tie, if that is more than a touch. */
    private boolean offer(HitKind kind, Part<C> part, Part<C> moving, double uncertainty) {
        double tie = max(geometry.touching(part.core, level.path.core), uncertainty);
        return kind != HitKind.LEDGE && nearest.offer(hit, initialDepth(part), kind, part, moving, tie);
    }
}
