package io.github.sepaxis.examples;

import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** Feeds manifolds to a small impulse solver, as a physics engine would, and measures how still its stacks stand. */
public final class Stacking {
    private static final double SIDE = 1;
    private static final Vec3 HALF_SIZE = new Vec3(SIDE / 2, SIDE / 2, SIDE / 2);
    private static final int SECONDS = 60;

    /** How still a stack stood. The drift is the most that any corner moved, as a fraction of a box's side. */
    record Stand(int bodies, double drift, double warmStartedFraction) {}

    /** How a thrown box ended up: its tilt from flat in radians, its centre's height and its fastest point's speed. */
    record Landing(double tilt, double height, double speed) {}

    private Stacking() {}

    public static void main(String[] args) {
        print("Tower", stand(tower(10, new Random(1)), SECONDS));
        print("Pyramid", stand(pyramid(10, new Random(2)), SECONDS));
        print("Square column", stand(column(6, 4, new Random(4)), SECONDS));
        print("Hexagonal column", stand(column(6, 6, new Random(4)), SECONDS));
        print("Twisted column", stand(twistedColumn(6, 8, 0.3, new Random(4)), SECONDS));
        print("Logs and cradle", stand(logs(new Random(5)), SECONDS));
        Landing landing = land(tumblingBox(new Random(3)), 10);
        System.out.printf(
                Locale.ROOT,
                "Tumbling box after 10 s: %.4f degrees from flat, centre at %.4f m, moving at %.4f m/s%n",
                Math.toDegrees(landing.tilt()),
                landing.height(),
                landing.speed());
    }

    static List<RigidBody> tower(int height, Random random) {
        List<RigidBody> boxes = new ArrayList<>();
        for (int level = 0; level < height; level++) {
            boxes.add(RigidBody.box(HALF_SIZE, 1, slightlyMisplaced(0, level, random)));
        }
        return boxes;
    }

    static List<RigidBody> pyramid(int base, Random random) {
        List<RigidBody> boxes = new ArrayList<>();
        for (int level = 0; level < base; level++) {
            for (int i = 0; i < base - level; i++) {
                boxes.add(
                        RigidBody.box(HALF_SIZE, 1, slightlyMisplaced(1.05 * SIDE * (i + level / 2.0), level, random)));
            }
        }
        return boxes;
    }

    /** A stack of equal prisms, each of which is a convex hull. */
    static List<RigidBody> column(int height, int sides, Random random) {
        return twistedColumn(height, sides, 0, random);
    }

    /** A column in which each prism is turned against the one below it, by an angle in radians. */
    static List<RigidBody> twistedColumn(int height, int sides, double twist, Random random) {
        List<RigidBody> drums = new ArrayList<>();
        for (int level = 0; level < height; level++) {
            Pose upright = slightlyMisplaced(0, level, random);
            Mat3 twisted = upright.rotation().times(Mat3.fromAxisAngle(Vec3.UNIT_Y, level * twist));
            drums.add(RigidBody.prism(sides, 0.7 * SIDE, SIDE, 1, Pose.of(upright.position(), twisted)));
        }
        return drums;
    }

    /** One capsule lies on the floor, and one in the gap between two boxes, since it would roll off their tops. */
    static List<RigidBody> logs(Random random) {
        double radius = 0.25 * SIDE;
        double halfGap = 0.15 * SIDE;
        double inTheGap = SIDE + Math.sqrt(radius * radius - halfGap * halfGap);
        Mat3 lying = Mat3.fromAxisAngle(Vec3.UNIT_X, Math.PI / 2);
        return List.of(
                RigidBody.box(HALF_SIZE, 1, slightlyMisplaced(-SIDE / 2 - halfGap, 0, random)),
                RigidBody.box(HALF_SIZE, 1, slightlyMisplaced(SIDE / 2 + halfGap, 0, random)),
                RigidBody.capsule(radius, 2 * SIDE, 0.4, Pose.of(new Vec3(0, inTheGap, 0), lying)),
                RigidBody.capsule(radius, 2 * SIDE, 0.4, Pose.of(new Vec3(3 * SIDE, radius, 0), lying)));
    }

    static RigidBody tumblingBox(Random random) {
        Mat3 rotation = Mat3.fromAxisAngle(within(1, random), 2);
        RigidBody box = RigidBody.box(HALF_SIZE, 1, Pose.of(new Vec3(0, 3, 0), rotation));
        box.velocity = within(4, random);
        box.angularVelocity = within(8, random);
        return box;
    }

    static Stand stand(List<RigidBody> bodies, int seconds) {
        return stand(Simulation.BOX_FLOOR, bodies, seconds);
    }

    static Stand stand(Shape floor, List<RigidBody> bodies, int seconds) {
        List<Pose> starts = bodies.stream().map(RigidBody::pose).toList();
        Simulation simulation = new Simulation(floor, Simulation.USUAL_FRICTION, bodies);
        double drift = 0;
        for (int step = 0; step < seconds * Simulation.STEPS_PER_SECOND; step++) {
            simulation.step();
            for (int i = 0; i < bodies.size(); i++) {
                drift = Math.max(drift, bodies.get(i).driftFrom(starts.get(i)));
            }
        }
        return new Stand(bodies.size(), drift / SIDE, simulation.warmStartedFraction());
    }

    static Landing land(RigidBody box, int seconds) {
        Simulation simulation = new Simulation(List.of(box));
        for (int step = 0; step < seconds * Simulation.STEPS_PER_SECOND; step++) {
            simulation.step();
        }
        Vec3 up = box.pose().rotation().transposed().times(Vec3.UNIT_Y).abs();
        double tilt = Math.acos(Math.min(1, Math.max(up.x(), Math.max(up.y(), up.z()))));
        return new Landing(tilt, box.pose().position().y(), box.fastestPointSpeed());
    }

    /** Shifts, turns and tilts a body a little, because a perfectly symmetric stack has no reason to fall. */
    private static Pose slightlyMisplaced(double x, int level, Random random) {
        Vec3 slip = within(2e-3 * SIDE, random);
        Vec3 position = new Vec3(x + slip.x(), (level + 0.5) * SIDE + slip.y() / 10, slip.z());
        Mat3 turn = Mat3.fromAxisAngle(Vec3.UNIT_Y, random.nextDouble(-2e-3, 2e-3));
        Mat3 tilt = Mat3.fromAxisAngle(within(1, random), 2e-4);
        return Pose.of(position, tilt.times(turn));
    }

    private static Vec3 within(double limit, Random random) {
        return new Vec3(random.nextDouble(-1, 1), random.nextDouble(-1, 1), random.nextDouble(-1, 1)).times(limit);
    }

    private static void print(String name, Stand stand) {
        System.out.printf(
                Locale.ROOT,
                "%s of %d bodies over %d s: largest drift %.2f%% of a side, %.2f%% of points warm-started%n",
                name,
                stand.bodies(),
                SECONDS,
                100 * stand.drift(),
                100 * stand.warmStartedFraction());
    }
}
