package io.github.sepaxis.mover;

/** Judges what a character can stand on, and notes what it does stand on. */
final class Footing {
    /** How far inside an edge its top is probed, and how far above and below it the probe runs, in skins. */
    private static final double PROBE_INSET = 1, PROBE_HALF_LENGTH = 4;

    private final Surroundings surroundings;
    private final MoverSettings settings;
    private final MoverState state;
    private final Touch top = new Touch();
    private final Vector from = new Vector(), to = new Vector();

    Footing(Surroundings surroundings, MoverSettings settings, MoverState state) {
        this.surroundings = surroundings;
        this.settings = settings;
        this.state = state;
    }

    /** Returns the greatest height that a character can step on to from a position, given its last ground. */
    double highestStepFrom(Vector position) {
        return position.dot(settings.up) - state.groundDepth + settings.stepHeight + settings.clearance() / 8;
    }

    /**
     * Returns whether a touch is on the edge of a step that is no higher than a limit. Its own normal may be steep, so
     * this goes by the step's top, which it also makes the touch's face normal.
     */
    boolean isEdgeOfStep(Touch touch, double maxHeight) {
        if (!settings.isSteep(touch.normal) || touch.isOnFace() || touch.point.dot(settings.up) > maxHeight) {
            return false;
        }
        from.set(touch.normal)
                .flatten(settings.up)
                .normalize()
                .scale(-PROBE_INSET * settings.skin)
                .add(touch.point, 1);
        to.set(from).add(settings.up, -PROBE_HALF_LENGTH * settings.skin);
        from.add(settings.up, PROBE_HALF_LENGTH * settings.skin);
        if (!surroundings.raycast(from, to, top) || top.overlaps || !settings.isWalkable(top.normal)) {
            return false;
        }
        touch.faceNormal.set(top.normal);
        return true;
    }

    void standOn(Touch touch, Vector position) {
        state.groundState = GroundState.GROUND;
        state.ground.copyFrom(touch);
        state.groundDepth = position.dot(settings.up) - touch.point.dot(settings.up);
    }

    /** Returns the normal of the plane that the ground continues in. Beyond an edge that is not known, and it is up. */
    Vector groundPlane() {
        Touch ground = state.ground;
        return settings.isWalkable(ground.normal) && ground.normal.dot(ground.faceNormal) > 0.95
                ? ground.normal
                : settings.up;
    }
}
