package io.github.sepaxis.mover;

/** Takes a character up a step that has stopped it: up, forward and down again. */
final class Stairs {
    /** What {@link #climb} returns if the step is too high, has nothing to stand on, or has no room above it. */
    static final double TOO_HIGH = -1;

    /** What it returns if something else is in the way above the step. That is then the obstacles' hit. */
    static final double OTHER_WALL = -2;

    /** What a stride returns if it comes down on nothing to stand on. */
    private static final double NO_TREAD = -3;

    /** How far it goes forward in one climb, as a fraction of its width. */
    private static final double LONGEST_STRIDE = 0.5;

    /**
     * How far towards the riser the tread is looked for, in clearances. With more, a round character lands too high.
     */
    private static final double LOOK_AHEAD = 1.125;

    /** A long stride can carry a round character on to the stair after the next, so a quarter of it is tried then. */
    private static final int MAX_STRIDES = 3;

    private final Traveller traveller;
    private final Obstacles obstacles;
    private final Footing footing;
    private final MoverSettings settings;
    private final Vector start = new Vector(), lifted = new Vector(), ahead = new Vector();
    private final Vector riser = new Vector(), motion = new Vector();
    private final Touch tread = new Touch();

    Stairs(Traveller traveller, Obstacles obstacles, Footing footing, MoverSettings settings) {
        this.traveller = traveller;
        this.obstacles = obstacles;
        this.footing = footing;
        this.settings = settings;
    }

    /** Returns the fraction of a level motion that it went. If that is negative, the character is where it was. */
    double climb(Vector forward, Touch stopper) {
        Vector position = traveller.position;
        double maxHeight = footing.highestStepFrom(position), lift = settings.stepHeight + settings.clearance();
        if (settings.isSteep(stopper.normal) && !footing.isEdgeOfStep(stopper, maxHeight)) {
            return TOO_HIGH;
        }
        start.set(position);
        riser.set(stopper.normal).flatten(settings.up).normalize();
        lift *= traveller.advance(motion.set(settings.up).scale(lift));
        lifted.set(position);

        double share = Math.min(1, LONGEST_STRIDE * settings.width / forward.length()), gone = NO_TREAD;
        for (int i = 0; i < MAX_STRIDES && gone == NO_TREAD; i++, share /= 4) {
            gone = stride(forward, share, lift, maxHeight);
        }
        if (gone < 0) {
            position.set(start);
        }
        return gone == NO_TREAD ? TOO_HIGH : gone;
    }

    private double stride(Vector forward, double share, double lift, double maxHeight) {
        Vector position = traveller.position.set(lifted);
        double gone = share * traveller.advance(motion.set(forward).scale(share));
        if (gone < share && gone * forward.length() < settings.clearance()) {
            boolean isRiser = motion.set(obstacles.hit.normal)
                            .flatten(settings.up)
                            .normalize()
                            .dot(riser)
                    >= Touch.SAME_NORMAL;
            return isRiser ? TOO_HIGH : OTHER_WALL;
        }
        ahead.set(position);

        // At a high frame rate, a stride is too short to cross the clearance. So the tread is looked for a little
        // ahead.
        double missing = LOOK_AHEAD * settings.clearance() + gone * forward.dot(riser);
        if (missing > 0) {
            traveller.advance(motion.set(riser).scale(-missing));
        }
        double drop = traveller.sink(lift);
        tread.copyFrom(obstacles.hit);
        if (drop == Traveller.FREE || !canStandOn(tread, maxHeight)) {
            return NO_TREAD;
        }
        if (missing > 0) {
            position.set(ahead);
            traveller.sink(drop * lift);
        }
        footing.standOn(tread, position);
        return gone;
    }

    private boolean canStandOn(Touch touch, double maxHeight) {
        return settings.isWalkable(touch.normal)
                ? touch.point.dot(settings.up) <= maxHeight
                : footing.isEdgeOfStep(touch, maxHeight);
    }
}
