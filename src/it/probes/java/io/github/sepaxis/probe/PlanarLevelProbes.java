package io.github.sepaxis.probe;

import io.github.sepaxis.math.Motion2D;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.mover.CharacterMover2D;
import io.github.sepaxis.planar.contact.Manifold2D;
import io.github.sepaxis.planar.contact.ManifoldList2D;
import io.github.sepaxis.planar.contact.MutableClosestPoints2D;
import io.github.sepaxis.planar.contact.MutableTranslation2D;
import io.github.sepaxis.planar.query.ShapeCollider2D;
import io.github.sepaxis.planar.shape.Capsule2D;
import io.github.sepaxis.planar.shape.Convex2D;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import io.github.sepaxis.planar.shape.MassProperties2D;
import io.github.sepaxis.planar.shape.Outlines;
import io.github.sepaxis.planar.shape.Shape2D;
import io.github.sepaxis.world.Body2D;
import io.github.sepaxis.world.BodyManifoldList2D;
import io.github.sepaxis.world.CollisionWorld2D;
import io.github.sepaxis.world.ContactListener2D;
import io.github.sepaxis.world.MutableBodyHit2D;
import io.github.sepaxis.world.WorldQuery2D;
import io.github.sepaxis.world.WorldSnapshot;
import java.util.List;

/** One round each of what 2D games do with levels, matrices and characters. */
final class PlanarLevelProbes {
    private PlanarLevelProbes() {}

    static void holes(Dice dice, Bits out) {
        double size = 4 * dice.scale;
        List<Vec2> hole = ConvexPolygon.rectangle(dice.vec2(), dice.angle(), new Vec2(dice.scale, dice.scale / 2))
                .vertices();
        Outlines.decompose(
                        ConvexPolygon.rectangle(Vec2.ZERO, new Vec2(size, size)).vertices(), List.of(hole))
                .forEach(out::add);
    }

    static void placing(Dice dice, Bits out) {
        float[] matrix = dice.pose2D(1).toMatrix(new float[6]);
        matrix[dice.below(2)] += 3;
        Shape2D placed = dice.polygon().placedBy(matrix),
                level = Levels.flat(dice).placedBy(matrix);
        out.add(placed.bounds().min()).add(level.bounds().max()).add(ShapeCollider2D.distance(placed, level));
        MassProperties2D mass =
                dice.convex2D().rounded(dice.scale / 8).scaled(1.5).massProperties(3);
        out.add(mass.mass()).add(mass.center()).add(mass.inertia());
    }

    static void pairs(Dice dice, Bits out) {
        Shape2D level = Levels.flat(dice);
        Convex2D shape = dice.convex2D();
        Vec2 from = above(dice), motion = from.times(-2);
        ManifoldList2D manifolds = new ManifoldList2D();
        out.add(ShapeCollider2D.intersects(shape, level))
                .add(ShapeCollider2D.manifolds(shape, level, dice.length() / 4, manifolds));
        for (int i = 0; i < manifolds.size(); i++) {
            out.add(manifolds.get(i).partB(0)).add(manifolds.get(i));
        }
        out.add(ShapeCollider2D.distance(shape.translated(from), level));
        ShapeCollider2D.raycast(from, from.plus(motion), level).ifPresent(out::add);
        ShapeCollider2D.sweep(shape.translated(from), motion, level, Vec2.ZERO).ifPresent(out::add);
        ShapeCollider2D.pushOut(shape, level).ifPresent(out::add);
    }

    static void turning(Dice dice, Bits out) {
        Vec2 from = above(dice);
        Motion2D swing = Motion2D.of(from.negated(), from, 2 * dice.angle());
        Shape2D target = dice.below(2) == 0 ? Levels.flat(dice) : dice.convex2D();
        Motion2D drift = Motion2D.between(dice.pose2D(0.1), dice.pose2D(0.1));
        ShapeCollider2D.sweep(
                        dice.convex2D().translated(from), swing, target, dice.below(2) == 0 ? Motion2D.NONE : drift)
                .ifPresent(out::add);
    }

    static void queries(Dice dice, Bits out) {
        CollisionWorld2D<Integer> world = new CollisionWorld2D<>();
        world.setSeamless(true);
        world.addStatic(Levels.flat(dice), 0);
        for (int i = 1; i < 10; i++) {
            world.add(dice.convex2D(), dice.pose2D(4), i);
        }
        WorldSnapshot<Integer> start = world.snapshot();
        world.remove(world.bodies().get(1));
        world.restore(start);
        world.step(new ContactListener2D<>() {
            @Override
            public void contact(Body2D<Integer> a, Body2D<Integer> b, Manifold2D manifold) {
                out.add(a.owner()).add(b.owner()).add(manifold);
            }
        });

        WorldQuery2D<Integer> query = world.newQuery();
        Convex2D shape = dice.convex2D();
        Vec2 from = above(dice);
        query.raycastAll(
                from, from.negated(), hit -> out.add(hit.body().owner()).add(hit.faceNormal()));
        query.sweepAll(
                shape.translated(from),
                from.times(-2),
                hit -> out.add(hit.toBodyHit().hit()));
        query.overlapping(shape, body -> out.add(body.owner()));
        MutableBodyHit2D<Integer> first = new MutableBodyHit2D<>();
        out.add(query.raycast(from, from.negated(), first)).add(first.point());
        out.add(query.sweep(shape.translated(from), from.times(-2), first)).add(first.surfaceNormal());
        MutableTranslation2D wayOut = new MutableTranslation2D();
        out.add(query.pushOut(shape, wayOut)).add(wayOut.toVec2());
        MutableClosestPoints2D gap = new MutableClosestPoints2D();
        out.add(query.nearest(from, Double.POSITIVE_INFINITY, gap) != null).add(gap.pointB());
        BodyManifoldList2D<Integer> manifolds = new BodyManifoldList2D<>();
        query.manifolds(shape, 0, manifolds);
        for (int i = 0; i < manifolds.size(); i++) {
            out.add(manifolds.body(i).owner()).add(manifolds.get(i));
        }
    }

    static void mover(Dice dice, Bits out) {
        CollisionWorld2D<String> world = new CollisionWorld2D<>();
        world.addStatic(Levels.flat(dice), "level");
        Convex2D shape = Capsule2D.of(new Vec2(0, 1.4), new Vec2(0, 2.2), 0.3);
        Body2D<String> body = world.add(shape.scaled(dice.scale), "player");
        CharacterMover2D<String> mover = new CharacterMover2D<>(world, body);
        Body2D<String> raft = world.add(ConvexPolygon.rectangle(Vec2.ZERO, new Vec2(1, 0.1).times(dice.scale)), "raft");
        raft.setFilter(2, -1);
        mover.setOneWayMask(2L * dice.below(2));
        for (int frame = 0; frame < 40; frame++) {
            double height = (0.8 + frame / 200.0) * dice.scale;
            world.setPoses(List.of(raft), new double[] {0, height, frame / 100.0});
            mover.move(dice.vec2().times(0.3).minus(Vec2.UNIT_Y.times(0.2 * dice.scale)));
            out.add(body.pose().position())
                    .add(mover.isGrounded())
                    .add(mover.hitCount())
                    .add(mover.platformTurn());
        }
    }

    private static Vec2 above(Dice dice) {
        return dice.vec2().plus(Vec2.UNIT_Y.times(5 * dice.scale));
    }
}
