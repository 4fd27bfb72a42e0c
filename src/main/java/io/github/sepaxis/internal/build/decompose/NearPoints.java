package io.github.sepaxis.internal.build.decompose;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Finds the points that nearly touch each other or an edge. Rounding moves a vertex that was meant to touch an edge a
 * little to either side, and one of the two is a crossing. Bending the edge through the vertex makes it a touch again.
 */
final class NearPoints {
    /** The part of the edge from a to b between two fractions. */
    private record Stretch(int a, int b, double first, double last) {}

    private final SortedPoints points;
    private final double tolerance;

    /** A k-d tree: the middle of each range splits the rest of it, by x and by y in turn. */
    private final Integer[] tree;

    /** For each point, the one that stands for it and for those that nearly coincide with it. */
    private final int[] welded;

    /** The candidates are the points that are still in use. */
    NearPoints(SortedPoints points, IntStream candidates, double tolerance) {
        this.points = points;
        this.tolerance = tolerance;
        int[] used = candidates.sorted().distinct().toArray();
        tree = Arrays.stream(used).boxed().toArray(Integer[]::new);
        split(0, tree.length, 0);
        welded = new int[points.count()];
        Arrays.fill(welded, IndexBuckets.NONE);
        for (int point : used) {
            if (welded[point] == IndexBuckets.NONE) {
                for (int near : near(point, point)) {
                    welded[near] = welded[near] == IndexBuckets.NONE ? point : welded[near];
                }
                welded[point] = point;
            }
        }
    }

    /**
     * Returns the points along an edge in order, with its start and without its end. An edge that is welded away has
     * none.
     */
    List<Integer> along(int start, int end) {
        int from = welded[start], to = welded[end];
        if (from == to) {
            return List.of();
        }
        List<Integer> along = near(from, to);
        along.removeIf(point -> welded[point] != point || points.dotAt(point, from, to) >= 0);
        along.sort(Comparator.comparingDouble(point -> points.dotAt(from, point, to)));
        along.add(0, from);
        return along;
    }

    private void split(int from, int to, int axis) {
        if (to - from > 1) {
            Arrays.sort(tree, from, to, Comparator.comparingDouble(point -> points.coordinate(point, axis)));
            int middle = (from + to) >>> 1;
            split(from, middle, 1 - axis);
            split(middle + 1, to, 1 - axis);
        }
    }

    private List<Integer> near(int a, int b) {
        List<Integer> found = new ArrayList<>();
        search(0, tree.length, 0, new Stretch(a, b, 0, 1), found);
        return found;
    }

    private void search(int from, int to, int axis, Stretch stretch, List<Integer> found) {
        if (from == to || stretch.first() > stretch.last()) {
            return;
        }
        int middle = (from + to) >>> 1, point = tree[middle];
        if (points.isNear(point, stretch.a(), stretch.b(), tolerance)) {
            found.add(point);
        }
        search(from, middle, 1 - axis, behind(point, axis, 1, stretch), found);
        search(middle + 1, to, 1 - axis, behind(point, axis, -1, stretch), found);
    }

    /** Returns what of a stretch is below a point on an axis, or nearly so. With a sign of -1, it is what is above. */
    private Stretch behind(int point, int axis, double sign, Stretch stretch) {
        int a = stretch.a(), b = stretch.b();
        double room = sign * (points.coordinate(point, axis) - points.coordinate(a, axis)) + 2 * tolerance;
        double rise = sign * (points.coordinate(b, axis) - points.coordinate(a, axis));
        if (rise == 0) {
            return room >= 0 ? stretch : new Stretch(a, b, 1, 0);
        }
        return rise > 0
                ? new Stretch(a, b, stretch.first(), Math.min(stretch.last(), room / rise))
                : new Stretch(a, b, Math.max(stretch.first(), room / rise), stretch.last());
    }
}
