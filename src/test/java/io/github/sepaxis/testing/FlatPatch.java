package io.github.sepaxis.testing;

import java.util.ArrayList;
import java.util.List;

/** Convex outlines seen from above, by brute force. Only x and z count, and results have y = 0. */
public final class FlatPatch {
    private FlatPatch() {}

    /** The outline of the face at the low end of the box's y axis. */
    public static List<Xyz> footprint(BoxSpec box) {
        List<Xyz> corners = OracleBox.of(box).corners();
        return List.of(0, 1, 5, 4).stream()
                .map(i -> corners.get(i).plus(box.center()).with(1, 0))
                .toList();
    }

    /** The corners of what two outlines in general position share, in no order. */
    public static List<Xyz> sharedCorners(List<Xyz> first, List<Xyz> second) {
        List<Xyz> corners = new ArrayList<>();
        first.stream().filter(point -> contains(second, point)).forEach(corners::add);
        second.stream().filter(point -> contains(first, point)).forEach(corners::add);
        for (int i = 0; i < first.size(); i++) {
            Xyz p = first.get(i);
            Xyz q = first.get((i + 1) % first.size());
            for (int j = 0; j < second.size(); j++) {
                Xyz r = second.get(j);
                Xyz s = second.get((j + 1) % second.size());
                if (area(r, s, p) * area(r, s, q) < 0 && area(p, q, r) * area(p, q, s) < 0) {
                    corners.add(p.plus(q.minus(p).times(area(r, s, p) / (area(r, s, p) - area(r, s, q)))));
                }
            }
        }
        return corners;
    }

    /** The largest area of a quadrilateral with one corner at {@code kept} and the others among {@code corners}. */
    public static double largestQuadrilateral(Xyz kept, List<Xyz> corners) {
        double largest = 0;
        for (Xyz second : corners) {
            for (Xyz third : corners) {
                for (Xyz fourth : corners) {
                    largest = Math.max(largest, area(kept, second, third) + area(kept, third, fourth));
                }
            }
        }
        return largest;
    }

    private static boolean contains(List<Xyz> outline, Xyz point) {
        double turns = 0;
        for (int i = 0; i < outline.size(); i++) {
            turns += Math.signum(area(outline.get(i), outline.get((i + 1) % outline.size()), point));
        }
        return Math.abs(turns) == outline.size();
    }

    private static double area(Xyz a, Xyz b, Xyz c) {
        return b.minus(a).cross(c.minus(a)).y() / 2;
    }
}
