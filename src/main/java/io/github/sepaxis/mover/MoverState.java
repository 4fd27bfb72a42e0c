package io.github.sepaxis.mover;

import org.jspecify.annotations.Nullable;

/**
 * All that a {@link CharacterMover} or a {@link CharacterMover2D} remembers from one move to the next, and all that it
 * tells about the last one. Save it beside each snapshot of the world, for rollback. It holds neither the settings nor
 * the body's pose, which is the world's.
 *
 * @since 0.2.0
 */
public final class MoverState {
    /** The mover that this was saved from, or null if there is none yet. */
    @Nullable
    Mover owner;

    /** Where the last move ended, if there was one. */
    final Vector position = new Vector();

    boolean hasMoved;

    GroundState groundState = GroundState.AIR;

    /** What it stands or slides on. In the air, its body is null and its normals are up. */
    final Touch ground = new Touch();

    /** How far the ground's contact lies below the position. Steps are measured from there. */
    double groundDepth;

    final PlatformPose groundPose = new PlatformPose();
    final Vector platformMotion = new Vector();
    double platformTurn;

    /** The one-way parts that the character is passing through, and those that it was told to drop through. */
    final PartSet passedParts = new PartSet(), droppedParts = new PartSet();

    /** The last of those that it has met. Its point is relative to its body's position, which may move. */
    final Touch dropped = new Touch();

    boolean isCrushed;

    /** The deepest contact at the moment that it was crushed. */
    final Touch crusher = new Touch();

    final ReusedList<Touch> hits = new ReusedList<>(Touch::new);

    /** The planes that stopped the last move, which also stop a velocity. */
    final Planes stops = new Planes();

    boolean hasHitWall, hasHitCeiling;

    /** Makes an empty buffer for a mover's {@code saveState}. */
    public MoverState() {}

    boolean isGrounded() {
        return groundState == GroundState.GROUND;
    }

    void leaveGround(Vector up) {
        groundState = GroundState.AIR;
        ground.body = null;
        ground.part = 0;
        ground.normal.set(up);
        ground.faceNormal.set(up);
    }

    void clearHits() {
        hits.clear();
        stops.clear();
        hasHitWall = hasHitCeiling = false;
    }

    /** Lists a hit, unless one on the same plane of the same body is there already. */
    void addHit(Touch touch) {
        for (int i = 0; i < hits.size(); i++) {
            if (hits.get(i).body == touch.body && hits.get(i).normal.dot(touch.normal) >= Touch.SAME_NORMAL) {
                return;
            }
        }
        hits.add().copyFrom(touch);
    }

    void copyFrom(MoverState source) {
        owner = source.owner;
        position.set(source.position);
        hasMoved = source.hasMoved;
        groundState = source.groundState;
        ground.copyFrom(source.ground);
        groundDepth = source.groundDepth;
        groundPose.copyFrom(source.groundPose);
        platformMotion.set(source.platformMotion);
        platformTurn = source.platformTurn;
        passedParts.copyFrom(source.passedParts);
        droppedParts.copyFrom(source.droppedParts);
        dropped.copyFrom(source.dropped);
        isCrushed = source.isCrushed;
        crusher.copyFrom(source.crusher);
        hits.copyFrom(source.hits, Touch::copyFrom);
        stops.clear();
        stops.addAll(source.stops);
        hasHitWall = source.hasHitWall;
        hasHitCeiling = source.hasHitCeiling;
    }
}
