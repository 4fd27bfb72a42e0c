package io.github.sepaxis.internal.build.decompose;

import static io.github.sepaxis.internal.build.decompose.IndexBuckets.NONE;

import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The borders between what a ring encloses and what it does not, found by a sweep that also looks for crossings.
 *
 * <p>Edges are cut wherever a vertex touches them, and edges that overlap are added up, so the two sides of a seam
 * cancel and the borders meet only at their ends. A ring that crosses itself at a vertex has no pair of edges that
 * properly cross; it shows by winding twice, or backwards, round some area.
 */
final class BoundaryFinder {
    /** Two of the ring's edges. */
    record Crossing(int edgeA, int edgeB) {}

    /** The edges that run along one line at the sweep's position. */
    private static final class Bundle extends SweepLineSegment {
        int farthestEdge;
        int forwardLessBackward;
        int windingAbove;

        Bundle(int from, int to, int edge, int direction) {
            super(from, to);
            farthestEdge = edge;
            forwardLessBackward = direction;
        }
    }

    private final SortedPoints points;
    private final OutlinePath ring;
    private final SweepLine<Bundle> line;
    private final IndexBuckets edgesByStart;
    private final IndexBuckets edgesByEnd;
    private final Bundle[] bundleOfEdge;
    private final @Nullable SweepLineSegment[] whiskerEndingAt;
    private final List<SweepLineSegment> borders = new ArrayList<>();
    private final List<SweepLineSegment> whiskers = new ArrayList<>();
    private int windingInside;
    private @Nullable Crossing crossing;

    /** Where the ring touches itself beside a wrongly wound area. It is blamed if the crossing lies along a seam. */
    private @Nullable Crossing suspect;

    BoundaryFinder(SortedPoints points, OutlinePath ring) {
        this.points = points;
        this.ring = ring;
        line = new SweepLine<>(points);
        edgesByStart = new IndexBuckets(points.count(), ring.size(), ring::start);
        edgesByEnd = new IndexBuckets(points.count(), ring.size(), ring::end);
        bundleOfEdge = new Bundle[ring.size()];
        whiskerEndingAt = new SweepLineSegment[points.count()];
        for (int point = 0; point < points.count() && crossing == null; point++) {
            if (edgesByStart.first(point) != NONE) {
                visit(point);
            }
        }
    }

    /** Returns where the ring crosses itself, in which case the borders and whiskers mean nothing. */
    @Nullable
    Crossing crossing() {
        return crossing != null ? crossing : suspect;
    }

    /** Returns the stretches with the inside on exactly one side. */
    List<SweepLineSegment> borders() {
        return borders;
    }

    /** Returns the stretches with the inside on neither side. */
    List<SweepLineSegment> whiskers() {
        return whiskers;
    }

    private void visit(int point) {
        List<Bundle> arriving = line.removeAt(point);
        Bundle below = line.below(point);
        Bundle above = line.atOrAbove(point);
        Crossing touch = twoPassesThrough(point, arriving);
        int winding = below == null ? 0 : below.windingAbove;
        IntSummaryStatistics windingsAround = new IntSummaryStatistics();
        windingsAround.accept(winding);
        for (Bundle bundle : arriving) {
            windingsAround.accept(bundle.windingAbove);
            finishStretch(bundle, point);
        }
        for (Bundle bundle : leaving(point, arriving)) {
            winding += bundle.forwardLessBackward;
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
        }
    }

    private List<Bundle> leaving(int point, List<Bundle> arriving) {
        List<Bundle> leaving = new ArrayList<>();
        for (Bundle bundle : arriving) {
            if (bundle.to != point) {
                bundle.from = point;
                leaving.add(bundle);
            }
        }
        for (int edge = edgesByStart.first(point); edge != NONE; edge = edgesByStart.next(edge)) {
            openOrClose(edge, point, ring.end(edge), leaving);
        }
        for (int edge = edgesByEnd.first(point); edge != NONE; edge = edgesByEnd.next(edge)) {
            openOrClose(edge, point, ring.start(edge), leaving);
        }
        return joinOverlapping(leaving);
    }

    private void openOrClose(int edge, int point, int otherEnd, List<Bundle> leaving) {
        int direction = ring.start(edge) < ring.end(edge) ? 1 : -1;
        if (otherEnd > point) {
            leaving.add(new Bundle(point, otherEnd, edge, direction));
        } else {
            bundleOfEdge[edge].forwardLessBackward -= direction;
        }
    }

    /** The sort is stable and a bundle that passes through comes first, so it absorbs new edges and stays theirs. */
    private List<Bundle> joinOverlapping(List<Bundle> leaving) {
        leaving.sort(line::compare);
        List<Bundle> joined = new ArrayList<>();
        Bundle current = null;
        for (Bundle bundle : leaving) {
            if (current == null || line.compare(current, bundle) != 0) {
                current = bundle;
                joined.add(bundle);
            } else {
                current.forwardLessBackward += bundle.forwardLessBackward;
                if (bundle.to > current.to) {
                    current.to = bundle.to;
                    current.farthestEdge = bundle.farthestEdge;
                }
            }
            bundleOfEdge[bundle.farthestEdge] = current;
        }
        return joined;
    }

    private void finishStretch(Bundle bundle, int point) {
        if (bundle.forwardLessBackward != 0) {
            borders.add(new SweepLineSegment(bundle.from, point));
        } else if (bundle.windingAbove == 0) {
            SweepLineSegment whisker = whiskerEndingAt[bundle.from];
            if (whisker == null || whisker.to != bundle.from || points.turn(whisker.from, whisker.to, point) != 0) {
                whisker = new SweepLineSegment(bundle.from, point);
                whiskers.add(whisker);
            }
            whisker.to = point;
            whiskerEndingAt[point] = whisker;
        }
    }

    private @Nullable Crossing twoPassesThrough(int point, List<Bundle> arriving) {
        int edge = edgesByStart.first(point);
        for (Bundle bundle : arriving) {
            if (bundle.to != point) {
                return new Crossing(edge, bundle.farthestEdge);
            }
        }
        return edgesByStart.next(edge) == NONE ? null : new Crossing(edge, edgesByStart.next(edge));
    }

    private void checkWindings(Crossing touch, int least, int most) {
        if (most - least > 1) {
            crossing = touch;
        } else if (suspect == null && (least < Math.min(0, windingInside) || most > Math.max(0, windingInside))) {
            suspect = touch;
        }
    }

    private void checkNeighbours(@Nullable Bundle lower, @Nullable Bundle upper) {
        if (lower != null && upper != null && points.cross(lower.from, lower.to, upper.from, upper.to)) {
            crossing = new Crossing(lower.farthestEdge, upper.farthestEdge);
        }
    }
}
