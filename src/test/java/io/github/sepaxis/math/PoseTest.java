package io.github.sepaxis.math;

import static io.github.sepaxis.testing.Geometry.assertClose;
import static io.github.sepaxis.testing.Geometry.assertRejectsBadVectors;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import io.github.sepaxis.testing.Generators;
import io.github.sepaxis.testing.Turn;
import io.github.sepaxis.testing.Xyz;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.domains.Domain;

@Domain(Generators.class)
class PoseTest {

    @Property
    void rotatesAndThenTranslates(@ForAll Xyz position, @ForAll Turn turn, @ForAll Xyz point) {
        assertClose(
                pose(position, turn).transform(point.toVec3()),
                turn.apply(point).plus(position),
                1e-13);
    }

    @Property
    void aProductAppliesTheChildFirst(@ForAll Xyz p, @ForAll Turn parent, @ForAll Xyz c, @ForAll Turn child) {
        Pose product = pose(p, parent).times(pose(c, child));

        assertClose(product.position(), parent.apply(c).plus(p), 1e-13);
        assertClose(product.rotation(), child.then(parent), 1e-14);
    }

    @Property
    void theInverseUndoesIt(@ForAll Xyz position, @ForAll Turn turn, @ForAll Xyz point) {
        Pose pose = pose(position, turn);

        assertClose(pose.inverse().transform(pose.transform(point.toVec3())), point, 1e-13);
    }

    @Example
    void posesAreValues() {
        assertThat(pose(Xyz.ZERO, Turn.NONE))
                .isEqualTo(Pose.IDENTITY)
                .hasSameHashCodeAs(Pose.IDENTITY)
                .isNotEqualTo(pose(Xyz.X, Turn.NONE))
                .isNotEqualTo(pose(Xyz.ZERO, Turn.about(Xyz.X, 1)));
    }

    @Example
    void rejectsBadInput() {
        assertRejectsBadVectors("position", bad -> Pose.of(bad, Mat3.IDENTITY));
        assertThatNullPointerException()
                .isThrownBy(() -> Pose.of(null, Mat3.IDENTITY))
                .withMessage("position");
        assertThatNullPointerException()
                .isThrownBy(() -> Pose.of(Vec3.ZERO, null))
                .withMessage("rotation");
    }

    private static Pose pose(Xyz position, Turn turn) {
        return Pose.of(position.toVec3(), turn.toMat3());
    }
}
