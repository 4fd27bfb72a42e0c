package io.github.sepaxis.convex;

import static io.github.sepaxis.testing.ConvexPairAssert.assertThatShapes;
import static io.github.sepaxis.testing.ConvexPairAssert.manifold;
import static io.github.sepaxis.testing.ConvexSpec.box;
import static io.github.sepaxis.testing.ManifoldAssert.assertThatManifold;
import static io.github.sepaxis.testing.Solids.log;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.testing.ConvexSpec;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Turn;
import io.github.sepaxis.testing.Xyz;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An edge that lies along another gives the whole line that they share, however rounding falls in a turned scene. */
class ParallelEdgesTest {
    private static final double TOLERANCE = 1e-11;
    private static final double MARGIN = 0.5;
    private static final ConvexSpec CUBE = box(1, 1, 1);

    /** A shape along the cube's edge at y = z = 1, and the y and z of the line midway between the two. */
    record Scene(ConvexSpec cube, ConvexSpec other, double y, double z) {}

    static List<Scene> scenes() {
        double capsuleMidway = 1 + (0.25 - 0.5 * Math.sqrt(0.5)) / 2;
        ConvexSpec beam = box(0.5, 0.25, 0.25);
        ConvexSpec wedge = beam.turned(Xyz.X, 0.5);
        Xyz wedgeEdge = wedge.supportPointOfCore(Xyz.Y.times(-1));
        List<Scene> scenes = new ArrayList<>();
        for (ConvexSpec cube : List.of(CUBE, CUBE.asHull())) {
            scenes.add(new Scene(cube, log(0.5, 0.5).moved(0, 1.25, 1.25), capsuleMidway, capsuleMidway));
            scenes.add(new Scene(cube, log(0.5, 0.5).moved(0, 1.25, 1), 0.875, 1));
            scenes.add(new Scene(cube, log(0.5, 0).moved(0, 1.25, 1.125), 1.125, 1.0625));
            scenes.add(new Scene(cube, beam.moved(0, 1.5, 1.375), 1.125, 1.0625));
            scenes.add(new Scene(cube, beam.moved(0, 1.5, 1.25), 1.125, 1));
            scenes.add(new Scene(cube, wedge.moved(0, 1.25 - wedgeEdge.y(), 1.125 - wedgeEdge.z()), 1.125, 1.0625));
        }
        return scenes;
    }

    @ParameterizedTest
    @MethodSource("scenes")
    void theManifoldHasBothEndsAtEveryYaw(Scene scene) {
        for (int degrees = 0; degrees < 360; degrees++) {
            assertSharesLine(scene, 0, Turn.about(Xyz.Y, Math.toRadians(degrees)));
        }
    }

    @ParameterizedTest
    @MethodSource("scenes")
    void theLineEndsWithTheCubeInAnyOrientation(Scene scene) {
        Draw draw = new Draw(1);
        for (int i = 0; i < 200; i++) {
            assertSharesLine(scene, draw.between(0, 1.4), draw.turn());
        }
    }

    @Test
    void aCapsuleAlongAnEdgeKeepsItsIdsAtEveryYaw() {
        ConvexSpec capsule = log(0.5, 0.5).moved(0, 1.25, 1.25);
        Set<Long> ids = new HashSet<>();
        for (int degrees = 0; degrees < 360; degrees++) {
            Turn turn = Turn.about(Xyz.Y, Math.toRadians(degrees));
            manifold(CUBE.turned(turn).toShape(), capsule.turned(turn).toShape(), 0)
                    .points()
                    .forEach(point -> ids.add(point.id()));
        }

        assertThat(ids).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-13, 1e-11, 1e-9, 1e-6, 1e-3, 0.02})
    void aCapsuleThatIsSlightlyAskewStillRestsOnBothEnds(double twist) {
        ConvexSpec capsule = log(0.5, 0.5)
                .turned(new Xyz(0, Math.sqrt(0.5), Math.sqrt(0.5)), twist)
                .moved(0, 1.25, 1.25);
        for (ConvexSpec cube : List.of(CUBE, CUBE.asHull())) {
            assertThatShapes(cube, capsule).meetsEveryRule();

            List<Double> xs = manifold(cube.toShape(), capsule.toShape(), 0).points().stream()
                    .map(point -> point.position().x())
                    .sorted()
                    .toList();
            assertThat(xs.get(0)).isCloseTo(-0.5, within(twist + TOLERANCE));
            assertThat(xs.get(xs.size() - 1)).isCloseTo(0.5, within(twist + TOLERANCE));
        }
    }

    private static void assertSharesLine(Scene scene, double shift, Turn turn) {
        Convex cube = scene.cube().turned(turn).toShape();
        Convex other = scene.other().moved(shift, 0, 0).turned(turn).toShape();
        Xyz start = turn.apply(new Xyz(shift - 0.5, scene.y(), scene.z()));
        Xyz end = turn.apply(new Xyz(Math.min(1, shift + 0.5), scene.y(), scene.z()));

        assertThatManifold(manifold(cube, other, scene.other().radius() > 0 ? 0 : MARGIN))
                .as("shifted by %s and turned by %s", shift, turn)
                .hasPoints(List.of(start, end), TOLERANCE);
    }
}
