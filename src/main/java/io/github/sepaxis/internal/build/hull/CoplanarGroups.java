package io.github.sepaxis.internal.build.hull;

import io.github.sepaxis.internal.base.IntList;
import io.github.sepaxis.math.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The groups of triangles that are coplanar within a tolerance, and the points that are a corner of some group. A group
 * is measured against the plane of its largest triangle, never against a neighbour, so it cannot creep round a curve.
 */
final class CoplanarGroups {
    private static final int NONE = -1;

    /** A sliver on an edge or at a corner lies in several faces. The limit keeps the work linear. */
    private static final int MOST_GROUPS_OF_A_TRIANGLE = 4;

    /** Points that should share a plane, and roughly its unit normal. */
    static final class Facet {
        final int[] points;
        final Vec3 normal;

        Facet(int[] points, Vec3 normal) {
            this.points = points;
            this.normal = normal;
        }
    }

    private final TriangulatedHull hull;
    private final NormalizedPoints cloud;
    private final double tolerance;
    private final List<Facet> groups = new ArrayList<>();
    private final IntList members = new IntList(), points = new IntList();
    private final int[] standIn, lastSeedOfPoint, lastSeedOfTriangle, groupCount;
    private final boolean[] isCorner;

    /** For each point, a bound on its distance from the hull of the corners of a group that it is in. */
    private final double[] errorIfDropped;

    private double weldError, sliverError;

    CoplanarGroups(TriangulatedHull hull, double tolerance) {
        this.hull = hull;
        this.tolerance = tolerance;
        cloud = hull.cloud;
        standIn = unset(cloud.count());
        lastSeedOfPoint = unset(cloud.count());
        lastSeedOfTriangle = unset(hull.count());
        groupCount = new int[hull.count()];
        errorIfDropped = new double[cloud.count()];
        isCorner = new boolean[cloud.count()];
        for (int edge = 0; edge < hull.start.length; edge++) {
            if (standIn[hull.start[edge]] == NONE) {
                weldAround(edge);
            }
        }
        for (int seed : hull.largestFirst) {
            if (groupCount[seed] == 0) {
                keepCorners(seed, flood(seed));
            }
        }
    }

    int[] corners() {
        return cornersAmong(cloud.all());
    }

    /** Also drops the blunt corner of each triangle that is no wider than this, where its other two corners stay. */
    void dropSliverTips(double width) {
        boolean[] stays = new boolean[cloud.count()];
        for (int edge = 0; edge < hull.start.length; edge++) {
            int from = hull.start[edge], to = hull.start[hull.twin[edge]], tip = hull.across(edge);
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

    /** Returns a bound on how far a point lies outside the hull of the corners. */
    double error() {
        double most = 0;
        for (int point = 0; point < isCorner.length; point++) {
            most = isCorner[point] ? most : Math.max(most, errorIfDropped[point]);
        }
        return weldError + most + sliverError;
    }

    /** Returns the groups with more than three corners, those with large triangles first. */
    List<Facet> polygons() {
        List<Facet> polygons = new ArrayList<>();
        for (Facet group : groups) {
            int[] corners = cornersAmong(group.points);
            if (corners.length > 3) {
                polygons.add(new Facet(corners, group.normal));
            }
        }
        return polygons;
    }

    /** Lets an edge's start stand in for its near duplicates, of which each face would else pick another. */
    private void weldAround(int firstEdge) {
        int center = hull.start[firstEdge];
        Vec3 position = cloud.at(center);
        standIn[center] = center;
        members.size = 0;
        members.add(firstEdge);
        while (members.size > 0) {
            int first = members.pop(), edge = first;
            do {
                int back = hull.twin[edge], point = hull.start[back];
                if (standIn[point] == NONE) {
                    double squared = cloud.at(point).minus(position).lengthSquared();
                    if (4 * squared <= tolerance * tolerance) {
                        standIn[point] = center;
                        weldError = Math.max(weldError, Math.sqrt(squared));
                        members.add(back);
                    }
                }
                edge = TriangulatedHull.next(back);
            } while (edge != first);
        }
    }

    /** Collects the points around a seed that are near its plane, and tells whether a crease bounds them. */
    private boolean flood(int seed) {
        members.size = 0;
        points.size = 0;
        admit(seed, seed);
        double deepestInside = 0, shallowestOutside = Double.POSITIVE_INFINITY;
        for (int i = 0; i < members.size; i++) {
            for (int side = 0; side < 3; side++) {
                int edge = 3 * members.get(i) + side, neighbour = hull.twin[edge] / 3;
                if (lastSeedOfTriangle[neighbour] == seed) {
                    continue;
                }
                double depth = hull.depth(seed, hull.across(edge));
                if (depth > tolerance) {
                    shallowestOutside = Math.min(shallowestOutside, depth);
                } else if (groupCount[neighbour] < MOST_GROUPS_OF_A_TRIANGLE) {
                    deepestInside = Math.max(deepestInside, depth);
                    admit(neighbour, seed);
                }
            }
        }
        return shallowestOutside >= HullTolerances.CREASE * deepestInside;
    }

    private void admit(int triangle, int seed) {
        members.add(triangle);
        groupCount[triangle]++;
        lastSeedOfTriangle[triangle] = seed;
        for (int edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
            int point = standIn[hull.start[edge]];
            if (lastSeedOfPoint[point] != seed) {
                lastSeedOfPoint[point] = seed;
                points.add(point);
            }
        }
    }

    private void keepCorners(int seed, boolean isFace) {
        int[] all = points.toArray(), corners = all;
        Vec3 normal = hull.normals[seed];
        if (isFace && all.length > 3 && !normal.equals(Vec3.ZERO)) {
            groups.add(new Facet(all, normal));
            FaceCorners outline = new FaceCorners(cloud, all, normal, tolerance / 2, Integer.MAX_VALUE);
            corners = outline.corners;
            double thickness = thickness(seed, all);
            for (int point : all) {
                errorIfDropped[point] = Math.sqrt(thickness * thickness + outline.error * outline.error);
            }
        }
        for (int corner : corners) {
            isCorner[corner] = true;
        }
    }

    private double thickness(int seed, int[] group) {
        double deepest = 0;
        for (int point : group) {
            deepest = Math.max(deepest, hull.depth(seed, point));
        }
        return deepest;
    }

    private int[] cornersAmong(int[] candidates) {
        return Arrays.stream(candidates).filter(point -> isCorner[point]).toArray();
    }

    private static int[] unset(int length) {
        int[] values = new int[length];
        Arrays.fill(values, NONE);
        return values;
    }
}
