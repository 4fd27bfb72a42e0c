package io.github.sepaxis.portability;

import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.contact.ManifoldList;
import io.github.sepaxis.contact.MutableClosestPoints;
import io.github.sepaxis.contact.MutableHit;
import io.github.sepaxis.contact.MutableTranslation;
import io.github.sepaxis.levels.Floor;
import io.github.sepaxis.levels.Visitor;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.query.ShapeCollider;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.shape.Shape;
import io.github.sepaxis.shape.Sphere;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.ResultHash;
import java.util.List;

/** The queries on meshes and compounds, with convex shapes and with each other. */
final class LevelWorkloads {
    private static final String MANIFOLDS = "ae1e016c36110965";
    private static final String GAPS = "28dc27b7c7414540";
    private static final String CASTS = "4e705e81b748070a";

    private static final int SCENES = 60;

    private final Shape[] levels = new Shape[SCENES], bodies = new Shape[SCENES], raised = new Shape[SCENES];
    private final Vec3[] starts = new Vec3[SCENES], ends = new Vec3[SCENES], falls = new Vec3[SCENES];
    private final Convex[] points = new Convex[SCENES];
    private final ManifoldList manifolds = new ManifoldList();
    private final MutableClosestPoints closest = new MutableClosestPoints();
    private final MutableTranslation push = new MutableTranslation();
    private final MutableHit hit = new MutableHit();

    LevelWorkloads() {
        Draw draw = new Draw(1);
        for (int i = 0; i < SCENES; i++) {
            Floor floor = Floor.any(draw);
            Vec3 spot = floor.spot(draw);
            levels[i] = floor.shape();
            bodies[i] = Visitor.pick(draw)
                    .standing(draw)
                    .translated(spot.minus(new Vec3(0, 0.03, 0)))
                    .transformed(floor.pose());
            raised[i] = bodies[i].translated(floor.up());
            falls[i] = floor.up().times(-2);
            starts[i] = floor.pose().transform(spot).plus(floor.up());
            ends[i] = starts[i].plus(falls[i]);
            points[i] = Sphere.of(starts[i], 0);
        }
    }

    List<Workload> all() {
        return List.of(
                new Workload("ShapeCollider.manifolds", MANIFOLDS, true, this::manifolds),
                new Workload("ShapeCollider.gaps", GAPS, true, this::gaps),
                new Workload("ShapeCollider.casts", CASTS, true, this::casts));
    }

    private void manifolds(ResultHash hash) {
        for (int i = 0; i < SCENES; i++) {
            ShapeCollider.manifolds(levels[i], bodies[i], 0.02, manifolds);
            for (int m = 0; m < manifolds.size(); m++) {
                Manifold manifold = manifolds.get(m);
                hash.add(manifold.normalX(), manifold.normalY(), manifold.normalZ());
                for (int point = 0; point < manifold.size(); point++) {
                    hash.add(manifold.pointX(point), manifold.pointY(point), manifold.pointZ(point));
                    hash.add(manifold.penetration(point));
                    hash.addLong(manifold.featureId(point));
                    hash.addLong(manifold.partA(point));
                }
            }
        }
    }

    private void gaps(ResultHash hash) {
        for (int i = 0; i < SCENES; i++) {
            hash.addLong(ShapeCollider.intersects(bodies[i], levels[i], closest) ? 1 : 0);
            hash.add(ShapeCollider.distance(raised[i], levels[i], closest));
            if (bodies[i] instanceof Convex convex && ShapeCollider.pushOut(convex, levels[i], push)) {
                hash.add(push.x(), push.y(), push.z());
            }
        }
    }

    private void casts(ResultHash hash) {
        for (int i = 0; i < SCENES; i++) {
            addHit(ShapeCollider.raycast(starts[i], ends[i], levels[i], hit), hash);
            addHit(ShapeCollider.sweep(raised[i], falls[i], levels[i], Vec3.ZERO, hit), hash);
            addHit(ShapeCollider.sweep(points[i], falls[i], levels[i], Vec3.ZERO, hit), hash);
        }
    }

    private void addHit(boolean isHit, ResultHash hash) {
        if (isHit) {
            hash.add(hit.fraction());
            hash.add(hit.surfaceNormalX(), hit.surfaceNormalY(), hit.surfaceNormalZ());
            hash.add(hit.pointX(), hit.pointY(), hit.pointZ());
            hash.addLong(hit.part());
        }
    }
}
