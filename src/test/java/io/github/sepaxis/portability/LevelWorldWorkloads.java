package io.github.sepaxis.portability;

import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.planar.contact.Manifold2D;
import io.github.sepaxis.planar.shape.Chain;
import io.github.sepaxis.planar.shape.Circle;
import io.github.sepaxis.planar.shape.Compound2D;
import io.github.sepaxis.planar.shape.Convex2D;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import io.github.sepaxis.planar.shape.Shape2D;
import io.github.sepaxis.shape.Compound;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.shape.Shape;
import io.github.sepaxis.shape.Sphere;
import io.github.sepaxis.shape.TriangleMesh;
import io.github.sepaxis.testing.ResultHash;
import io.github.sepaxis.world.Body;
import io.github.sepaxis.world.Body2D;
import io.github.sepaxis.world.CollisionWorld;
import io.github.sepaxis.world.CollisionWorld2D;
import io.github.sepaxis.world.ContactListener;
import io.github.sepaxis.world.ContactListener2D;
import java.util.ArrayList;
import java.util.List;

/** Convex and compound bodies that move over a mesh or a chain and some separate tiles, in seamless worlds. */
final class LevelWorldWorkloads {
    private static final String SOLID = "e389066421f8bf2c";
    private static final String PLANAR = "160f586bbb407575";
    private static final int TILES = 4, MOVERS = 6, FRAMES = 8;

    private final CollisionWorld<Integer> solid = new CollisionWorld<>(0.05);
    private final CollisionWorld2D<Integer> planar = new CollisionWorld2D<>(0.05);
    private final List<Body<Integer>> solidBodies = new ArrayList<>();
    private final List<Body2D<Integer>> planarBodies = new ArrayList<>();
    private final ResultHash event = new ResultHash();

    private long eventSum;

    private final ContactListener<Integer> solidListener = new ContactListener<>() {
        @Override
        public void contact(Body<Integer> a, Body<Integer> b, Manifold manifold) {
            for (int i = 0; i < manifold.size(); i++) {
                event.reset();
                event.add(a.owner(), b.owner(), manifold.penetration(i));
                event.add(manifold.normalX(), manifold.normalY(), manifold.normalZ());
                event.add(manifold.pointX(i), manifold.pointY(i), manifold.pointZ(i));
                endPoint(manifold.featureId(i), manifold.partA(i), manifold.partB(i));
            }
        }
    };

    private final ContactListener2D<Integer> planarListener = new ContactListener2D<>() {
        @Override
        public void contact(Body2D<Integer> a, Body2D<Integer> b, Manifold2D manifold) {
            for (int i = 0; i < manifold.size(); i++) {
                event.reset();
                event.add(a.owner(), b.owner(), manifold.penetration(i));
                event.add(manifold.normalX(), manifold.normalY(), 0);
                event.add(manifold.pointX(i), manifold.pointY(i), 0);
                endPoint(manifold.featureId(i), manifold.partA(i), manifold.partB(i));
            }
        }
    };

    LevelWorldWorkloads() {
        Convex cube = OrientedBox.of(Vec3.ZERO, Mat3.IDENTITY, new Vec3(0.5, 0.5, 0.5));
        Convex2D square = ConvexPolygon.rectangle(Vec2.ZERO, new Vec2(0.5, 0.5));
        for (int i = 0; i < TILES; i++) {
            solidBodies.add(solid.addStatic(cube.translated(new Vec3(i + 0.5, -0.5, 0)), i));
            planarBodies.add(planar.addStatic(square.translated(new Vec2(i + 0.5, -0.5)), i));
        }
        List<Shape> shapes =
                List.of(cube, Sphere.of(Vec3.ZERO, 0.5), Compound.of(List.of(cube, cube.translated(Vec3.UNIT_X))));
        List<Shape2D> flatShapes = List.of(
                square, Circle.of(Vec2.ZERO, 0.5), Compound2D.of(List.of(square, square.translated(Vec2.UNIT_X))));
        for (int i = TILES; i < TILES + MOVERS; i++) {
            solidBodies.add(solid.add(shapes.get(i % 3), i));
            planarBodies.add(planar.add(flatShapes.get(i % 3), i));
        }
        float[] corners = {0, 0, -2, -8, 0, -2, -8, 0, 2, 0, 0, 2};
        solid.addStatic(TriangleMesh.of(corners, new int[] {0, 1, 2, 0, 2, 3}), -1);
        planar.addStatic(Chain.open(0.0, 0, -2, 0, -8, 0), -1);
        solid.addStatic(shapes.get(2), -2).setSensor(true);
        planar.addStatic(flatShapes.get(2), -2).setSensor(true);
        solid.setSeamless(true);
        planar.setSeamless(true);
    }

    List<Workload> all() {
        return List.of(
                new Workload("CollisionWorld.seamless", SOLID, true, this::runSolid),
                new Workload("CollisionWorld2D.seamless", PLANAR, true, this::runPlanar));
    }

    private void runSolid(ResultHash hash) {
        for (int frame = 0; frame < FRAMES; frame++) {
            solidBodies.get(0).setPose(0, tileHeight(frame), 0, 0, 0, 0, 1);
            for (int i = 0; i < MOVERS; i++) {
                solidBodies.get(TILES + i).setPose(moverX(i, frame), 0.49, 0, 0, 0.03 * frame, 0, 1);
            }
            eventSum = 0;
            solid.step(solidListener);
            hash.addLong(eventSum);
        }
    }

    private void runPlanar(ResultHash hash) {
        for (int frame = 0; frame < FRAMES; frame++) {
            planarBodies.get(0).setPose(0, tileHeight(frame), 0);
            for (int i = 0; i < MOVERS; i++) {
                planarBodies.get(TILES + i).setPose(moverX(i, frame), 0.49, 0.003 * frame);
            }
            eventSum = 0;
            planar.step(planarListener);
            hash.addLong(eventSum);
        }
    }

    private static double tileHeight(int frame) {
        return frame % 4 == 3 ? 0.125 : 0;
    }

    private static double moverX(int mover, int frame) {
        return 1.7 * mover + 0.13 * frame - 6;
    }

    private void endPoint(long featureId, long partA, long partB) {
        event.addLong(featureId);
        event.addLong(partA);
        event.addLong(partB);
        eventSum += event.value();
    }
}
