package io.github.sepaxis.planar.shape;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.math.Vec2;
import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Judges a decomposition by brute force. Its verdicts on crossings are exact for small whole coordinates. */
final class OutlinesOracle {
    private final List<Vec2> given;
    private final List<Vec2> outline;
    private final double size;
    private final double slack;

    OutlinesOracle(List<Vec2> given) {
        this.given = given;
        Vec2 first = given.get(0);
        size = given.stream()
                .mapToDouble(v -> Math.hypot(v.x() - first.x(), v.y() - first.y()))
                .max()
                .orElseThrow();
        slack = size == 0 ? 0 : 1e-11 + 1e-14 * Math.hypot(first.x(), first.y()) / size;
        outline = atUnitSize(given);
    }

    void assertCoveredBy(List<ConvexPolygon> polygons) {
        List<List<Vec2>> pieces = new ArrayList<>();
        for (ConvexPolygon polygon : polygons) {
            assertThat(given.containsAll(polygon.vertices()))
                    .as("%s uses only the vertices %s", polygon, given)
                    .isTrue();
            pieces.add(atUnitSize(polygon.vertices()));
        }
        assertThat(pieces.stream().mapToDouble(piece -> Math.abs(area(piece))).sum())
                .as("area of %s", given)
                .isCloseTo(Math.abs(area(outline)), within(10 * slack));
        for (int i = 0; i < pieces.size(); i++) {
            for (int j = 0; j < i; j++) {
                assertThat(areApart(pieces.get(i), pieces.get(j)))
                        .as("pieces %d and %d of %s do not overlap", i, j, given)
                        .isTrue();
            }
        }
        Random random = new Random(1);
        for (int i = 0; i < 200; i++) {
            Vec2 sample = new Vec2(2 * random.nextDouble() - 1, 2 * random.nextDouble() - 1);
            assertThat(pieces.stream().filter(p -> winding(p, sample) != 0).count())
                    .as("pieces over %s in %s", sample, given)
                    .isEqualTo(Math.abs(winding(outline, sample)));
        }
    }

    /** Counts the reflex corners of an outline that has no doubled vertex and does not touch itself. */
    int reflexCount() {
        double direction = Math.signum(area(outline));
        int count = 0;
        for (int i = 0; i < given.size(); i++) {
            count += direction * cross(at(given, i), at(given, i + 1), at(given, i + 2)) < 0 ? 1 : 0;
        }
        return count;
    }

    boolean edgesMeet(int i, int j) {
        Vec2 a = at(given, i);
        Vec2 b = at(given, i + 1);
        Vec2 c = at(given, j);
        Vec2 d = at(given, j + 1);
        return Line2D.linesIntersect(a.x(), a.y(), b.x(), b.y(), c.x(), c.y(), d.x(), d.y());
    }

    boolean hasEdgesThatProperlyCross() {
        for (int i = 0; i < given.size(); i++) {
            for (int j = 0; j < i; j++) {
                if (cross(at(given, i), at(given, i + 1), at(given, j), at(given, j + 1))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Without proper crossings every area on a grid holds the centre of some triangle of vertices. */
    boolean windsTwiceOrBothWays() {
        int least = 0;
        int most = 0;
        for (int i = 0; i < given.size(); i++) {
            for (int j = 0; j < i; j++) {
                for (int k = 0; k < j; k++) {
                    double x =
                            (at(given, i).x() + at(given, j).x() + at(given, k).x()) / 3;
                    double y =
                            (at(given, i).y() + at(given, j).y() + at(given, k).y()) / 3;
                    int winding = winding(given, new Vec2(x + 1e-6, y + Math.PI * 1e-6));
                    least = Math.min(least, winding);
                    most = Math.max(most, winding);
                }
            }
        }
        return most - least > 1;
    }

    static boolean cross(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
        return cross(a, b, c) * cross(a, b, d) < 0 && cross(c, d, a) * cross(c, d, b) < 0;
    }

    private static double cross(Vec2 a, Vec2 b, Vec2 c) {
        return (b.x() - a.x()) * (c.y() - a.y()) - (b.y() - a.y()) * (c.x() - a.x());
    }

    private boolean areApart(List<Vec2> a, List<Vec2> b) {
        return hasSeparatingEdge(a, b) || hasSeparatingEdge(b, a) || (a.size() < 3 && b.size() < 3);
    }

    private boolean hasSeparatingEdge(List<Vec2> piece, List<Vec2> other) {
        for (int i = 0; i < piece.size(); i++) {
            Vec2 a = at(piece, i);
            Vec2 b = at(piece, i + 1);
            if (other.stream().allMatch(v -> cross(a, b, v) <= slack)) {
                return true;
            }
        }
        return false;
    }

    private List<Vec2> atUnitSize(List<Vec2> ring) {
        Vec2 first = given.get(0);
        double unit = size == 0 ? 1 : size;
        return ring.stream()
                .map(v -> new Vec2((v.x() - first.x()) / unit, (v.y() - first.y()) / unit))
                .toList();
    }

    private static double area(List<Vec2> ring) {
        double twice = 0;
        for (int i = 0; i < ring.size(); i++) {
            twice += cross(ring.get(0), at(ring, i), at(ring, i + 1));
        }
        return twice / 2;
    }

    private static int winding(List<Vec2> ring, Vec2 point) {
        int winding = 0;
        for (int i = 0; i < ring.size(); i++) {
            Vec2 a = at(ring, i);
            Vec2 b = at(ring, i + 1);
            int rising = (b.y() > point.y() ? 1 : 0) - (a.y() > point.y() ? 1 : 0);
            winding += rising * cross(a, b, point) > 0 ? rising : 0;
        }
        return winding;
    }

    private static Vec2 at(List<Vec2> ring, int index) {
        return ring.get(index % ring.size());
    }
}
