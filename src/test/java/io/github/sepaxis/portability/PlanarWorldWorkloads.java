package io.github.sepaxis.portability;

import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.planar.contact.Manifold2D;
import io.github.sepaxis.planar.shape.Capsule2D;
import io.github.sepaxis.planar.shape.Circle;
import io.github.sepaxis.planar.shape.Convex2D;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.ResultHash;
import io.github.sepaxis.world.Body2D;
import io.github.sepaxis.world.CollisionWorld2D;
import io.github.sepaxis.world.ContactListener2D;
import java.util.ArrayList;
import java.util.List;

/** Bodies of every kind that move and turn in a {@link CollisionWorld2D}. */
final class PlanarWorldWorkloads implements ContactListener2D<Integer> {
    private static final String EVENTS = "db121e0e7b64dd87";

    private static final int BODIES = 48;
    private static final int FRAMES = 6;
    private static final double REACH = 6;

    private final CollisionWorld2D<Integer> world = new CollisionWorld2D<>(0.05);
    private final List<Body2D<Integer>> bodies = new ArrayList<>();
    private final double[] numbers = new double[4 * BODIES];
    private final ResultHash event = new ResultHash();
    private final ResultHash sequence = new ResultHash();

    PlanarWorldWorkloads() {
        Draw draw = new Draw(3);
        for (int i = 0; i < BODIES; i++) {
            Convex2D shape = shape(i, draw.between(0.3, 1));
            bodies.add(i % 7 == 0 ? world.addStatic(shape, i) : world.add(shape, i));
            bodies.get(i).setSensor(i % 11 == 0);
        }
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = draw.between(-REACH, REACH);
        }
        run(new ResultHash());
    }

    List<Workload> all() {
        return List.of(new Workload("CollisionWorld2D.step", EVENTS, true, this::run));
    }

    @Override
    public void enter(Body2D<Integer> a, Body2D<Integer> b) {
        begin(1, a, b);
        end();
    }

    @Override
    public void contact(Body2D<Integer> a, Body2D<Integer> b, Manifold2D manifold) {
        begin(2, a, b);
        event.add(manifold.normalX(), manifold.normalY(), 0);
        for (int i = 0; i < manifold.size(); i++) {
            event.add(manifold.pointX(i), manifold.pointY(i), manifold.penetration(i));
            event.addLong(manifold.featureId(i));
        }
        end();
    }

    @Override
    public void exit(Body2D<Integer> a, Body2D<Integer> b) {
        begin(3, a, b);
        end();
    }

    private void run(ResultHash hash) {
        for (int frame = 0; frame < FRAMES; frame++) {
            for (int i = 0; i < BODIES; i++) {
                place(bodies.get(i), 4 * i, 0.125 * frame);
            }
            sequence.reset();
            world.step(this);
            hash.addLong(sequence.value());
        }
    }

    private void place(Body2D<Integer> body, int at, double time) {
        double x = numbers[at] + time * numbers[at + 3];
        body.setPose(x, numbers[at + 1], numbers[at + 2] + time);
    }

    private void begin(int type, Body2D<Integer> a, Body2D<Integer> b) {
        event.reset();
        event.add(type, a.owner(), b.owner());
    }

    private void end() {
        sequence.addLong(event.value());
    }

    private static Convex2D shape(int index, double size) {
        Vec2 corner = new Vec2(size, 0.5);
        return switch (index % 4) {
            case 0 -> ConvexPolygon.rectangle(Vec2.ZERO, corner);
            case 1 -> ConvexPolygon.hullOf(List.of(corner.negated(), Vec2.UNIT_X, Vec2.UNIT_Y));
            case 2 -> Circle.of(corner, size);
            default -> Capsule2D.of(Vec2.ZERO, corner, size);
        };
    }
}
