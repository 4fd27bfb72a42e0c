package io.github.sepaxis.portability;

import io.github.sepaxis.contact.MutableHit;
import io.github.sepaxis.convex.ConvexCollider;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.planar.contact.MutableHit2D;
import io.github.sepaxis.planar.convex.ConvexCollider2D;
import io.github.sepaxis.planar.shape.Convex2D;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.testing.ConvexPair;
import io.github.sepaxis.testing.ConvexScene;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Pair2D;
import io.github.sepaxis.testing.ResultHash;
import io.github.sepaxis.testing.Scene2D;
import io.github.sepaxis.testing.Xy;
import java.util.List;

/** Rays and sweeps on pairs of every kind in both spaces. Some start inside, some hit and some miss. */
final class CastWorkloads {
    private static final String SOLID = "c3c160b4b1475656";
    private static final String PLANAR = "70881b943593dcc9";

    private static final int PAIRS = 200;

    private record Cast(Convex a, Vec3 motionA, Convex b, Vec3 motionB, Vec3 from, Vec3 to) {}

    private record Cast2D(Convex2D a, Vec2 motionA, Convex2D b, Vec2 motionB, Vec2 from, Vec2 to) {}

    private final Cast[] casts = new Cast[PAIRS];
    private final Cast2D[] casts2D = new Cast2D[PAIRS];
    private final MutableHit hit = new MutableHit();
    private final MutableHit2D hit2D = new MutableHit2D();

    CastWorkloads() {
        Draw draw = new Draw(1);
        for (int i = 0; i < PAIRS; i++) {
            ConvexPair pair = ConvexScene.atHumanScale(draw);
            Vec3 from = draw.within(3).toVec3();
            Vec3 to = draw.within(1).toVec3().minus(from);
            casts[i] = new Cast(
                    pair.a().toShape().translated(from),
                    to.minus(from),
                    pair.b().toShape(),
                    draw.within(1).toVec3(),
                    from,
                    to);

            Pair2D flat = Scene2D.atHumanScale(draw);
            Vec2 start = Xy.within(3, draw).toVec2();
            Vec2 end = Xy.within(1, draw).toVec2().minus(start);
            casts2D[i] = new Cast2D(
                    flat.a().toShape().translated(start),
                    end.minus(start),
                    flat.b().toShape(),
                    Xy.within(1, draw).toVec2(),
                    start,
                    end);
        }
    }

    List<Workload> all() {
        return List.of(
                new Workload("ConvexCollider.raycast+sweep", SOLID, true, this::solid),
                new Workload("ConvexCollider2D.raycast+sweep", PLANAR, true, this::planar));
    }

    private void solid(ResultHash hash) {
        for (Cast cast : casts) {
            addHit(ConvexCollider.raycast(cast.from, cast.to, cast.b, hit), hash);
            addHit(ConvexCollider.sweep(cast.a, cast.motionA, cast.b, cast.motionB, hit), hash);
        }
    }

    private void planar(ResultHash hash) {
        for (Cast2D cast : casts2D) {
            addHit2D(ConvexCollider2D.raycast(cast.from, cast.to, cast.b, hit2D), hash);
            addHit2D(ConvexCollider2D.sweep(cast.a, cast.motionA, cast.b, cast.motionB, hit2D), hash);
        }
    }

    private void addHit(boolean found, ResultHash hash) {
        if (found) {
            hash.add(hit.pointX(), hit.pointY(), hit.pointZ());
            hash.add(hit.surfaceNormalX(), hit.surfaceNormalY(), hit.surfaceNormalZ());
            hash.add(hit.fraction());
            hash.addLong(hit.startedInside() ? 1 : 0);
        }
    }

    private void addHit2D(boolean found, ResultHash hash) {
        if (found) {
            hash.add(hit2D.pointX(), hit2D.pointY(), hit2D.fraction());
            hash.add(hit2D.surfaceNormalX(), hit2D.surfaceNormalY(), hit2D.startedInside() ? 1 : 0);
        }
    }
}
