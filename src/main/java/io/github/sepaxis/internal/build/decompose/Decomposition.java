package io.github.sepaxis.internal.build.decompose;

import io.github.sepaxis.internal.build.decompose.BoundaryFinder.Crossing;
import io.github.sepaxis.internal.build.polygon.Coordinates;
import java.util.List;
import java.util.Objects;

/**
 * Splits an outline into convex pieces, in O(n log n) time. The outline may touch itself, but not cross itself.
 *
 * <ol>
 *   <li>{@link BoundaryFinder} finds the segments that separate inside from outside, and detects crossings.
 *   <li>{@link SweepLineTriangulator} fills the inside with triangles.
 *   <li>{@link DelaunayFlips} improves their shapes.
 *   <li>{@link HertelMehlhorn} merges them into convex polygons.
 * </ol>
 *
 * <p>Vertices closer than a tolerance are welded, and a corner that is dented by less counts as straight. The size in
 * the constants below is the diagonal of the outline's bounds.
 */
public final class Decomposition {
    /**
     * The noise to expect in a coordinate, in units in the last place. If smaller, points along a rotated edge would
     * become reflex corners that each cost a piece. If larger, pieces would overlap by more than rounding explains.
     */
    private static final double NOISE_ULPS = 4;

    /**
     * The smallest tolerance, as a fraction of the size. It covers an outline that was computed far from the origin and
     * then moved, and so is noisier than its coordinates suggest.
     */
    private static final double MIN_TOLERANCE = 1e-14;

    /**
     * The largest tolerance, as a fraction of the size. If larger, an outline with exact coordinates far from the
     * origin would lose detail.
     */
    private static final double MAX_TOLERANCE = 1e-6;

    /**
     * A loop up to this fraction of the size is blamed on an editor's rounding and removed, as the dents of a convex
     * outline are. If larger, real crossings would be hidden. If smaller, more exported outlines would be rejected.
     */
    private static final double MAX_LOOP_SIZE = 1e-4;

    private Decomposition() {}

    /**
     * Returns each piece as the indices of its vertices, counter-clockwise. A spike of zero width is a piece with two
     * vertices.
     *
     * @param outline validated coordinates of at least two distinct points
     * @param ulpOfOne {@code Math.ulp(1)} of the type, float or double, in which the caller held the coordinates
     * @throws IllegalArgumentException if the outline crosses itself
     */
    public static List<int[]> of(double[] outline, double ulpOfOne) {
        double[] xy = Coordinates.nearUnitSize(outline);
        double size = Coordinates.diagonal(xy);
        double tolerance =
                Math.min(MAX_TOLERANCE * size, MIN_TOLERANCE * size + NOISE_ULPS * ulpOfOne * maxCoordinate(xy));
        SortedPoints points = new SortedPoints(xy);
        BoundaryFinder boundary = findBoundary(points, xy.length / 2, tolerance, MAX_LOOP_SIZE * size);
        Triangulation2D triangles = SweepLineTriangulator.of(points, boundary.borders());
        DelaunayFlips.improve(points, triangles);
        List<int[]> pieces = mergeTriangles(points, triangles, tolerance);
        for (SweepLineSegment spike : boundary.spikes()) {
            pieces.add(new int[] {spike.from, spike.to});
        }
        for (int[] piece : pieces) {
            for (int i = 0; i < piece.length; i++) {
                piece[i] = points.vertexAt(piece[i]);
            }
        }
        return pieces;
    }

    /**
     * Returns the first boundary without a crossing: of the welded outline, of the outline as given, or of the welded
     * one without its tiny loops. Welding can turn a touch into a crossing, so an error only ever names edges that the
     * caller gave.
     */
    private static BoundaryFinder findBoundary(SortedPoints points, int vertexCount, double tolerance, double maxLoop) {
        OutlinePath welded = OutlinePath.of(points, vertexCount, tolerance);
        BoundaryFinder weldedBoundary = new BoundaryFinder(points, welded);
        if (weldedBoundary.crossing() == null) {
            return weldedBoundary;
        }
        OutlinePath given = OutlinePath.of(points, vertexCount, 0);
        BoundaryFinder givenBoundary =
                given.size() == welded.size() ? weldedBoundary : new BoundaryFinder(points, given);
        Crossing crossing = givenBoundary.crossing();
        if (crossing == null) {
            return givenBoundary;
        }
        OutlinePath loopless = welded.withoutLoops(maxLoop);
        BoundaryFinder looplessBoundary = new BoundaryFinder(points, loopless);
        Crossing remaining = looplessBoundary.crossing();
        if (remaining == null) {
            return looplessBoundary;
        }
        // The first crossing may be a harmless tiny loop. One that remains without those loops is more useful to
        // report.
        boolean remainsAsGiven = loopless.isAsGiven(remaining.edgeA()) && loopless.isAsGiven(remaining.edgeB());
        throw remainsAsGiven ? selfIntersection(loopless, remaining) : selfIntersection(given, crossing);
    }

    private static IllegalArgumentException selfIntersection(OutlinePath path, Crossing crossing) {
        int a = path.vertex(crossing.edgeA());
        int b = path.vertex(crossing.edgeB());
        return new IllegalArgumentException(
                "outline crosses itself where the edge " + path.describeEdgeFrom(Math.min(a, b))
                        + " meets the edge " + path.describeEdgeFrom(Math.max(a, b))
                        + ": list the vertices in order round the shape, or use ConvexPolygon.hullOf");
    }

    /**
     * Along a finely drawn curve, corners that are each straight within the tolerance can add up to a real dent. The
     * merge is then repeated without a tolerance, which always succeeds.
     */
    private static List<int[]> mergeTriangles(SortedPoints points, Triangulation2D triangles, double tolerance) {
        List<int[]> pieces = HertelMehlhorn.merge(points, triangles, tolerance);
        return pieces != null ? pieces : Objects.requireNonNull(HertelMehlhorn.merge(points, triangles, 0));
    }

    private static double maxCoordinate(double[] xy) {
        double greatest = 0;
        for (double coordinate : xy) {
            greatest = Math.max(greatest, Math.abs(coordinate));
        }
        return greatest;
    }
}
