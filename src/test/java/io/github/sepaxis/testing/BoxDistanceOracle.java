package io.github.sepaxis.testing;

/**
 * The distance between two boxes the slow way: from every corner, and from the place where every edge passes every
 * edge of the other box, to that other box.
 *
 * <p>Each candidate is a real point of one box, so none can be too near. Where nearly parallel edges pass each other
 * is ill-conditioned, but the distance changes along them as slowly as that place is uncertain.
 */
public final class BoxDistanceOracle implements PairOracle {
    private final BoxOracle pair;
    private final OracleBox a;
    private final OracleBox b;
    private final Xyz offset;
    private final double signedDepth;

    public BoxDistanceOracle(BoxPair boxes) {
        pair = boxes.oracle();
        a = pair.a();
        b = pair.b();
        offset = b.center().minus(a.center());
        double depth = pair.depth();
        signedDepth = depth >= 0 ? depth : -Math.max(0, Math.min(nearestCorner(), nearestPassingEdges()));
    }

    public double distance() {
        return Math.max(0, -signedDepth);
    }

    @Override
    public Accuracy accuracy() {
        return pair.accuracy();
    }

    @Override
    public double signedDepth() {
        return signedDepth;
    }

    @Override
    public double overlapAlong(Xyz direction) {
        return a.extentAlong(direction) + b.extentAlong(direction.times(-1)) - offset.dot(direction);
    }

    @Override
    public double distanceToSurfaceOfA(Xyz point, Xyz shift) {
        return Math.abs(a.signedDistance(point.minus(a.center()).plus(shift)));
    }

    @Override
    public double distanceToSurfaceOfB(Xyz point, Xyz shift) {
        return Math.abs(b.signedDistance(point.minus(b.center()).plus(shift)));
    }

    private double nearestCorner() {
        double nearest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < 8; i++) {
            nearest = Math.min(nearest, b.signedDistance(a.corners().get(i).minus(offset)));
            nearest = Math.min(nearest, a.signedDistance(b.corners().get(i).plus(offset)));
        }
        return nearest;
    }

    private double nearestPassingEdges() {
        double nearest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < 3; i++) {
            for (int j = 0; j < 3; j++) {
                nearest = Math.min(nearest, nearestPassingEdges(i, j));
            }
        }
        return nearest;
    }

    /** Edges along axis i of A and axis j of B. Parallel ones are nearest at a corner too. */
    private double nearestPassingEdges(int i, int j) {
        Xyz alongA = a.axes().get(i);
        Xyz alongB = b.axes().get(j);
        Xyz across = alongA.cross(alongB);
        double nearest = Double.POSITIVE_INFINITY;
        if (across.length() == 0) {
            return nearest;
        }
        Xyz besideB = alongB.cross(across.unit());
        for (int cornerA = 0; cornerA < 8; cornerA++) {
            for (int cornerB = 0; cornerB < 8; cornerB++) {
                if ((cornerA >> i & 1) == 0 && (cornerB >> j & 1) == 0) {
                    Xyz start = a.corners().get(cornerA).minus(offset);
                    double run = b.corners().get(cornerB).minus(start).dot(besideB) / across.length();
                    if (run > 0 && run < 2 * a.halfSize().get(i)) {
                        nearest = Math.min(nearest, b.signedDistance(start.plus(alongA.times(run))));
                    }
                }
            }
        }
        return nearest;
    }
}
