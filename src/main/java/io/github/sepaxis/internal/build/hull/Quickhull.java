package io.github.sepaxis.internal.build.hull;

import io.github.sepaxis.internal.base.IntList;
import java.util.Arrays;
import java.util.PriorityQueue;

/**
 * Computes the convex hull of 3D points as triangles, by the Quickhull algorithm.
 *
 * <ol>
 *   <li>Start with a tetrahedron. Put each point outside it into the outside set of one triangle that it can see.
 *   <li>Take the point that is farthest above its triangle, and remove every triangle that it can see. The rim of the
 *       hole is the horizon.
 *   <li>Close the hole with a fan of triangles from the horizon to that point.
 *   <li>Distribute the outside sets of the removed triangles over the fan, and repeat from step 2.
 * </ol>
 *
 * <p>Visibility is decided exactly, so the horizon is always one simple loop and nothing needs repair. Half-edges are
 * numbered as in {@link TriangulatedHull}.
 */
final class Quickhull {
    private static final int NONE = -1;

    /**
     * Bounds the rounding error of a height, relative to the product of the 1-norms of its three vectors. A height
     * within this bound is recomputed exactly. If smaller, a sign could be wrong. A larger value would only cost time.
     */
    private static final double HEIGHT_ERROR = 1e-15;

    /** The layout of {@link #planes}: x, y and z of a triangle's unnormalised normal, and then these two. */
    private static final int ERROR_BOUND = 3, MAX_HEIGHT = 4, PLANE_STRIDE = 5;

    private final NormalizedPoints cloud;
    private final double[] xyz;
    private final Orientation3D orientation;

    /** For each point, the next point in the same outside set. */
    private final int[] nextOutside;

    /** For each point on the horizon, the fan triangle whose horizon edge starts there. */
    private final int[] fanTriangleFrom;

    /** The farthest point of each outside set. Entries for removed triangles are skipped when they come up. */
    private final PriorityQueue<Candidate> candidates = new PriorityQueue<>();

    private final IntList freeSlots = new IntList(), visible = new IntList(), fan = new IntList();
    private int[] start = new int[0], twin = new int[0];

    /** For each triangle, the first point of its outside set, which is always the farthest. */
    private int[] firstOutside = new int[0];

    /** For each triangle: its cross product, the error of a height per unit of distance, and the greatest height. */
    private double[] planes = new double[0];

    private boolean[] removed = new boolean[0];
    private int slotCount;

    private record Candidate(double distance, int triangle, int point) implements Comparable<Candidate> {
        @Override
        public int compareTo(Candidate other) {
            int order = Double.compare(other.distance, distance);
            return order != 0 ? order : Integer.compare(point, other.point);
        }
    }

    /** Starts from a tetrahedron, which must have a nonzero volume. */
    Quickhull(NormalizedPoints cloud, int[] points, InitialTetrahedron initial) {
        this.cloud = cloud;
        xyz = cloud.local;
        orientation = new Orientation3D(cloud);
        nextOutside = new int[cloud.count()];
        fanTriangleFrom = new int[cloud.count()];
        boolean isInsideOut = orientation.of(initial.a(), initial.b(), initial.c(), initial.d()) > 0;
        int base = createTriangle(
                initial.a(), isInsideOut ? initial.c() : initial.b(), isInsideOut ? initial.b() : initial.c());
        for (int edge = 0; edge < 3; edge++) {
            addFanTriangle(edge, initial.d());
        }
        linkFan();
        fan.add(base);
        for (int point : points) {
            assignToFan(point);
        }
        enqueueFan();
    }

    static TriangulatedHull of(NormalizedPoints cloud, int[] points) {
        return new Quickhull(cloud, points, InitialTetrahedron.of(cloud, points)).grow(Integer.MAX_VALUE);
    }

    /** Adds points, farthest first, until none is outside or the hull has this many vertices. */
    TriangulatedHull grow(int maxVertices) {
        // By Euler's formula, a closed surface of n triangles has n / 2 + 2 vertices.
        while (!candidates.isEmpty() && (slotCount - freeSlots.size) / 2 + 2 < maxVertices) {
            Candidate next = candidates.remove();
            if (!removed[next.triangle] && firstOutside[next.triangle] == next.point) {
                insert(next.point, next.triangle);
            }
        }
        return compacted();
    }

    /** Returns an upper bound on the distance from the hull to any point that has not been added. */
    double maxDistanceOutside() {
        double greatest = 0;
        for (int t = 0; t < slotCount; t++) {
            for (int point = firstOutside[t]; !removed[t] && point != NONE; point = nextOutside[point]) {
                greatest = Math.max(greatest, distanceByDescent(t, point));
            }
        }
        return greatest;
    }

    /**
     * Walks from a triangle to ever nearer neighbours. A local minimum is good enough, because the distance to any
     * triangle is an upper bound on the distance to the hull.
     */
    private double distanceByDescent(int first, int point) {
        int nearest = first, current = NONE;
        double least = distance(first, point);
        while (nearest != current) {
            current = nearest;
            for (int edge = 3 * current; edge < 3 * current + 3; edge++) {
                double distance = distance(twin[edge] / 3, point);
                if (distance < least) {
                    least = distance;
                    nearest = twin[edge] / 3;
                }
            }
        }
        return least;
    }

    private double distance(int triangle, int point) {
        return cloud.distanceToTriangle(point, start[3 * triangle], start[3 * triangle + 1], start[3 * triangle + 2]);
    }

    /** Steps 2 to 4: replaces the triangles that the apex can see by a fan. */
    private void insert(int apex, int firstVisible) {
        visible.size = 0;
        fan.size = 0;
        visible.add(firstVisible);
        removed[firstVisible] = true;
        for (int i = 0; i < visible.size; i++) {
            for (int side = 0; side < 3; side++) {
                int outer = twin[3 * visible.get(i) + side], neighbour = outer / 3;
                if (removed[neighbour]) {
                    continue;
                }
                if (height(neighbour, apex) > 0) {
                    removed[neighbour] = true;
                    visible.add(neighbour);
                } else {
                    addFanTriangle(outer, apex);
                }
            }
        }
        linkFan();
        for (int i = 0; i < visible.size; i++) {
            int point = firstOutside[visible.get(i)];
            while (point != NONE) {
                int following = nextOutside[point];
                if (point != apex) {
                    assignToFan(point);
                }
                point = following;
            }
            freeSlots.add(visible.get(i));
        }
        enqueueFan();
    }

    /**
     * Adds the triangle between the apex and a horizon edge, given as the half-edge {@code outer} of the triangle that
     * stays.
     */
    private void addFanTriangle(int outer, int apex) {
        int from = start[TriangulatedHull.next(outer)];
        int triangle = createTriangle(from, start[outer], apex);
        pairTwins(3 * triangle, outer);
        fanTriangleFrom[from] = triangle;
        fan.add(triangle);
    }

    /** Makes neighbouring triangles of the fan twins along their edges to the apex. */
    private void linkFan() {
        for (int i = 0; i < fan.size; i++) {
            int rising = 3 * fan.get(i) + 1;
            pairTwins(rising, 3 * fanTriangleFrom[start[rising]] + 2);
        }
    }

    private void pairTwins(int edge, int other) {
        twin[edge] = other;
        twin[other] = edge;
    }

    /**
     * Puts a point into the outside set of the first fan triangle that it can see. If it sees none, it is inside the
     * hull and is dropped.
     */
    private void assignToFan(int point) {
        for (int i = 0; i < fan.size; i++) {
            int triangle = fan.get(i);
            double height = height(triangle, point);
            if (height > planes[PLANE_STRIDE * triangle + MAX_HEIGHT]) {
                planes[PLANE_STRIDE * triangle + MAX_HEIGHT] = height;
                nextOutside[point] = firstOutside[triangle];
                firstOutside[triangle] = point;
                return;
            } else if (height > 0) {
                nextOutside[point] = nextOutside[firstOutside[triangle]];
                nextOutside[firstOutside[triangle]] = point;
                return;
            }
        }
    }

    private void enqueueFan() {
        for (int i = 0; i < fan.size; i++) {
            int triangle = fan.get(i), at = PLANE_STRIDE * triangle;
            if (firstOutside[triangle] != NONE) {
                double x = planes[at], y = planes[at + 1], z = planes[at + 2];
                double distance = planes[at + MAX_HEIGHT] / Math.sqrt(x * x + y * y + z * z);
                candidates.add(new Candidate(distance, triangle, firstOutside[triangle]));
            }
        }
    }

    /** Returns the point's height over the triangle times twice its area. The sign is exact. */
    private double height(int triangle, int point) {
        int a = start[3 * triangle], at = PLANE_STRIDE * triangle;
        double x = xyz[3 * point] - xyz[3 * a];
        double y = xyz[3 * point + 1] - xyz[3 * a + 1];
        double z = xyz[3 * point + 2] - xyz[3 * a + 2];
        double height = planes[at] * x + planes[at + 1] * y + planes[at + 2] * z;
        return Math.abs(height) > planes[at + ERROR_BOUND] * sumOfMagnitudes(x, y, z)
                ? height
                : orientation.of(a, start[3 * triangle + 1], start[3 * triangle + 2], point);
    }

    private int createTriangle(int a, int b, int c) {
        int triangle = freeSlots.size > 0 ? freeSlots.pop() : slotCount++;
        if (triangle == removed.length) {
            int capacity = 2 * triangle + 16;
            start = Arrays.copyOf(start, 3 * capacity);
            twin = Arrays.copyOf(twin, 3 * capacity);
            planes = Arrays.copyOf(planes, PLANE_STRIDE * capacity);
            firstOutside = Arrays.copyOf(firstOutside, capacity);
            removed = Arrays.copyOf(removed, capacity);
        }
        start[3 * triangle] = a;
        start[3 * triangle + 1] = b;
        start[3 * triangle + 2] = c;
        removed[triangle] = false;
        firstOutside[triangle] = NONE;
        double ux = xyz[3 * b] - xyz[3 * a], uy = xyz[3 * b + 1] - xyz[3 * a + 1], uz = xyz[3 * b + 2] - xyz[3 * a + 2];
        double vx = xyz[3 * c] - xyz[3 * a], vy = xyz[3 * c + 1] - xyz[3 * a + 1], vz = xyz[3 * c + 2] - xyz[3 * a + 2];
        planes[PLANE_STRIDE * triangle] = uy * vz - uz * vy;
        planes[PLANE_STRIDE * triangle + 1] = uz * vx - ux * vz;
        planes[PLANE_STRIDE * triangle + 2] = ux * vy - uy * vx;
        planes[PLANE_STRIDE * triangle + ERROR_BOUND] =
                HEIGHT_ERROR * sumOfMagnitudes(ux, uy, uz) * sumOfMagnitudes(vx, vy, vz);
        planes[PLANE_STRIDE * triangle + MAX_HEIGHT] = 0;
        return triangle;
    }

    private static double sumOfMagnitudes(double x, double y, double z) {
        return Math.abs(x) + Math.abs(y) + Math.abs(z);
    }

    private TriangulatedHull compacted() {
        int[] renumbered = new int[slotCount];
        int count = 0;
        for (int t = 0; t < slotCount; t++) {
            renumbered[t] = removed[t] ? NONE : count++;
        }
        int[] starts = new int[3 * count], twins = new int[3 * count];
        for (int edge = 0, at = 0; edge < 3 * slotCount; edge++) {
            if (!removed[edge / 3]) {
                starts[at] = start[edge];
                twins[at++] = 3 * renumbered[twin[edge] / 3] + twin[edge] % 3;
            }
        }
        return new TriangulatedHull(cloud, starts, twins);
    }
}
