package io.github.sepaxis.internal.build.hull;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.build.hull.CoplanarGroups.Facet;
import io.github.sepaxis.math.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Builds convex hulls. Points are flat arrays x0, y0, z0, x1 and so on, already checked to be in range. */
public final class HullBuilder {
    /** Dropping points can bare further surplus ones, though hardly ever twice. */
    private static final int TIDYING_ROUNDS = 3;

    /** Merging is tried with these shares of the allowance, until its errors together fit into the whole. */
    private static final double[] MERGING_SHARES = {1, 0.25};

    private HullBuilder() {}

    /**
     * Returns the hull, with faces merged that only rounding has split.
     *
     * @param precision the last place of 1 in the type that the coordinates came in
     * @throws IllegalArgumentException if the points are collinear
     */
    public static HullSurface of(double[] xyz, double precision) {
        if (xyz.length == 0) {
            throw Arguments.invalid("points", "empty", "give at least three that are not on one line");
        }
        NormalizedPoints cloud = new NormalizedPoints(xyz);
        InitialTetrahedron seed = InitialTetrahedron.of(cloud, cloud.all());
        double rounding = cloud.rounding(precision);
        double lineWidth = Math.min(rounding, HullTolerances.WIDEST_LINE * cloud.size);
        if (seed.width() <= Math.max(lineWidth, HullTolerances.COLLINEAR * cloud.size)) {
            throw Arguments.invalid(
                    "the hull of " + cloud.count() + " points",
                    cloud.size == 0 ? "a single point" : "a line",
                    "give three points that are not collinear, or use a Capsule for a segment and a Sphere for a point");
        }
        double allowance = Math.max(HullTolerances.MOVE * cloud.size, rounding);
        double flatness = within(seed.width(), allowance / 2);
        if (seed.thickness() <= flatness) {
            return flat(cloud, seed, flatness, Integer.MAX_VALUE);
        }
        TriangulatedHull hull = new Quickhull(cloud, cloud.all(), seed).grow(Integer.MAX_VALUE);
        return merged(hull, within(seed.thickness(), allowance), planarTolerance(cloud, seed));
    }

    /** Returns the hull of at most so many of a hull's vertices, chosen farthest first. */
    public static HullSurface simplified(double[] vertices, int maxVertices) {
        NormalizedPoints cloud = new NormalizedPoints(vertices);
        InitialTetrahedron seed = InitialTetrahedron.of(cloud, cloud.all());
        double flatness = within(seed.width(), 4 * cloud.planarTolerance());
        boolean isFlat = seed.thickness() <= flatness;
        if (maxVertices < (isFlat ? 3 : 4)) {
            throw Arguments.invalid("maxVertices", maxVertices, "give at least 4, or 3 for a flat hull");
        }
        if (isFlat) {
            return flat(cloud, seed, flatness, maxVertices);
        }
        Quickhull quickhull = new Quickhull(cloud, cloud.all(), seed);
        TriangulatedHull hull = quickhull.grow(maxVertices);
        return finished(hull, quickhull.leftOutside(), planarTolerance(cloud, seed));
    }

    private static HullSurface flat(
            NormalizedPoints cloud, InitialTetrahedron seed, double tolerance, int maxVertices) {
        FaceCorners outline = new FaceCorners(cloud, cloud.all(), seed.normal(), tolerance, maxVertices);
        int[] ring = outline.corners, reversed = new int[ring.length];
        Arrays.setAll(reversed, i -> ring[ring.length - 1 - i]);
        double[] shifts = new double[cloud.local.length];
        double highest = 0;
        for (int corner : ring) {
            double height = cloud.at(corner).minus(cloud.at(seed.a())).dot(seed.normal());
            highest = Math.max(highest, Math.abs(height));
            Vec3 shift = seed.normal().times(-height);
            for (int axis = 0; axis < 3; axis++) {
                shifts[3 * corner + axis] = shift.component(axis);
            }
        }
        int[][] faces = {ring, reversed};
        double moved = seed.thickness() + outline.error;
        // Only a new hull is projected; a simplified one is planar already.
        return maxVertices < Integer.MAX_VALUE || highest <= cloud.planarTolerance()
                ? cloud.mesh(faces, moved + highest)
                : cloud.shifted(shifts).mesh(faces, moved);
    }

    private static HullSurface merged(TriangulatedHull hull, double allowance, double planar) {
        // The rest is kept for the errors of finishing.
        double budget = allowance - 2 * TIDYING_ROUNDS * planar;
        for (double share : MERGING_SHARES) {
            if (share * budget <= planar) {
                break;
            }
            CoplanarGroups facets = new CoplanarGroups(hull, share * budget);
            double maxShift = budget - facets.error();
            if (maxShift < 0) {
                continue;
            }
            List<Facet> polygons = facets.polygons();
            FacePlanarizer flattening = new FacePlanarizer(hull.cloud, polygons);
            if (!flattening.solve(planar, maxShift)) {
                flattening = new FacePlanarizer(hull.cloud, disjoint(polygons, hull.cloud));
                if (!flattening.solve(planar, maxShift)) {
                    continue;
                }
            }
            double shift = flattening.longestShift();
            int[] corners = facets.corners();
            boolean unchanged = shift == 0 && corners.length == hull.vertexCount();
            TriangulatedHull rebuilt = unchanged ? hull : Quickhull.of(hull.cloud.shifted(flattening.shifts), corners);
            return finished(rebuilt, facets.error() + shift, planar);
        }
        return finished(hull, 0, planar);
    }

    /** Picks facets that share no point, most corners first. Each can be flattened by itself. */
    private static List<Facet> disjoint(List<Facet> facets, NormalizedPoints cloud) {
        List<Facet> sorted = new ArrayList<>(facets), picked = new ArrayList<>();
        sorted.sort((a, b) -> Integer.compare(b.points.length, a.points.length));
        boolean[] used = new boolean[cloud.count()];
        for (Facet facet : sorted) {
            if (Arrays.stream(facet.points).noneMatch(point -> used[point])) {
                picked.add(facet);
                Arrays.stream(facet.points).forEach(point -> used[point] = true);
            }
        }
        return picked;
    }

    /** Drops the points that lie on faces and edges as far as doubles can tell, and joins the triangles. */
    private static HullSurface finished(TriangulatedHull triangles, double movedSoFar, double planar) {
        TriangulatedHull hull = triangles;
        double moved = movedSoFar;
        for (int round = 0; round < TIDYING_ROUNDS; round++) {
            CoplanarGroups facets = new CoplanarGroups(hull, planar);
            facets.dropSliverTips(Math.min(planar, HullTolerances.PLANAR * hull.cloud.size) / 4);
            int[] corners = facets.corners();
            if (corners.length == hull.vertexCount()) {
                break;
            }
            moved += facets.error();
            hull = Quickhull.of(hull.cloud, corners);
        }
        return hull.cloud.mesh(FaceMerger.of(hull, planar), moved);
    }

    private static double planarTolerance(NormalizedPoints cloud, InitialTetrahedron seed) {
        return within(seed.thickness() / TIDYING_ROUNDS, cloud.planarTolerance());
    }

    private static double within(double extent, double tolerance) {
        return Math.min(tolerance, HullTolerances.SHARE_OF_EXTENT * extent);
    }
}
