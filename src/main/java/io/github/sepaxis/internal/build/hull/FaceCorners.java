package io.github.sepaxis.internal.build.hull;

import io.github.sepaxis.internal.build.polygon.PlanarHull;
import io.github.sepaxis.math.Vec3;
import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;

/** The corners of nearly coplanar points, seen along their normal, without those that are nearly on a side. */
final class FaceCorners {
    /** Adding and subtracting this puts coordinates on a grid, where ties are cheap to decide. */
    private static final double GRID = 12;

    /** The corners, counter-clockwise about the normal. */
    final int[] corners;

    /** How far outside the corners' polygon a point lies at most, within the plane. */
    final double error;

    private final double[] xy;
    private final int[] ring;

    /** A stretch of the ring, and the position between its ends that is farthest from its chord. */
    private record Arc(int from, int to, int farthest, double bulge) {}

    FaceCorners(NormalizedPoints cloud, int[] points, Vec3 normal, double tolerance, int maxCorners) {
        xy = projected(cloud, points, normal);
        ring = PlanarHull.corners(xy);
        int[] positions = withoutStraightCorners(split(tolerance, maxCorners), tolerance);
        double most = 0;
        corners = new int[positions.length];
        for (int i = 0; i < positions.length; i++) {
            corners[i] = points[ring[positions[i]]];
            most = Math.max(most, arc(positions[i], positions[(i + 1) % positions.length]).bulge);
        }
        error = most;
    }

    /** Returns a unit vector at right angles to a unit vector. */
    static Vec3 tangent(Vec3 normal) {
        return normal.cross(Math.abs(normal.x()) < 0.6 ? Vec3.UNIT_X : Vec3.UNIT_Y)
                .normalized();
    }

    private static double[] projected(NormalizedPoints cloud, int[] points, Vec3 normal) {
        Vec3 origin = cloud.at(points[0]), u = tangent(normal), v = normal.cross(u);
        double[] xy = new double[2 * points.length];
        for (int i = 0; i < points.length; i++) {
            Vec3 offset = cloud.at(points[i]).minus(origin);
            xy[2 * i] = (offset.dot(u) + GRID) - GRID;
            xy[2 * i + 1] = (offset.dot(v) + GRID) - GRID;
        }
        return xy;
    }

    /** Douglas and Peucker's splitting, the greatest bulge first, from two corners that are far apart. */
    private int[] split(double tolerance, int maxCorners) {
        int first = arc(0, 0).farthest, second = arc(first, first).farthest;
        PriorityQueue<Arc> arcs = new PriorityQueue<>(
                Comparator.comparingDouble((Arc arc) -> -arc.bulge).thenComparingInt(Arc::from));
        arcs.add(arc(first, second));
        arcs.add(arc(second, first));
        while (arcs.size() < maxCorners && arcs.element().bulge > tolerance) {
            Arc widest = arcs.remove();
            arcs.add(arc(widest.from, widest.farthest));
            arcs.add(arc(widest.farthest, widest.to));
        }
        return arcs.stream().mapToInt(Arc::from).sorted().toArray();
    }

    /** Where a side is parallel to a chord, splitting may have picked a point in its middle. */
    private int[] withoutStraightCorners(int[] positions, double tolerance) {
        int[] kept = new int[positions.length];
        int count = 0;
        for (int i = 0; i < positions.length; i++) {
            int before = count > 0 ? kept[count - 1] : positions[positions.length - 1];
            int after = i + 1 < positions.length ? positions[i + 1] : kept[0];
            if (count + positions.length - i <= 3 || arc(before, after).bulge > tolerance) {
                kept[count++] = positions[i];
            }
        }
        return Arrays.copyOf(kept, count);
    }

    private Arc arc(int from, int to) {
        int farthest = from;
        double bulge = 0;
        for (int i = (from + 1) % ring.length; i != to; i = (i + 1) % ring.length) {
            double distance = PlanarHull.distance(xy, ring[i], ring[from], ring[to]);
            if (distance > bulge) {
                bulge = distance;
                farthest = i;
            }
        }
        return new Arc(from, to, farthest, bulge);
    }
}
