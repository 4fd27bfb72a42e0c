package io.github.sepaxis.casts;

import static io.github.sepaxis.casts.ImpactAssert.assertHitsAt;
import static io.github.sepaxis.casts.ImpactAssert.assertStartsInside;
import static io.github.sepaxis.casts.Space.xy;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.testing.Xyz;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class RaycastTest {
    private static final String EVERY_BUILD = "io.github.sepaxis.casts.Space#withEveryBuild";

    @ParameterizedTest
    @EnumSource
    void aRayAlongAFaceHitsWhereTheFaceBegins(Space space) {
        for (Figure cube : cubes(space)) {
            assertHitsAt(0.25, cube.raycast(xy(-3, 1), xy(5, 1))).withPoint(xy(-1, 1));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aRayThroughAnEdgeHitsWhetherItEntersOrOnlyBrushes(Space space) {
        for (Figure cube : cubes(space)) {
            assertHitsAt(0.5, cube.raycast(xy(2, 2), xy(0, 0))).withPoint(xy(1, 1));
            assertHitsAt(0.5, cube.raycast(xy(0, 2), xy(2, 0))).withPoint(xy(1, 1));
        }
    }

    @Test
    void aRayThroughACornerHitsWhetherItEntersOrOnlyBrushes() {
        Xyz corner = new Xyz(1, 1, 1);
        for (Figure cube : cubes(Space.SOLID)) {
            assertHitsAt(0.5, cube.raycast(new Xyz(2, 2, 2), Xyz.ZERO)).withPoint(corner);
            assertHitsAt(0.5, cube.raycast(new Xyz(0, 0, 3), new Xyz(2, 2, -1))).withPoint(corner);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aRayParallelToASlabHitsExactlyOnItsBoundaryAndMissesBeyond(Space space) {
        for (Figure cube : cubes(space)) {
            for (int side : new int[] {-1, 1}) {
                assertHitsAt(0.5, cube.raycast(new Xyz(side, 3, side), new Xyz(side, -1, side)));
                assertThat(cube.raycast(xy(side * 1.000001, 3), xy(side * 1.000001, -1)))
                        .isEmpty();
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void aFlatBoxIsHitFromBothSidesAndEdgeOn(Space space) {
        for (Figure plate : List.of(space.box(0, 1), space.boxAsHull(0, 1))) {
            assertHitsAt(0.25, plate.raycast(xy(-1, 0.5), xy(3, 0.5)))
                    .withNormal(xy(-1, 0))
                    .withPoint(xy(0, 0.5));
            assertHitsAt(0.75, plate.raycast(xy(3, 0.5), xy(-1, 0.5))).withNormal(xy(1, 0));
            assertHitsAt(0.25, plate.raycast(xy(0, 2), xy(0, -2))).withPoint(xy(0, 1));
            assertThat(plate.raycast(xy(-1, 1.5), xy(3, 1.5))).isEmpty();
        }
    }

    @ParameterizedTest
    @EnumSource
    void aRayThatIsTangentToABallHits(Space space) {
        assertThat(space.ball(1).raycast(xy(-2, 1), xy(2, 1))).isPresent();
        assertThat(space.ball(1).raycast(xy(-2, 1.000001), xy(2, 1.000001))).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void aRayThatStartsInsideGetsTheNormalThatLeadsOut(Space space) {
        for (Figure shape : List.of(space.box(1, 1), space.boxAsHull(1, 1), space.ball(1))) {
            assertStartsInside(shape.raycast(xy(0, 0.75), xy(5, 0))).withNormal(xy(0, 1));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aRayThatStartsOnTheSurfaceHitsAtOnceWhereverItGoes(Space space) {
        for (Figure shape : List.of(space.box(1, 1), space.boxAsHull(1, 1), space.ball(1))) {
            for (Xyz to : List.of(xy(0, 0), xy(0, 3), xy(3, 1), xy(0, 1))) {
                assertHitsAt(0, shape.raycast(xy(0, 1), to)).withPoint(xy(0, 1)).withNormal(xy(0, 1));
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void aRayThatEndsOnTheSurfaceHitsAndAShorterOneMisses(Space space) {
        for (Figure shape : List.of(space.box(1, 1), space.boxAsHull(1, 1), space.ball(1))) {
            assertHitsAt(1, shape.raycast(xy(0, 3), xy(0, 1))).withNormal(xy(0, 1));
            assertThat(shape.raycast(xy(0, 3), xy(0, 1.000001))).isEmpty();
        }
    }

    @ParameterizedTest
    @MethodSource(EVERY_BUILD)
    void aRayOfNoLengthAsksWhetherItsPointIsInside(Space space, Space.Build build) {
        Figure shape = space.shape(build, 1);
        Xyz inside = new Xyz(0, -0.25, 0.01);

        assertStartsInside(shape.raycast(inside, inside));
        assertThat(shape.raycast(xy(0, 2), xy(0, 2))).isEmpty();
        assertThat(shape.raycast(xy(0, 2), xy(1e-42, 2))).isEmpty();
    }

    private static List<Figure> cubes(Space space) {
        return List.of(space.box(1, 1), space.boxAsHull(1, 1));
    }
}
