package io.github.sepaxis.internal.build.decompose;

import static io.github.sepaxis.internal.build.decompose.IndexBuckets.NONE;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Triangulates the inside of a boundary, which may have holes, pinch points and several separate parts.
 *
 * <p>This is the usual method of splitting a polygon into monotone pieces and triangulating each, done in a single
 * sweep. Where the sweep line is inside the shape, between two borders, it is in a region. Each region keeps a
 * {@link MonotoneFunnel}. A point can start a region, extend it, end it, split it in two, or merge two regions into
 * one.
 */
final class SweepLineTriangulator {
    /**
     * The inside between two borders. It normally has one funnel. After two regions merge, it keeps both their funnels
     * until its next point connects to the merge vertex.
     */
    private record Region(MonotoneFunnel lower, MonotoneFunnel upper) {
        Region(MonotoneFunnel only) {
            this(only, only);
        }

        @SuppressWarnings("ReferenceEquality") // Funnels are mutable, so only identity tells two apart.
        boolean isMerging() {
            return lower != upper;
        }

        MonotoneFunnel extend(int point, boolean onLowerSide) {
            if (isMerging()) {
                (onLowerSide ? lower : upper).close(point);
            }
            return (onLowerSide ? upper : lower).extend(point, onLowerSide);
        }

        void close(int point) {
            lower.close(point);
            upper.close(point);
        }
    }

    private static final class Border extends SweepLineSegment {
        /** The region above this border, or null if the outside is above it. */
        @Nullable
        Region regionAbove;

        Border(SweepLineSegment segment) {
            super(segment.from, segment.to);
        }
    }

    private final SortedPoints points;
    private final Triangulation2D triangles;
    private final SweepLine<Border> line;

    private SweepLineTriangulator(SortedPoints points, Triangulation2D triangles) {
        this.points = points;
        this.triangles = triangles;
        this.line = new SweepLine<>(points);
    }

    static Triangulation2D of(SortedPoints points, List<SweepLineSegment> borders) {
        // A shape with n borders and h holes has n + 2h - 2 triangles. Each hole takes at least three borders, so 2n is
        // enough.
        Triangulation2D triangles = new Triangulation2D(2 * borders.size());
        SweepLineTriangulator sweep = new SweepLineTriangulator(points, triangles);
        IndexBuckets byFrom = new IndexBuckets(points.count(), borders.size(), i -> borders.get(i).from);
        IndexBuckets byTo = new IndexBuckets(points.count(), borders.size(), i -> borders.get(i).to);
        for (int point = 0; point < points.count(); point++) {
            List<Border> leaving = new ArrayList<>();
            for (int i = byFrom.first(point); i != NONE; i = byFrom.next(i)) {
                leaving.add(new Border(borders.get(i)));
            }
            if (!leaving.isEmpty() || byTo.first(point) != NONE) {
                sweep.visit(point, leaving);
            }
        }
        triangles.pairTwins(points.count());
        return triangles;
    }

    private void visit(int point, List<Border> leaving) {
        List<Border> arriving = line.removeAt(point);
        Border below = line.below(point);
        Region regionBelow = below == null ? null : below.regionAbove;
        MonotoneFunnel funnelBelow = null;
        MonotoneFunnel funnelAbove = null;
        if (!arriving.isEmpty()) {
            funnelBelow = regionBelow == null ? null : regionBelow.extend(point, false);
            funnelAbove = closeAllButTopmost(arriving, point);
        } else if (regionBelow != null) {
            // No border ends here and the point is inside a region, so it is a split vertex.
            Region halves = regionBelow.isMerging() ? regionBelow : splitAtNewest(regionBelow.lower());
            funnelBelow = halves.lower().extend(point, false);
            funnelAbove = halves.upper().extend(point, true);
        }
        if (below != null && funnelBelow != null) {
            below.regionAbove = leaving.isEmpty() && funnelAbove != null
                    ? new Region(funnelBelow, funnelAbove)
                    : new Region(funnelBelow);
        }
        addLeavingBorders(leaving, funnelBelow != null, funnelAbove);
    }

    /**
     * Ends the regions between the borders that arrive at a point. Returns the funnel of the region above them, if
     * there is one.
     */
    private @Nullable MonotoneFunnel closeAllButTopmost(List<Border> arriving, int point) {
        for (Border border : arriving.subList(0, arriving.size() - 1)) {
            if (border.regionAbove != null) {
                border.regionAbove.close(point);
            }
        }
        Region topmost = arriving.get(arriving.size() - 1).regionAbove;
        return topmost == null ? null : topmost.extend(point, true);
    }

    /** Splits a region along the diagonal from a split vertex to the region's newest point, which it can always see. */
    private Region splitAtNewest(MonotoneFunnel funnel) {
        MonotoneFunnel fresh = new MonotoneFunnel(points, triangles, funnel.newest());
        return funnel.isLowerChain() ? new Region(fresh, funnel) : new Region(funnel, fresh);
    }

    /**
     * Puts the borders that start at a point on the sweep line. From the bottom up, inside and outside alternate
     * between them.
     */
    private void addLeavingBorders(List<Border> leaving, boolean insideBelow, @Nullable MonotoneFunnel topmost) {
        leaving.sort(line::compare);
        boolean inside = insideBelow;
        for (int i = 0; i < leaving.size(); i++) {
            Border border = leaving.get(i);
            inside = !inside;
            if (topmost != null && i == leaving.size() - 1) {
                border.regionAbove = new Region(topmost);
            } else if (inside) {
                border.regionAbove = new Region(new MonotoneFunnel(points, triangles, border.from));
            }
            line.add(border);
        }
    }
}
