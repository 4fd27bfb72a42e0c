package io.github.sepaxis.portability;

import static io.github.sepaxis.testing.Solids.ellipsoid;
import static io.github.sepaxis.testing.Solids.prism;

import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.contact.MutableClosestPoints;
import io.github.sepaxis.contact.MutableContact;
import io.github.sepaxis.convex.ConvexCollider;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.testing.ConvexPair;
import io.github.sepaxis.testing.ConvexScene;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.ResultHash;
import java.util.List;

/** The 3D queries on pairs of every kind, and on a few hulls large enough to be climbed rather than scanned. */
final class ConvexWorkloads {
    private static final String CONTACTS = "280244ea76b8d08b";
    private static final String GAPS = "c2dc846a5f1a7348";
    private static final String MANIFOLDS = "3d4bb1cd9ab8ed5a";

    private static final int PAIRS = 200;
    private static final int LARGE_PAIRS = 10;

    private final Convex[] shapes = new Convex[2 * (PAIRS + LARGE_PAIRS)];
    private final double[] margins = new double[PAIRS + LARGE_PAIRS];
    private final MutableContact contact = new MutableContact();
    private final MutableClosestPoints closest = new MutableClosestPoints();
    private final Manifold manifold = new Manifold();

    ConvexWorkloads() {
        Draw draw = new Draw(1);
        for (int pair = 0; pair < PAIRS; pair++) {
            ConvexPair any = ConvexScene.any(draw);
            shapes[2 * pair] = any.a().toShape();
            shapes[2 * pair + 1] = any.b().toShape();
            margins[pair] = draw.coin() ? 0 : 0.1 * any.a().span();
        }
        Convex[] large = {ellipsoid(120, draw).toShape(), prism(40, 1, 0.5).toShape()};
        for (int i = 2 * PAIRS; i < shapes.length; i++) {
            shapes[i] = large[draw.below(2)].transformed(
                    Pose.of(draw.within(1).toVec3(), draw.turn().toMat3()));
        }
    }

    List<Workload> all() {
        return List.of(
                new Workload("ConvexCollider.collide", CONTACTS, true, this::contacts),
                new Workload("ConvexCollider.closestPoints", GAPS, true, this::gaps),
                new Workload("ConvexCollider.manifold", MANIFOLDS, true, this::manifolds));
    }

    private void contacts(ResultHash hash) {
        for (int i = 0; i < shapes.length; i += 2) {
            if (ConvexCollider.collide(shapes[i], shapes[i + 1], contact)) {
                hash.add(contact.normalX(), contact.normalY(), contact.normalZ());
                hash.add(contact.pointX(), contact.pointY(), contact.pointZ());
                hash.add(contact.penetration());
            }
        }
    }

    private void gaps(ResultHash hash) {
        for (int i = 0; i < shapes.length; i += 2) {
            if (ConvexCollider.closestPoints(shapes[i], shapes[i + 1], closest)) {
                hash.add(closest.normalX(), closest.normalY(), closest.normalZ());
                hash.add(closest.pointAX(), closest.pointAY(), closest.pointAZ());
                hash.add(closest.pointBX(), closest.pointBY(), closest.pointBZ());
                hash.add(closest.distance());
            }
        }
    }

    private void manifolds(ResultHash hash) {
        for (int i = 0; i < shapes.length; i += 2) {
            if (ConvexCollider.manifold(shapes[i], shapes[i + 1], margins[i / 2], manifold)) {
                hash.add(manifold.normalX(), manifold.normalY(), manifold.normalZ());
                for (int point = 0; point < manifold.size(); point++) {
                    hash.add(manifold.pointX(point), manifold.pointY(point), manifold.pointZ(point));
                    hash.add(manifold.penetration(point));
                    hash.addLong(manifold.featureId(point));
                }
            }
        }
    }
}
