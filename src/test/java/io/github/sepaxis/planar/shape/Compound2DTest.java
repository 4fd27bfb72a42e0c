package io.github.sepaxis.planar.shape;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.sepaxis.math.Aabb2D;
import io.github.sepaxis.math.Pose2D;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.planar.query.ShapeCollider2D;
import io.github.sepaxis.testing.Draw;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class Compound2DTest {
    private static final List<Convex2D> PARTS = List.of(
            ConvexPolygon.rectangle(new Vec2(1, 0), 0.3, new Vec2(1, 0.5)),
            Circle.of(new Vec2(3, 1), 1),
            Capsule2D.of(new Vec2(-1, -1), new Vec2(-1, 2), 0.25));

    @Test
    void partsBoundsAndInsideMoveWithTheCompound() {
        Draw draw = new Draw(1);
        for (int i = 0; i < 100; i++) {
            Pose2D pose = Pose2D.of(new Vec2(draw.between(-1, 1), draw.between(-1, 1)), draw.coin() ? 0 : draw.angle());
            Compound2D compound = Compound2D.of(PARTS).transformed(pose);
            List<Convex2D> moved =
                    PARTS.stream().map(part -> part.transformed(pose)).toList();

            assertThat(IntStream.range(0, compound.partCount()).mapToObj(compound::part))
                    .containsExactlyElementsOf(moved);
            Aabb2D bounds =
                    moved.stream().map(Convex2D::bounds).reduce(Aabb2D::union).orElseThrow();
            assertThat(compound.bounds().min().distanceTo(bounds.min())).isLessThan(1e-14);
            assertThat(compound.bounds().max().distanceTo(bounds.max())).isLessThan(1e-14);
            for (int j = 0; j < 20; j++) {
                Vec2 point = new Vec2(draw.between(-3, 3), draw.between(-3, 3));
                assertThat(compound.contains(point)).isEqualTo(moved.stream().anyMatch(part -> part.contains(point)));
            }
            assertThat(((ConvexPolygon) moved.get(0)).vertices()).allMatch(compound::contains);
        }
    }

    @Test
    void theListIsCopiedAndAnEmptyOneTouchesNothing() {
        List<Convex2D> parts = new ArrayList<>(PARTS);
        Compound2D full = Compound2D.of(parts);
        parts.clear();
        Compound2D empty = Compound2D.of(parts);

        assertThat(full.partCount()).isEqualTo(3);
        assertThat(empty.contains(Vec2.ZERO)).isFalse();
        assertThat(ShapeCollider2D.intersects(empty, full)).isFalse();
        assertThat(ShapeCollider2D.raycast(new Vec2(-1, 0), new Vec2(1, 0), empty))
                .isEmpty();
    }

    @Test
    void polygonsFromFloatsBringTheirRoundingAsTheSeamTolerance() {
        float[] ell = {1000, 0, 1002, 0, 1002, 1, 1001, 1, 1001, 2, 1000, 2}, triangle = {1000, 0, 1001, 0, 1000, 1};
        double ulp = Math.ulp(1000f);

        for (List<ConvexPolygon> parts : List.of(
                Outlines.decompose(ell),
                Outlines.decompose(triangle),
                List.of(ConvexPolygon.of(triangle).translated(Vec2.UNIT_X)),
                List.of(ConvexPolygon.hullOf(ell)))) {
            assertThat(Compound2D.of(parts).seamTolerance()).isBetween(ulp, 8 * ulp);
        }
        assertThat(Compound2D.of(PARTS).seamTolerance()).isLessThan(1e-13);
        assertThat(Compound2D.of(PARTS)
                        .withSeamTolerance(0.5)
                        .translated(Vec2.UNIT_X)
                        .seamTolerance())
                .isEqualTo(0.5);
    }

    @Test
    void badInputIsRejectedByName() {
        Compound2D compound = Compound2D.of(PARTS);

        assertThatThrownBy(() -> Compound2D.of(Arrays.asList(PARTS.get(0), null)))
                .hasMessage("parts has null for part 1");
        assertThatThrownBy(() -> compound.part(3)).hasMessage("index is 3: use 0 to 2");
        assertThatThrownBy(() -> compound.withSeamTolerance(Double.NaN)).hasMessageStartingWith("tolerance is NaN");
        assertThatThrownBy(() -> compound.contains(new Vec2(0, 2e30))).hasMessageStartingWith("point is");
    }
}
