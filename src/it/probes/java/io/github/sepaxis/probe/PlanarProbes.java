package io.github.sepaxis.probe;

import io.github.sepaxis.math.Pose2D;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.planar.contact.Manifold2D;
import io.github.sepaxis.planar.convex.ConvexCollider2D;
import io.github.sepaxis.planar.polygon.PolygonCollider;
import io.github.sepaxis.planar.polygon.SatPolygonPolygon;
import io.github.sepaxis.planar.shape.Convex2D;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import io.github.sepaxis.planar.shape.Outlines;
import io.github.sepaxis.world.Body2D;
import io.github.sepaxis.world.BodyHit2D;
import io.github.sepaxis.world.CollisionWorld2D;
import io.github.sepaxis.world.ContactListener2D;

/** One round each of the 2D queries. */
final class PlanarProbes {
    private PlanarProbes() {}

    static void poses(Dice dice, Bits out) {
        Pose2D near = dice.pose2D(1), wound = Pose2D.of(dice.vec2(), 1e12 * dice.angle());
        Vec2 point = dice.vec2();
        out.add(near.transform(point)).add(wound.transform(point));
        out.add(near.times(wound.inverse()).transform(point))
                .add(near.times(wound).rotation());
        out.add(Pose2D.fromMatrix(near.toMatrix(new float[6])).rotation());
        out.add(ConvexPolygon.rectangle(point, dice.angle(), dice.vec2().abs()).transformed(wound));
    }

    static void outlines(Dice dice, Bits out) {
        double[] cloud = dice.coordinates(2 * (1 + dice.below(40))), saw = dice.saw();
        out.add(ConvexPolygon.hullOf(cloud));
        out.add(ConvexPolygon.hullOf(Dice.floats(cloud)));
        out.add(ConvexPolygon.of(dice.polygon().vertices()));
        Outlines.decompose(saw).forEach(out::add);
        Outlines.decompose(Dice.floats(saw)).forEach(out::add);
    }

    static void polygons(Dice dice, Bits out) {
        ConvexPolygon a = dice.polygon(), b = dice.polygon();
        out.add(SatPolygonPolygon.leastPenetrationAxis(a, b)).add(PolygonCollider.intersects(a, b));
        PolygonCollider.collide(a, b).ifPresent(out::add);
        Manifold2D manifold = new Manifold2D();
        PolygonCollider.manifold(a, b, dice.length() / 4, manifold);
        out.add(manifold);
    }

    /** Every edge has an opposite but for rounding, so the last bit of their angles decides which comes first. */
    static void parallelEdges(Dice dice, Bits out) {
        ConvexPolygon a = dice.polygon();
        Vec2 shift = dice.vec2().plus(a.bounds().center().times(2));
        ConvexPolygon b =
                ConvexPolygon.hullOf(a.vertices().stream().map(shift::minus).toList());
        ConvexCollider2D.collide(a, b).ifPresent(out::add);
        out.add(SatPolygonPolygon.leastPenetrationAxis(a, b));
        Vec2 from = dice.vec2().times(4);
        ConvexCollider2D.sweep(a.translated(from), from.negated(), b, Vec2.ZERO).ifPresent(out::add);
    }

    static void contacts(Dice dice, Bits out) {
        Convex2D a = dice.convex2D(), b = dice.convex2D();
        out.add(ConvexCollider2D.intersects(a, b)).add(a.bounds().min()).add(a.contains(dice.vec2()));
        ConvexCollider2D.collide(a, b).ifPresent(out::add);
        Manifold2D manifold = new Manifold2D();
        ConvexCollider2D.manifold(a, b, dice.length() / 4, manifold);
        out.add(manifold);
    }

    static void distances(Dice dice, Bits out) {
        Convex2D a = dice.convex2D(), b = dice.convex2D().translated(dice.vec2().times(2));
        out.add(ConvexCollider2D.distance(a, b));
        ConvexCollider2D.closestPoints(a, b)
                .ifPresent(gap -> out.add(gap.pointA()).add(gap.pointB()).add(gap.normal()));
    }

    static void casts(Dice dice, Bits out) {
        Convex2D a = dice.convex2D(), b = dice.convex2D();
        Vec2 from = dice.vec2().times(4), motion = from.times(-2);
        ConvexCollider2D.raycast(from, b.bounds().center(), b).ifPresent(out::add);
        ConvexCollider2D.sweep(a.translated(from), motion, b, dice.vec2()).ifPresent(out::add);
    }

    /** The order of the events and of the bodies found is part of the result. */
    static void world(Dice dice, Bits out) {
        CollisionWorld2D<Integer> world = new CollisionWorld2D<>(dice.length() / 8);
        for (int i = 0; i < 60; i++) {
            Body2D<Integer> body = i % 5 == 0 ? world.addStatic(dice.convex2D(), i) : world.add(dice.convex2D(), i);
            body.setSensor(i % 7 == 0);
            body.setPose(dice.pose2D(8));
        }
        for (int step = 0; step < 4; step++) {
            world.step(new ContactListener2D<>() {
                @Override
                public void enter(Body2D<Integer> a, Body2D<Integer> b) {
                    out.add(a.owner()).add(b.owner());
                }

                @Override
                public void contact(Body2D<Integer> a, Body2D<Integer> b, Manifold2D manifold) {
                    out.add(a.owner()).add(b.owner()).add(manifold);
                }

                @Override
                public void exit(Body2D<Integer> a, Body2D<Integer> b) {
                    out.add(-a.owner()).add(-b.owner());
                }
            });
            Vec2 from = dice.vec2().times(6);
            for (BodyHit2D<Integer> hit : world.raycastAll(from, from.negated())) {
                out.add(hit.body().owner()).add(hit.hit());
            }
            world.sweep(dice.convex2D().translated(from), from.negated())
                    .ifPresent(hit -> out.add(hit.body().owner()).add(hit.hit()));
            world.overlapping(dice.convex2D()).forEach(body -> out.add(body.owner()));
            world.remove(world.bodies().get(dice.below(world.bodyCount())));
            for (Body2D<Integer> body : world.bodies()) {
                if (dice.below(4) <= step) {
                    body.setPose(dice.pose2D(8));
                }
            }
        }
    }
}
