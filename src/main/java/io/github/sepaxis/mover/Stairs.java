package io.github.sepaxis.mover;

/** Takes a character up a step that has stopped it: up, forward and down again. */
final class Stairs {
    /** What {@link #climb} returns if the step is too high, has nothing to stand on, or has no room above it. */
    static final double TOO_HIGH = -1;

    /** What it returns if something else is in the way above the step. That is then the obstacles' hit. */
    static final double OTHER_WALL = -2;

    /**
     * How far it goes forward in one climb, as fractions of its width. The short stride is for a round character that
     * the long one would carry on to the stair after the next.
     */
    private static final double LONG_STRIDE = 0.5, SHORT_STRIDE = 0.125;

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
    double climb(Vector forward, Vector riserNormal) {
        Vector position = traveller.position;
        start.set(position);
        riser.set(riserNormal).flatten(settings.up).normalize();
        double maxHeight = footing.highestStepFrom(start), lift = settings.stepHeight + settings.clearance();
        lift *= traveller.advance(motion.set(settings.up).scale(lift));
        lifted.set(position);

        double longStride = Math.min(1, LONG_STRIDE * settings.width / forward.length());
        double shortStride = SHORT_STRIDE * settings.width / forward.length();
        double gone = stride(forward, longStride, lift, maxHeight);
        if (gone == TOO_HIGH && shortStride < longStride && position.distanceTo(lifted) > 0) {
            gone = stride(forward, shortStride, lift, maxHeight);
        }
        if (gone < 0) {
            position.set(start);
        }
        return gone;
    }

    private double stride(Vector forward, double share, double lift, double maxHeight) {
        Vector position = traveller.position.set(lifted);
        double gone = share * traveller.advance(motion.set(forward).scale(share));
        if (gone < share && gone * forward.length() < settings.clearance()) {
            position.set(lifted);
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
        double missing = 1.5 * settings.clearance() + gone * forward.dot(riser);
        if (missing > 0) {
            traveller.advance(motion.set(riser).scale(-missing));
        }
        double drop = traveller.sink(lift);
        tread.copyFrom(obstacles.hit);
        if (drop == Traveller.FREE || !canStandOn(tread, maxHeight)) {
            return TOO_HIGH;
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
