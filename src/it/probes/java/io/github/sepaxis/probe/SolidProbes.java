package io.github.sepaxis.probe;

import io.github.sepaxis.batch.BoxBatch;
import io.github.sepaxis.batch.ContactList;
import io.github.sepaxis.box.BoxCollider;
import io.github.sepaxis.box.SatBoxBox;
import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.contact.ManifoldList;
import io.github.sepaxis.convex.ConvexCollider;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.shape.ConvexHull;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.world.Body;
import io.github.sepaxis.world.BodyHit;
import io.github.sepaxis.world.CollisionWorld;
import io.github.sepaxis.world.ContactListener;

/** One round each of the 3D queries. */
final class SolidProbes {
    private SolidProbes() {}

    static void axisAngle(Dice dice, Bits out) {
        Vec3 axis = new Vec3(dice.signed(), 2, dice.signed());
        out.add(Mat3.fromAxisAngle(axis, dice.angle())).add(Mat3.fromAxisAngle(axis, 1e12 * dice.angle()));
    }

    static void matrices(Dice dice, Bits out) {
        float[] matrix = dice.pose(1).toMatrix(new float[16]);
        Mat3 repaired = Pose.fromMatrix(matrix).rotation();
        out.add(repaired);
        for (float part : repaired.toQuaternion(new float[4])) {
            out.add((double) part);
        }
        for (int i = 0; i < 3; i++) {
            matrix[4 * dice.below(3) + i] = (float) dice.signed();
        }
        OrientedBox fitted = OrientedBox.fromBounds(dice.box().bounds(), matrix);
        out.add(fitted.center()).add(fitted.rotation()).add(fitted.halfSize());
    }

    static void boxes(Dice dice, Bits out) {
        OrientedBox a = dice.box(), b = dice.box();
        out.add(SatBoxBox.leastPenetrationAxis(a, b)).add(BoxCollider.intersects(a, b));
        BoxCollider.collide(a, b).ifPresent(out::add);
        Manifold manifold = new Manifold();
        BoxCollider.manifold(a, b, dice.length() / 4, manifold);
        out.add(manifold);
    }

    static void hullBuilding(Dice dice, Bits out) {
        int count = 8 + dice.below(60);
        double[] points = dice.coordinates(3 * count);
        ConvexHull hull = ConvexHull.fromVertices(points, 0, 3, count);
        out.add(hull);
        out.add(hull.simplified(8));
        out.add(ConvexHull.fromVertices(Dice.floats(points), 0, 3, count));
    }

    /** Rounding to floats bends a turned box's faces, which must then be merged again. */
    static void hullMerging(Dice dice, Bits out) {
        OrientedBox box = OrientedBox.of(dice.vec3(), dice.rotation(), dice.halfSizeOfASolid());
        double[] corners = new double[3 * 8];
        for (int i = 0; i < corners.length; i++) {
            corners[i] = box.corner(i / 3).component(i % 3);
        }
        out.add(ConvexHull.fromVertices(corners, 0, 3, 8));
        out.add(ConvexHull.fromVertices(Dice.floats(corners), 0, 3, 8));
    }

    static void contacts(Dice dice, Bits out) {
        Convex a = dice.convex(), b = dice.convex();
        out.add(ConvexCollider.intersects(a, b)).add(a.bounds().min()).add(a.contains(dice.vec3()));
        ConvexCollider.collide(a, b).ifPresent(out::add);
        Manifold manifold = new Manifold();
        ConvexCollider.manifold(a, b, dice.length() / 4, manifold);
        out.add(manifold);
    }

    static void distances(Dice dice, Bits out) {
        Convex a = dice.convex(), b = dice.convex().translated(dice.vec3().times(2));
        out.add(ConvexCollider.distance(a, b));
        ConvexCollider.closestPoints(a, b)
                .ifPresent(gap -> out.add(gap.pointA()).add(gap.pointB()).add(gap.normal()));
    }

    static void casts(Dice dice, Bits out) {
        Convex a = dice.convex(), b = dice.convex();
        Vec3 from = dice.vec3().times(4), motion = from.times(-2);
        ConvexCollider.raycast(from, b.bounds().center(), b).ifPresent(out::add);
        ConvexCollider.sweep(a.translated(from), motion, b, dice.vec3()).ifPresent(out::add);
    }

    static void batch(Dice dice, Bits out) {
        BoxBatch batch = new BoxBatch(10);
        for (int i = 0; i < batch.boxCount(); i++) {
            batch.set(i, dice.box());
        }
        int[] pairs = new int[2 * 20];
        for (int i = 0; i < pairs.length; i++) {
            pairs[i] = dice.below(5) + 5 * (i % 2);
        }
        ContactList contacts = new ContactList();
        out.add(batch.intersects(pairs, 20, new boolean[20])).add(batch.collide(pairs, 20, contacts));
        for (int i = 0; i < contacts.size(); i++) {
            out.add(contacts.pairIndex(i)).add(contacts.contact(i));
        }
        ManifoldList manifolds = new ManifoldList();
        for (int i = 0, count = batch.manifolds(pairs, 20, dice.length() / 4, manifolds); i < count; i++) {
            out.add(manifolds.pairIndex(i)).add(manifolds.get(i));
        }
    }

    /** The order of the events and of the bodies found is part of the result. */
    static void world(Dice dice, Bits out) {
        CollisionWorld<Integer> world = new CollisionWorld<>(dice.length() / 8);
        for (int i = 0; i < 60; i++) {
            Body<Integer> body = i % 5 == 0 ? world.addStatic(dice.convex(), i) : world.add(dice.convex(), i);
            body.setSensor(i % 7 == 0);
            body.setPose(dice.pose(4));
        }
        for (int step = 0; step < 4; step++) {
            world.step(new ContactListener<>() {
                @Override
                public void enter(Body<Integer> a, Body<Integer> b) {
                    out.add(a.owner()).add(b.owner());
                }

                @Override
                public void contact(Body<Integer> a, Body<Integer> b, Manifold manifold) {
                    out.add(a.owner()).add(b.owner()).add(manifold);
                }

                @Override
                public void exit(Body<Integer> a, Body<Integer> b) {
                    out.add(-a.owner()).add(-b.owner());
                }
            });
            Vec3 from = dice.vec3().times(6);
            for (BodyHit<Integer> hit : world.raycastAll(from, from.negated())) {
                out.add(hit.body().owner()).add(hit.hit());
            }
            world.sweep(dice.convex().translated(from), from.negated())
                    .ifPresent(hit -> out.add(hit.body().owner()).add(hit.hit()));
            world.overlapping(dice.convex()).forEach(body -> out.add(body.owner()));
            world.remove(world.bodies().get(dice.below(world.bodyCount())));
            for (Body<Integer> body : world.bodies()) {
                if (dice.below(4) <= step) {
                    body.setPose(dice.pose(4));
                }
            }
        }
    }
}
