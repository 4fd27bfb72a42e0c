package io.github.sepaxis.convex;

import static io.github.sepaxis.testing.ConvexPairAssert.assertThatShapes;
import static io.github.sepaxis.testing.ConvexPairAssert.manifold;
import static io.github.sepaxis.testing.ConvexSpec.box;
import static io.github.sepaxis.testing.ConvexSpec.capsule;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.testing.ConvexSpec;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.ManifoldSnapshot;
import io.github.sepaxis.testing.Slow;
import io.github.sepaxis.testing.Turn;
import io.github.sepaxis.testing.Xyz;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A solver must not be given the same place twice. */
class DistinctPointsTest {
    @Test
    void capsulesThatShareAnEndGiveThatEndOnce() {
        ConvexSpec thick = capsule(new Xyz(-0.5, 0, 0), new Xyz(0, -0.5, 0.5), 0.75);
        ConvexSpec thin = capsule(new Xyz(-0.5, 0, 0), new Xyz(1.5, -1.5, 1.5), 0.25);

        assertThatShapes(thick, thin).manifoldWithin(0).hasSize(2);
        assertDistinct(thick, thin, 0);
    }

    @Test
    void aCapsuleAcrossAnEdgeOfABoxGivesTheCrossingOnce() {
        ConvexSpec capsule = capsule(new Xyz(1.5, 2, 1.25), new Xyz(1, 0.75, -1.75), 0.5);

        assertThatShapes(box(1, 1, 1), capsule).hasASoundManifold(0);
        assertDistinct(box(1, 1, 1), capsule, 0);
    }

    /** On a grid, ends, edges and faces often coincide, and turning the scene adds rounding. */
    @Test
    @Slow
    void noPairOnAGridRepeatsAPoint() {
        Draw draw = new Draw(1);
        for (int i = 0; i < 5000; i++) {
            Turn turn = draw.coin() ? Turn.NONE : draw.turn();
            assertDistinct(onAGrid(draw).turned(turn), onAGrid(draw).turned(turn), 0.5 * draw.below(2));
        }
    }

    private static ConvexSpec onAGrid(Draw draw) {
        ConvexSpec box = box(0.5 + 0.25 * draw.below(3), 0.25 * draw.below(5), 0.5)
                .turned(Xyz.X, Math.PI / 4 * draw.below(2))
                .moved(gridPoint(draw));
        return switch (draw.below(4)) {
            case 0 -> box;
            case 1 -> box.asHull();
            default -> capsule(gridPoint(draw), gridPoint(draw), 0.25 * draw.below(4));
        };
    }

    private static Xyz gridPoint(Draw draw) {
        return new Xyz(draw.below(5) - 2, draw.below(5) - 2, draw.below(5) - 2).times(0.5);
    }

    private static void assertDistinct(ConvexSpec a, ConvexSpec b, double margin) {
        List<ManifoldSnapshot.Point> points =
                manifold(a.toShape(), b.toShape(), margin).points();
        for (int i = 0; i < points.size(); i++) {
            for (int j = 0; j < i; j++) {
                assertThat(points.get(i)
                                .position()
                                .minus(points.get(j).position())
                                .length())
                        .as("%s of %s and %s within %s", points, a, b, margin)
                        .isGreaterThan(1e-6);
            }
        }
    }
}
