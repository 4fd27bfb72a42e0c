package io.github.sepaxis.portability;

import io.github.sepaxis.math.Aabb2D;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.planar.contact.Manifold2D;
import io.github.sepaxis.planar.contact.MutableClosestPoints2D;
import io.github.sepaxis.planar.contact.MutableTranslation2D;
import io.github.sepaxis.planar.shape.Capsule2D;
import io.github.sepaxis.planar.shape.Chain;
import io.github.sepaxis.planar.shape.Circle;
import io.github.sepaxis.planar.shape.Compound2D;
import io.github.sepaxis.planar.shape.Convex2D;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import io.github.sepaxis.planar.shape.Shape2D;
import io.github.sepaxis.planar.shape.TileGrid;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.ResultHash;
import io.github.sepaxis.world.Body2D;
import io.github.sepaxis.world.BodyManifoldList2D;
import io.github.sepaxis.world.CollisionWorld2D;
import io.github.sepaxis.world.ContactListener2D;
import io.github.sepaxis.world.MutableBodyHit2D;
import io.github.sepaxis.world.WorldQuery2D;
import io.github.sepaxis.world.WorldSnapshot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** Every kind of question to a {@link WorldQuery2D}, and rollback, in a world with every kind of body. */
final class FlatQueryWorkloads {
    private static final String QUERIES = "12467ca01357f912", ROLLBACK = "1808f55b6c71303d";
    private static final int BODIES = 40, ASKED = 12;

    private final CollisionWorld2D<Integer> world = new CollisionWorld2D<>(0.05);
    private final WorldQuery2D<Integer> query = world.newQuery();
    private final List<Body2D<Integer>> bodies = new ArrayList<>();
    private final double[] numbers = new double[3 * BODIES];
    private final List<Shape2D> shapes;
    private final Convex2D ball = Circle.of(Vec2.ZERO, 0.5);
    private final Aabb2D bounds = ball.bounds().expanded(3);
    private final WorldSnapshot<Integer> start, later;

    private final MutableBodyHit2D<Integer> hit = new MutableBodyHit2D<>();
    private final MutableClosestPoints2D gap = new MutableClosestPoints2D();
    private final BodyManifoldList2D<Integer> manifolds = new BodyManifoldList2D<>();
    private final MutableTranslation2D push = new MutableTranslation2D();
    private final Manifold2D kept = new Manifold2D();

    private final ResultHash results = new ResultHash();
    private final Consumer<Body2D<Integer>> bodyVisitor = this::addBody;
    private final Consumer<MutableBodyHit2D<Integer>> hitVisitor = this::addHit;
    private final ContactListener2D<Integer> listener = ContactListener2D.of(
            (a, b) -> results.add(1, a.owner(), b.owner()),
            (a, b, manifold) -> addManifold(manifold),
            (a, b) -> results.add(2, a.owner(), b.owner()));

    FlatQueryWorkloads() {
        Convex2D box = ConvexPolygon.rectangle(Vec2.ZERO, new Vec2(1, 0.5));
        shapes = List.of(
                box,
                ball,
                Capsule2D.of(Vec2.ZERO, Vec2.UNIT_Y, 0.5),
                Compound2D.of(List.of(box, box.translated(Vec2.UNIT_Y))),
                Chain.open(0.0, 0, 1, 0, 2, 1),
                TileGrid.builder(new Vec2(1, 1)).set(0, 0, 1).set(1, 0, 1).build(),
                box.translated(Vec2.UNIT_X));
        Draw draw = new Draw(4);
        Arrays.setAll(numbers, i -> draw.between(-8, 8));
        for (int i = 0; i < BODIES; i++) {
            Shape2D shape = shapes.get(i % shapes.size());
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
                new Workload("WorldQuery2D", QUERIES, true, this::ask),
                new Workload("CollisionWorld2D.restore", ROLLBACK, true, this::rollBack));
    }

    private void ask(ResultHash hash) {
        results.reset();
        world.restore(start);
        world.setPoses(bodies, numbers);
        for (int i = 0; i < ASKED; i++) {
            double x = numbers[3 * i + 1], y = numbers[3 * i + 2];
            Body2D<Integer> body = bodies.get(i);
            body.setPosition(y, x);
            cast(body, x, y);
            lookAround(body, x, y);
        }
        hash.addLong(results.value());
    }

    private void cast(Body2D<Integer> body, double x, double y) {
        double fromX = 2 * x, fromY = 2 * y;
        addHitIf(query.raycast(fromX, fromY, y, x, hit));
        addHitIf(query.sweep(ball, fromX, fromY, -x, -y, hit));
        addHitIf(query.sweep(body, x, y, hit));
        results.addLong(query.isBlocked(fromX, fromY, x, y) ? 1 : 0);
        query.raycastAll(fromX, fromY, y, x, hitVisitor);
        query.sweepAll(body, x, y, hitVisitor);
    }

    private void lookAround(Body2D<Integer> body, double x, double y) {
        query.overlapping(body, bodyVisitor);
        query.overlapping(bounds, bodyVisitor);
        query.containing(x, y, bodyVisitor);
        addBody(query.nearest(ball, x, y, 100, gap));
        results.add(gap.distance(), body.positionX(), body.rotation());
        query.manifolds(body, 0.1, manifolds);
        for (int i = 0; i < manifolds.size(); i++) {
            addManifold(manifolds.get(i));
            results.add(manifolds.body(i).owner(), manifolds.faceNormalX(i), manifolds.faceNormalY(i));
        }
        if (query.pushOut(ball, x, y, push)) {
            results.add(push.x(), push.y(), 0);
        }
    }

    /** A static body that changes for the first time after a restore must not allocate either. */
    private void rollBack(ResultHash hash) {
        results.reset();
        world.restore(start);
        bodies.get(1).setPosition(1, 1);
        bodies.get(4).setShape(ball);
        world.remove(bodies.get(2));
        world.step(listener);
        world.snapshot(later);
        bodies.get(3).setPosition(0, 0);
        world.remove(bodies.get(6));
        world.step(listener);
        world.restore(later);
        world.step(listener);
        hash.addLong(results.value());
    }

    private void addBody(Body2D<Integer> body) {
        results.addLong(body.owner());
    }

    private void addHitIf(boolean isHit) {
        if (isHit) {
            addHit(hit);
        }
    }

    private void addHit(MutableBodyHit2D<Integer> found) {
        results.add(found.body().owner(), found.fraction(), found.pointX());
        results.add(found.surfaceNormalX(), found.faceNormalX(), found.faceNormalY());
    }

    private void addManifold(Manifold2D manifold) {
        kept.copyFrom(manifold);
        for (int i = 0; i < kept.size(); i++) {
            results.add(kept.normalX(), kept.pointY(i), kept.penetration(i));
            results.addLong(kept.featureId(i));
        }
    }
}
