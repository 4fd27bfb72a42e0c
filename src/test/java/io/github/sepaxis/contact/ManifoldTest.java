package io.github.sepaxis.contact;

import static io.github.sepaxis.testing.BoxSpec.cube;
import static io.github.sepaxis.testing.Geometry.assertRejectsBadNumbers;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import io.github.sepaxis.box.BoxCollider;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.testing.ManifoldSnapshot;
import io.github.sepaxis.testing.Xyz;
import java.util.List;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;

class ManifoldTest {
    private static final OrientedBox CUBE = cube(1).toBox();
    private static final OrientedBox TOUCHING =
            cube(1).turned(new Xyz(1, 2, 3), 0.4).moved(0.3, 1.9, 0.2).toBox();
    private static final OrientedBox FAR = cube(1).moved(9, 0, 0).toBox();

    private final Manifold manifold = new Manifold();

    @Test
    void isEmptyWhenNewAndAfterAMiss() {
        assertHasNoPoints();

        assertThat(BoxCollider.manifold(CUBE, TOUCHING, 0, manifold)).isTrue();
        assertThat(BoxCollider.manifold(CUBE, FAR, 1, manifold)).isFalse();

        assertHasNoPoints();
    }

    @Test
    void givesTheSameNumbersAsVectorsAndAsPrimitives() {
        assertThat(BoxCollider.manifold(CUBE, TOUCHING, 1, manifold)).isTrue();

        assertThat(manifold.normal()).isEqualTo(new Vec3(manifold.normalX(), manifold.normalY(), manifold.normalZ()));
        for (int i = 0; i < manifold.size(); i++) {
            assertThat(manifold.point(i))
                    .isEqualTo(new Vec3(manifold.pointX(i), manifold.pointY(i), manifold.pointZ(i)));
        }
    }

    @Test
    void rejectsAnIndexThatIsNoPoint() {
        BoxCollider.manifold(CUBE, TOUCHING, 0, manifold);

        assertRejectsIndex(-1);
        assertRejectsIndex(manifold.size());
    }

    @Test
    void aBadMarginIsRejectedAndChangesNothing() {
        BoxCollider.manifold(CUBE, TOUCHING, 0, manifold);
        ManifoldSnapshot before = ManifoldSnapshot.of(manifold);

        assertRejectsBadNumbers("margin", margin -> BoxCollider.manifold(CUBE, FAR, margin, manifold));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> BoxCollider.manifold(CUBE, FAR, -1e-300, manifold))
                .withMessageContainingAll("margin", "-1.0E-300");

        assertThat(ManifoldSnapshot.of(manifold)).isEqualTo(before);
    }

    @Test
    void aNegatedZeroAndTheLargestMarginAreAccepted() {
        assertThat(BoxCollider.manifold(CUBE, TOUCHING, -0.0, manifold)).isTrue();
        assertThat(BoxCollider.manifold(CUBE, FAR, 1e30, manifold)).isTrue();
    }

    private void assertHasNoPoints() {
        assertThat(manifold.isEmpty()).isTrue();
        assertThat(manifold.size()).isZero();
        assertRejectsIndex(0);
    }

    private void assertRejectsIndex(int index) {
        List<IntConsumer> getters = List.of(
                manifold::point,
                manifold::pointX,
                manifold::pointY,
                manifold::pointZ,
                manifold::penetration,
                manifold::featureId);
        for (IntConsumer getter : getters) {
            assertThatIndexOutOfBoundsException()
                    .isThrownBy(() -> getter.accept(index))
                    .withMessageContaining(Integer.toString(index));
        }
    }
}
