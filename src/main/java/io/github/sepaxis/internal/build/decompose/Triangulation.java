package io.github.sepaxis.internal.build.decompose;

import static io.github.sepaxis.internal.build.decompose.Buckets.NONE;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Fills the inside of a {@link Boundary} with triangles in one sweep. It may have holes, pinches and several parts. */
final class Triangulation {
    /** The inside between two borders. It has two funnels from when two gaps merge until its next point, else one. */
    private record Gap(Funnel lower, Funnel upper) {
        Gap(Funnel only) {
            this(only, only);
        }

        @SuppressWarnings("ReferenceEquality") // A funnel is mutable, and only identity tells two apart.
        boolean isMerging() {
            return lower != upper;
        }

        Funnel extend(int point, boolean onFloor) {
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

    private static final class Border extends Segment {
        @Nullable
        Gap gapAbove;

        Border(Segment segment) {
            super(segment.from, segment.to);
        }
    }

    private final Points points;
    private final Mesh mesh;
    private final SweepLine<Border> line;

    private Triangulation(Points points, Mesh mesh) {
        this.points = points;
        this.mesh = mesh;
        this.line = new SweepLine<>(points);
    }

    static Mesh of(Points points, List<Segment> borders) {
        // With h holes, n borders make n + 2h - 2 triangles, and a hole takes three borders.
        Mesh mesh = new Mesh(2 * borders.size());
        Triangulation sweep = new Triangulation(points, mesh);
        Buckets byFrom = new Buckets(points.count(), borders.size(), i -> borders.get(i).from);
        Buckets byTo = new Buckets(points.count(), borders.size(), i -> borders.get(i).to);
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
        Funnel under = null;
        Funnel over = null;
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

    private @Nullable Funnel closeAllButTopmost(List<Border> arriving, int point) {
        for (Border border : arriving.subList(0, arriving.size() - 1)) {
            if (border.gapAbove != null) {
                border.gapAbove.close(point);
            }
        }
        Gap topmost = arriving.get(arriving.size() - 1).gapAbove;
        return topmost == null ? null : topmost.extend(point, true);
    }

    /** A point in the middle of a gap always sees the gap's newest point. */
    private Gap splitAtNewest(Funnel funnel) {
        Funnel fresh = new Funnel(points, mesh, funnel.newest());
        return funnel.isAlongFloor() ? new Gap(fresh, funnel) : new Gap(funnel, fresh);
    }

    private void open(List<Border> leaving, boolean insideBelow, @Nullable Funnel topmost) {
        leaving.sort(line::compare);
        boolean inside = insideBelow;
        for (int i = 0; i < leaving.size(); i++) {
            Border border = leaving.get(i);
            inside = !inside;
            if (topmost != null && i == leaving.size() - 1) {
                border.gapAbove = new Gap(topmost);
            } else if (inside) {
                border.gapAbove = new Gap(new Funnel(points, mesh, border.from));
            }
            line.add(border);
        }
    }
}
