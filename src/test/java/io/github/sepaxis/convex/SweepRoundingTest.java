package io.github.sepaxis.convex;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.contact.Hit;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.planar.convex.ConvexCollider2D;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import io.github.sepaxis.shape.ConvexHull;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.shape.Sphere;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Sweeps whose answer hangs on a tie or on the last bits. */
class SweepRoundingTest {
    private static final OrientedBox CUBE = OrientedBox.of(Vec3.ZERO, Mat3.IDENTITY, new Vec3(0.5, 0.5, 0.5));

    private final Random random = new Random(1);

    @Test
    void aHullThatStandsExactlyAtASeamMeetsTheNextTilesTop() {
        ConvexHull hull =
                ConvexHull.of(IntStream.range(0, 8).mapToObj(CUBE::corner).toList());
        for (int way = -1; way <= 1; way += 2) {
            Hit hit = ConvexCollider.sweep(
                            hull, new Vec3(0.25 * way, -0.125, 0), CUBE.translated(new Vec3(way, -1, 0)), Vec3.ZERO)
                    .orElseThrow();

            assertThat(hit.surfaceNormal()).isEqualTo(Vec3.UNIT_Y);
        }
    }

    @Test
    void aMotionThatEndsInTouchHitsAtItsEnd() {
        ConvexPolygon square = ConvexPolygon.rectangle(Vec2.ZERO, new Vec2(0.5, 0.5));
        for (int tenths = 1; tenths < 100; tenths++) {
            double way = tenths / 10.0;

            assertThat(ConvexCollider.sweep(
                                    CUBE, new Vec3(way, 0, 0), CUBE.translated(new Vec3(1 + way, 0, 0)), Vec3.ZERO)
                            .orElseThrow()
                            .fraction())
                    .isCloseTo(1, within(1e-14));
            assertThat(ConvexCollider2D.sweep(
                                    square, new Vec2(way, 0), square.translated(new Vec2(1 + way, 0)), Vec2.ZERO)
                            .orElseThrow()
                            .fraction())
                    .isCloseTo(1, within(1e-14));
        }
    }

    @Test
    void aSmallSlideOnAFastPlatformIsAGraze() {
        for (int i = 0; i < 200; i++) {
            Pose tilt = Pose.of(Vec3.ZERO, Mat3.fromAxisAngle(anyVector(), random.nextDouble()));
            Vec3 shared = anyVector().times(100);
            Vec3 slide = tilt.rotate(new Vec3(1e-4, 0, 0));

            assertThat(ConvexCollider.sweep(
                            CUBE.translated(Vec3.UNIT_Y).transformed(tilt),
                            shared.plus(slide),
                            CUBE.transformed(tilt),
                            shared))
                    .isEmpty();
        }
    }

    @Test
    void aBulletMovedToItsHitFromAfarIsNotInside() {
        for (int i = 0; i < 500; i++) {
            Sphere bullet = Sphere.of(new Vec3(-1e6 * (1 + random.nextDouble()), 0.1, 0.2), 0.005);
            Vec3 motion = new Vec3(3e6 * (1 + random.nextDouble()), 0, 0);
            Hit hit = ConvexCollider.sweep(bullet, motion, CUBE, Vec3.ZERO).orElseThrow();

            assertThat(ConvexCollider.sweep(
                            bullet.translated(motion.times(hit.fraction())), new Vec3(-1, 0, 0), CUBE, Vec3.ZERO))
                    .isEmpty();
        }
    }

    private Vec3 anyVector() {
        return new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
    }
}
