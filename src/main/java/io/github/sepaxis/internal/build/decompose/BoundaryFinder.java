package io.github.sepaxis.internal.build.decompose;

import static io.github.sepaxis.internal.build.decompose.IndexBuckets.NONE;

import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the segments that separate the inside of an outline from the outside, and detects whether it crosses itself. It
 * is a sweep-line algorithm, with the Shamos-Hoey intersection test and winding numbers.
 *
 * <p>The line visits the points from left to right. At each point:
 *
 * <ol>
 *   <li>Cut every edge that ends at the point or passes through it, so that the resulting segments meet only at their
 *       ends.
 *   <li>Bundle the outgoing edges that overlap, and add up their directions. The two sides of a seam, such as the cut
 *       that leads to a hole, cancel out.
 *   <li>Test each pair of edges that have become neighbours on the line for a crossing.
 *   <li>Check the winding numbers around the point. An outline that crosses itself exactly at a vertex has no two edges
 *       that cross, but it winds twice, or backwards, around some area.
 * </ol>
 */
final class BoundaryFinder {
    /**
     * Two edges that cross, or one edge twice if its hole is outside the outline or inside another hole.
     *
     * @param point where that is, or NONE if it is between the ends of both edges
     */
    record Crossing(int edgeA, int edgeB, int point) {}

    /** The edges that overlap each other at the position of the sweep line. */
    private static final class Bundle extends SweepLineSegment {
        /** The edge that extends farthest to the right. It stands for the bundle in error messages. */
        int lastEndingEdge;

        /** The number of edges that run left to right, minus the number that run right to left. */
        int windingChange;

        /** The winding number of the area just above the bundle. */
        int windingAbove;

        /** How many of the edges belong to holes. */
        int holeEdges;

        Bundle(int from, int to, int edge, int direction, int holeEdges) {
            super(from, to);
            lastEndingEdge = edge;
            windingChange = direction;
            this.holeEdges = holeEdges;
        }
    }

    private final SortedPoints points;
    private final Rings rings;
    private final SweepLine<Bundle> line;
    private final IndexBuckets edgesByStart;
    private final IndexBuckets edgesByEnd;
    private final Bundle[] bundleOfEdge;
    private final @Nullable SweepLineSegment[] spikeEndingAt;
    private final List<SweepLineSegment> borders = new ArrayList<>();
    private final List<SweepLineSegment> spikes = new ArrayList<>();

    /** The first nonzero winding number seen: 1 for a counter-clockwise outline, and -1 for a clockwise one. */
    private int windingInside;

    private @Nullable Crossing crossing;

    /**
     * A place where the path touches itself next to an area with a wrong winding number. It is reported if no definite
     * crossing is found, which happens when the path crosses itself along a seam.
     */
    private @Nullable Crossing suspectedCrossing;

    BoundaryFinder(SortedPoints points, Rings rings) {
        this.points = points;
        this.rings = rings;
        windingInside = rings.hasHoles() ? 1 : 0;
        line = new SweepLine<>(points);
        edgesByStart = new IndexBuckets(points.count(), rings.size(), rings::start);
        edgesByEnd = new IndexBuckets(points.count(), rings.size(), rings::end);
        bundleOfEdge = new Bundle[rings.size()];
        spikeEndingAt = new SweepLineSegment[points.count()];
        for (int point = 0; point < points.count() && crossing == null; point++) {
            if (edgesByStart.first(point) != NONE) {
                visit(point);
            }
        }
    }

    /** Returns where the path crosses itself, or null. If it does, the borders and spikes are meaningless. */
    @Nullable
    Crossing crossing() {
        return crossing != null ? crossing : suspectedCrossing;
    }

    Rings rings() {
        return rings;
    }

    /** Returns the segments that have the inside on exactly one side. */
    List<SweepLineSegment> borders() {
        return borders;
    }

    /** Returns the segments that have the outside on both sides, where the path goes out and back along one line. */
    List<SweepLineSegment> spikes() {
        return spikes;
    }

    private void visit(int point) {
        List<Bundle> arriving = line.removeAt(point);
        Bundle below = line.below(point);
        Bundle above = line.atOrAbove(point);
        Crossing touch = edgesTouchingAt(point, arriving);
        int winding = below == null ? 0 : below.windingAbove;
        IntSummaryStatistics windingsAround = new IntSummaryStatistics();
        windingsAround.accept(winding);
        for (Bundle bundle : arriving) {
            windingsAround.accept(bundle.windingAbove);
            emitSegment(bundle, point);
        }
        for (Bundle bundle : leaving(point, arriving)) {
            winding += bundle.windingChange;
            bundle.windingAbove = winding;
            windingsAround.accept(winding);
            windingInside = windingInside == 0 ? winding : windingInside;
            line.add(bundle);
            checkNeighbours(below, bundle);
            below = bundle;
        }
        checkNeighbours(below, above);
        if (touch != null && crossing == null) {
            checkWindings(touch, windingsAround.getMin(), windingsAround.getMax());
        } else if (rings.hasHoles() && suspectedCrossing == null && windingsAround.getMin() < 0) {
            suspectedCrossing = new Crossing(edgesByStart.first(point), edgesByStart.first(point), point);
        }
    }

    /** Returns the bundles that continue to the right of a point, from the bottom up. */
    private List<Bundle> leaving(int point, List<Bundle> arriving) {
        List<Bundle> leaving = new ArrayList<>();
        for (Bundle bundle : arriving) {
            if (bundle.to != point) {
                bundle.from = point;
                leaving.add(bundle);
            }
        }
        for (int edge = edgesByStart.first(point); edge != NONE; edge = edgesByStart.next(edge)) {
            openOrClose(edge, point, rings.end(edge), leaving);
        }
        for (int edge = edgesByEnd.first(point); edge != NONE; edge = edgesByEnd.next(edge)) {
            openOrClose(edge, point, rings.start(edge), leaving);
        }
        return joinOverlapping(leaving);
    }

    /**
     * Starts a bundle for an edge whose left end is at this point, or takes an edge that ends here out of its bundle.
     */
    private void openOrClose(int edge, int point, int otherEnd, List<Bundle> leaving) {
        int direction = rings.windingChange(edge), holeEdges = Math.min(1, rings.ring(edge));
        if (otherEnd > point) {
            leaving.add(new Bundle(point, otherEnd, edge, direction, holeEdges));
        } else {
            bundleOfEdge[edge].windingChange -= direction;
            bundleOfEdge[edge].holeEdges -= holeEdges;
        }
    }

    /**
     * Merges the bundles that leave in the same direction. A bundle that passes through the point is first in the list
     * and the sort is stable, so it absorbs the new edges, and {@link #bundleOfEdge} stays valid for its old ones.
     */
    private List<Bundle> joinOverlapping(List<Bundle> leaving) {
        leaving.sort(line::compare);
        List<Bundle> joined = new ArrayList<>();
        Bundle current = null;
        for (Bundle bundle : leaving) {
            if (current == null || line.compare(current, bundle) != 0) {
                current = bundle;
                joined.add(bundle);
            } else {
                current.windingChange += bundle.windingChange;
                current.holeEdges += bundle.holeEdges;
                if (bundle.to > current.to) {
                    current.to = bundle.to;
                    current.lastEndingEdge = bundle.lastEndingEdge;
                }
            }
            bundleOfEdge[bundle.lastEndingEdge] = current;
        }
        return joined;
    }

    /** Records the part of a bundle up to this point as a border or a spike. Collinear parts of a spike are joined. */
    private void emitSegment(Bundle bundle, int point) {
        if (bundle.windingChange != 0) {
            borders.add(new SweepLineSegment(bundle.from, point));
        } else if (bundle.windingAbove == 0 && bundle.holeEdges == 0) {
            // Where a hole runs along the outline or another hole, nothing is left.
            SweepLineSegment spike = spikeEndingAt[bundle.from];
            if (spike == null || spike.to != bundle.from || points.turn(spike.from, spike.to, point) != 0) {
                spike = new SweepLineSegment(bundle.from, point);
                spikes.add(spike);
            }
            spike.to = point;
            spikeEndingAt[point] = spike;
        }
    }

    /** Returns two edges that meet at a point if the path visits it more than once, and otherwise null. */
    private @Nullable Crossing edgesTouchingAt(int point, List<Bundle> arriving) {
        int edge = edgesByStart.first(point);
        for (Bundle bundle : arriving) {
            if (bundle.to != point) {
                return new Crossing(edge, bundle.lastEndingEdge, point);
            }
        }
        return edgesByStart.next(edge) == NONE ? null : new Crossing(edge, edgesByStart.next(edge), point);
    }

    private void checkWindings(Crossing touch, int minWinding, int maxWinding) {
        if (maxWinding - minWinding > 1) {
            crossing = touch;
        } else if (suspectedCrossing == null
                && (minWinding < Math.min(0, windingInside) || maxWinding > Math.max(0, windingInside))) {
            suspectedCrossing = touch;
        }
    }

    private void checkNeighbours(@Nullable Bundle lower, @Nullable Bundle upper) {
        if (lower != null && upper != null && points.segmentsCross(lower.from, lower.to, upper.from, upper.to)) {
            crossing = new Crossing(lower.lastEndingEdge, upper.lastEndingEdge, NONE);
        }
    }
}
