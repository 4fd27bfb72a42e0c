package io.github.sepaxis.examples;

import io.github.sepaxis.contact.ManifoldList;
import io.github.sepaxis.math.Aabb;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.query.ShapeCollider;
import io.github.sepaxis.shape.Capsule;
import io.github.sepaxis.shape.ConvexHull;
import io.github.sepaxis.shape.MassProperties;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.shape.Shape;
import io.github.sepaxis.shape.Sphere;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A shape with mass and velocity. No other part of the simulation needs to know what kind of shape it is. */
final class RigidBody {
    final double inverseMass;
    Vec3 velocity = Vec3.ZERO;
    Vec3 angularVelocity = Vec3.ZERO;

    private final Shape localShape;

    /** The corners or tips of the shape, which are the points that move most when it rotates. */
    private final List<Vec3> extremes;

    private final double boundingRadius;
    private final Vec3 localInverseInertia;
    private Pose pose;
    private Shape shape;
    private Aabb bounds;

    /** The shape must be centred on its origin, and symmetric enough to spin steadily about its own axes. */
    private RigidBody(Shape localShape, List<Vec3> extremes, double mass, Pose pose) {
        this.localShape = localShape;
        this.extremes = extremes;
        boundingRadius = extremes.stream().mapToDouble(Vec3::length).max().orElseThrow();
        inverseMass = 1 / mass;
        localInverseInertia = inverseMass == 0 ? Vec3.ZERO : inverseInertia(localShape.massProperties(1), mass);
        moveTo(pose);
    }

    /** A solid box. An infinite mass fixes it in place. */
    static RigidBody box(Vec3 halfSize, double mass, Pose pose) {
        OrientedBox box = OrientedBox.of(Vec3.ZERO, Mat3.IDENTITY, halfSize);
        List<Vec3> corners = IntStream.range(0, 8).mapToObj(box::corner).toList();
        return new RigidBody(box, corners, mass, pose);
    }

    /** A shape of any kind that never moves, such as a whole level. */
    static RigidBody fixed(Shape shape) {
        return new RigidBody(shape, List.of(Vec3.ZERO), Double.POSITIVE_INFINITY, Pose.IDENTITY);
    }

    /** A solid ball. */
    static RigidBody sphere(double radius, double mass, Pose pose) {
        return new RigidBody(Sphere.of(Vec3.ZERO, radius), List.of(new Vec3(0, radius, 0)), mass, pose);
    }

    /** An upright regular prism, as a hull. */
    static RigidBody prism(int sides, double radius, double height, double mass, Pose pose) {
        List<Vec3> corners = new ArrayList<>();
        for (int i = 0; i < sides; i++) {
            double x = radius * StrictMath.cos(2 * Math.PI * i / sides);
            double z = radius * StrictMath.sin(2 * Math.PI * i / sides);
            corners.add(new Vec3(x, -height / 2, z));
            corners.add(new Vec3(x, height / 2, z));
        }
        return new RigidBody(ConvexHull.of(corners), corners, mass, pose);
    }

    /** An upright capsule, {@code height} from tip to tip. */
    static RigidBody capsule(double radius, double height, double mass, Pose pose) {
        Vec3 end = new Vec3(0, height / 2 - radius, 0);
        Vec3 tip = new Vec3(0, height / 2, 0);
        Capsule capsule = Capsule.of(end.negated(), end, radius);
        return new RigidBody(capsule, List.of(tip.negated(), tip), mass, pose);
    }

    private static Vec3 inverseInertia(MassProperties atDensityOne, double mass) {
        Mat3 inertia = atDensityOne.inertia();
        double density = mass / atDensityOne.mass();
        return new Vec3(
                        1 / inertia.column0().x(),
                        1 / inertia.column1().y(),
                        1 / inertia.column2().z())
                .times(1 / density);
    }

    /** Fills {@code out} and returns true if the two bodies are within {@code margin} of each other. */
    boolean findContacts(RigidBody other, double margin, ManifoldList out) {
        return bounds.expanded(margin).intersects(other.bounds)
                && ShapeCollider.manifolds(shape, other.shape, margin, out);
    }

    Pose pose() {
        return pose;
    }

    /** An upper bound on the speed of any point of the body, in metres per second. */
    double fastestPointSpeed() {
        return velocity.length() + angularVelocity.length() * boundingRadius;
    }

    /** How far the corner or tip that has moved most is from where it was at {@code start}. */
    double driftFrom(Pose start) {
        double drift = 0;
        for (Vec3 point : extremes) {
            drift = Math.max(drift, pose.transform(point).distanceTo(start.transform(point)));
        }
        return drift;
    }

    /** The change in angular velocity that an angular impulse causes. Both are in world space. */
    Vec3 angularVelocityFrom(Vec3 angularImpulse) {
        Mat3 axes = pose.rotation();
        Vec3 local = axes.transposed().times(angularImpulse);
        return axes.times(new Vec3(
                local.x() * localInverseInertia.x(),
                local.y() * localInverseInertia.y(),
                local.z() * localInverseInertia.z()));
    }

    void advance(double seconds) {
        // For a small angle, the quaternion (axis * angle / 2, 1) is close enough to the exact rotation.
        Vec3 halfTurn = angularVelocity.times(seconds / 2);
        Mat3 turn = Mat3.fromQuaternion(halfTurn.x(), halfTurn.y(), halfTurn.z(), 1);
        moveTo(Pose.of(pose.position().plus(velocity.times(seconds)), turn.times(pose.rotation())));
    }

    private void moveTo(Pose next) {
        pose = next;
        shape = localShape.transformed(next);
        bounds = shape.bounds();
    }
}
