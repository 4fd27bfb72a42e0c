package io.github.sepaxis.shape;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.contact.Hit;
import io.github.sepaxis.convex.ConvexCollider;
import io.github.sepaxis.math.Aabb;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.query.ShapeCollider;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Turn;
import io.github.sepaxis.testing.Xyz;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class CompoundTest {
    private static final Convex BOX = OrientedBox.of(Vec3.ZERO, Mat3.IDENTITY, new Vec3(1, 1, 1));

    @Property(tries = 60)
    void answersAsItsMovedPartsDo(@ForAll long seed) {
        Draw draw = new Draw(seed);
        List<Convex> parts =
                Stream.generate(() -> part(draw)).limit(1 + draw.below(20)).toList();
        Pose pose = Pose.of(draw.within(50).toVec3(), (draw.coin() ? draw.turn() : Turn.NONE).toMat3());
        List<Convex> moved = parts.stream().map(part -> part.transformed(pose)).toList();

        Compound compound = Compound.of(parts).transformed(pose);

        assertThat(compound.partCount()).isEqualTo(parts.size());
        assertClose(
                compound.bounds(),
                moved.stream().map(Shape::bounds).reduce(Aabb::union).orElseThrow());
        for (int i = 0; i < parts.size(); i++) {
            assertClose(compound.part(i).bounds(), moved.get(i).bounds());
            Vec3 point = moved.get(i).bounds().center().plus(draw.within(1).toVec3());
            assertThat(compound.contains(point)).isEqualTo(moved.stream().anyMatch(part -> part.contains(point)));

            Vec3 from = pose.transform(draw.direction().times(30).toVec3());
            ShapeCollider.raycast(from, point, compound).ifPresent(hit -> {
                Hit expected = ConvexCollider.raycast(from, point, moved.get((int) hit.part()))
                        .orElseThrow();
                assertThat(hit.fraction()).isCloseTo(expected.fraction(), within(1e-9));
            });
        }
    }

    @Property(tries = 30)
    void containsEveryPointThatAHullWasBuiltFrom(@ForAll long seed) {
        Draw draw = new Draw(seed);
        Turn turn = draw.turn();
        float[] data = new float[24];
        for (int i = 0; i < data.length; i++) {
            int corner = i / 3;
            Xyz point = turn.apply(new Xyz(corner & 1, corner & 2, corner & 4));
            data[i] = (float) (100 + point.toVec3().component(i % 3));
        }

        Compound compound = Compound.of(List.of(ConvexHull.fromVertices(data, 0, 3, 8)));

        for (int at = 0; at < data.length; at += 3) {
            assertThat(compound.contains(new Vec3(data[at], data[at + 1], data[at + 2])))
                    .isTrue();
        }
        assertThat(compound.seamTolerance()).isBetween(2.0 * Math.ulp(100f), 1e-4);
    }

    @Test
    void theSeamToleranceIsTheRoundingUnlessRaised() {
        Compound compound = Compound.of(List.of(BOX.translated(new Vec3(1e6, 0, 0))));
        Draw draw = new Draw(1);
        ConvexHull rock = ConvexHull.of(
                Stream.generate(() -> draw.direction().toVec3()).limit(30).toList());

        assertThat(compound.seamTolerance()).isCloseTo(4e-9, within(1e-13));
        assertThat(compound.withSeamTolerance(0.1).translated(Vec3.UNIT_X).seamTolerance())
                .isEqualTo(0.1);
        assertThat(Compound.of(List.of(rock.simplified(5))).seamTolerance()).isLessThan(1e-12);
    }

    @Test
    void theListIsCopiedAndMayBeEmpty() {
        List<Convex> parts = new ArrayList<>(List.of(BOX));
        Compound compound = Compound.of(parts);
        parts.clear();
        Compound empty = Compound.of(parts);

        assertThat(compound.part(0)).isEqualTo(BOX);
        assertThat(compound).hasToString("Compound[1 parts, " + BOX.bounds() + "]");
        assertThat(empty.contains(Vec3.ZERO)).isFalse();
        assertThat(ShapeCollider.intersects(empty, compound)).isFalse();
    }

    @Test
    void badInputIsRejected() {
        Compound far = Compound.of(List.of(BOX, BOX.translated(new Vec3(9e29, 0, 0))));

        assertThatThrownBy(() -> Compound.of(Arrays.asList(BOX, null))).hasMessage("parts has null for part 1");
        assertThatThrownBy(() -> far.part(2))
                .isInstanceOf(IndexOutOfBoundsException.class)
                .hasMessageContaining("0 to 1");
        assertThatIllegalArgumentException().isThrownBy(() -> far.contains(new Vec3(Double.NaN, 0, 0)));
        assertThatIllegalArgumentException().isThrownBy(() -> far.withSeamTolerance(Double.NaN));
        assertThatIllegalArgumentException().isThrownBy(() -> far.translated(new Vec3(2e29, 0, 0)));
    }

    private static Convex part(Draw draw) {
        Vec3 center = draw.within(6).toVec3();
        return switch (draw.below(4)) {
            case 0 -> Sphere.of(center, draw.between(0.1, 2));
            case 1 -> Capsule.of(center, center.plus(draw.within(2).toVec3()), draw.between(0.1, 1));
            case 2 ->
                OrientedBox.of(center, draw.turn().toMat3(), draw.each(0.1, 2).toVec3());
            default ->
                ConvexHull.of(Stream.generate(() -> center.plus(draw.within(2).toVec3()))
                        .limit(6)
                        .toList());
        };
    }

    private static void assertClose(Aabb actual, Aabb expected) {
        assertThat(actual.min().distanceTo(expected.min()) + actual.max().distanceTo(expected.max()))
                .isLessThan(1e-12);
    }
}
