package io.github.sepaxis.internal.build.decompose;

import static io.github.sepaxis.internal.build.decompose.IndexBuckets.NONE;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Fills the inside of a {@link BoundaryFinder} with triangles in one sweep. It may have holes, pinches and several parts. */
final class SweepLineTriangulator {
    /** The inside between two borders. It has two funnels from when two gaps merge until its next point, else one. */
    private record Gap(MonotoneFunnel lower, MonotoneFunnel upper) {
        Gap(MonotoneFunnel only) {
            this(only, only);
        }

        @SuppressWarnings("ReferenceEquality") // A funnel is mutable, and only identity tells two apart.
        boolean isMerging() {
            return lower != upper;
        }

        MonotoneFunnel extend(int point, boolean onFloor) {
            if (isMerging()) {
                (onFloor ? lower : upper).close(point);
            }
            return (onFloor ? upper : lower).extend(point, onFloor);
        }

        void close(int point) {
            lower.close(point);
            upper.close(point);
        }
    }

    private static final class Border extends SweepLineSegment {
        @Nullable
        Gap gapAbove;

        Border(SweepLineSegment segment) {
            super(segment.from, segment.to);
        }
    }

    private final SortedPoints points;
    private final Triangulation2D mesh;
    private final SweepLine<Border> line;

    private SweepLineTriangulator(SortedPoints points, Triangulation2D mesh) {
        this.points = points;
        this.mesh = mesh;
        this.line = new SweepLine<>(points);
    }

    static Triangulation2D of(SortedPoints points, List<SweepLineSegment> borders) {
        // With h holes, n borders make n + 2h - 2 triangles, and a hole takes three borders.
        Triangulation2D mesh = new Triangulation2D(2 * borders.size());
        SweepLineTriangulator sweep = new SweepLineTriangulator(points, mesh);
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
        mesh.pairTwins(points.count());
        return mesh;
    }

    private void visit(int point, List<Border> leaving) {
        List<Border> arriving = line.removeAt(point);
        Border below = line.below(point);
        Gap gapBelow = below == null ? null : below.gapAbove;
        MonotoneFunnel under = null;
        MonotoneFunnel over = null;
        if (!arriving.isEmpty()) {
            under = gapBelow == null ? null : gapBelow.extend(point, false);
            over = closeAllButTopmost(arriving, point);
        } else if (gapBelow != null) {
            Gap halves = gapBelow.isMerging() ? gapBelow : splitAtNewest(gapBelow.lower());
            under = halves.lower().extend(point, false);
            over = halves.upper().extend(point, true);
        }
        if (below != null && under != null) {
            below.gapAbove = leaving.isEmpty() && over != null ? new Gap(under, over) : new Gap(under);
        }
        open(leaving, under != null, over);
    }

    private @Nullable MonotoneFunnel closeAllButTopmost(List<Border> arriving, int point) {
        for (Border border : arriving.subList(0, arriving.size() - 1)) {
            if (border.gapAbove != null) {
                border.gapAbove.close(point);
            }
        }
        Gap topmost = arriving.get(arriving.size() - 1).gapAbove;
        return topmost == null ? null : topmost.extend(point, true);
    }

    /** A point in the middle of a gap always sees the gap's newest point. */
    private Gap splitAtNewest(MonotoneFunnel funnel) {
        MonotoneFunnel fresh = new MonotoneFunnel(points, mesh, funnel.newest());
        return funnel.isAlongFloor() ? new Gap(fresh, funnel) : new Gap(funnel, fresh);
    }

    private void open(List<Border> leaving, boolean insideBelow, @Nullable MonotoneFunnel topmost) {
        leaving.sort(line::compare);
        boolean inside = insideBelow;
        for (int i = 0; i < leaving.size(); i++) {
            Border border = leaving.get(i);
            inside = !inside;
            if (topmost != null && i == leaving.size() - 1) {
                border.gapAbove = new Gap(topmost);
            } else if (inside) {
                border.gapAbove = new Gap(new MonotoneFunnel(points, mesh, border.from));
            }
            line.add(border);
        }
    }
}
