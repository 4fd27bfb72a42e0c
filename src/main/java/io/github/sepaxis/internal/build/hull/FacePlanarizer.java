package io.github.sepaxis.internal.build.hull;

import io.github.sepaxis.internal.base.IntList;
import io.github.sepaxis.internal.build.hull.CoplanarGroups.Facet;
import io.github.sepaxis.math.Vec3;
import java.util.Arrays;
import java.util.List;

/**
 * The least shifts that make facets planar. Putting each vertex where its faces' fitted planes meet fails where four
 * meet, and throws it far where they are nearly parallel; so planes and points move together.
 *
 * <p>A facet's warp is what remains of its points' heights once the best plane is taken out. With the normals held, the
 * warps are a linear map J of the coordinates, and conjugate gradients solve {@code J shift = -warp} for the shortest
 * shift. The normals then change a little, so this repeats, as in Newton's method.
 */
final class FacePlanarizer {
    private static final int NEWTON_ROUNDS = 8;

    /** How far one round reduces the warp. Further is wasted, as the normals are then out of date. */
    private static final double REDUCTION = 1e-5;

    /** The corners that may be visited in all, before the caller tries with fewer facets. Bounds the time taken. */
    private static final long WORK = 40_000_000;

    /** For each coordinate of the cloud. */
    final double[] shifts;

    private final NormalizedPoints cloud;
    private final Vec3[] normals;

    /** Facet f owns the entries from {@code first[f]} up to {@code first[f + 1]} of the arrays below. */
    private final int[] first;

    /** The points that move, and for each entry the index of one of them. */
    private final int[] points, slot;

    /** With the constant, an orthonormal basis of the heights that a plane can have over a facet's points. */
    private final double[] tiltU, tiltV;

    private long stepsLeft;

    FacePlanarizer(NormalizedPoints cloud, List<Facet> facets) {
        this.cloud = cloud;
        shifts = new double[cloud.local.length];
        normals = new Vec3[facets.size()];
        first = new int[facets.size() + 1];
        IntList entries = new IntList(), moving = new IntList();
        int[] slotAfter = new int[cloud.count()];
        for (int f = 0; f < normals.length; f++) {
            normals[f] = facets.get(f).normal;
            for (int point : facets.get(f).points) {
                if (slotAfter[point] == 0) {
                    moving.add(point);
                    slotAfter[point] = moving.size;
                }
                entries.add(slotAfter[point] - 1);
            }
            first[f + 1] = entries.size;
        }
        points = moving.toArray();
        slot = entries.toArray();
        tiltU = new double[slot.length];
        tiltV = new double[slot.length];
        stepsLeft = Math.min(WORK / (slot.length + 1), 20L * slot.length) + 50;
    }

    /** Returns whether all facets end up planar by short enough shifts. Nothing moves if they are so already. */
    boolean solve(double tolerance, double maxShift) {
        // Aim well below the tolerance: later steps measure from a plane through three points, not from the best one.
        double goal = tolerance / 32;
        for (int round = 0; round < NEWTON_ROUNDS; round++) {
            double[] warps = measure();
            double worst = largest(warps);
            if (worst <= (round == 0 ? tolerance / 4 : 2 * goal)) {
                return true;
            }
            if (!reduce(warps, Math.max(goal, REDUCTION * worst), maxShift)) {
                return false;
            }
        }
        return false;
    }

    double longestShift() {
        double most = 0;
        for (int point : points) {
            most = Math.max(most, shift(point).length());
        }
        return most;
    }

    /** Fits each facet's plane anew and returns the warps. */
    private double[] measure() {
        double[] warps = new double[slot.length];
        for (int f = 0; f < normals.length; f++) {
            Vec3 origin = position(first[f]);
            Vec3 u = FaceCorners.tangent(normals[f]), v = normals[f].cross(u);
            for (int i = first[f]; i < first[f + 1]; i++) {
                Vec3 offset = position(i).minus(origin);
                tiltU[i] = offset.dot(u);
                tiltV[i] = offset.dot(v);
                warps[i] = offset.dot(normals[f]);
            }
            removeMean(f, tiltU);
            removeMean(f, tiltV);
            u = u.times(normalize(f, tiltU));
            v = v.minus(u.times(removeShare(f, tiltV, tiltU))).times(normalize(f, tiltV));
            removeMean(f, warps);
            Vec3 normal = normals[f].minus(u.times(removeShare(f, warps, tiltU)));
            normals[f] = normal.minus(v.times(removeShare(f, warps, tiltV))).normalized();
        }
        return warps;
    }

    /** Conjugate gradients on the normal equations; starting from zero, they find the shortest solution. */
    private boolean reduce(double[] warps, double goal, double maxShift) {
        double[] gradient = new double[3 * points.length], direction = new double[gradient.length];
        double[] total = new double[gradient.length], change = new double[warps.length];
        double previous = Double.POSITIVE_INFINITY;
        while (!(largest(warps) <= goal)) {
            pull(warps, gradient);
            double squared = squaredLength(gradient), memory = squared / previous;
            for (int i = 0; i < direction.length; i++) {
                direction[i] = memory * direction[i] - gradient[i];
            }
            warpOf(direction, change);
            double step = squared / squaredLength(change);
            if (stepsLeft-- <= 0 || !Double.isFinite(step)) {
                return false;
            }
            addTimes(total, step, direction);
            addTimes(warps, step, change);
            if (largest(total) > maxShift) {
                return false;
            }
            previous = squared;
        }
        for (int i = 0; i < total.length; i++) {
            shifts[3 * points[i / 3] + i % 3] += total[i];
        }
        return longestShift() <= maxShift;
    }

    /** Applies J. */
    private void warpOf(double[] motion, double[] out) {
        for (int f = 0; f < normals.length; f++) {
            Vec3 n = normals[f];
            for (int i = first[f]; i < first[f + 1]; i++) {
                int at = 3 * slot[i];
                out[i] = n.x() * motion[at] + n.y() * motion[at + 1] + n.z() * motion[at + 2];
            }
            removeMean(f, out);
            removeShare(f, out, tiltU);
            removeShare(f, out, tiltV);
        }
    }

    /** Applies the transpose of J. Warps have no planar part left to remove. */
    private void pull(double[] warps, double[] out) {
        Arrays.fill(out, 0);
        for (int f = 0; f < normals.length; f++) {
            Vec3 n = normals[f];
            for (int i = first[f]; i < first[f + 1]; i++) {
                int at = 3 * slot[i];
                out[at] += n.x() * warps[i];
                out[at + 1] += n.y() * warps[i];
                out[at + 2] += n.z() * warps[i];
            }
        }
    }

    private void removeMean(int facet, double[] values) {
        double sum = 0;
        for (int i = first[facet]; i < first[facet + 1]; i++) {
            sum += values[i];
        }
        double mean = sum / (first[facet + 1] - first[facet]);
        for (int i = first[facet]; i < first[facet + 1]; i++) {
            values[i] -= mean;
        }
    }

    /** Takes out the component along a unit vector, and returns it. */
    private double removeShare(int facet, double[] values, double[] unit) {
        double share = dot(values, unit, first[facet], first[facet + 1]);
        for (int i = first[facet]; i < first[facet + 1]; i++) {
            values[i] -= share * unit[i];
        }
        return share;
    }

    /** Scales to unit length, and returns the factor. Collinear points have no second tilt, and get zeros. */
    private double normalize(int facet, double[] values) {
        double length = Math.sqrt(dot(values, values, first[facet], first[facet + 1]));
        double factor = length > HullTolerances.PLANAR * cloud.size ? 1 / length : 0;
        for (int i = first[facet]; i < first[facet + 1]; i++) {
            values[i] *= factor;
        }
        return factor;
    }

    private Vec3 position(int entry) {
        return cloud.at(points[slot[entry]]).plus(shift(points[slot[entry]]));
    }

    private Vec3 shift(int point) {
        return new Vec3(shifts[3 * point], shifts[3 * point + 1], shifts[3 * point + 2]);
    }

    private static void addTimes(double[] sum, double factor, double[] values) {
        for (int i = 0; i < sum.length; i++) {
            sum[i] += factor * values[i];
        }
    }

    private static double squaredLength(double[] values) {
        return dot(values, values, 0, values.length);
    }

    private static double dot(double[] a, double[] b, int from, int to) {
        double sum = 0;
        for (int i = from; i < to; i++) {
            sum += a[i] * b[i];
        }
        return sum;
    }

    private static double largest(double[] values) {
        double most = 0;
        for (double value : values) {
            most = Math.max(most, Math.abs(value));
        }
        return most;
    }
}
