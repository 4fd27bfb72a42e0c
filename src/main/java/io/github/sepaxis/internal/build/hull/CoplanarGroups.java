package io.github.sepaxis.internal.build.hull;

import io.github.sepaxis.internal.base.IntList;
import io.github.sepaxis.math.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Finds the groups of a hull's triangles that are coplanar within a tolerance, and so the points that are real corners.
 *
 * <ol>
 *   <li>Weld points that nearly coincide.
 *   <li>From the largest triangle that is in no group yet, the seed, flood fill over the neighbours near its plane.
 *       Measuring against the seed, and never against a neighbour, keeps a group from creeping around a curved surface.
 *   <li>If a crease surrounds the group, it is a face, and only the corners of its outline are kept. Otherwise it is
 *       part of a curved surface, and all its points are kept.
 * </ol>
 */
final class CoplanarGroups {
    private static final int NONE = -1;

    /**
     * A sliver along an edge or at a corner lies in the planes of several faces, so it may join several groups. The
     * limit keeps the work linear.
     */
    private static final int MAX_GROUPS_PER_TRIANGLE = 4;

    /** Points that should be coplanar, and the approximate unit normal of their plane. */
    static final class Group {
        final int[] points;
        final Vec3 normal;

        Group(int[] points, Vec3 normal) {
            this.points = points;
            this.normal = normal;
        }
    }

    /** The points that a flood fill found, and whether the surface bends away sharply all around them. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Region(int[] points, boolean endsInCrease) {}

    private final TriangulatedHull hull;
    private final NormalizedPoints cloud;
    private final double tolerance;
    private final List<Group> groups = new ArrayList<>();

    /** Scratch lists. No method expects anything in them when it starts. */
    private final IntList queue = new IntList(), collected = new IntList();

    /** For each point, the point that represents it and its near duplicates. */
    private final int[] weldedTo;

    /** Mark what a flood fill has visited, without being cleared between fills. */
    private final int[] lastSeedOfPoint, lastSeedOfTriangle;

    /** For each triangle, the number of flood fills that have included it. */
    private final int[] groupCount;

    private final boolean[] isCorner;

    /** For each point, an upper bound on its distance from the polygon of its group's corners. */
    private final double[] errorIfDropped;

    private double weldError, sliverError;

    CoplanarGroups(TriangulatedHull hull, double tolerance) {
        this.hull = hull;
        this.tolerance = tolerance;
        cloud = hull.cloud;
        weldedTo = filledWithNone(cloud.count());
        lastSeedOfPoint = filledWithNone(cloud.count());
        lastSeedOfTriangle = filledWithNone(hull.count());
        groupCount = new int[hull.count()];
        errorIfDropped = new double[cloud.count()];
        isCorner = new boolean[cloud.count()];
        for (int edge = 0; edge < hull.start.length; edge++) {
            if (weldedTo[hull.start[edge]] == NONE) {
                weldAround(edge);
            }
        }
        for (int seed : hull.largestFirst) {
            if (groupCount[seed] == 0) {
                markCorners(seed, floodFill(seed));
            }
        }
    }

    /** Returns the points that are a corner of at least one group. */
    int[] corners() {
        return cornersAmong(cloud.all());
    }

    /**
     * Removes the blunt corner of each triangle that is no wider than this. The other two corners of that triangle are
     * then kept, so that the errors do not add up.
     */
    void dropSliverTips(double width) {
        boolean[] stays = new boolean[cloud.count()];
        for (int edge = 0; edge < hull.start.length; edge++) {
            int from = hull.start[edge], to = hull.start[hull.twin[edge]], tip = hull.oppositePoint(edge);
            if (isCorner[from] && isCorner[to] && isCorner[tip] && !stays[tip]) {
                double distance = cloud.distanceToSegment(tip, from, to);
                if (distance <= width) {
                    isCorner[tip] = false;
                    errorIfDropped[tip] = 0;
                    stays[from] = true;
                    stays[to] = true;
                    sliverError = Math.max(sliverError, distance);
                }
            }
        }
    }

    /** Returns an upper bound on how far any point lies outside the hull of the corners. */
    double error() {
        double greatest = 0;
        for (int point = 0; point < isCorner.length; point++) {
            greatest = isCorner[point] ? greatest : Math.max(greatest, errorIfDropped[point]);
        }
        return weldError + greatest + sliverError;
    }

    /**
     * Returns the corners of each group that has more than three, in the order of their seeds. Three are always
     * coplanar.
     */
    List<Group> nonTriangularGroups() {
        List<Group> result = new ArrayList<>();
        for (Group group : groups) {
            int[] corners = cornersAmong(group.points);
            if (corners.length > 3) {
                result.add(new Group(corners, group.normal));
            }
        }
        return result;
    }

    /**
     * Welds the points within half the tolerance of the start of an edge to that start. Otherwise each face that meets
     * there could pick a different one of them as its corner.
     */
    private void weldAround(int firstEdge) {
        int center = hull.start[firstEdge];
        Vec3 position = cloud.at(center);
        weldedTo[center] = center;
        queue.size = 0;
        queue.add(firstEdge);
        while (queue.size > 0) {
            int first = queue.pop(), edge = first;
            do {
                int back = hull.twin[edge], point = hull.start[back];
                if (weldedTo[point] == NONE) {
                    double squared = cloud.at(point).minus(position).lengthSquared();
                    if (4 * squared <= tolerance * tolerance) {
                        weldedTo[point] = center;
                        weldError = Math.max(weldError, Math.sqrt(squared));
                        queue.add(back);
                    }
                }
                edge = TriangulatedHull.next(back);
            } while (edge != first);
        }
    }

    /** Collects the triangles around a seed that lie within the tolerance of its plane. */
    private Region floodFill(int seed) {
        IntList triangles = queue, points = collected;
        triangles.size = 0;
        points.size = 0;
        addTriangle(seed, seed, triangles, points);
        double deepestInside = 0, shallowestOutside = Double.POSITIVE_INFINITY;
        for (int i = 0; i < triangles.size; i++) {
            for (int side = 0; side < 3; side++) {
                int edge = 3 * triangles.get(i) + side, neighbour = hull.twin[edge] / 3;
                if (lastSeedOfTriangle[neighbour] == seed) {
                    continue;
                }
                double depth = hull.depthBelow(seed, hull.oppositePoint(edge));
                if (depth > tolerance) {
                    shallowestOutside = Math.min(shallowestOutside, depth);
                } else if (groupCount[neighbour] < MAX_GROUPS_PER_TRIANGLE) {
                    deepestInside = Math.max(deepestInside, depth);
                    addTriangle(neighbour, seed, triangles, points);
                }
            }
        }
        return new Region(points.toArray(), shallowestOutside >= HullTolerances.CREASE_RATIO * deepestInside);
    }

    private void addTriangle(int triangle, int seed, IntList triangles, IntList points) {
        triangles.add(triangle);
        groupCount[triangle]++;
        lastSeedOfTriangle[triangle] = seed;
        for (int edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
            int point = weldedTo[hull.start[edge]];
            if (lastSeedOfPoint[point] != seed) {
                lastSeedOfPoint[point] = seed;
                points.add(point);
            }
        }
    }

    private void markCorners(int seed, Region region) {
        int[] all = region.points, corners = all;
        Vec3 normal = hull.normals[seed];
        if (region.endsInCrease && all.length > 3 && !normal.equals(Vec3.ZERO)) {
            groups.add(new Group(all, normal));
            FaceCorners polygon = new FaceCorners(cloud, all, normal, tolerance / 2, Integer.MAX_VALUE);
            corners = polygon.corners;
            double thickness = thickness(seed, all);
            for (int point : all) {
                errorIfDropped[point] = Math.sqrt(thickness * thickness + polygon.error * polygon.error);
            }
        }
        for (int corner : corners) {
            isCorner[corner] = true;
        }
    }

    private double thickness(int seed, int[] group) {
        double deepest = 0;
        for (int point : group) {
            deepest = Math.max(deepest, hull.depthBelow(seed, point));
        }
        return deepest;
    }

    private int[] cornersAmong(int[] candidates) {
        return Arrays.stream(candidates).filter(point -> isCorner[point]).toArray();
    }

    private static int[] filledWithNone(int length) {
        int[] values = new int[length];
        Arrays.fill(values, NONE);
        return values;
    }
}
