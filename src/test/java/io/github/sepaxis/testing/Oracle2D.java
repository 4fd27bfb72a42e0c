package io.github.sepaxis.testing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/**
 * Any two convex 2D shapes the slow way. The least overlap over all directions is the penetration, or minus the
 * distance. It is found on an edge normal or along the line between the two nearest corners, so all of those are tried.
 */
public record Oracle2D(OracleShape2D a, OracleShape2D b, double distanceFromOrigin) {

    public Accuracy accuracy() {
        return new Accuracy(
                Math.max(a.max().minus(a.min()).length(), b.max().minus(b.min()).length()), distanceFromOrigin);
    }

    /** The overlap on a unit direction from A to B. */
    public double overlapOn(Xy normal) {
        Xy origin = a.corners().get(0);
        return a.extentAlong(normal, origin) + b.extentAlong(normal.times(-1), origin);
    }

    /** A direction of least overlap. */
    public Xy normal() {
        List<Xy> candidates = new ArrayList<>(a.normals());
        b.normals().forEach(normal -> candidates.add(normal.times(-1)));
        Xy gap = a.corners().stream()
                .map(corner -> b.nearestCorner(corner).minus(corner))
                .min(Comparator.comparingDouble(Xy::length))
                .orElseThrow();
        candidates.add(gap.length() == 0 ? Xy.X : gap.unit());
        return Collections.min(candidates, Comparator.comparingDouble(this::overlapOn));
    }

    /** The penetration, or minus the distance. */
    public double depth() {
        return overlapOn(normal());
    }

    public double depthAfterMovingB(Xy by) {
        List<Xy> moved = b.corners().stream().map(by::plus).toList();
        return new Oracle2D(a, new OracleShape2D(moved, b.normals(), b.radius()), distanceFromOrigin).depth();
    }

    /** Whether only the last bits tell the shapes apart, so that they have no order to be symmetric in. */
    public boolean shapesAreEqual() {
        return a.radius() == b.radius() && hasTheCornersOf(a, b) && hasTheCornersOf(b, a);
    }

    /** How far the ends of the segment {@code mtv}, with {@code share} of it ahead of the point, are from A and B. */
    public double surfaceMiss(Xy point, Xy mtv, double share) {
        return Math.max(
                Math.abs(a.signedDistance(point.plus(mtv.times(share)))),
                Math.abs(b.signedDistance(point.minus(mtv.times(1 - share)))));
    }

    /** The least miss wherever the point is on the segment. */
    public double surfaceMiss(Xy point, Xy mtv) {
        DoubleUnaryOperator outside = share -> Math.max(
                a.signedDistance(point.plus(mtv.times(share))), b.signedDistance(point.minus(mtv.times(1 - share))));
        double low = 0;
        double high = 1;
        while (high - low > 1e-11) {
            double third = (high - low) / 3;
            if (outside.applyAsDouble(low + third) < outside.applyAsDouble(high - third)) {
                high -= third;
            } else {
                low += third;
            }
        }
        return surfaceMiss(point, mtv, low);
    }

    private boolean hasTheCornersOf(OracleShape2D shape, OracleShape2D other) {
        return other.corners().stream()
                .allMatch(corner -> shape.nearestCorner(corner).minus(corner).length() <= 1e-15 * distanceFromOrigin);
    }
}
