package io.github.sepaxis.mover;

/**
 * The planes that limit a motion, and the allowed motion that is nearest to a wanted one.
 *
 * <p>Clipping against one plane after another depends on their order, and jitters in an obtuse corner. This finds the
 * one nearest point instead. If the best point so far breaks a plane's limit, the new best lies on that plane. So the
 * search goes on within it, then along its crease with a second plane, and ends at a third.
 */
final class Planes {
    /** The sine of the angle below which two planes count as parallel. */
    private static final double PARALLEL = 1e-7;

    /** How far a limit may be broken, as a fraction of the lengths involved. */
    private static final double TOLERANCE = 1e-12;

    private static final class Plane {
        final Vector normal = new Vector();
        double least;
    }

    private final ReusedList<Plane> planes = new ReusedList<>(Plane::new);
    private final Vector wanted = new Vector(), within = new Vector(), crease = new Vector();
    private double tolerance;

    void clear() {
        planes.clear();
    }

    /** Demands that the motion goes at least this far along a unit normal. */
    void add(Vector normal, double least) {
        Plane plane = planes.add();
        plane.normal.set(normal);
        plane.least = least;
    }

    /** Forbids any motion along a unit normal. */
    void addBothWays(Vector normal) {
        add(normal, 0);
        add(normal, 0);
        normal(planes.size() - 1).scale(-1);
    }

    void addAll(Planes others) {
        for (int i = 0; i < others.planes.size(); i++) {
            add(others.planes.get(i).normal, others.planes.get(i).least);
        }
    }

    boolean has(Vector normal) {
        for (int i = 0; i < planes.size(); i++) {
            if (planes.get(i).normal.dot(normal) >= Touch.SAME_NORMAL) {
                return true;
            }
        }
        return false;
    }

    /**
     * Overwrites a motion with the nearest one that is allowed. If there is none, it returns false and makes it zero.
     */
    boolean limit(Vector motion) {
        wanted.set(motion);
        tolerance = TOLERANCE * wanted.length();
        for (int i = 0; i < planes.size(); i++) {
            tolerance += TOLERANCE * Math.abs(planes.get(i).least);
        }
        for (int i = 0; i < planes.size(); i++) {
            if (shortfall(i, motion) > tolerance && !limitOnPlane(i, motion)) {
                motion.setZero();
                return false;
            }
        }
        if (motion.length() <= tolerance) {
            motion.setZero();
        }
        return true;
    }

    private boolean limitOnPlane(int first, Vector motion) {
        motion.set(wanted).add(normal(first), shortfall(first, wanted));
        for (int second = 0; second < first; second++) {
            if (shortfall(second, motion) > tolerance && !limitOnCrease(first, second, motion)) {
                return false;
            }
        }
        return true;
    }

    private boolean limitOnCrease(int first, int second, Vector motion) {
        double sine = within.set(normal(second)).flatten(normal(first)).length();
        if (sine < PARALLEL) {
            return isOnlyRounding(second, motion);
        }
        motion.set(wanted).add(normal(first), shortfall(first, wanted));
        motion.add(within.normalize(), shortfall(second, motion) / sine);
        crease.set(normal(first)).cross(within);
        for (int third = 0; third < second; third++) {
            double missing = shortfall(third, motion), slope = crease.dot(normal(third));
            if (missing > tolerance && Math.abs(slope) >= PARALLEL) {
                motion.add(crease, missing / slope);
            }
        }
        for (int third = 0; third < second; third++) {
            if (!isOnlyRounding(third, motion)) {
                return false;
            }
        }
        return true;
    }

    /** Returns whether a limit holds, or is broken by no more than the tilt between planes that count as parallel. */
    private boolean isOnlyRounding(int index, Vector motion) {
        return shortfall(index, motion) <= tolerance + PARALLEL * motion.length();
    }

    private double shortfall(int index, Vector motion) {
        return planes.get(index).least - motion.dot(normal(index));
    }

    private Vector normal(int index) {
        return planes.get(index).normal;
    }
}
