package io.github.sepaxis.examples;

import io.github.sepaxis.math.Vec3;

/** One point of a manifold as the solver sees it: it may push the bodies apart, and rub, but never pull. */
final class ContactConstraint {
    private static final double FRICTION = 0.6;

    /** The share of an overlap that one substep undoes. Undoing all of it at once would throw the bodies apart. */
    private static final double RECOVERY = 0.02;

    /** A gap or an overlap this small counts as touching. Correcting it would set a tall stack rocking. */
    static final double SLOP = 1e-3;

    private final RigidBody a;
    private final RigidBody b;
    private final Row push;
    private final Row rub1;
    private final Row rub2;
    private double penetration;

    ContactConstraint(RigidBody a, RigidBody b, Vec3 normal, Vec3 point, double penetration) {
        this.a = a;
        this.b = b;
        Vec3 tangent = normal.cross(Math.abs(normal.x()) < 0.6 ? Vec3.UNIT_X : Vec3.UNIT_Y)
                .normalized();
        push = new Row(point, normal);
        rub1 = new Row(point, tangent);
        rub2 = new Row(point, normal.cross(tangent));
        this.penetration = penetration;
    }

    /** Takes over the impulse that the same point ended the last step with. */
    void inherit(ContactConstraint earlier) {
        Vec3 impulse = earlier.push.vector().plus(earlier.rub1.vector()).plus(earlier.rub2.vector());
        push.impulse = Math.max(0, impulse.dot(push.direction));
        rub1.impulse = impulse.dot(rub1.direction);
        rub2.impulse = impulse.dot(rub2.direction);
    }

    /** Gives the last impulse again, which in a stack is nearly the answer. */
    void warmStart() {
        push.apply(push.impulse);
        rub1.apply(rub1.impulse);
        rub2.apply(rub2.impulse);
    }

    void solve(double seconds) {
        push.setImpulse(Math.max(0, push.impulseToReach(leastPartingDistance() / seconds)));
        double grip = FRICTION * push.impulse;
        rub1.setImpulse(Math.max(-grip, Math.min(grip, rub1.impulseToReach(0))));
        rub2.setImpulse(Math.max(-grip, Math.min(grip, rub2.impulseToReach(0))));
    }

    /** Follows the bodies' motion until the next manifold. */
    void advance(double seconds) {
        penetration -= push.speed() * seconds;
    }

    /** A negative penetration is a gap, which the bodies are free to close. */
    private double leastPartingDistance() {
        return penetration < -SLOP ? penetration : RECOVERY * Math.max(0, penetration - SLOP);
    }

    /** The bodies' relative motion at the point along one direction, and the impulse given along it so far. */
    private final class Row {
        private final Vec3 direction;
        private final Vec3 leverA;
        private final Vec3 leverB;
        private final Vec3 spinOfA;
        private final Vec3 spinOfB;
        private final double mass;
        private double impulse;

        Row(Vec3 point, Vec3 direction) {
            this.direction = direction;
            leverA = point.minus(a.pose().position()).cross(direction);
            leverB = point.minus(b.pose().position()).cross(direction);
            spinOfA = a.spinFrom(leverA);
            spinOfB = b.spinFrom(leverB);
            mass = 1 / (a.inverseMass + b.inverseMass + leverA.dot(spinOfA) + leverB.dot(spinOfB));
        }

        double speed() {
            return b.velocity.minus(a.velocity).dot(direction) + b.spin.dot(leverB) - a.spin.dot(leverA);
        }

        double impulseToReach(double wantedSpeed) {
            return impulse + mass * (wantedSpeed - speed());
        }

        void setImpulse(double total) {
            apply(total - impulse);
            impulse = total;
        }

        void apply(double change) {
            a.velocity = a.velocity.minus(direction.times(change * a.inverseMass));
            a.spin = a.spin.minus(spinOfA.times(change));
            b.velocity = b.velocity.plus(direction.times(change * b.inverseMass));
            b.spin = b.spin.plus(spinOfB.times(change));
        }

        Vec3 vector() {
            return direction.times(impulse);
        }
    }
}
