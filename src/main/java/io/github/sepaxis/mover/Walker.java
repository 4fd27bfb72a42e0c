package io.github.sepaxis.mover;

/**
 * The level part of a move. Ground that can be walked on changes only the character's height, so it covers the same
 * distance on the map uphill, downhill and on stairs, at any frame rate. Anything steeper is an upright wall.
 */
final class Walker {
    private final Traveller traveller;
    private final Obstacles obstacles;
    private final Footing footing;
    private final Stairs stairs;
    private final MoverSettings settings;
    private final MoverState state;

    private final Planes walls = new Planes();

    /** The normals of the walkable planes that this walk has met. It stays above them all. */
    private final ReusedList<Vector> slopes = new ReusedList<>(Vector::new);

    private final Vector left = new Vector(), level = new Vector(), motion = new Vector();
    private final Vector followed = new Vector(), wall = new Vector();
    private final Touch stopper = new Touch();

    Walker(Traveller traveller, Obstacles obstacles, Footing footing, MoverSettings settings, MoverState state) {
        this.traveller = traveller;
        this.obstacles = obstacles;
        this.footing = footing;
        this.settings = settings;
        this.state = state;
        stairs = new Stairs(traveller, obstacles, footing, settings);
    }

    /** A character that is on foot follows its ground, and climbs steps. One that is not is in the air. */
    void walk(Vector wanted, boolean isOnFoot) {
        left.set(wanted);
        walls.clear();
        slopes.clear();
        if (isOnFoot) {
            followGround();
        }
        for (int round = 0; round < Traveller.MAX_ROUNDS && left.length() > 0; round++) {
            walls.limit(level.set(left));
            double fraction = traveller.advance(liftedOverSlopes(level));
            if (fraction == Traveller.FREE) {
                return;
            }
            left.scale(1 - fraction);
            level.scale(1 - fraction);
            if (settings.isWalkable(obstacles.hit.normal)) {
                state.addHit(obstacles.hit);
                slopes.add().set(obstacles.hit.normal);
            } else if (!isOnFoot || !tryToClimb()) {
                stopAtHit();
            }
        }
    }

    private void followGround() {
        slopes.clear();
        slopes.add().set(footing.groundPlane());
        if (settings.snapDistance == 0) {
            slopes.add().set(settings.up);
        }
    }

    /**
     * Also sets {@link #followed} to the normal of the slope that the motion runs along, or to zero if there is none.
     */
    private Vector liftedOverSlopes(Vector flat) {
        double rise = 0;
        followed.setZero();
        for (int i = 0; i < slopes.size(); i++) {
            double needed = -flat.dot(slopes.get(i)) / settings.up.dot(slopes.get(i));
            if (i == 0 || needed > rise) {
                rise = needed;
                followed.set(slopes.get(i));
            }
        }
        return motion.set(flat).add(settings.up, rise);
    }

    /** If it returns false, the obstacles' hit is what stands in the way. */
    private boolean tryToClimb() {
        if (settings.stepHeight == 0 || settings.isCeiling(obstacles.hit.normal)) {
            return false;
        }
        stopper.copyFrom(obstacles.hit);
        double gone = stairs.climb(level, stopper);
        if (gone >= 0) {
            state.addHit(state.ground);
            left.scale(1 - gone);
            followGround();
        } else if (gone == Stairs.TOO_HIGH || !isNewWall(obstacles.hit)) {
            obstacles.hit.copyFrom(stopper);
        }
        return gone >= 0;
    }

    /** A wall beside a stair must be slid along first. The stair is then met again, and climbed. */
    private boolean isNewWall(Touch touch) {
        return Math.abs(touch.normal.dot(settings.up)) <= MoverSettings.LEAST_RISE && !walls.has(wallOf(touch.normal));
    }

    private void stopAtHit() {
        walls.add(wallOf(obstacles.hit.normal), 0);
        traveller.noteStop(wall);
    }

    /**
     * On a slope, a surface stops the level motion at right angles to the crease between the two. In the air, a steep
     * slope stands upright so that it lifts nothing, and an overhang may push the character down.
     */
    private Vector wallOf(Vector normal) {
        double rise = normal.dot(settings.up);
        wall.set(normal);
        if (followed.length() > 0) {
            wall.add(followed, -rise / followed.dot(settings.up));
        } else if (rise > 0) {
            wall.flatten(settings.up);
        }
        return wall.normalize();
    }
}
