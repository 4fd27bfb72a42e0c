package io.github.sepaxis.internal.build.hull;

import io.github.sepaxis.internal.base.IntList;
import java.util.Arrays;
import java.util.PriorityQueue;

/**
 * Quickhull with exact decisions. Every point outside the hull so far waits at one triangle that it sees; the farthest
 * replaces all the triangles that it sees by a fan. Edges are numbered as in {@link TriangulatedHull}.
 */
final class Quickhull {
    private static final int NONE = -1;

    /** Bounds the error of a height in plain arithmetic, by the product of the three vectors' 1-norms. */
    private static final double ROUNDING = 1e-15;

    private final NormalizedPoints cloud;
    private final double[] xyz;
    private final Orientation3D determinant;
    private final int[] nextWaiting;
    private final int[] fanTriangleFrom;
    private final PriorityQueue<Candidate> candidates = new PriorityQueue<>();
    private final IntList free = new IntList(), visible = new IntList(), fan = new IntList();
    private int[] start = new int[0], twin = new int[0];

    /** For each triangle, the head of its list of waiting points, which is the farthest of them. */
    private int[] firstWaiting = new int[0];

    /** For each triangle: its cross product, the error of a height per unit of distance, and the greatest height. */
    private double[] planes = new double[0];

    private boolean[] removed = new boolean[0];
    private int slots;

    private record Candidate(double distance, int triangle, int point) implements Comparable<Candidate> {
        @Override
        public int compareTo(Candidate other) {
            int order = Double.compare(other.distance, distance);
            return order != 0 ? order : Integer.compare(point, other.point);
        }
    }

    /** Starts from the seed's tetrahedron, which must have a volume. */
    Quickhull(NormalizedPoints cloud, int[] points, InitialTetrahedron seed) {
        this.cloud = cloud;
        xyz = cloud.local;
        determinant = new Orientation3D(cloud);
        nextWaiting = new int[cloud.count()];
        fanTriangleFrom = new int[cloud.count()];
        boolean seen = determinant.of(seed.a(), seed.b(), seed.c(), seed.d()) > 0;
        int base = create(seed.a(), seen ? seed.c() : seed.b(), seen ? seed.b() : seed.c());
        for (int edge = 0; edge < 3; edge++) {
            raise(edge, seed.d());
        }
        closeFan();
        fan.add(base);
        for (int point : points) {
            assign(point);
        }
        offerFan();
    }

    static TriangulatedHull of(NormalizedPoints cloud, int[] points) {
        return new Quickhull(cloud, points, InitialTetrahedron.of(cloud, points)).grow(Integer.MAX_VALUE);
    }

    /** Adds the farthest point until none is outside, or the hull has this many vertices. */
    TriangulatedHull grow(int maxVertices) {
        while (!candidates.isEmpty() && (slots - free.size) / 2 + 2 < maxVertices) {
            Candidate next = candidates.remove();
            if (!removed[next.triangle] && firstWaiting[next.triangle] == next.point) {
                insert(next.point, next.triangle);
            }
        }
        return compacted();
    }

    /** Returns a bound on how far outside the hull the points are that {@link #grow} left waiting. */
    double leftOutside() {
        double most = 0;
        for (int t = 0; t < slots; t++) {
            for (int point = firstWaiting[t]; !removed[t] && point != NONE; point = nextWaiting[point]) {
                most = Math.max(most, distanceByDescent(t, point));
            }
        }
        return most;
    }

    /** Walks from a triangle to ever nearer neighbours. Wherever that ends, it bounds the distance to the hull. */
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

    private void insert(int apex, int firstSeen) {
        visible.size = 0;
        fan.size = 0;
        visible.add(firstSeen);
        removed[firstSeen] = true;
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
                    raise(outer, apex);
                }
            }
        }
        closeFan();
        for (int i = 0; i < visible.size; i++) {
            int point = firstWaiting[visible.get(i)];
            while (point != NONE) {
                int following = nextWaiting[point];
                if (point != apex) {
                    assign(point);
                }
                point = following;
            }
            free.add(visible.get(i));
        }
        offerFan();
    }

    /** Adds the triangle between an edge of the horizon and the apex. */
    private void raise(int outer, int apex) {
        int from = start[TriangulatedHull.next(outer)];
        int triangle = create(from, start[outer], apex);
        join(3 * triangle, outer);
        fanTriangleFrom[from] = triangle;
        fan.add(triangle);
    }

    private void closeFan() {
        for (int i = 0; i < fan.size; i++) {
            int rising = 3 * fan.get(i) + 1;
            join(rising, 3 * fanTriangleFrom[start[rising]] + 2);
        }
    }

    private void join(int edge, int other) {
        twin[edge] = other;
        twin[other] = edge;
    }

    /** A point that saw a removed triangle and sees none of the fan is inside for good. */
    private void assign(int point) {
        for (int i = 0; i < fan.size; i++) {
            int triangle = fan.get(i);
            double height = height(triangle, point);
            if (height > planes[5 * triangle + 4]) {
                planes[5 * triangle + 4] = height;
                nextWaiting[point] = firstWaiting[triangle];
                firstWaiting[triangle] = point;
                return;
            } else if (height > 0) {
                nextWaiting[point] = nextWaiting[firstWaiting[triangle]];
                nextWaiting[firstWaiting[triangle]] = point;
                return;
            }
        }
    }

    private void offerFan() {
        for (int i = 0; i < fan.size; i++) {
            int triangle = fan.get(i), at = 5 * triangle;
            if (firstWaiting[triangle] != NONE) {
                double x = planes[at], y = planes[at + 1], z = planes[at + 2];
                double distance = planes[at + 4] / Math.sqrt(x * x + y * y + z * z);
                candidates.add(new Candidate(distance, triangle, firstWaiting[triangle]));
            }
        }
    }

    /** Returns the point's height over the triangle times twice its area. The sign is exact. */
    private double height(int triangle, int point) {
        int a = start[3 * triangle], at = 5 * triangle;
        double x = xyz[3 * point] - xyz[3 * a];
        double y = xyz[3 * point + 1] - xyz[3 * a + 1];
        double z = xyz[3 * point + 2] - xyz[3 * a + 2];
        double height = planes[at] * x + planes[at + 1] * y + planes[at + 2] * z;
        return Math.abs(height) > planes[at + 3] * norm(x, y, z)
                ? height
                : determinant.of(a, start[3 * triangle + 1], start[3 * triangle + 2], point);
    }

    private int create(int a, int b, int c) {
        int triangle = free.size > 0 ? free.pop() : slots++;
        if (triangle == removed.length) {
            int capacity = 2 * triangle + 16;
            start = Arrays.copyOf(start, 3 * capacity);
            twin = Arrays.copyOf(twin, 3 * capacity);
            planes = Arrays.copyOf(planes, 5 * capacity);
            firstWaiting = Arrays.copyOf(firstWaiting, capacity);
            removed = Arrays.copyOf(removed, capacity);
        }
        start[3 * triangle] = a;
        start[3 * triangle + 1] = b;
        start[3 * triangle + 2] = c;
        removed[triangle] = false;
        firstWaiting[triangle] = NONE;
        double ux = xyz[3 * b] - xyz[3 * a], uy = xyz[3 * b + 1] - xyz[3 * a + 1], uz = xyz[3 * b + 2] - xyz[3 * a + 2];
        double vx = xyz[3 * c] - xyz[3 * a], vy = xyz[3 * c + 1] - xyz[3 * a + 1], vz = xyz[3 * c + 2] - xyz[3 * a + 2];
        planes[5 * triangle] = uy * vz - uz * vy;
        planes[5 * triangle + 1] = uz * vx - ux * vz;
        planes[5 * triangle + 2] = ux * vy - uy * vx;
        planes[5 * triangle + 3] = ROUNDING * norm(ux, uy, uz) * norm(vx, vy, vz);
        planes[5 * triangle + 4] = 0;
        return triangle;
    }

    private static double norm(double x, double y, double z) {
        return Math.abs(x) + Math.abs(y) + Math.abs(z);
    }

    private TriangulatedHull compacted() {
        int[] renumbered = new int[slots];
        int count = 0;
        for (int t = 0; t < slots; t++) {
            renumbered[t] = removed[t] ? NONE : count++;
        }
        int[] starts = new int[3 * count], twins = new int[3 * count];
        for (int edge = 0, at = 0; edge < 3 * slots; edge++) {
            if (!removed[edge / 3]) {
                starts[at] = start[edge];
                twins[at++] = 3 * renumbered[twin[edge] / 3] + twin[edge] % 3;
            }
        }
        return new TriangulatedHull(cloud, starts, twins);
    }
}
