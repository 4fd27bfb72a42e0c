package io.github.sepaxis.internal.build.decompose;

import io.github.sepaxis.internal.build.polygon.Coordinates;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Splits an outline, which may have holes, into convex pieces, in O(n log n) time. The outline may touch itself, but
 * not cross itself.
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
     * @param outline validated coordinates: at least two distinct points of the outline, and then those of each hole
     * @param ringEnds for the outline and each hole, the number of vertices up to its end
     * @param ulpOfOne {@code Math.ulp(1)} of the type, float or double, in which the caller held the coordinates
     * @throws IllegalArgumentException if edges cross, or a hole is outside the outline or inside another hole
     */
    public static List<int[]> of(double[] outline, int[] ringEnds, double ulpOfOne) {
        double[] xy = Coordinates.nearUnitSize(outline);
        double size = Coordinates.diagonal(xy);
        double tolerance =
                Math.min(MAX_TOLERANCE * size, MIN_TOLERANCE * size + NOISE_ULPS * ulpOfOne * maxCoordinate(xy));
        SortedPoints points = new SortedPoints(xy);
        double maxLoop = MAX_LOOP_SIZE * size;
        // The numbers may have been floats before they became doubles.
        double snapDistance = Math.min(maxLoop, tolerance + NOISE_ULPS * Math.ulp(1f) * maxCoordinate(xy));
        BoundaryFinder boundary = findBoundary(points, ringEnds, tolerance, snapDistance, maxLoop);
        if (boundary.crossing() != null) {
            throw new IllegalArgumentException(CrossingMessage.of(outline, points, boundary));
        }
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
     * Tries ever stronger repairs, and returns the first boundary without a crossing. If there is none, it returns the
     * last, whose crossing is not one that rounding explains.
     */
    private static BoundaryFinder findBoundary(
            SortedPoints points, int[] ringEnds, double tolerance, double snapDistance, double maxLoop) {
        Rings welded = rings(points, ringEnds, tolerance);
        BoundaryFinder boundary = new BoundaryFinder(points, welded);
        if (boundary.crossing() == null) {
            return boundary;
        }
        Rings loopless = welded.map(path -> path.withoutLoops(maxLoop));
        // Welding can itself turn a touch into a crossing, so the outline as given comes next.
        List<Supplier<Rings>> repairs = List.of(
                () -> rings(points, ringEnds, 0),
                () -> loopless,
                () -> snapped(points, welded, tolerance),
                () -> snapped(points, welded, snapDistance),
                () -> snapped(points, loopless, snapDistance));
        for (int i = 0; i < repairs.size() && boundary.crossing() != null; i++) {
            boundary = new BoundaryFinder(points, repairs.get(i).get());
        }
        return boundary;
    }

    private static Rings rings(SortedPoints points, int[] ringEnds, double weldDistance) {
        return new Rings(IntStream.range(0, ringEnds.length)
                .mapToObj(ring ->
                        OutlinePath.of(points, ring == 0 ? 0 : ringEnds[ring - 1], ringEnds[ring], weldDistance))
                .collect(Collectors.toList()));
    }

    private static Rings snapped(SortedPoints points, Rings rings, double distance) {
        NearPoints near =
                new NearPoints(points, IntStream.range(0, rings.size()).map(rings::start), distance);
        return rings.map(path -> path.size() > 1 ? path.snappedTo(near) : path);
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
