package io.github.sepaxis.shape;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.sepaxis.convex.ConvexCollider;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.planar.convex.ConvexCollider2D;
import io.github.sepaxis.planar.shape.Capsule2D;
import io.github.sepaxis.planar.shape.Chain;
import io.github.sepaxis.planar.shape.Circle;
import io.github.sepaxis.planar.shape.Compound2D;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import io.github.sepaxis.planar.shape.Outlines;
import java.util.Collections;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** Shapes of the least and of the greatest size that the factories are given. */
class ExtremeShapesTest {
    @Test
    void tooManyPointsOrPartsAreRejectedAtOnce() {
        int count = 1_500_000_000;
        List<Vec2> flat = Collections.nCopies(count, Vec2.ZERO);
        List<ThrowingCallable> factories = List.of(
                () -> ConvexPolygon.of(flat),
                () -> ConvexPolygon.hullOf(flat),
                () -> Outlines.decompose(flat),
                () -> Chain.open(flat),
                () -> ConvexHull.of(Collections.nCopies(count, Vec3.ZERO)),
                () -> Compound.of(Collections.nCopies(count, Sphere.of(Vec3.ZERO, 1))),
                () -> Compound2D.of(Collections.nCopies(count, Circle.of(Vec2.ZERO, 1))));

        for (ThrowingCallable factory : factories) {
            assertThatIllegalArgumentException().isThrownBy(factory).withMessageContaining("at most");
        }
    }

    @Test
    void shapesThatDifferOnlyInClassStillMirrorTheirContact() {
        Circle circle = Circle.of(Vec2.UNIT_X, 1);
        Capsule2D flatCapsule = Capsule2D.of(Vec2.UNIT_X, Vec2.UNIT_X, 1);
        Sphere sphere = Sphere.of(Vec3.UNIT_X, 0);

        assertThat(ConvexCollider2D.collide(circle, flatCapsule).orElseThrow().normal())
                .isEqualTo(ConvexCollider2D.collide(flatCapsule, circle)
                        .orElseThrow()
                        .normal()
                        .negated());
        for (Convex point : List.of(
                Capsule.of(Vec3.UNIT_X, Vec3.UNIT_X, 0), OrientedBox.of(Vec3.UNIT_X, Mat3.IDENTITY, Vec3.ZERO))) {
            assertThat(ConvexCollider.collide(sphere, point).orElseThrow().normal())
                    .isEqualTo(ConvexCollider.collide(point, sphere)
                            .orElseThrow()
                            .normal()
                            .negated());
        }
    }
}
