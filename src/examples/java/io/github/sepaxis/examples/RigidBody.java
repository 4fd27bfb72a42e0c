package io.github.sepaxis.examples;

import io.github.sepaxis.box.BoxCollider;
import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.math.Aabb;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.OrientedBox;

/** A shape with mass and motion. The only part of the simulation that knows what kind of shape it is. */
final class RigidBody {
    final double inverseMass;
    Vec3 velocity = Vec3.ZERO;
    Vec3 spin = Vec3.ZERO;

    private final OrientedBox localShape;
    private final Vec3 localInverseInertia;
    private Pose pose;
    private OrientedBox shape;
    private Aabb bounds;

    private RigidBody(OrientedBox localShape, double inverseMass, Vec3 localInverseInertia, Pose pose) {
        this.localShape = localShape;
        this.inverseMass = inverseMass;
        this.localInverseInertia = localInverseInertia;
        moveTo(pose);
    }

    /** A solid box. An infinite mass fixes it in place. */
    static RigidBody box(Vec3 halfSize, double mass, Pose pose) {
        double xx = halfSize.x() * halfSize.x();
        double yy = halfSize.y() * halfSize.y();
        double zz = halfSize.z() * halfSize.z();
        Vec3 inverseInertia = new Vec3(1 / (yy + zz), 1 / (xx + zz), 1 / (xx + yy)).times(3 / mass);
        return new RigidBody(OrientedBox.of(Vec3.ZERO, Mat3.IDENTITY, halfSize), 1 / mass, inverseInertia, pose);
    }

    /** Fills {@code out} and returns true if the two bodies are within {@code margin} of each other. */
    boolean findContact(RigidBody other, double margin, Manifold out) {
        return bounds.expanded(margin).intersects(other.bounds)
                && BoxCollider.manifold(shape, other.shape, margin, out);
    }

    Pose pose() {
        return pose;
    }

    /** The most that any point of the body can be moving, in metres a second. */
    double fastestPointSpeed() {
        return velocity.length() + spin.length() * localShape.halfSize().length();
    }

    /** How far the corner that has moved most is from where it was at {@code start}. */
    double driftFrom(Pose start) {
        double drift = 0;
        for (int i = 0; i < 8; i++) {
            drift = Math.max(drift, shape.corner(i).distanceTo(start.transform(localShape.corner(i))));
        }
        return drift;
    }

    Vec3 spinFrom(Vec3 angularImpulse) {
        Mat3 axes = pose.rotation();
        Vec3 local = axes.transposed().times(angularImpulse);
        return axes.times(new Vec3(
                local.x() * localInverseInertia.x(),
                local.y() * localInverseInertia.y(),
                local.z() * localInverseInertia.z()));
    }

    void advance(double seconds) {
        Vec3 halfTurn = spin.times(seconds / 2);
        Mat3 turn = Mat3.fromQuaternion(halfTurn.x(), halfTurn.y(), halfTurn.z(), 1);
        moveTo(Pose.of(pose.position().plus(velocity.times(seconds)), turn.times(pose.rotation())));
    }

    private void moveTo(Pose next) {
        pose = next;
        shape = localShape.transformed(next);
        bounds = shape.bounds();
    }
}
