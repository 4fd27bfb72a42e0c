package io.github.sepaxis.planar.shape;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.sepaxis.math.Pose2D;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.planar.contact.Manifold2D;
import io.github.sepaxis.planar.polygon.PolygonCollider;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Where the line runs between what rounding did to an outline and what its author meant. */
class RoundedOutlinesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "0 0 1000 0 1000 0.1 0.1 0.1 0.1 1000 0 1000",
                "0 0 4 0 4 4 4 0 0 4",
                "0 0 4 0 0 0 0 4",
                "0 0 2 0 2 2 2 0",
                "2 0 1 1 1 2 2 1 1 1"
            })
    void anOutlineWhoseVerticesAreOnTheRimButWhoseEdgesCutAcrossIsRefused(String numbers) {
        double[] outline = Arrays.stream(numbers.split(" ", -1))
                .mapToDouble(Double::parseDouble)
                .toArray();

        assertThatIllegalArgumentException()
                .isThrownBy(() -> ConvexPolygon.of(outline))
                .withMessageContaining("concave");
    }

    @Test
    void theRefusalNamesTheReflexVertexOfAPocket() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ConvexPolygon.of(0, 0, 10, 0, 10, 10, 8, 9, 5, 2, 0, 10))
                .withMessageContaining("vertex 4");
    }

    @Test
    void floatsFarFromTheOriginMayBeDentedByTheirRounding() {
        float[] outline = {5000, 5000, 5000.3f, 5000.1f, 5000.9f, 5000.3f, 5000, 5001};

        assertThat(ConvexPolygon.of(outline).vertexCount()).isEqualTo(3);
    }

    @Test
    void aCrateExportedAsTurnedFloatsRestsOnItsWholeBase() {
        ConvexPolygon floor = ConvexPolygon.rectangle(new Vec2(0, -1), new Vec2(50, 1));
        double[] crate = {0, 0, 0.7, 0, 1.3, 0, 2, 0, 2, 1, 0, 1};
        Manifold2D manifold = new Manifold2D();
        for (int step = 0; step < 200; step++) {
            Pose2D turn = Pose2D.of(Vec2.ZERO, 0.031 * step);
            float[] exported = new float[crate.length];
            for (int i = 0; i < crate.length; i += 2) {
                Vec2 vertex = turn.transform(new Vec2(crate[i], crate[i + 1]));
                exported[i] = (float) vertex.x();
                exported[i + 1] = (float) vertex.y();
            }

            PolygonCollider.manifold(floor, ConvexPolygon.of(exported).transformed(turn.inverse()), 0.02, manifold);

            assertThat(Math.abs(manifold.pointX(0) - manifold.pointX(1)))
                    .as("span in step %s", step)
                    .isGreaterThan(1.999);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {6, 50, 300, 999, 1e7, 1e12})
    void aShapeFollowsAPoseThatHasTurnedManyTimes(double radians) {
        Pose2D pose = Pose2D.of(Vec2.ZERO, radians);
        Vec2 center = new Vec2(1e6, 0);

        Vec2 moved = Circle.of(center, 1).transformed(pose).center();

        assertThat(moved.distanceTo(pose.transform(center))).isLessThan(1e-15 * center.length());
    }
}
