package io.github.sepaxis.testing;

import io.github.sepaxis.math.Aabb;
import io.github.sepaxis.shape.OrientedBox;
import java.util.function.UnaryOperator;

/** Local bounds under an affine map, as a scene graph holds a model. */
public record Model(Aabb local, Xyz x, Xyz y, Xyz z, Xyz translation) {
    public static Model of(Xyz center, Xyz half, UnaryOperator<Xyz> linear, Xyz translation) {
        Aabb local = Aabb.of(center.minus(half).toVec3(), center.plus(half).toVec3());
        return new Model(local, linear.apply(Xyz.X), linear.apply(Xyz.Y), linear.apply(Xyz.Z), translation);
    }

    public static Model of(Aabb local, float[] m) {
        return new Model(
                local,
                new Xyz(m[0], m[1], m[2]),
                new Xyz(m[4], m[5], m[6]),
                new Xyz(m[8], m[9], m[10]),
                new Xyz(m[12], m[13], m[14]));
    }

    public Xyz column(int i) {
        return i == 0 ? x : i == 1 ? y : i == 2 ? z : translation;
    }

    public double[] matrix() {
        double[] matrix = new double[16];
        for (int i = 0; i < 16; i++) {
            matrix[i] = i % 4 < 3 ? column(i / 4).get(i % 4) : i == 15 ? 1 : 0;
        }
        return matrix;
    }

    public Model roundedToFloats() {
        double[] matrix = matrix();
        float[] rounded = new float[16];
        for (int i = 0; i < 16; i++) {
            rounded[i] = (float) matrix[i];
        }
        return of(local, rounded);
    }

    public OrientedBox box() {
        return OrientedBox.fromBounds(local, matrix());
    }

    public Xyz halfEdge(int i) {
        return column(i).times((local.max().component(i) - local.min().component(i)) / 2);
    }

    public double size() {
        return halfEdge(0).length() + halfEdge(1).length() + halfEdge(2).length();
    }

    /** The box's volume over that of the transformed bounds. */
    public double volumeRatio(OrientedBox box) {
        Xyz half = Xyz.of(box.halfSize());
        return half.x()
                * half.y()
                * half.z()
                / Math.abs(halfEdge(0).cross(halfEdge(1)).dot(halfEdge(2)));
    }

    /** Checks each corner, summed in either order, by the box's own test and by projecting it on the box's axes. */
    public void assertHeldBy(OrientedBox box) {
        for (int corner = 0; corner < 8; corner++) {
            Xyz a = x.times(((corner & 1) == 0 ? local.min() : local.max()).x());
            Xyz b = y.times(((corner & 2) == 0 ? local.min() : local.max()).y());
            Xyz c = z.times(((corner & 4) == 0 ? local.min() : local.max()).z());
            assertHolds(box, a.plus(b).plus(c).plus(translation));
            assertHolds(box, translation.plus(c).plus(b).plus(a));
        }
    }

    private void assertHolds(OrientedBox box, Xyz point) {
        Xyz center = Xyz.of(box.center());
        double excess = 0;
        for (int i = 0; i < 3; i++) {
            double along = Xyz.of(box.axis(i)).dot(point.minus(center));
            excess = Math.max(excess, Math.abs(along) - box.halfSize().component(i));
        }
        double rounding = 1e-14 * Xyz.of(box.halfSize()).length() + 1e-15 * center.length();
        if (!(excess <= rounding && box.contains(point.toVec3()))) {
            throw new AssertionError(box + " misses " + point + ", a corner of " + this + ", by " + excess);
        }
    }
}
