package io.github.sepaxis.mover;

/** The character's position during a move, and the two ways to change it that never pass through anything. */
final class Traveller {
    /** What {@link #advance} returns if nothing was in the way. */
    static final double FREE = 1;

    /** The most surfaces that one pass slides along or climbs. What is left of its motion after that is dropped. */
    static final int MAX_ROUNDS = 32;

    /**
     * How far a sweep looks beyond its motion, in clearances. It then sees a surface that the motion would only come
     * too close to, unless it closes on that at less than four degrees.
     */
    private static final double LOOK_AHEAD = 16;

    final Vector position = new Vector();

    private final Obstacles obstacles;
    private final MoverSettings settings;
    private final MoverState state;
    private final Planes planes = new Planes();
    private final Vector longer = new Vector(), left = new Vector(), allowed = new Vector(), upright = new Vector();

    Traveller(Obstacles obstacles, MoverSettings settings, MoverState state) {
        this.obstacles = obstacles;
        this.settings = settings;
        this.state = state;
    }

    /**
     * Goes straight until something is only the clearance away. Returns the fraction of the motion that it went, or
     * {@link #FREE}. Below that, the obstacles have the hit.
     */
    double advance(Vector motion) {
        return advance(motion, 0, false);
    }

    /**
     * Does the same straight down. A round character that only grazes the edge of a stair would stop far above it if it
     * kept its clearance sideways, so this stops at most two clearances above where it would touch.
     */
    double sink(double distance) {
        return advance(allowed.set(settings.up).scale(-distance), 0.5, false);
    }

    /**
     * Goes straight along a push that leads out of all that the character overlaps, until something else is in the way.
     */
    void escape(Vector push) {
        advance(push, 0, true);
    }

    /** Goes as far along a motion as the surfaces in the way allow, and keeps the part of it that runs along them. */
    void slide(Vector motion) {
        slide(motion, false);
    }

    /**
     * Does the same downwards, but stops on ground, and in a gully between steep slopes that is itself gentle. Returns
     * whether it was held.
     */
    boolean fall(double distance) {
        return slide(left.set(settings.up).scale(-distance), true);
    }

    /** Notes that the last hit has stopped the motion along a unit normal. */
    void noteStop(Vector normal) {
        Touch hit = obstacles.hit;
        state.addHit(hit);
        // A steep slope stops a velocity as an upright wall does. Otherwise it would turn running into rising, and
        // falling into sideways speed that a game's steering overwrites in the next frame.
        upright.set(normal);
        state.stops.add(settings.isSteep(normal) ? upright.flatten(settings.up).normalize() : normal, 0);
        boolean isCeiling = settings.isCeiling(hit.normal);
        state.hasHitCeiling |= isCeiling;
        state.hasHitWall |= !isCeiling && !settings.isWalkable(hit.normal);
    }

    private boolean slide(Vector motion, boolean stopsOnGround) {
        planes.clear();
        left.set(motion);
        for (int round = 0; round < MAX_ROUNDS; round++) {
            planes.limit(allowed.set(left));
            if (allowed.length() == 0 || (stopsOnGround && settings.isGentle(allowed))) {
                return round > 0;
            }
            double fraction = advance(allowed);
            if (fraction == FREE) {
                return false;
            }
            if (stopsOnGround && settings.isWalkable(obstacles.hit.normal)) {
                return true;
            }
            noteStop(obstacles.hit.normal);
            planes.add(obstacles.hit.normal, 0);
            left.scale(1 - fraction);
        }
        return false;
    }

    private double advance(Vector motion, double leastSine, boolean ignoresOverlaps) {
        double length = motion.length(), fraction = FREE;
        if (length == 0) {
            return FREE;
        }
        double stretch = 1 + LOOK_AHEAD * settings.clearance() / length;
        if (obstacles.sweep(position, longer.set(motion).scale(stretch), ignoresOverlaps)) {
            double closing = Math.max(-motion.dot(obstacles.hit.normal), leastSine * length);
            fraction = Math.max(0, Math.min(FREE, stretch * obstacles.hit.fraction - settings.clearance() / closing));
        }
        position.add(motion, fraction);
        return fraction;
    }
}
