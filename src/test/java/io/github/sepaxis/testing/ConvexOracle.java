package io.github.sepaxis.testing;

import io.github.sepaxis.shape.Convex;

/**
 * Any two convex shapes the slow way. Cores that overlap are projected on every face normal and on the cross product of
 * every pair of edges. Cores that do not are measured vertex against face and edge against edge. Then the radii are
 * added.
 */
public final class ConvexOracle implements PairOracle {
    /** A unit direction from A to B, and the overlap along it. */
    public record Axis(Xyz normal, double overlap) {}

    /** Flat cores in one plane overlap by this share of their size, through rounding, even when they are apart. */
    private static final double NOISE = 1e-14;

    private final Xyz origin;

    /** A power of two that brings the size near 1, where no product underflows. */
    private final double zoom;

    private final OracleCore a;
    private final OracleCore b;
    private final double radiusA;
    private final double radiusB;
    private final Accuracy accuracy;
    private Axis least = new Axis(Xyz.X, Double.POSITIVE_INFINITY);
    private double coreDepth = Double.NaN;

    public ConvexOracle(ConvexPair pair, Convex unplacedA, Convex unplacedB) {
        origin = pair.a().position();
        double span = Math.max(pair.a().span(), pair.b().span())
                + pair.b().position().minus(origin).length();
        zoom = span == 0 ? 1 : Math.scalb(1.0, -Math.getExponent(span));
        a = new OracleCore(pair.a(), unplacedA, origin, zoom);
        b = new OracleCore(pair.b(), unplacedB, origin, zoom);
        radiusA = pair.a().radius();
        radiusB = pair.b().radius();
        accuracy = new Accuracy(
                Math.max(boundsDiagonal(a, radiusA), boundsDiagonal(b, radiusB)),
                Math.max(distanceFromOrigin(a), distanceFromOrigin(b)));
        tryEveryAxis();
    }

    @Override
    public Accuracy accuracy() {
        return accuracy;
    }

    /** The axis on which the cores overlap least, with the overlap of the whole shapes. */
    public Axis leastAxis() {
        return new Axis(least.normal(), least.overlap() / zoom + radiusA + radiusB);
    }

    @Override
    public double signedDepth() {
        if (Double.isNaN(coreDepth)) {
            coreDepth = least.overlap() > NOISE ? least.overlap() : -distanceBetweenBoundaries();
        }
        return coreDepth / zoom + radiusA + radiusB;
    }

    @Override
    public double overlapAlong(Xyz direction) {
        return (a.extentAlong(direction) + b.extentAlong(direction.times(-1))) / zoom + radiusA + radiusB;
    }

    /** How far A reaches beyond the point along this unit direction. */
    public double extentOfABeyond(Xyz point, Xyz direction) {
        return (a.extentAlong(direction) - zoomed(point, Xyz.ZERO).dot(direction)) / zoom + radiusA;
    }

    /** The distance from the point to A's surface, negative inside. */
    public double signedDistanceToA(Xyz point, Xyz shift) {
        return a.signedDistance(zoomed(point, shift)) / zoom - radiusA;
    }

    @Override
    public double distanceToSurfaceOfA(Xyz point, Xyz shift) {
        return Math.abs(signedDistanceToA(point, shift));
    }

    @Override
    public double distanceToSurfaceOfB(Xyz point, Xyz shift) {
        return Math.abs(b.signedDistance(zoomed(point, shift)) / zoom - radiusB);
    }

    private Xyz zoomed(Xyz point, Xyz shift) {
        return point.minus(origin).plus(shift).times(zoom);
    }

    private void tryEveryAxis() {
        a.normals.forEach(this::tryAxis);
        b.normals.forEach(this::tryAxis);
        for (Xyz edgeOfA : a.directions) {
            for (Xyz edgeOfB : b.directions) {
                Xyz across = edgeOfA.cross(edgeOfB);
                if (across.largestMagnitude() > Double.MIN_NORMAL) {
                    tryAxis(across.unit());
                }
            }
        }
    }

    /** Projections only grow with each vertex, so an axis is given up as soon as it has lost. */
    private void tryAxis(Xyz axis) {
        double minA = Double.POSITIVE_INFINITY;
        double minB = minA;
        double maxA = Double.NEGATIVE_INFINITY;
        double maxB = maxA;
        for (int i = 0; i < Math.max(a.vertices.size(), b.vertices.size()); i++) {
            double onA = a.vertices.get(Math.min(i, a.vertices.size() - 1)).dot(axis);
            double onB = b.vertices.get(Math.min(i, b.vertices.size() - 1)).dot(axis);
            minA = Math.min(minA, onA);
            maxA = Math.max(maxA, onA);
            minB = Math.min(minB, onB);
            maxB = Math.max(maxB, onB);
            if (maxA - minB >= least.overlap() && maxB - minA >= least.overlap()) {
                return;
            }
        }
        least = maxA - minB <= maxB - minA ? new Axis(axis, maxA - minB) : new Axis(axis.times(-1), maxB - minA);
    }

    private double distanceBetweenBoundaries() {
        double distance = Double.POSITIVE_INFINITY;
        for (Xyz vertex : a.vertices) {
            distance = Math.min(distance, b.distanceToBoundary(vertex));
        }
        for (Xyz vertex : b.vertices) {
            distance = Math.min(distance, a.distanceToBoundary(vertex));
        }
        for (OracleSegment edgeOfA : a.edges) {
            for (OracleSegment edgeOfB : b.edges) {
                distance = Math.min(distance, edgeOfA.crossingDistanceTo(edgeOfB));
            }
        }
        return distance;
    }

    private double boundsDiagonal(OracleCore core, double radius) {
        Xyz widths = Xyz.ZERO;
        for (int i = 0; i < 3; i++) {
            double width = core.extentAlong(Xyz.ZERO.with(i, 1)) + core.extentAlong(Xyz.ZERO.with(i, -1));
            widths = widths.with(i, width / zoom + 2 * radius);
        }
        return widths.length();
    }

    private double distanceFromOrigin(OracleCore core) {
        return core.vertices.stream()
                .mapToDouble(vertex -> vertex.times(1 / zoom).plus(origin).length())
                .max()
                .orElseThrow();
    }
}
