package io.github.sepaxis.examples;

import io.github.sepaxis.math.Vec3;

/** One point of a manifold as the solver sees it: it pushes the bodies apart and applies friction, but never pulls. */
final class ContactConstraint {
    /** The fraction of an overlap that one substep undoes. Undoing all of it at once would throw the bodies apart. */
    private static final double RECOVERY = 0.02;

    /** A gap or an overlap this small counts as touching. Correcting it would set a tall stack rocking. */
    static final double SLOP = 1e-3;

    private final RigidBody a;
    private final RigidBody b;
    private final Row normalRow;
    private final Row frictionRow1;
    private final Row frictionRow2;
    private final double friction;
    private double penetration;

    ContactConstraint(RigidBody a, RigidBody b, Vec3 normal, Vec3 point, double penetration, double friction) {
        this.a = a;
        this.b = b;
        this.friction = friction;
        Vec3 tangent = normal.cross(Math.abs(normal.x()) < 0.6 ? Vec3.UNIT_X : Vec3.UNIT_Y)
                .normalized();
        normalRow = new Row(point, normal);
        frictionRow1 = new Row(point, tangent);
        frictionRow2 = new Row(point, normal.cross(tangent));
        this.penetration = penetration;
    }

    /** Takes over the impulse that the same point ended the last step with. */
    void inherit(ContactConstraint earlier) {
        Vec3 impulse =
                earlier.normalRow.vector().plus(earlier.frictionRow1.vector()).plus(earlier.frictionRow2.vector());
        normalRow.impulse = Math.max(0, impulse.dot(normalRow.direction));
        frictionRow1.impulse = impulse.dot(frictionRow1.direction);
        frictionRow2.impulse = impulse.dot(frictionRow2.direction);
    }

    /** Applies the last impulses again. In a resting stack they are already close to the solution. */
    void warmStart() {
        normalRow.apply(normalRow.impulse);
        frictionRow1.apply(frictionRow1.impulse);
        frictionRow2.apply(frictionRow2.impulse);
    }

    void solve(double seconds) {
        normalRow.setImpulse(Math.max(0, normalRow.impulseForSpeed(requiredSeparation() / seconds)));
        double frictionLimit = friction * normalRow.impulse;
        frictionRow1.setImpulse(Math.max(-frictionLimit, Math.min(frictionLimit, frictionRow1.impulseForSpeed(0))));
        frictionRow2.setImpulse(Math.max(-frictionLimit, Math.min(frictionLimit, frictionRow2.impulseForSpeed(0))));
    }

    /** Updates the penetration from the bodies' velocities, because substeps compute no new manifold. */
    void advance(double seconds) {
        penetration -= normalRow.speed() * seconds;
    }

    /** How far the bodies must move apart in this substep. It is negative for a gap, which they are free to close. */
    private double requiredSeparation() {
        return penetration < -SLOP ? penetration : RECOVERY * Math.max(0, penetration - SLOP);
    }

    /** Constrains the bodies' relative velocity at the point along one direction, and sums the impulse applied. */
    private final class Row {
        private final Vec3 direction;
        private final Vec3 leverA;
        private final Vec3 leverB;
        private final Vec3 angularResponseA;
        private final Vec3 angularResponseB;
        private final double effectiveMass;
        private double impulse;

        Row(Vec3 point, Vec3 direction) {
            this.direction = direction;
            leverA = point.minus(a.pose().position()).cross(direction);
            leverB = point.minus(b.pose().position()).cross(direction);
            angularResponseA = a.angularVelocityFrom(leverA);
            angularResponseB = b.angularVelocityFrom(leverB);
            effectiveMass =
                    1 / (a.inverseMass + b.inverseMass + leverA.dot(angularResponseA) + leverB.dot(angularResponseB));
        }

        double speed() {
            return b.velocity.minus(a.velocity).dot(direction)
                    + b.angularVelocity.dot(leverB)
                    - a.angularVelocity.dot(leverA);
        }

        double impulseForSpeed(double targetSpeed) {
            return impulse + effectiveMass * (targetSpeed - speed());
        }

        void setImpulse(double total) {
            apply(total - impulse);
            impulse = total;
        }

        void apply(double change) {
            a.velocity = a.velocity.minus(direction.times(change * a.inverseMass));
            a.angularVelocity = a.angularVelocity.minus(angularResponseA.times(change));
            b.velocity = b.velocity.plus(direction.times(change * b.inverseMass));
            b.angularVelocity = b.angularVelocity.plus(angularResponseB.times(change));
        }

        Vec3 vector() {
            return direction.times(impulse);
        }
    }
}
