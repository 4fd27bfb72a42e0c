package io.github.sepaxis.mover;

/** Judges what a character can stand on, and notes what it does stand on. */
final class Footing {
    /**
     * How far behind a step's face its top may begin, as a fraction of the character's width. That allows for a bevel.
     */
    private static final double MAX_BEVEL = 0.3;

    /** How far below a contact the top of its step is looked for, in skins. The top may slope away. */
    private static final double PROBE_DEPTH = 4;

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
     * Returns whether a steep touch is on the edge or the bevel of a step that is no higher than a limit. It looks for
     * the step's top with rays, ever farther behind the touch, and makes the top's normal the touch's face normal.
     */
    boolean isEdgeOfStep(Touch touch, double maxHeight) {
        double below = maxHeight - touch.point.dot(settings.up),
                farthest = Math.max(settings.skin, MAX_BEVEL * settings.width);
        if (!settings.isSteep(touch.normal) || below < 0) {
            return false;
        }
        for (double inset = settings.skin; inset < farthest / 2; inset = Math.max(4 * inset, farthest / 16)) {
            if (findTop(touch, inset, below)) {
                return true;
            }
        }
        return findTop(touch, farthest, below);
    }

    private boolean findTop(Touch touch, double inset, double above) {
        from.set(touch.normal).flatten(settings.up).normalize().scale(-inset).add(touch.point, 1);
        to.set(from).add(settings.up, -PROBE_DEPTH * settings.skin);
        // The top may also slope up from the edge.
        from.add(settings.up, above + 2 * settings.skin);
        boolean isFound = surroundings.raycast(from, to, top) && !top.overlaps && settings.isWalkable(top.normal);
        if (isFound) {
            touch.faceNormal.set(top.normal);
        }
        return isFound;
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
