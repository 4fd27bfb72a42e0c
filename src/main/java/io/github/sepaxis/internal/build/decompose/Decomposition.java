package io.github.sepaxis.internal.build.decompose;

import io.github.sepaxis.internal.build.decompose.BoundaryFinder.Crossing;
import io.github.sepaxis.internal.build.polygon.Coordinates;
import java.util.ArrayList;
import java.util.List;

/** Splits an outline into convex pieces: find its boundary, fill that with triangles, improve them, and join them. */
public final class Decomposition {
    /**
     * How many units in the last place a vertex may be off. Fewer, and the points along a turned edge become reflex
     * corners that each cost a piece; more, and pieces overlap by more than rounding explains.
     */
    private static final double ROUNDING_ULPS = 4;

    /** The least slack, as a fraction of the size, for outlines that were computed elsewhere and then moved. */
    private static final double MIN_SLACK = 1e-14;

    /** The most slack, as a fraction of the size. Larger, and a far outline with exact coordinates loses detail. */
    private static final double MAX_SLACK = 1e-6;

    /** The fraction of the size up to which a loop is put down to rounding: as for the dents of a convex outline. */
    private static final double MAX_LOOP = 1e-4;

    private Decomposition() {}

    /**
     * Returns each piece as the indices of its vertices, counter-clockwise. A stretch of no width has two.
     *
     * @param outline checked coordinates, of at least two distinct points
     * @param ulpOfOne the precision of the type in which the caller held them
     * @throws IllegalArgumentException if the outline crosses itself
     */
    public static List<int[]> of(double[] outline, double ulpOfOne) {
        double[] xy = Coordinates.nearUnitSize(outline);
        double size = Coordinates.diagonal(xy);
        double slack = Math.min(MAX_SLACK * size, MIN_SLACK * size + ROUNDING_ULPS * ulpOfOne * reach(xy));
        SortedPoints points = new SortedPoints(xy);
        BoundaryFinder boundary = boundary(points, xy.length / 2, slack, MAX_LOOP * size);
        Triangulation2D mesh = SweepLineTriangulator.of(points, boundary.borders());
        DelaunayFlips.improve(points, mesh);
        List<int[]> pieces = join(points, mesh, slack);
        for (SweepLineSegment whisker : boundary.whiskers()) {
            pieces.add(new int[] {whisker.from, whisker.to});
        }
        for (int[] piece : pieces) {
            for (int i = 0; i < piece.length; i++) {
                piece[i] = points.vertexAt(piece[i]);
            }
        }
        return pieces;
    }

    /** Welding can turn a touch into a crossing, so only the outline as given is ever blamed. */
    private static BoundaryFinder boundary(SortedPoints points, int vertexCount, double slack, double maxLoop) {
        OutlinePath welded = OutlinePath.of(points, vertexCount, slack);
        BoundaryFinder tidied = new BoundaryFinder(points, welded);
        if (tidied.crossing() == null) {
            return tidied;
        }
        OutlinePath given = OutlinePath.of(points, vertexCount, 0);
        BoundaryFinder exact = given.size() == welded.size() ? tidied : new BoundaryFinder(points, given);
        Crossing crossing = exact.crossing();
        if (crossing == null) {
            return exact;
        }
        OutlinePath loopless = welded.withoutLoops(maxLoop);
        BoundaryFinder untangled = new BoundaryFinder(points, loopless);
        Crossing remaining = untangled.crossing();
        if (remaining == null) {
            return untangled;
        }
        // The first crossing may be a harmless loop; one that remains is the one to mend.
        boolean remainsAsGiven = loopless.isAsGiven(remaining.edgeA()) && loopless.isAsGiven(remaining.edgeB());
        throw remainsAsGiven ? refusal(loopless, remaining) : refusal(given, crossing);
    }

    private static IllegalArgumentException refusal(OutlinePath ring, Crossing crossing) {
        int a = ring.vertex(crossing.edgeA());
        int b = ring.vertex(crossing.edgeB());
        return new IllegalArgumentException(
                "outline crosses itself where the edge " + ring.describeEdgeFrom(Math.min(a, b))
                        + " meets the edge " + ring.describeEdgeFrom(Math.max(a, b))
                        + ": list the vertices in order round the shape, or use ConvexPolygon.hullOf");
    }

    /** Along a finely drawn curve, corners that are each straight within the slack add up to a real dent. */
    private static List<int[]> join(SortedPoints points, Triangulation2D mesh, double slack) {
        List<int[]> pieces = new ArrayList<>();
        if (!new HertelMehlhorn(points, mesh, slack).collect(pieces)) {
            pieces.clear();
            new HertelMehlhorn(points, mesh, 0).collect(pieces);
        }
        return pieces;
    }

    private static double reach(double[] xy) {
        double reach = 0;
        for (double coordinate : xy) {
            reach = Math.max(reach, Math.abs(coordinate));
        }
        return reach;
    }
}
