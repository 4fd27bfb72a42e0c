package io.github.sepaxis.internal.build.hull;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.build.hull.CoplanarGroups.Group;
import io.github.sepaxis.math.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Builds the convex hull of 3D points, with a polygon for each face even if rounding has made its points not quite
 * coplanar.
 *
 * <ol>
 *   <li>{@link InitialTetrahedron} shows whether the points are collinear, which is rejected, or flat, which needs only
 *       {@link FaceCorners}.
 *   <li>{@link Quickhull} computes the exact hull, as triangles.
 *   <li>{@link CoplanarGroups} finds the triangles that form one face but for noise, and the points that are not
 *       corners.
 *   <li>{@link FacePlanarizer} moves the corners slightly, so that those faces become planar.
 *   <li>Quickhull runs again on the moved corners, and {@link FaceMerger} joins its triangles into polygons.
 * </ol>
 *
 * <p>The steps that use a tolerance only choose and move points. The surface always comes from the exact algorithm, so
 * no tolerance can make it concave. Points are flat arrays x0, y0, z0, x1 and so on, validated by {@link InputPoints}.
 */
public final class HullBuilder {
    /** Dropping redundant points can expose further ones, but hardly ever more than twice. */
    private static final int CLEANUP_ROUNDS = 3;

    /**
     * Grouping and planarizing share one error budget. If grouping with the whole budget as its tolerance leaves too
     * little for planarizing, it is tried again with a quarter.
     */
    private static final double[] BUDGET_FRACTIONS = {1, 0.25};

    private HullBuilder() {}

    /**
     * Returns the hull of the points.
     *
     * @param ulpOfOne {@code Math.ulp(1)} of the type, float or double, in which the caller held the coordinates
     * @throws IllegalArgumentException if the points are collinear
     */
    public static HullSurface of(double[] xyz, double ulpOfOne) {
        if (xyz.length == 0) {
            throw Arguments.invalid("points", "empty", "give at least three that are not on one line");
        }
        NormalizedPoints cloud = new NormalizedPoints(xyz);
        InitialTetrahedron initial = InitialTetrahedron.of(cloud, cloud.all());
        double rounding = cloud.rounding(ulpOfOne);
        double lineWidth = Math.min(rounding, HullTolerances.MAX_LINE_WIDTH * cloud.size);
        if (initial.width() <= Math.max(lineWidth, HullTolerances.MIN_LINE_WIDTH * cloud.size)) {
            throw Arguments.invalid(
                    "the hull of " + cloud.count() + " points",
                    cloud.size == 0 ? "a single point" : "a line",
                    "give three points that are not collinear, or use a Capsule for a segment"
                            + " and a Sphere for a point");
        }
        double mergeDistance = Math.max(HullTolerances.MERGE_DISTANCE * cloud.size, rounding);
        double flatness = limitedByExtent(initial.width(), mergeDistance / 2);
        if (initial.thickness() <= flatness) {
            return flatHull(cloud, initial, flatness, Integer.MAX_VALUE);
        }
        TriangulatedHull hull = new Quickhull(cloud, cloud.all(), initial).grow(Integer.MAX_VALUE);
        return mergeNoisyFaces(
                hull, limitedByExtent(initial.thickness(), mergeDistance), planarTolerance(cloud, initial));
    }

    /** Returns the hull of at most {@code maxVertices} of a hull's vertices, by stopping Quickhull early. */
    public static HullSurface simplified(double[] vertices, int maxVertices) {
        NormalizedPoints cloud = new NormalizedPoints(vertices);
        InitialTetrahedron initial = InitialTetrahedron.of(cloud, cloud.all());
        double flatness = limitedByExtent(initial.width(), 4 * cloud.planarTolerance());
        boolean isFlat = initial.thickness() <= flatness;
        if (maxVertices < (isFlat ? 3 : 4)) {
            throw Arguments.invalid("maxVertices", maxVertices, "give at least 4, or 3 for a flat hull");
        }
        if (isFlat) {
            return flatHull(cloud, initial, flatness, maxVertices);
        }
        Quickhull quickhull = new Quickhull(cloud, cloud.all(), initial);
        TriangulatedHull hull = quickhull.grow(maxVertices);
        return finish(hull, quickhull.maxDistanceOutside(), planarTolerance(cloud, initial));
    }

    /** Returns a hull of two opposite faces, for points that lie within the tolerance of one plane. */
    private static HullSurface flatHull(
            NormalizedPoints cloud, InitialTetrahedron initial, double tolerance, int maxVertices) {
        FaceCorners polygon = new FaceCorners(cloud, cloud.all(), initial.normal(), tolerance, maxVertices);
        int[] corners = polygon.corners, reversed = new int[corners.length];
        Arrays.setAll(reversed, i -> corners[corners.length - 1 - i]);
        double[] shifts = new double[cloud.local.length];
        double highest = 0;
        for (int corner : corners) {
            double height = cloud.at(corner).minus(cloud.at(initial.a())).dot(initial.normal());
            highest = Math.max(highest, Math.abs(height));
            Vec3 shift = initial.normal().times(-height);
            for (int axis = 0; axis < 3; axis++) {
                shifts[3 * corner + axis] = shift.component(axis);
            }
        }
        int[][] faces = {corners, reversed};
        double maxError = initial.thickness() + polygon.error;
        // A new hull is projected onto its plane. One that is being simplified is planar already.
        return maxVertices < Integer.MAX_VALUE || highest <= cloud.planarTolerance()
                ? cloud.toSurface(faces, maxError + highest)
                : cloud.shifted(shifts).toSurface(faces, maxError);
    }

    /** Steps 3 to 5. If the faces cannot be made planar within the merge distance, they stay split. */
    private static HullSurface mergeNoisyFaces(TriangulatedHull hull, double mergeDistance, double planarity) {
        // Part of the merge distance is reserved for the error that finish adds.
        double budget = mergeDistance - 2 * CLEANUP_ROUNDS * planarity;
        for (double fraction : BUDGET_FRACTIONS) {
            if (fraction * budget <= planarity) {
                break;
            }
            CoplanarGroups groups = new CoplanarGroups(hull, fraction * budget);
            double maxShift = budget - groups.error();
            if (maxShift < 0) {
                continue;
            }
            List<Group> faces = groups.nonTriangularGroups();
            double[] shifts = FacePlanarizer.findShifts(hull.cloud, faces, planarity, maxShift);
            if (shifts == null) {
                shifts = FacePlanarizer.findShifts(hull.cloud, disjoint(faces, hull.cloud), planarity, maxShift);
            }
            if (shifts == null) {
                continue;
            }
            double shift = FacePlanarizer.longestShift(shifts);
            int[] corners = groups.corners();
            boolean unchanged = shift == 0 && corners.length == hull.vertexCount();
            TriangulatedHull rebuilt = unchanged ? hull : Quickhull.of(hull.cloud.shifted(shifts), corners);
            return finish(rebuilt, groups.error() + shift, planarity);
        }
        return finish(hull, 0, planarity);
    }

    /**
     * Picks groups that share no point, preferring those with many corners. Each can be made planar without affecting
     * the others.
     */
    private static List<Group> disjoint(List<Group> groups, NormalizedPoints cloud) {
        List<Group> sorted = new ArrayList<>(groups), picked = new ArrayList<>();
        sorted.sort((a, b) -> Integer.compare(b.points.length, a.points.length));
        boolean[] used = new boolean[cloud.count()];
        for (Group group : sorted) {
            if (Arrays.stream(group.points).noneMatch(point -> used[point])) {
                picked.add(group);
                Arrays.stream(group.points).forEach(point -> used[point] = true);
            }
        }
        return picked;
    }

    /**
     * Drops the points that lie on a face or an edge to within double precision, and joins the triangles into polygons.
     */
    private static HullSurface finish(TriangulatedHull triangles, double errorSoFar, double planarity) {
        TriangulatedHull hull = triangles;
        double maxError = errorSoFar;
        for (int round = 0; round < CLEANUP_ROUNDS; round++) {
            CoplanarGroups groups = new CoplanarGroups(hull, planarity);
            groups.dropSliverTips(Math.min(planarity, HullTolerances.PLANARITY * hull.cloud.size) / 4);
            int[] corners = groups.corners();
            if (corners.length == hull.vertexCount()) {
                break;
            }
            maxError += groups.error();
            hull = Quickhull.of(hull.cloud, corners);
        }
        return hull.cloud.toSurface(FaceMerger.of(hull, planarity), maxError);
    }

    private static double planarTolerance(NormalizedPoints cloud, InitialTetrahedron initial) {
        return limitedByExtent(initial.thickness() / CLEANUP_ROUNDS, cloud.planarTolerance());
    }

    private static double limitedByExtent(double extent, double tolerance) {
        return Math.min(tolerance, HullTolerances.MAX_FRACTION_OF_EXTENT * extent);
    }
}
