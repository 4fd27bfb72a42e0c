package io.github.sepaxis.portability;

import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.Capsule;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.shape.ConvexHull;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.shape.Sphere;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.ResultHash;
import io.github.sepaxis.world.Body;
import io.github.sepaxis.world.CollisionWorld;
import io.github.sepaxis.world.ContactListener;
import java.util.ArrayList;
import java.util.List;

/** Bodies of every kind that move and turn in a {@link CollisionWorld}. */
final class WorldWorkloads implements ContactListener<Integer> {
    private static final String EVENTS = "9c98c48eed508a16";

    private static final int BODIES = 48;
    private static final int FRAMES = 6;
    private static final double REACH = 3;

    private final CollisionWorld<Integer> world = new CollisionWorld<>(0.05);
    private final List<Body<Integer>> bodies = new ArrayList<>();
    private final double[] numbers = new double[7 * BODIES];
    private final ResultHash event = new ResultHash();
    private final ResultHash sequence = new ResultHash();

    WorldWorkloads() {
        Draw draw = new Draw(3);
        for (int i = 0; i < BODIES; i++) {
            Convex shape = shape(i, draw.between(0.3, 1));
            bodies.add(i % 7 == 0 ? world.addStatic(shape, i) : world.add(shape, i));
            bodies.get(i).setSensor(i % 11 == 0);
        }
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = draw.between(-REACH, REACH);
        }
        run(new ResultHash());
    }

    List<Workload> all() {
        return List.of(new Workload("CollisionWorld.step", EVENTS, true, this::run));
    }

    @Override
    public void enter(Body<Integer> a, Body<Integer> b) {
        begin(1, a, b);
        end();
    }

    @Override
    public void contact(Body<Integer> a, Body<Integer> b, Manifold manifold) {
        begin(2, a, b);
        event.add(manifold.normalX(), manifold.normalY(), manifold.normalZ());
        for (int i = 0; i < manifold.size(); i++) {
            event.add(manifold.pointX(i), manifold.pointY(i), manifold.pointZ(i));
            event.add(manifold.penetration(i));
            event.addLong(manifold.featureId(i));
        }
        end();
    }

    @Override
    public void exit(Body<Integer> a, Body<Integer> b) {
        begin(3, a, b);
        end();
    }

    private void run(ResultHash hash) {
        for (int frame = 0; frame < FRAMES; frame++) {
            for (int i = 0; i < BODIES; i++) {
                place(bodies.get(i), 7 * i, 0.125 * frame);
            }
            sequence.reset();
            world.step(this);
            hash.addLong(sequence.value());
        }
    }

    private void place(Body<Integer> body, int at, double time) {
        double x = numbers[at] + time * numbers[at + 3];
        body.setPose(x, numbers[at + 1], numbers[at + 2], numbers[at + 4], numbers[at + 5], numbers[at + 6], time);
    }

    private void begin(int type, Body<Integer> a, Body<Integer> b) {
        event.reset();
        event.add(type, a.owner(), b.owner());
    }

    private void end() {
        sequence.addLong(event.value());
    }

    private static Convex shape(int index, double size) {
        Vec3 corner = new Vec3(size, 0.5, 0.75);
        return switch (index % 4) {
            case 0 -> OrientedBox.of(Vec3.ZERO, Mat3.IDENTITY, corner);
            case 1 -> ConvexHull.of(List.of(corner.negated(), Vec3.UNIT_X, Vec3.UNIT_Y, Vec3.UNIT_Z));
            case 2 -> Sphere.of(corner, size);
            default -> Capsule.of(Vec3.ZERO, corner, size);
        };
    }
}
