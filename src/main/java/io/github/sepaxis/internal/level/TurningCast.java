package io.github.sepaxis.internal.level;

import static java.lang.Math.max;

import io.github.sepaxis.internal.composite.Part;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.result.HitResult;
import io.github.sepaxis.internal.tree.MutableBounds;
import org.jspecify.annotations.Nullable;

/**
 * Sweeps a shape past a level while either of them turns. It asks each pair of parts that the turns can bring together,
 * and keeps the {@link NearestHit}.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
final class TurningCast<C> {
    private final TurningAdvancement<C> advancement;
    private final TurningSeams<C> levelSeams, shapeSeams;
    private final PartPairs<C> pairs;
    private final NearestHit nearest = new NearestHit();
    private final HitResult hit = new HitResult();
    private final MutableBounds bounds = new MutableBounds();
    private final MutableVec3 translation = new MutableVec3();
    private SteadyMotion levelMotion = new SteadyMotion(), shapeMotion = levelMotion;
    private boolean hasSeams;

    TurningCast(PartGeometry<C> geometry) {
        levelSeams = new TurningSeams<>(geometry);
        shapeSeams = new TurningSeams<>(geometry);
        advancement = new TurningAdvancement<>(geometry, levelSeams);
        pairs = new PartPairs<>(geometry, this::sweepPair);
    }

    /** Returns the hit, which is valid until the next cast, or null for a miss. */
    @Nullable
    NearestHit sweep(
            PlacedShape<C> shape, SteadyMotion newShapeMotion, PartSource<C> level, SteadyMotion newLevelMotion) {
        shapeMotion = newShapeMotion;
        levelMotion = newLevelMotion;
        levelSeams.set(level, levelMotion);
        shapeSeams.set(shape, shapeMotion);
        hasSeams = level.hasSeams() || shape.hasSeams();
        nearest.clearForTurning();
        translation.set(shapeMotion.translation).addScaled(levelMotion.translation, -1);
        if (hasSeams) {
            pairs.visitAlong(level, shape, translation, detour(shape, shapeMotion) + detour(level, levelMotion));
        } else {
            sweepPair(((PlacedShape<C>) level).onlyPart(), shape.onlyPart());
        }
        return nearest.isFound() ? nearest : null;
    }

    private double detour(PartSource<C> shape, SteadyMotion motion) {
        if (!motion.isTurning()) {
            return 0;
        }
        shape.bounds(bounds);
        return motion.maxDetour(bounds);
    }

    private double sweepPair(Part<C> part, Part<C> moving) {
        double seamTolerance = hasSeams ? max(part.tolerance, moving.tolerance) : 0;
        if (advancement.sweep(part, levelMotion, moving, shapeMotion, seamTolerance, nearest.limit(), hit)
                && nearest.canBeBeatenBy(hit)) {
            Part<C> onLevel = levelSeams.repairNormal(part, moving.core, shapeMotion, hit);
            hit.mirrorIf(true);
            Part<C> onShape = shapeSeams.repairNormal(moving, part.core, levelMotion, hit);
            hit.mirrorIf(true);
            if (nearest.offer(hit, advancement.depth(), HitKind.EXPOSED, part, moving, 0)) {
                nearest.name(onLevel, onShape);
            }
        }
        return nearest.limit();
    }
}
