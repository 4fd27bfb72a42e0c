package io.github.sepaxis.internal.build.decompose;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The segments that a line moving through the {@link SortedPoints} cuts, from the bottom up. The line leans a little, so an
 * upright segment is no special case. Segments must not cross behind the line, and must not change while they are on
 * it.
 */
final class SweepLine<S extends SweepLineSegment> {
    private final SortedPoints points;
    private final TreeSet<SweepLineSegment> cut;

    SweepLine(SortedPoints points) {
        this.points = points;
        this.cut = new TreeSet<>(this::compare);
    }

    /** Orders from the bottom up. Zero means that the two overlap, or that one is a point on the other. */
    int compare(SweepLineSegment a, SweepLineSegment b) {
        if (a.from == b.from) {
            return points.turn(b.from, b.to, a.to);
        }
        return a.from > b.from ? points.turn(b.from, b.to, a.from) : -points.turn(a.from, a.to, b.from);
    }

    void add(S segment) {
        cut.add(segment);
    }

    /** Removes the segments that end at a point or pass through it, and returns them from the bottom up. */
    List<S> removeAt(int point) {
        List<S> removed = new ArrayList<>();
        for (S next = atOrAbove(point); next != null && isOn(next, point); next = atOrAbove(point)) {
            cut.remove(next);
            removed.add(next);
        }
        removed.sort(this::compare);
        return removed;
    }

    @SuppressWarnings("unchecked") // Only an S is ever added; the set's wider type admits a point as the key.
    @Nullable
    S below(int point) {
        return (S) cut.lower(new SweepLineSegment(point, point));
    }

    @SuppressWarnings("unchecked") // As for below.
    @Nullable
    S atOrAbove(int point) {
        return (S) cut.ceiling(new SweepLineSegment(point, point));
    }

    private boolean isOn(S segment, int point) {
        return points.turn(segment.from, segment.to, point) == 0;
    }
}
