package io.github.sepaxis.casts;

import static io.github.sepaxis.testing.Geometry.assertRejectsBadVectors;
import static io.github.sepaxis.testing.Geometry2D.assertRejectsBadPoints;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import io.github.sepaxis.contact.Hit;
import io.github.sepaxis.contact.MutableHit;
import io.github.sepaxis.convex.ConvexCollider;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.planar.contact.Hit2D;
import io.github.sepaxis.planar.contact.MutableHit2D;
import io.github.sepaxis.planar.convex.ConvexCollider2D;
import io.github.sepaxis.planar.shape.Circle;
import io.github.sepaxis.planar.shape.Convex2D;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.shape.Sphere;
import io.github.sepaxis.testing.ConvexPair;
import io.github.sepaxis.testing.ConvexScene;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Generators;
import io.github.sepaxis.testing.Pair2D;
import io.github.sepaxis.testing.Scene2D;
import io.github.sepaxis.testing.Xy;
import io.github.sepaxis.testing.Xyz;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.domains.Domain;
import org.junit.jupiter.api.Test;

@Domain(Generators.class)
class CastBuffersAndBadInputTest {
    private static final Sphere BALL = Sphere.of(new Vec3(3, 0.5, 0.25), 1);
    private static final Circle DISC = Circle.of(new Vec2(3, 0.5), 1);

    // Shared by all tries, so that scratch left behind by one cast would show in the next.
    private final MutableHit out = new MutableHit();
    private final MutableHit2D out2D = new MutableHit2D();

    @Property
    void aReusedBufferGetsTheSameHitAndKeepsItOnAMissIn3D(@ForAll Draw draw) {
        ConvexPair pair = ConvexScene.atHumanScale(draw);
        Vec3 from = draw.within(3).toVec3();
        Vec3 motion = draw.within(1).toVec3().minus(from);
        Convex a = pair.a().toShape().translated(from);
        Convex b = pair.b().toShape();
        boolean ray = draw.coin();
        Impact before = read(out);

        Optional<Hit> fresh =
                ray ? ConvexCollider.raycast(from, motion, b) : ConvexCollider.sweep(a, motion, b, Vec3.UNIT_X);
        boolean hit = ray
                ? ConvexCollider.raycast(from, motion, b, out)
                : ConvexCollider.sweep(a, motion, b, Vec3.UNIT_X, out);

        assertThat(hit).isEqualTo(fresh.isPresent());
        assertThat(read(out)).isEqualTo(fresh.map(Impact::of).orElse(before));
    }

    @Property
    void aReusedBufferGetsTheSameHitAndKeepsItOnAMissIn2D(@ForAll Draw draw) {
        Pair2D pair = Scene2D.atHumanScale(draw);
        Vec2 from = Xy.within(3, draw).toVec2();
        Vec2 motion = Xy.within(1, draw).toVec2().minus(from);
        Convex2D a = pair.a().toShape().translated(from);
        Convex2D b = pair.b().toShape();
        boolean ray = draw.coin();
        Impact before = read(out2D);

        Optional<Hit2D> fresh =
                ray ? ConvexCollider2D.raycast(from, motion, b) : ConvexCollider2D.sweep(a, motion, b, Vec2.UNIT_X);
        boolean hit = ray
                ? ConvexCollider2D.raycast(from, motion, b, out2D)
                : ConvexCollider2D.sweep(a, motion, b, Vec2.UNIT_X, out2D);

        assertThat(hit).isEqualTo(fresh.isPresent());
        assertThat(read(out2D)).isEqualTo(fresh.map(Impact::of).orElse(before));
    }

    @Test
    void badVectorsAreRefusedAndChangeNothingIn3D() {
        Hit earlier = ConvexCollider.raycast(Vec3.ZERO, BALL.center(), BALL).orElseThrow();
        ConvexCollider.raycast(Vec3.ZERO, BALL.center(), BALL, out);

        assertRejectsBadVectors("from", bad -> ConvexCollider.raycast(bad, Vec3.ZERO, BALL, out));
        assertRejectsBadVectors("to", bad -> ConvexCollider.raycast(Vec3.ZERO, bad, BALL, out));
        assertRejectsBadVectors("motionA", bad -> ConvexCollider.sweep(BALL, bad, BALL, Vec3.ZERO, out));
        assertRejectsBadVectors("motionB", bad -> ConvexCollider.sweep(BALL, Vec3.ZERO, BALL, bad, out));
        assertThat(Impact.of(out.toHit())).isEqualTo(Impact.of(earlier));
    }

    @Test
    void badVectorsAreRefusedAndChangeNothingIn2D() {
        Hit2D earlier = ConvexCollider2D.raycast(Vec2.ZERO, DISC.center(), DISC).orElseThrow();
        ConvexCollider2D.raycast(Vec2.ZERO, DISC.center(), DISC, out2D);

        assertRejectsBadPoints("from", bad -> ConvexCollider2D.raycast(bad, Vec2.ZERO, DISC, out2D));
        assertRejectsBadPoints("to", bad -> ConvexCollider2D.raycast(Vec2.ZERO, bad, DISC, out2D));
        assertRejectsBadPoints("motionA", bad -> ConvexCollider2D.sweep(DISC, bad, DISC, Vec2.ZERO, out2D));
        assertRejectsBadPoints("motionB", bad -> ConvexCollider2D.sweep(DISC, Vec2.ZERO, DISC, bad, out2D));
        assertThat(Impact.of(out2D.toHit())).isEqualTo(Impact.of(earlier));
    }

    @Test
    void aMissingBufferIsRefusedEvenOnAMiss() {
        assertThatNullPointerException().isThrownBy(() -> ConvexCollider.raycast(Vec3.ZERO, Vec3.ZERO, BALL, null));
        assertThatNullPointerException().isThrownBy(() -> ConvexCollider2D.raycast(Vec2.ZERO, Vec2.ZERO, DISC, null));
    }

    private static Impact read(MutableHit hit) {
        Xyz point = new Xyz(hit.pointX(), hit.pointY(), hit.pointZ());
        Xyz normal = new Xyz(hit.surfaceNormalX(), hit.surfaceNormalY(), hit.surfaceNormalZ());
        return new Impact(hit.fraction(), point.plus(Xyz.ZERO), normal.plus(Xyz.ZERO), hit.startedInside());
    }

    private static Impact read(MutableHit2D hit) {
        Xyz point = Space.xy(hit.pointX(), hit.pointY());
        Xyz normal = Space.xy(hit.surfaceNormalX(), hit.surfaceNormalY());
        return new Impact(hit.fraction(), point.plus(Xyz.ZERO), normal.plus(Xyz.ZERO), hit.startedInside());
    }
}
