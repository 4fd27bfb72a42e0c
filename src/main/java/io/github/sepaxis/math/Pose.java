package io.github.sepaxis.math;

import org.jspecify.annotations.Nullable;

/** A rigid motion in 3D: a rotation about the origin, then a translation. */
public final class Pose {
    /** The pose that moves nothing. */
    public static final Pose IDENTITY = new Pose(Vec3.ZERO, Mat3.IDENTITY);

    private final Vec3 position;
    private final Mat3 rotation;

    private Pose(Vec3 position, Mat3 rotation) {
        this.position = position;
        this.rotation = rotation;
    }

    /**
     * Returns a pose. A rotation that has drifted, as float matrices do, is replaced by the nearest exact one.
     *
     * @throws IllegalArgumentException if the position is not finite or above 1e30, or the matrix is no rotation: it
     *     mirrors, flattens, or has an entry of {@code R^T R - I} above 0.5
     */
    public static Pose of(Vec3 position, Mat3 rotation) {
        return new Pose(Require.inRange("position", position), RotationRepair.nearestRotation(rotation));
    }

    /** Returns where the origin goes. */
    public Vec3 position() {
        return position;
    }

    /** Returns the rotation, which is orthonormal up to rounding. */
    public Mat3 rotation() {
        return rotation;
    }

    /** Returns the point rotated and then translated. */
    public Vec3 transform(Vec3 point) {
        return rotation.times(point).plus(position);
    }

    /** Returns the direction rotated, and not translated. */
    public Vec3 rotate(Vec3 direction) {
        return rotation.times(direction);
    }

    /** Returns the pose that applies {@code first} and then this, as in {@code parent.times(child)}. */
    public Pose times(Pose first) {
        return of(transform(first.position), rotation.times(first.rotation));
    }

    /** Returns the pose that undoes this one. */
    public Pose inverse() {
        Mat3 back = rotation.transposed();
        return new Pose(back.times(position).negated(), back);
    }

    @Override
    @SuppressWarnings("exports")
    public boolean equals(@Nullable Object other) {
        return other instanceof Pose pose && position.equals(pose.position) && rotation.equals(pose.rotation);
    }

    @Override
    public int hashCode() {
        return 31 * position.hashCode() + rotation.hashCode();
    }

    @Override
    public String toString() {
        return "Pose[position=" + position + ", rotation=" + rotation + "]";
    }
}
