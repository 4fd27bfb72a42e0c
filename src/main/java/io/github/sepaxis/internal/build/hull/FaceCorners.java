package io.github.sepaxis.internal.build.hull;

import io.github.sepaxis.internal.build.polygon.PlanarHull;
import io.github.sepaxis.math.Vec3;
import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;

/**
 * Finds the corners of the convex polygon that nearly coplanar points form, leaving out points that lie nearly on a
 * side.
 *
 * <ol>
 *   <li>Project the points onto their plane and take the exact 2D hull.
 *   <li>Simplify that hull with the Douglas-Peucker algorithm, down to a tolerance or a number of corners.
 *   <li>Remove the corners that turn out to be unnecessary.
 * </ol>
 */
final class FaceCorners {
    /**
     * Adding and then subtracting this rounds a coordinate to a grid of about 2e-15. Differences on that grid are
     * exact, which spares the 2D orientation test its slow path. It must exceed every projected coordinate, and a
     * larger value would make the grid coarser.
     */
    private static final double GRID_SNAP = 12;

    /** The corners, counter-clockwise about the normal. */
    final int[] corners;

    /** The greatest distance, within the plane, by which a point lies outside the polygon. */
    final double error;

    private final double[] xy;

    /** The exact 2D hull, counter-clockwise. A position is an index into this array. */
    private final int[] hullPoints;

    /** The part of the hull between two positions, with the position farthest from its chord and that distance. */
    private record Arc(int from, int to, int farthest, double deviation) {}

    FaceCorners(NormalizedPoints cloud, int[] points, Vec3 normal, double tolerance, int maxCorners) {
        xy = projected(cloud, points, normal);
        hullPoints = PlanarHull.corners(xy);
        int[] positions = withoutStraightCorners(douglasPeucker(tolerance, maxCorners), tolerance);
        double greatest = 0;
        corners = new int[positions.length];
        for (int i = 0; i < positions.length; i++) {
            corners[i] = points[hullPoints[positions[i]]];
            greatest = Math.max(greatest, arc(positions[i], positions[(i + 1) % positions.length]).deviation);
        }
        error = greatest;
    }

    /** Returns a unit vector perpendicular to a unit normal. */
    static Vec3 tangent(Vec3 normal) {
        return normal.cross(Math.abs(normal.x()) < 0.6 ? Vec3.UNIT_X : Vec3.UNIT_Y)
                .normalized();
    }

    private static double[] projected(NormalizedPoints cloud, int[] points, Vec3 normal) {
        Vec3 origin = cloud.at(points[0]), u = tangent(normal), v = normal.cross(u);
        double[] xy = new double[2 * points.length];
        for (int i = 0; i < points.length; i++) {
            Vec3 offset = cloud.at(points[i]).minus(origin);
            xy[2 * i] = (offset.dot(u) + GRID_SNAP) - GRID_SNAP;
            xy[2 * i + 1] = (offset.dot(v) + GRID_SNAP) - GRID_SNAP;
        }
        return xy;
    }

    /** Starts from two corners that are far apart, and keeps splitting the arc that deviates most from its chord. */
    private int[] douglasPeucker(double tolerance, int maxCorners) {
        int first = arc(0, 0).farthest, second = arc(first, first).farthest;
        PriorityQueue<Arc> arcs = new PriorityQueue<>(
                Comparator.comparingDouble((Arc arc) -> -arc.deviation).thenComparingInt(Arc::from));
        arcs.add(arc(first, second));
        arcs.add(arc(second, first));
        while (arcs.size() < maxCorners && arcs.element().deviation > tolerance) {
            Arc worst = arcs.remove();
            arcs.add(arc(worst.from, worst.farthest));
            arcs.add(arc(worst.farthest, worst.to));
        }
        return arcs.stream().mapToInt(Arc::from).sorted().toArray();
    }

    /**
     * If a side is parallel to a chord, all its points are equally far from it, so the split may have picked one in the
     * middle of the side. This removes such points.
     */
    private int[] withoutStraightCorners(int[] positions, double tolerance) {
        int[] kept = new int[positions.length];
        int count = 0;
        for (int i = 0; i < positions.length; i++) {
            int before = count > 0 ? kept[count - 1] : positions[positions.length - 1];
            int after = i + 1 < positions.length ? positions[i + 1] : kept[0];
            if (count + positions.length - i <= 3 || arc(before, after).deviation > tolerance) {
                kept[count++] = positions[i];
            }
        }
        return Arrays.copyOf(kept, count);
    }

    private Arc arc(int from, int to) {
        int farthest = from;
        double deviation = 0;
        for (int i = (from + 1) % hullPoints.length; i != to; i = (i + 1) % hullPoints.length) {
            double distance = PlanarHull.distance(xy, hullPoints[i], hullPoints[from], hullPoints[to]);
            if (distance > deviation) {
                deviation = distance;
                farthest = i;
            }
        }
        return new Arc(from, to, farthest, deviation);
    }
}
