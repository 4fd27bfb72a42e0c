package io.github.sepaxis.probe;

import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.contact.ManifoldList;
import io.github.sepaxis.contact.MutableClosestPoints;
import io.github.sepaxis.contact.MutableTranslation;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Motion;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.mover.CharacterMover;
import io.github.sepaxis.query.ShapeCollider;
import io.github.sepaxis.shape.Capsule;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.shape.MassProperties;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.shape.Shape;
import io.github.sepaxis.world.Body;
import io.github.sepaxis.world.BodyManifoldList;
import io.github.sepaxis.world.CollisionWorld;
import io.github.sepaxis.world.ContactListener;
import io.github.sepaxis.world.MutableBodyHit;
import io.github.sepaxis.world.WorldQuery;
import io.github.sepaxis.world.WorldSnapshot;
import java.util.List;

/** One round each of what 3D games do with levels, matrices and characters. */
final class LevelProbes {
    private LevelProbes() {}

    static void placing(Dice dice, Bits out) {
        float[] matrix = dice.pose(1).toMatrix(new float[16]);
        matrix[dice.below(2)] += 3;
        Shape placed = dice.hull().placedBy(matrix), level = Levels.solid(dice).placedBy(matrix);
        out.add(placed.bounds().min()).add(level.bounds().max()).add(ShapeCollider.distance(placed, level));
        MassProperties mass = dice.convex().rounded(dice.scale / 8).scaled(1.5).massProperties(3);
        out.add(mass.mass()).add(mass.center()).add(mass.inertia());
    }

    static void pairs(Dice dice, Bits out) {
        Shape level = Levels.solid(dice);
        Convex shape = dice.convex();
        Vec3 from = above(dice), motion = from.times(-2);
        ManifoldList manifolds = new ManifoldList();
        out.add(ShapeCollider.intersects(shape, level))
                .add(ShapeCollider.manifolds(shape, level, dice.length() / 4, manifolds));
        for (int i = 0; i < manifolds.size(); i++) {
            out.add(manifolds.get(i).partB(0)).add(manifolds.get(i));
        }
        out.add(ShapeCollider.distance(shape.translated(from), level));
        ShapeCollider.raycast(from, from.plus(motion), level).ifPresent(out::add);
        ShapeCollider.sweep(shape.translated(from), motion, level, Vec3.ZERO).ifPresent(out::add);
        ShapeCollider.pushOut(shape, level).ifPresent(out::add);
    }

    static void turning(Dice dice, Bits out) {
        Vec3 from = above(dice);
        Motion swing = Motion.of(from.negated(), from, new Vec3(dice.angle(), dice.angle(), 1));
        Shape target = dice.below(2) == 0 ? Levels.solid(dice) : dice.convex();
        Motion drift = Motion.between(dice.pose(0.1), dice.pose(0.1));
        ShapeCollider.sweep(dice.convex().translated(from), swing, target, dice.below(2) == 0 ? Motion.NONE : drift)
                .ifPresent(out::add);
    }

    static void queries(Dice dice, Bits out) {
        CollisionWorld<Integer> world = new CollisionWorld<>();
        world.setSeamless(true);
        world.addStatic(Levels.solid(dice), 0);
        for (int i = 1; i < 10; i++) {
            world.add(dice.convex(), dice.pose(4), i);
        }
        WorldSnapshot<Integer> start = world.snapshot();
        world.remove(world.bodies().get(1));
        world.restore(start);
        world.step(new ContactListener<>() {
            @Override
            public void contact(Body<Integer> a, Body<Integer> b, Manifold manifold) {
                out.add(a.owner()).add(b.owner()).add(manifold);
            }
        });

        WorldQuery<Integer> query = world.newQuery();
        Convex shape = dice.convex();
        Vec3 from = above(dice);
        query.raycastAll(
                from, from.negated(), hit -> out.add(hit.body().owner()).add(hit.faceNormal()));
        query.sweepAll(
                shape.translated(from),
                from.times(-2),
                hit -> out.add(hit.toBodyHit().hit()));
        query.overlapping(shape, body -> out.add(body.owner()));
        MutableBodyHit<Integer> first = new MutableBodyHit<>();
        out.add(query.raycast(from, from.negated(), first)).add(first.point());
        out.add(query.sweep(shape.translated(from), from.times(-2), first)).add(first.surfaceNormal());
        MutableTranslation wayOut = new MutableTranslation();
        out.add(query.pushOut(shape, wayOut)).add(wayOut.toVec3());
        MutableClosestPoints gap = new MutableClosestPoints();
        out.add(query.nearest(from, Double.POSITIVE_INFINITY, gap) != null).add(gap.pointB());
        BodyManifoldList<Integer> manifolds = new BodyManifoldList<>();
        query.manifolds(shape, 0, manifolds);
        for (int i = 0; i < manifolds.size(); i++) {
            out.add(manifolds.body(i).owner()).add(manifolds.get(i));
        }
    }

    static void mover(Dice dice, Bits out) {
        CollisionWorld<String> world = new CollisionWorld<>();
        world.addStatic(Levels.solid(dice), "level");
        Convex shape = Capsule.of(new Vec3(0, 1.4, 0), new Vec3(0, 2.2, 0), 0.3);
        Body<String> body = world.add(shape.scaled(dice.scale), "player");
        CharacterMover<String> mover = new CharacterMover<>(world, body);
        Body<String> raft =
                world.add(OrientedBox.of(Vec3.ZERO, Mat3.IDENTITY, new Vec3(1, 0.1, 1).times(dice.scale)), "raft");
        raft.setFilter(2, -1);
        mover.setOneWayMask(2L * dice.below(2));
        for (int frame = 0; frame < 40; frame++) {
            double height = (0.8 + frame / 200.0) * dice.scale;
            world.setPoses(List.of(raft), new double[] {0, height, 0, 0, frame / 50.0, 0, 1});
            mover.move(dice.vec3().times(0.3).minus(Vec3.UNIT_Y.times(0.2 * dice.scale)));
            out.add(body.pose().position())
                    .add(mover.isGrounded())
                    .add(mover.hitCount())
                    .add(mover.platformTurn());
        }
    }

    private static Vec3 above(Dice dice) {
        return dice.vec3().plus(Vec3.UNIT_Y.times(5 * dice.scale));
    }
}
