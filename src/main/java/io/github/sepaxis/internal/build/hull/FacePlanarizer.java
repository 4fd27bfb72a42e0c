package io.github.sepaxis.internal.build.hull;

import io.github.sepaxis.internal.base.IntList;
import io.github.sepaxis.internal.build.hull.CoplanarGroups.Group;
import io.github.sepaxis.math.Vec3;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the smallest shifts of a hull's points that make its nearly planar faces planar, by the Gauss-Newton method.
 *
 * <ol>
 *   <li>Fit a least-squares plane to each face. A point's height above that plane is its warp in that face.
 *   <li>With the normals held fixed, the warps are a linear function of the coordinates, with the Jacobian J. Solve
 *       {@code J * shifts = -warps} for the shortest shifts, by conjugate gradients.
 *   <li>The shifts change the normals a little, so repeat until the warps are small enough.
 * </ol>
 *
 * <p>The simpler method, which moves each vertex to where its faces' planes meet, fails where four faces meet, and
 * throws a vertex far away where they are nearly parallel.
 */
final class FacePlanarizer {
    /** Bounds the time spent on faces that do not converge. */
    private static final int NEWTON_ROUNDS = 8;

    /**
     * The factor by which one round reduces the warps. A smaller one wastes steps on normals that are out of date. A
     * larger one needs more rounds.
     */
    private static final double WARP_REDUCTION = 1e-5;

    /** Bounds the time taken: the solver gives up once its steps have visited this many entries in total. */
    private static final long MAX_WORK = 40_000_000;

    /** The shift so far of each coordinate of each point. */
    private final double[] shifts;

    private final NormalizedPoints cloud;
    private final Vec3[] normals;

    /**
     * An entry is one corner of one face. Face f owns those from {@code firstEntry[f]} up to {@code firstEntry[f + 1]}.
     */
    private final int[] firstEntry;

    /** The points that belong to a face, and for each entry its index into {@code movingPoints}. */
    private final int[] movingPoints, pointOfEntry;

    /**
     * For each entry, how its height changes when the face's plane tilts in each of two directions. Over the entries of
     * one face, the two are unit vectors, orthogonal to each other and to a constant. Removing all three components
     * from a face's heights subtracts their least-squares plane.
     */
    private final double[] tiltU, tiltV;

    private long stepsLeft;

    private FacePlanarizer(NormalizedPoints cloud, List<Group> faces) {
        this.cloud = cloud;
        shifts = new double[cloud.local.length];
        normals = new Vec3[faces.size()];
        firstEntry = new int[faces.size() + 1];
        IntList entries = new IntList(), moving = new IntList();
        int[] indexPlusOne = new int[cloud.count()];
        for (int face = 0; face < normals.length; face++) {
            normals[face] = faces.get(face).normal;
            for (int point : faces.get(face).points) {
                if (indexPlusOne[point] == 0) {
                    moving.add(point);
                    indexPlusOne[point] = moving.size;
                }
                entries.add(indexPlusOne[point] - 1);
            }
            firstEntry[face + 1] = entries.size;
        }
        movingPoints = moving.toArray();
        pointOfEntry = entries.toArray();
        tiltU = new double[pointOfEntry.length];
        tiltV = new double[pointOfEntry.length];
        stepsLeft = Math.min(MAX_WORK / (pointOfEntry.length + 1), 20L * pointOfEntry.length) + 50;
    }

    /**
     * Returns the shift of each coordinate of each point that makes all the faces planar within the tolerance, or null
     * if none is found that moves every point by at most {@code maxShift}. Faces that are all planar already get zeros.
     */
    static double @Nullable [] findShifts(
            NormalizedPoints cloud, List<Group> faces, double tolerance, double maxShift) {
        FacePlanarizer planarizer = new FacePlanarizer(cloud, faces);
        return planarizer.iterate(tolerance, maxShift) ? planarizer.shifts : null;
    }

    private boolean iterate(double tolerance, double maxShift) {
        // The goal is well below the tolerance, because later steps measure from a plane through three of the points,
        // and not from the best plane.
        double goal = tolerance / 32;
        for (int round = 0; round < NEWTON_ROUNDS; round++) {
            double[] warps = fitPlanes();
            double worst = maxMagnitude(warps);
            if (worst <= (round == 0 ? tolerance / 4 : 2 * goal)) {
                return true;
            }
            if (!conjugateGradients(warps, Math.max(goal, WARP_REDUCTION * worst), maxShift)) {
                return false;
            }
        }
        return false;
    }

    /** Returns the greatest distance by which these shifts move a point. */
    static double longestShift(double[] shifts) {
        double greatest = 0;
        for (int at = 0; at < shifts.length; at += 3) {
            greatest = Math.max(greatest, new Vec3(shifts[at], shifts[at + 1], shifts[at + 2]).length());
        }
        return greatest;
    }

    /** Updates each face's normal and tilt vectors, and returns the warp of each entry. */
    private double[] fitPlanes() {
        double[] warps = new double[pointOfEntry.length];
        for (int face = 0; face < normals.length; face++) {
            Vec3 origin = position(firstEntry[face]);
            Vec3 u = FaceCorners.tangent(normals[face]), v = normals[face].cross(u);
            for (int i = firstEntry[face]; i < firstEntry[face + 1]; i++) {
                Vec3 offset = position(i).minus(origin);
                tiltU[i] = offset.dot(u);
                tiltV[i] = offset.dot(v);
                warps[i] = offset.dot(normals[face]);
            }
            removeMean(face, tiltU);
            removeMean(face, tiltV);
            u = u.times(normalize(face, tiltU));
            v = v.minus(u.times(removeComponent(face, tiltV, tiltU))).times(normalize(face, tiltV));
            removeMean(face, warps);
            Vec3 normal = normals[face].minus(u.times(removeComponent(face, warps, tiltU)));
            normals[face] =
                    normal.minus(v.times(removeComponent(face, warps, tiltV))).normalized();
        }
        return warps;
    }

    /**
     * Adds shifts that reduce the warps to the goal, and returns whether it succeeded. Conjugate gradients on the
     * normal equations find the shortest solution if they start from zero.
     */
    private boolean conjugateGradients(double[] warps, double goal, double maxShift) {
        double[] gradient = new double[3 * movingPoints.length], direction = new double[gradient.length];
        double[] total = new double[gradient.length], change = new double[warps.length];
        double previous = Double.POSITIVE_INFINITY;
        while (!(maxMagnitude(warps) <= goal)) {
            applyJacobianTranspose(warps, gradient);
            double squared = squaredLength(gradient), beta = squared / previous;
            for (int i = 0; i < direction.length; i++) {
                direction[i] = beta * direction[i] - gradient[i];
            }
            applyJacobian(direction, change);
            double step = squared / squaredLength(change);
            if (stepsLeft-- <= 0 || !Double.isFinite(step)) {
                return false;
            }
            addScaled(total, step, direction);
            addScaled(warps, step, change);
            if (maxMagnitude(total) > maxShift) {
                return false;
            }
            previous = squared;
        }
        for (int i = 0; i < total.length; i++) {
            shifts[3 * movingPoints[i / 3] + i % 3] += total[i];
        }
        return longestShift(shifts) <= maxShift;
    }

    /** Computes the change of each warp that a motion of the points causes. */
    private void applyJacobian(double[] motion, double[] out) {
        for (int face = 0; face < normals.length; face++) {
            Vec3 n = normals[face];
            for (int i = firstEntry[face]; i < firstEntry[face + 1]; i++) {
                int at = 3 * pointOfEntry[i];
                out[i] = n.x() * motion[at] + n.y() * motion[at + 1] + n.z() * motion[at + 2];
            }
            removeMean(face, out);
            removeComponent(face, out, tiltU);
            removeComponent(face, out, tiltV);
        }
    }

    /** The warps have had their faces' planes removed already, so the transpose need not remove them again. */
    private void applyJacobianTranspose(double[] warps, double[] out) {
        Arrays.fill(out, 0);
        for (int face = 0; face < normals.length; face++) {
            Vec3 n = normals[face];
            for (int i = firstEntry[face]; i < firstEntry[face + 1]; i++) {
                int at = 3 * pointOfEntry[i];
                out[at] += n.x() * warps[i];
                out[at + 1] += n.y() * warps[i];
                out[at + 2] += n.z() * warps[i];
            }
        }
    }

    private void removeMean(int face, double[] values) {
        double sum = 0;
        for (int i = firstEntry[face]; i < firstEntry[face + 1]; i++) {
            sum += values[i];
        }
        double mean = sum / (firstEntry[face + 1] - firstEntry[face]);
        for (int i = firstEntry[face]; i < firstEntry[face + 1]; i++) {
            values[i] -= mean;
        }
    }

    /** Removes the component along a unit vector from one face's values, and returns that component. */
    private double removeComponent(int face, double[] values, double[] unit) {
        double component = dot(values, unit, firstEntry[face], firstEntry[face + 1]);
        for (int i = firstEntry[face]; i < firstEntry[face + 1]; i++) {
            values[i] -= component * unit[i];
        }
        return component;
    }

    /**
     * Scales one face's values to unit length, and returns the factor. Collinear points have no second tilt direction,
     * so they get zeros.
     */
    private double normalize(int face, double[] values) {
        double length = Math.sqrt(dot(values, values, firstEntry[face], firstEntry[face + 1]));
        double factor = length > HullTolerances.PLANARITY * cloud.size ? 1 / length : 0;
        for (int i = firstEntry[face]; i < firstEntry[face + 1]; i++) {
            values[i] *= factor;
        }
        return factor;
    }

    private Vec3 position(int entry) {
        return cloud.at(movingPoints[pointOfEntry[entry]]).plus(shift(movingPoints[pointOfEntry[entry]]));
    }

    private Vec3 shift(int point) {
        return new Vec3(shifts[3 * point], shifts[3 * point + 1], shifts[3 * point + 2]);
    }

    private static void addScaled(double[] sum, double factor, double[] values) {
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

    private static double maxMagnitude(double[] values) {
        double greatest = 0;
        for (double value : values) {
            greatest = Math.max(greatest, Math.abs(value));
        }
        return greatest;
    }
}
