package io.github.sepaxis.internal.build.decompose;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The status structure of a sweep-line algorithm: the segments that a vertical line crosses as it moves from left to
 * right, sorted from the bottom up.
 *
 * <p>Points with equal x are visited from the bottom up, as if the line leaned slightly, so a vertical segment needs no
 * special case. Segments must not cross to the left of the line, and must not be changed while they are on it.
 */
final class SweepLine<S extends SweepLineSegment> {
    private final SortedPoints points;
    private final TreeSet<SweepLineSegment> active;

    SweepLine(SortedPoints points) {
        this.points = points;
        this.active = new TreeSet<>(this::compare);
    }

    /** Orders segments from the bottom up. Returns 0 if they overlap, or if one is a single point on the other. */
    int compare(SweepLineSegment a, SweepLineSegment b) {
        if (a.from == b.from) {
            return points.turn(b.from, b.to, a.to);
        }
        return a.from > b.from ? points.turn(b.from, b.to, a.from) : -points.turn(a.from, a.to, b.from);
    }

    void add(S segment) {
        active.add(segment);
    }

    /** Removes the segments that end at a point or pass through it, and returns them from the bottom up. */
    List<S> removeAt(int point) {
        List<S> removed = new ArrayList<>();
        for (S next = atOrAbove(point); next != null && isOn(next, point); next = atOrAbove(point)) {
            active.remove(next);
            removed.add(next);
        }
        removed.sort(this::compare);
        return removed;
    }

    @SuppressWarnings("unchecked") // The set holds only S. Its wider type lets a point be the search key.
    @Nullable
    S below(int point) {
        return (S) active.lower(new SweepLineSegment(point, point));
    }

    @SuppressWarnings("unchecked") // The set holds only S.
    @Nullable
    S atOrAbove(int point) {
        return (S) active.ceiling(new SweepLineSegment(point, point));
    }

    private boolean isOn(S segment, int point) {
        return points.turn(segment.from, segment.to, point) == 0;
    }
}
