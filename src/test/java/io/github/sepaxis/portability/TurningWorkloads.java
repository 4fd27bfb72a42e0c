package io.github.sepaxis.portability;

import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.contact.MutableHit;
import io.github.sepaxis.convex.ConvexCollider;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Motion;
import io.github.sepaxis.math.Motion2D;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.planar.contact.MutableHit2D;
import io.github.sepaxis.planar.query.ShapeCollider2D;
import io.github.sepaxis.planar.shape.Chain;
import io.github.sepaxis.planar.shape.Circle;
import io.github.sepaxis.planar.shape.Convex2D;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import io.github.sepaxis.planar.shape.Shape2D;
import io.github.sepaxis.query.ShapeCollider;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.shape.Shape;
import io.github.sepaxis.shape.Sphere;
import io.github.sepaxis.shape.TriangleMesh;
import io.github.sepaxis.testing.ResultHash;
import io.github.sepaxis.world.CollisionWorld;
import io.github.sepaxis.world.CollisionWorld2D;
import io.github.sepaxis.world.MutableBodyHit;
import io.github.sepaxis.world.MutableBodyHit2D;
import io.github.sepaxis.world.WorldQuery;
import io.github.sepaxis.world.WorldQuery2D;
import java.util.List;

/** Sweeps that turn, of rounded shapes through scaled levels and through worlds. */
final class TurningWorkloads {
    private static final String SOLID = "13cef25ca20b06c7", PLANAR = "fb7a7f5b0252ed1";

    private final Convex club = OrientedBox.of(new Vec3(0, 2, 0), Mat3.IDENTITY, new Vec3(1.5, 0.1, 0.2))
            .rounded(0.1);
    private final Shape mesh = TriangleMesh.fromTriangles(new float[] {-2, 0, -2, 0, 0.2f, 2, 2, 0, -2})
            .placedBy(new double[] {-2, 0, 0, 0, 0, 1, 0, 0, 0.5, 0, 3, 0, 0, 0, 0, 1});
    private final Convex2D bat =
            ConvexPolygon.rectangle(new Vec2(0, 2), new Vec2(1.5, 0.1)).rounded(0.1);
    private final Shape2D chain = Chain.open(List.of(new Vec2(-3, 0), new Vec2(0, 0.2), new Vec2(3, 0)))
            .scaled(1.5);
    private final Convex lying =
            club.transformed(Pose.of(new Vec3(0.1, 0.35, 0), Mat3.fromQuaternion(0.01, 0.2, 0.005, 1)));
    private final Motion[] swings = new Motion[12];
    private final Motion2D[] flatSwings = new Motion2D[swings.length];
    private final WorldQuery<Integer> query;
    private final WorldQuery2D<Integer> flatQuery;
    private final MutableHit hit = new MutableHit();
    private final MutableHit2D flatHit = new MutableHit2D();
    private final MutableBodyHit<Integer> bodyHit = new MutableBodyHit<>();
    private final MutableBodyHit2D<Integer> flatBodyHit = new MutableBodyHit2D<>();
    private final Manifold manifold = new Manifold();

    TurningWorkloads() {
        for (int i = 0; i < swings.length; i++) {
            swings[i] = Motion.of(new Vec3(0.1, -0.1 * i, 0), new Vec3(0, 2, 0), new Vec3(0.3, 0.1 * i, i - 5));
            flatSwings[i] = Motion2D.of(new Vec2(0.1, -0.1 * i), new Vec2(0, 2), i - 5.5);
        }
        CollisionWorld<Integer> world = new CollisionWorld<>();
        world.addStatic(mesh, 0);
        world.add(Sphere.of(new Vec3(1, 3, 0), 0.2), 1);
        query = world.newQuery();
        CollisionWorld2D<Integer> flatWorld = new CollisionWorld2D<>();
        flatWorld.addStatic(chain, 0);
        flatWorld.add(Circle.of(new Vec2(1, 3), 0.2), 1);
        flatQuery = flatWorld.newQuery();
    }

    List<Workload> all() {
        return List.of(
                new Workload("Motion", SOLID, true, this::swing),
                new Workload("Motion2D", PLANAR, true, this::swingFlat));
    }

    private void swing(ResultHash hash) {
        for (Motion swing : swings) {
            if (ShapeCollider.sweep(club, swing, mesh, Motion.NONE, hit)) {
                hash.add(hit.fraction(), hit.pointX(), hit.surfaceNormalZ());
            }
            if (query.sweep(club, swing, bodyHit)) {
                hash.add(bodyHit.fraction(), bodyHit.pointX(), bodyHit.surfaceNormalZ());
            }
        }
        ConvexCollider.manifold(club, lying, 0.1, manifold);
        hash.add(manifold.size(), manifold.penetration(0), manifold.penetration(manifold.size() - 1));
    }

    private void swingFlat(ResultHash hash) {
        for (Motion2D swing : flatSwings) {
            if (ShapeCollider2D.sweep(bat, swing, chain, Motion2D.NONE, flatHit)) {
                hash.add(flatHit.fraction(), flatHit.pointX(), flatHit.surfaceNormalY());
            }
            if (flatQuery.sweep(bat, swing, flatBodyHit)) {
                hash.add(flatBodyHit.fraction(), flatBodyHit.pointX(), flatBodyHit.surfaceNormalY());
            }
        }
    }
}
