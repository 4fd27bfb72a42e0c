package io.github.sepaxis.internal.level;

import io.github.sepaxis.internal.base.Pool;
import io.github.sepaxis.internal.geometry.MutableVec3;

/**
 * Finds the shortest vector x that meets a list of demands of the form {@code normal . x >= least}.
 *
 * <p>It takes the demands one at a time. If the best vector so far fails the next one, the new best lies on that
 * demand's plane. The same reasoning within the plane leads to a line, and within the line to a point.
 */
final class HalfSpaces {
    /** The squared sine below which two planes, or a plane and a line, are parallel and have no useful crossing. */
    private static final double PARALLEL = 1e-18;

    private static final class Constraint {
        final MutableVec3 normal = new MutableVec3();
        double least;
    }

    private final Pool<Constraint> constraints = new Pool<>(Constraint::new);
    private final MutableVec3 inPlane = new MutableVec3(), line = new MutableVec3();

    void clear() {
        constraints.truncate(0);
    }

    int size() {
        return constraints.size();
    }

    MutableVec3 normal(int index) {
        return constraints.get(index).normal;
    }

    /** The normal must have unit length. */
    void add(MutableVec3 normal, double least) {
        Constraint demand = constraints.add();
        demand.normal.set(normal);
        demand.least = least;
    }

    /** Returns whether all demands can be met to within the slack. It overwrites {@code out} in either case. */
    boolean solve(double slack, MutableVec3 out) {
        out.set(0, 0, 0);
        for (int i = 0; i < constraints.size(); i++) {
            if (shortfall(i, out) > slack && !solveOnPlane(i, slack, out)) {
                return false;
            }
        }
        return true;
    }

    private boolean solveOnPlane(int plane, double slack, MutableVec3 out) {
        out.set(normal(plane)).scale(constraints.get(plane).least);
        for (int i = 0; i < plane; i++) {
            if (shortfall(i, out) > slack && !solveOnLine(plane, i, slack, out)) {
                return false;
            }
        }
        return true;
    }

    private boolean solveOnLine(int plane, int other, double slack, MutableVec3 out) {
        line.set(normal(plane)).cross(normal(other));
        double squaredSine = line.dot(line);
        if (squaredSine < PARALLEL) {
            return false;
        }
        out.set(normal(plane)).scale(constraints.get(plane).least);
        out.addScaled(inPlane.set(line).cross(normal(plane)), shortfall(other, out) / squaredSine);
        line.normalize();
        double direction = 0;
        for (int i = 0; i < other; i++) {
            double shortfall = shortfall(i, out), rate = normal(i).dot(line);
            if (shortfall > slack) {
                // Moving back along the line would undo an earlier demand.
                if (rate * rate < PARALLEL || rate * direction < 0) {
                    return false;
                }
                direction = rate;
                out.addScaled(line, shortfall / rate);
            }
        }
        for (int i = 0; i < other; i++) {
            if (shortfall(i, out) > 2 * slack) {
                return false;
            }
        }
        return true;
    }

    private double shortfall(int index, MutableVec3 x) {
        return constraints.get(index).least - normal(index).dot(x);
    }
}
