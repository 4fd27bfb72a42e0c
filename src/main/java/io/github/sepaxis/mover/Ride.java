package io.github.sepaxis.mover;

/** Carries a character along with the body that it stands on. */
final class Ride {
    private final Surroundings surroundings;
    private final Traveller traveller;
    private final Obstacles obstacles;
    private final MoverSettings settings;
    private final MoverState state;
    private final PlatformPose now = new PlatformPose();
    private final Vector before = new Vector(), after = new Vector();

    Ride(
            Surroundings surroundings,
            Traveller traveller,
            Obstacles obstacles,
            MoverSettings settings,
            MoverState state) {
        this.surroundings = surroundings;
        this.traveller = traveller;
        this.obstacles = obstacles;
        this.settings = settings;
        this.state = state;
    }

    /** Moves the character as the point under it has moved since {@link #rememberGround}, as far as it can follow. */
    void carry() {
        Object platform = state.ground.body;
        if (!state.isGrounded() || platform == null || !surroundings.readPose(platform, now)) {
            return;
        }
        PlatformPose earlier = state.groundPose;
        Vector motion = state.platformMotion.set(traveller.position).add(settings.up, -state.groundDepth);
        now.changeSince(earlier, motion.add(earlier.position, -1));
        motion.add(after.set(now.position).add(earlier.position, -1), 1);
        state.platformTurn = turnSince(earlier);

        // The platform is at its new pose already, and a rising one would stop the character from following it.
        obstacles.hide(platform);
        // It rises first, because the other bodies of a platform that has several are in the way until then.
        double rise = Math.max(0, motion.dot(settings.up));
        traveller.slide(after.set(settings.up).scale(rise));
        traveller.slide(after.set(motion).add(settings.up, -rise));
        obstacles.hide(null);
    }

    void rememberGround() {
        if (state.ground.body != null) {
            surroundings.readPose(state.ground.body, state.groundPose);
        }
    }

    /** Sums over two directions around the axis, because one alone would also turn when the platform only tilts. */
    private double turnSince(PlatformPose earlier) {
        Vector axis = surroundings.turnAxis(settings.up);
        boolean isNearX = Math.abs(axis.x) > 0.5;
        before.set(isNearX ? 0 : 1, isNearX ? 1 : 0, 0).flatten(axis).normalize();
        double cos = 0, sin = 0;
        for (int i = 0; i < 2; i++) {
            cos += 1 + now.changeSince(earlier, after.set(before)).dot(before);
            sin -= after.dot(before.cross(axis));
        }
        return sin == 0 && cos > 0 ? 0 : angleOf(cos, sin);
    }

    /** Stands in for {@code Math.atan2}, whose bits differ between platforms. Each round halves the angle. */
    private static double angleOf(double x, double y) {
        int halvings = 28;
        double along = x;
        for (int i = 0; i < halvings; i++) {
            along += Math.sqrt(along * along + y * y);
        }
        // The angle is now so small that it equals its tangent.
        return along > 0 ? y / along * (1 << halvings) : Math.PI;
    }
}
