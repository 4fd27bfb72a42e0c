package io.github.sepaxis.testing;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** A 2D shape as the oracle sees it: the placed corners and outward edge normals of an exact hull, and a radius. */
public record OracleShape2D(List<Xy> corners, List<Xy> normals, double radius) {

    public static OracleShape2D of(Spec2D spec) {
        List<Xy> hull = hull(spec.points());
        List<Xy> normals = new ArrayList<>();
        // Normals come from the unplaced points: far from the origin, a placed edge has lost its direction.
        for (int i = 0; hull.size() > 1 && i < hull.size(); i++) {
            Xy along = hull.get((i + 1) % hull.size()).minus(hull.get(i)).unit();
            Xy normal = new Xy(along.y(), -along.x());
            for (Move move : spec.poses()) {
                normal = normal.turned(move.radians());
            }
            normals.add(normal.unit());
        }
        return new OracleShape2D(hull.stream().map(spec::place).toList(), normals, spec.radius());
    }

    /** How far the shape reaches beyond {@code origin} in a unit direction. */
    public double extentAlong(Xy direction, Xy origin) {
        double farthest = Double.NEGATIVE_INFINITY;
        for (Xy corner : corners) {
            farthest = Math.max(farthest, corner.minus(origin).dot(direction));
        }
        return farthest + radius;
    }

    public Xy min() {
        return new Xy(-extentAlong(new Xy(-1, 0), Xy.ZERO), -extentAlong(new Xy(0, -1), Xy.ZERO));
    }

    public Xy max() {
        return new Xy(extentAlong(Xy.X, Xy.ZERO), extentAlong(Xy.Y, Xy.ZERO));
    }

    public Xy nearestCorner(Xy point) {
        return Collections.min(
                corners,
                Comparator.comparingDouble(corner -> corner.minus(point).length()));
    }

    /** The distance to the surface, negative inside. */
    public double signedDistance(Xy point) {
        Xy outward = point.minus(nearestCorner(point));
        double distance = -extentAlong(outward.length() == 0 ? Xy.X : outward.unit(), point);
        for (int i = 0; i < normals.size(); i++) {
            distance = Math.max(distance, point.minus(corners.get(i)).dot(normals.get(i)) - radius);
        }
        return distance;
    }

    /** Andrew's monotone chain, counter-clockwise. */
    private static List<Xy> hull(List<Xy> points) {
        List<Xy> sorted = new ArrayList<>(
                points.stream().map(p -> p.plus(Xy.ZERO)).distinct().toList());
        if (sorted.size() == 1) {
            return sorted;
        }
        sorted.sort(Comparator.comparingDouble(Xy::x).thenComparingDouble(Xy::y));
        List<Xy> hull = chain(sorted);
        Collections.reverse(sorted);
        hull.addAll(chain(sorted));
        return hull;
    }

    private static List<Xy> chain(List<Xy> sorted) {
        List<Xy> chain = new ArrayList<>();
        for (Xy next : sorted) {
            while (chain.size() > 1 && !turnsLeft(chain.get(chain.size() - 2), chain.get(chain.size() - 1), next)) {
                chain.remove(chain.size() - 1);
            }
            chain.add(next);
        }
        chain.remove(chain.size() - 1);
        return chain;
    }

    private static boolean turnsLeft(Xy p, Xy q, Xy r) {
        double left = (q.x() - p.x()) * (r.y() - p.y());
        double right = (q.y() - p.y()) * (r.x() - p.x());
        if (Math.abs(left - right) > 1e-14 * (Math.abs(left) + Math.abs(right)) + 1e-290) {
            return left > right;
        }
        BigDecimal exactLeft = difference(q.x(), p.x()).multiply(difference(r.y(), p.y()));
        return exactLeft.compareTo(difference(q.y(), p.y()).multiply(difference(r.x(), p.x()))) > 0;
    }

    private static BigDecimal difference(double a, double b) {
        return new BigDecimal(a).subtract(new BigDecimal(b));
    }
}
