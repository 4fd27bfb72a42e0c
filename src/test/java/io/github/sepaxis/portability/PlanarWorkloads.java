package io.github.sepaxis.portability;

import io.github.sepaxis.planar.contact.Manifold2D;
import io.github.sepaxis.planar.contact.MutableClosestPoints2D;
import io.github.sepaxis.planar.contact.MutableContact2D;
import io.github.sepaxis.planar.convex.ConvexCollider2D;
import io.github.sepaxis.planar.polygon.EdgeVertexContactBuilder;
import io.github.sepaxis.planar.polygon.PolygonCollider;
import io.github.sepaxis.planar.polygon.SatPolygonPolygon;
import io.github.sepaxis.planar.shape.Convex2D;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Pair2D;
import io.github.sepaxis.testing.ResultHash;
import io.github.sepaxis.testing.Scene2D;
import java.util.List;

/** The 2D queries, on pairs of every kind and on pairs of polygons. */
final class PlanarWorkloads {
    private static final String CONTACTS = "72977e2941a1e8a8";
    private static final String DISTANCES = "7185d028f1a993d0";
    private static final String MANIFOLDS = "320caf8fb1e5ece9";
    private static final String POLYGONS = "aae6baeeaad769ba";

    private static final int PAIRS = 600;

    private final Convex2D[] shapes = new Convex2D[2 * PAIRS];
    private final ConvexPolygon[] polygons = new ConvexPolygon[2 * PAIRS];
    private final double[] margins = new double[PAIRS];
    private final MutableContact2D contact = new MutableContact2D();
    private final MutableClosestPoints2D closest = new MutableClosestPoints2D();
    private final Manifold2D manifold = new Manifold2D();

    PlanarWorkloads() {
        Draw draw = new Draw(1);
        for (int pair = 0; pair < PAIRS; pair++) {
            Pair2D any = Scene2D.any(draw);
            shapes[2 * pair] = any.a().toShape();
            shapes[2 * pair + 1] = any.b().toShape();
            margins[pair] = draw.coin() ? 0 : 0.1 * any.a().distanceFromOrigin();
            Pair2D flat = Scene2D.polygons(draw);
            polygons[2 * pair] = flat.a().toPolygon();
            polygons[2 * pair + 1] = flat.b().toPolygon();
        }
    }

    List<Workload> all() {
        return List.of(
                new Workload("ConvexCollider2D.collide+intersects", CONTACTS, true, this::contacts),
                new Workload("ConvexCollider2D.distance+closestPoints", DISTANCES, true, this::distances),
                new Workload("ConvexCollider2D.manifold", MANIFOLDS, true, this::manifolds),
                new Workload("PolygonCollider+search+builder", POLYGONS, true, this::polygonQueries));
    }

    private void contacts(ResultHash hash) {
        for (int i = 0; i < shapes.length; i += 2) {
            hash.addLong(ConvexCollider2D.intersects(shapes[i], shapes[i + 1]) ? 1 : 0);
            if (ConvexCollider2D.collide(shapes[i], shapes[i + 1], contact)) {
                addContact(hash);
            }
        }
    }

    private void distances(ResultHash hash) {
        for (int i = 0; i < shapes.length; i += 2) {
            hash.add(ConvexCollider2D.distance(shapes[i], shapes[i + 1]));
            if (ConvexCollider2D.closestPoints(shapes[i], shapes[i + 1], closest)) {
                hash.add(closest.pointAX(), closest.pointAY(), closest.normalX());
                hash.add(closest.pointBX(), closest.pointBY(), closest.normalY());
            }
        }
    }

    private void manifolds(ResultHash hash) {
        for (int i = 0; i < shapes.length; i += 2) {
            ConvexCollider2D.manifold(shapes[i], shapes[i + 1], margins[i / 2], manifold);
            addManifold(hash);
        }
    }

    private void polygonQueries(ResultHash hash) {
        for (int i = 0; i < polygons.length; i += 2) {
            ConvexPolygon a = polygons[i];
            ConvexPolygon b = polygons[i + 1];
            int axis = SatPolygonPolygon.leastPenetrationAxis(a, b);
            hash.addLong(axis);
            hash.addLong(PolygonCollider.intersects(a, b) ? 1 : 0);
            if (PolygonCollider.collide(a, b, contact)) {
                addContact(hash);
                EdgeVertexContactBuilder.build(a, b, axis, contact);
                addContact(hash);
            }
            PolygonCollider.manifold(a, b, 0.05, manifold);
            addManifold(hash);
        }
    }

    private void addContact(ResultHash hash) {
        hash.add(contact.normalX());
        hash.add(contact.normalY());
        hash.add(contact.pointX(), contact.pointY(), contact.penetration());
    }

    private void addManifold(ResultHash hash) {
        hash.add(manifold.normalX(), manifold.normalY(), manifold.size());
        for (int i = 0; i < manifold.size(); i++) {
            hash.add(manifold.pointX(i), manifold.pointY(i), manifold.penetration(i));
            hash.addLong(manifold.featureId(i));
        }
    }
}
