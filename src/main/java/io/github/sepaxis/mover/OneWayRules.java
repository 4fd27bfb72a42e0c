package io.github.sepaxis.mover;

import java.util.Objects;

/**
 * Decides which one-way parts a character passes through.
 *
 * <p>A part is judged when the character first meets it. If that is not from above, the part is hidden from all queries
 * until the character is clear of it. So a part that overlaps the character and is not hidden must have moved into it,
 * and is judged by the way that it pushes.
 */
final class OneWayRules {
    /**
     * Set once a move has taken the character up. A one-sided part may then overlap it, without any sweep having met
     * it.
     */
    boolean hasRisen;

    private final Surroundings surroundings;
    private final MoverSettings settings;
    private final MoverState state;
    private final PlatformPose pose = new PlatformPose();
    private final Vector offset = new Vector();

    OneWayRules(Surroundings surroundings, MoverSettings settings, MoverState state) {
        this.surroundings = surroundings;
        this.settings = settings;
        this.state = state;
    }

    boolean isOneWay(Touch touch) {
        return settings.oneWayMask != 0
                && !settings.isTopDown
                && (surroundings.categoryOf(Objects.requireNonNull(touch.body)) & settings.oneWayMask) != 0;
    }

    /** Hides the part of a touch that was made while its body had a pose, and from then on the rest of its surface. */
    void dropThrough(Touch touch, PlatformPose poseAtTouch) {
        state.droppedParts.add(touch);
        if (settings.isWalkable(touch.faceNormal) || state.droppedParts.size() == 1) {
            state.dropped.copyFrom(touch);
            state.dropped.point.add(poseAtTouch.position, -1);
        }
    }

    /** Does the same for a touch that has just been made. */
    void dropThrough(Touch touch) {
        surroundings.readPose(Objects.requireNonNull(touch.body), pose);
        dropThrough(touch, pose);
    }

    /** Returns whether it has hidden the part. */
    boolean hideIfPassable(Touch touch) {
        if (!isOneWay(touch)) {
            return false;
        }
        if (!state.droppedParts.isEmpty() && continuesDroppedSurface(touch)) {
            dropThrough(touch);
            return true;
        }
        if (isMetFromAbove(touch)) {
            return false;
        }
        state.passedParts.add(touch);
        return true;
    }

    /** A parallel face must lie in the same plane, or it is the next shelf down. Any other may bend away from it. */
    private boolean continuesDroppedSurface(Touch touch) {
        Touch last = state.dropped;
        surroundings.readPose(Objects.requireNonNull(last.body), pose);
        double depth = offset.set(touch.point)
                .add(pose.position, -1)
                .add(last.point, -1)
                .dot(last.faceNormal);
        boolean isParallel = touch.faceNormal.dot(last.faceNormal) >= Touch.SAME_NORMAL;
        return Math.abs(depth) <= settings.skin + (isParallel ? 0 : Math.min(offset.length(), settings.width) * 0.75);
    }

    /**
     * A character that is passing through one tile of a platform meets the corner of the next, which must not lift it.
     */
    private boolean isMetFromAbove(Touch touch) {
        if (!settings.isWalkable(touch.normal) || (touch.overlaps && !mayHaveRisenIntoFeet(touch))) {
            return false;
        }
        return state.passedParts.isEmpty()
                || state.isGrounded()
                || touch.isOnFace()
                || touch.normal.dot(settings.up) >= Touch.SAME_NORMAL;
    }

    private boolean mayHaveRisenIntoFeet(Touch touch) {
        boolean isPassingItsBody = state.passedParts.hasPartOf(touch.body) && touch.body != state.ground.body;
        return !hasRisen && !isPassingItsBody && -touch.gap <= settings.height / 4;
    }
}
