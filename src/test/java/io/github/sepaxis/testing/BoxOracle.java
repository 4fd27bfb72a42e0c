package io.github.sepaxis.testing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/**
 * Box against box the slow way: project all sixteen corners on all fifteen axes.
 *
 * <p>Only the cross products cancel badly, and {@link Xyz#cross} gets those right to the last bits. The depth is then
 * good to about 1e-15 of the size, ten thousand times finer than the bound it is used to check.
 */
public final class BoxOracle {
    /** A candidate axis: its index in the library's numbering, its direction from A to B, and the overlap on it. */
    public record Axis(int index, Xyz normal, double overlap) {}

    private final OracleBox a;
    private final OracleBox b;
    private final Xyz offset;

    BoxOracle(OracleBox a, OracleBox b) {
        this.a = a;
        this.b = b;
        this.offset = b.center().minus(a.center());
    }

    public OracleBox a() {
        return a;
    }

    public OracleBox b() {
        return b;
    }

    public Accuracy accuracy() {
        return new Accuracy(
                Math.max(a.boundsDiagonal(), b.boundsDiagonal()),
                Math.max(a.center().length(), b.center().length()));
    }

    /** The axes that exist, least overlap first. */
    public List<Axis> axes() {
        return axesAt(offset);
    }

    /** The penetration, negative when the boxes are apart. */
    public double depth() {
        return axes().get(0).overlap();
    }

    public double depthAfterMovingB(Xyz by) {
        return axesAt(offset.plus(by)).get(0).overlap();
    }

    /** Whether the boxes overlap and one axis wins, both by so much that no rounding can change it. */
    public boolean hasClearWinner() {
        List<Axis> axes = axes();
        double margin = 1e3 * accuracy().ofPoint();
        return axes.get(0).overlap() > margin
                && axes.get(1).overlap() - axes.get(0).overlap() > margin
                && Math.abs(offset.dot(axes.get(0).normal())) > margin;
    }

    /**
     * How far the best segment of length and direction {@code mtv} through {@code point} is from having its front end
     * on A's surface and its back end on B's.
     */
    public double surfaceMiss(Xyz point, Xyz mtv) {
        Xyz fromA = point.minus(a.center());
        Xyz fromB = point.minus(b.center());
        DoubleUnaryOperator toA = s -> a.signedDistance(fromA.plus(mtv.times(s)));
        DoubleUnaryOperator toB = s -> b.signedDistance(fromB.minus(mtv.times(1 - s)));
        double best = minimiseConvex(s -> Math.max(toA.applyAsDouble(s), toB.applyAsDouble(s)));
        return Math.max(Math.abs(toA.applyAsDouble(best)), Math.abs(toB.applyAsDouble(best)));
    }

    /** Ternary search over [0, 1]. */
    private static double minimiseConvex(DoubleUnaryOperator f) {
        double low = 0;
        double high = 1;
        while (high - low > 1e-12) {
            double third = (high - low) / 3;
            if (f.applyAsDouble(low + third) < f.applyAsDouble(high - third)) {
                high -= third;
            } else {
                low += third;
            }
        }
        return low;
    }

    private List<Axis> axesAt(Xyz centerOfB) {
        List<Axis> axes = new ArrayList<>();
        for (int index = 0; index < 15; index++) {
            Xyz direction = direction(index);
            if (direction.length() > 0) {
                Xyz normal = direction.unit().times(direction.unit().dot(centerOfB) < 0 ? -1 : 1);
                double startOfB = centerOfB.dot(normal) - b.extentAlong(normal.times(-1));
                axes.add(new Axis(index, normal, a.extentAlong(normal) - startOfB));
            }
        }
        axes.sort(Comparator.comparingDouble(Axis::overlap));
        return axes;
    }

    private Xyz direction(int index) {
        if (index < 6) {
            return (index < 3 ? a : b).axes().get(index % 3);
        }
        return a.axes().get((index - 6) / 3).cross(b.axes().get(index % 3));
    }
}
