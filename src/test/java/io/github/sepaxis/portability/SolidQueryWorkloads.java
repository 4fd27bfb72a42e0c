package io.github.sepaxis.portability;

import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.contact.MutableClosestPoints;
import io.github.sepaxis.contact.MutableTranslation;
import io.github.sepaxis.math.Aabb;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.Capsule;
import io.github.sepaxis.shape.Compound;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.shape.ConvexHull;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.shape.Shape;
import io.github.sepaxis.shape.Sphere;
import io.github.sepaxis.shape.TriangleMesh;
import io.github.sepaxis.shape.VoxelGrid;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.ResultHash;
import io.github.sepaxis.world.Body;
import io.github.sepaxis.world.BodyManifoldList;
import io.github.sepaxis.world.CollisionWorld;
import io.github.sepaxis.world.ContactListener;
import io.github.sepaxis.world.MutableBodyHit;
import io.github.sepaxis.world.WorldQuery;
import io.github.sepaxis.world.WorldSnapshot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** Every kind of question to a {@link WorldQuery}, and rollback, in a world with every kind of body. */
final class SolidQueryWorkloads {
    private static final String QUERIES = "5d78cbd6d147be16", ROLLBACK = "96b2d2d01bfc1a4";
    private static final int BODIES = 40, ASKED = 12;

    private final CollisionWorld<Integer> world = new CollisionWorld<>(0.05);
    private final WorldQuery<Integer> query = world.newQuery();
    private final List<Body<Integer>> bodies = new ArrayList<>();
    private final double[] numbers = new double[7 * BODIES];
    private final List<Shape> shapes;
    private final Convex ball = Sphere.of(Vec3.ZERO, 0.5);
    private final Aabb bounds = ball.bounds().expanded(3);
    private final WorldSnapshot<Integer> start, later;

    private final MutableBodyHit<Integer> hit = new MutableBodyHit<>();
    private final MutableClosestPoints gap = new MutableClosestPoints();
    private final BodyManifoldList<Integer> manifolds = new BodyManifoldList<>();
    private final MutableTranslation push = new MutableTranslation();
    private final Manifold kept = new Manifold();

    private final ResultHash results = new ResultHash();
    private final Consumer<Body<Integer>> bodyVisitor = this::addBody;
    private final Consumer<MutableBodyHit<Integer>> hitVisitor = this::addHit;
    private final ContactListener<Integer> listener = ContactListener.of(
            (a, b) -> results.add(1, a.owner(), b.owner()),
            (a, b, manifold) -> addManifold(manifold),
            (a, b) -> results.add(2, a.owner(), b.owner()));

    SolidQueryWorkloads() {
        Convex box = OrientedBox.of(Vec3.ZERO, Mat3.IDENTITY, new Vec3(1, 0.5, 0.75));
        shapes = List.of(
                box,
                ball,
                Capsule.of(Vec3.ZERO, Vec3.UNIT_Y, 0.5),
                ConvexHull.of(List.of(Vec3.ZERO, Vec3.UNIT_X, Vec3.UNIT_Y, Vec3.UNIT_Z)),
                Compound.of(List.of(box, box.translated(Vec3.UNIT_Y))),
                TriangleMesh.of(new float[] {0, 0, 0, 2, 0, 0, 2, 1, 2, 0, 0, 2}, new int[] {0, 1, 2, 0, 2, 3}),
                VoxelGrid.builder(new Vec3(1, 1, 1))
                        .set(0, 0, 0, 1)
                        .set(1, 0, 0, 1)
                        .build());
        Draw draw = new Draw(4);
        Arrays.setAll(numbers, i -> draw.between(-4, 4));
        for (int i = 0; i < BODIES; i++) {
            Shape shape = shapes.get(i % shapes.size());
            bodies.add(i % 3 == 0 ? world.addStatic(shape, i) : world.add(shape, i));
            bodies.get(i).setSensor(i % 11 == 0);
        }
        world.setPoses(bodies, numbers);
        world.step(listener);
        query.setFilter(body -> body.owner() != 7);
        start = world.snapshot();
        later = world.snapshot();
    }

    List<Workload> all() {
        return List.of(
                new Workload("WorldQuery", QUERIES, true, this::ask),
                new Workload("CollisionWorld.restore", ROLLBACK, true, this::rollBack));
    }

    private void ask(ResultHash hash) {
        results.reset();
        world.restore(start);
        world.setPoses(bodies, numbers);
        for (int i = 0; i < ASKED; i++) {
            double x = numbers[3 * i + 1], y = numbers[3 * i + 2], z = numbers[3 * i + 3];
            Body<Integer> body = bodies.get(i);
            body.setPosition(y, x, z);
            cast(body, x, y, z);
            lookAround(body, x, y, z);
        }
        hash.addLong(results.value());
    }

    private void cast(Body<Integer> body, double x, double y, double z) {
        double fromX = 2 * x, fromY = 2 * y, fromZ = 2 * z;
        addHitIf(query.raycast(fromX, fromY, fromZ, y, x, z, hit));
        addHitIf(query.sweep(ball, fromX, fromY, fromZ, -x, -y, -z, hit));
        addHitIf(query.sweep(body, x, y, z, hit));
        results.addLong(query.isBlocked(fromX, fromY, fromZ, x, y, z) ? 1 : 0);
        query.raycastAll(fromX, fromY, fromZ, y, x, z, hitVisitor);
        query.sweepAll(body, x, y, z, hitVisitor);
    }

    private void lookAround(Body<Integer> body, double x, double y, double z) {
        query.overlapping(body, bodyVisitor);
        query.overlapping(bounds, bodyVisitor);
        query.containing(x, y, z, bodyVisitor);
        addBody(query.nearest(ball, x, y, z, 100, gap));
        results.add(gap.distance(), body.positionX(), body.quaternionW());
        query.manifolds(body, 0.1, manifolds);
        for (int i = 0; i < manifolds.size(); i++) {
            addManifold(manifolds.get(i));
            results.add(manifolds.body(i).owner(), manifolds.faceNormalX(i), manifolds.faceNormalY(i));
        }
        if (query.pushOut(ball, x, y, z, push)) {
            results.add(push.x(), push.y(), 0);
        }
    }

    /** A static body that changes for the first time after a restore must not allocate either. */
    private void rollBack(ResultHash hash) {
        results.reset();
        world.restore(start);
        bodies.get(1).setPosition(1, 1, 1);
        bodies.get(4).setShape(ball);
        world.remove(bodies.get(2));
        world.step(listener);
        world.snapshot(later);
        bodies.get(3).setPosition(0, 0, 0);
        world.remove(bodies.get(6));
        world.step(listener);
        world.restore(later);
        world.step(listener);
        hash.addLong(results.value());
    }

    private void addBody(Body<Integer> body) {
        results.addLong(body.owner());
    }

    private void addHitIf(boolean isHit) {
        if (isHit) {
            addHit(hit);
        }
    }

    private void addHit(MutableBodyHit<Integer> found) {
        results.add(found.body().owner(), found.fraction(), found.pointX());
        results.add(found.surfaceNormalX(), found.faceNormalX(), found.faceNormalY());
    }

    private void addManifold(Manifold manifold) {
        kept.copyFrom(manifold);
        for (int i = 0; i < kept.size(); i++) {
            results.add(kept.normalX(), kept.pointY(i), kept.penetration(i));
            results.addLong(kept.featureId(i));
        }
    }
}
