package io.github.sepaxis.testing;

import io.github.sepaxis.math.Mat3;

/** A rotation as a quaternion of any non-zero length. */
public record Turn(Xyz vector, double w) {
    public static final Turn NONE = new Turn(Xyz.ZERO, 1);

    public static Turn about(Xyz axis, double radians) {
        return new Turn(axis.unit().times(StrictMath.sin(radians / 2)), StrictMath.cos(radians / 2));
    }

    /** This rotation first, {@code next} after it. */
    public Turn then(Turn next) {
        return new Turn(
                next.vector.cross(vector).plus(vector.times(next.w)).plus(next.vector.times(w)),
                next.w * w - next.vector.dot(vector));
    }

    public Xyz apply(Xyz v) {
        Xyz arm = vector.cross(v).times(2 / (vector.dot(vector) + w * w));
        return v.plus(arm.times(w)).plus(vector.cross(arm));
    }

    public Mat3 toMat3() {
        return Mat3.fromQuaternion(vector.x(), vector.y(), vector.z(), w);
    }

    @Override
    public String toString() {
        return vector + " " + w;
    }
}
