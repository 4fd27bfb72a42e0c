package io.github.sepaxis.box;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.OrientedBox;
import org.junit.jupiter.api.Test;

/** A patch without area is a segment or a point, and must not give a solver the same place twice. */
class BoxManifoldDuplicatesTest {
    private static final OrientedBox CUBE = OrientedBox.of(Vec3.ZERO, Mat3.IDENTITY, new Vec3(1, 1, 1));

    private final Manifold manifold = new Manifold();

    @Test
    void parallelEdgesAcrossAGapGiveTwoPoints() {
        BoxCollider.manifold(CUBE, CUBE.translated(new Vec3(5, 6, 0)), 6, manifold);

        assertThat(manifold.size()).isEqualTo(2);
    }

    @Test
    void aSegmentOnAFaceGivesTwoPointsAndAPointOne() {
        BoxCollider.manifold(CUBE, OrientedBox.of(Vec3.UNIT_Y, Mat3.IDENTITY, new Vec3(0.5, 0, 0)), 0, manifold);
        assertThat(manifold.size()).isEqualTo(2);

        BoxCollider.manifold(CUBE, OrientedBox.of(Vec3.UNIT_Y, Mat3.IDENTITY, Vec3.ZERO), 0, manifold);
        assertThat(manifold.size()).isEqualTo(1);
    }
}
