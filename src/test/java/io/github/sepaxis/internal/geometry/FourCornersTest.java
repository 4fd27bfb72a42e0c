package io.github.sepaxis.internal.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FourCornersTest {
    private static final double OBLIQUE_U = FourCorners.OBLIQUE_X, OBLIQUE_V = FourCorners.OBLIQUE_Y;

    @ParameterizedTest
    @ValueSource(ints = {3, 4, 5, 6, 7, 8, 12, 16, 32})
    void aRegularPolygonKeepsItsCornersUnderJitter(int sides) {
        Random random = new Random(sides);
        for (double turn : new double[] {0, 0.3, Math.PI / 4, Math.PI / 2}) {
            Set<Integer> atRest = picked(regular(sides, turn), OBLIQUE_U, OBLIQUE_V);
            assertThat(atRest).hasSize(Math.min(sides, 4));

            for (int frame = 0; frame < 100; frame++) {
                double[] uv = Arrays.stream(regular(sides, turn))
                        .map(x -> x + random.nextDouble(-1e-6, 1e-6))
                        .toArray();
                assertThat(picked(uv, OBLIQUE_U, OBLIQUE_V)).isEqualTo(atRest);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 6, 7, 8, 12, 16, 32})
    void theChoiceDoesNotDependOnTheAxesOrTheScale(int sides) {
        double[] uv = regular(sides, 0.1), oblique = {OBLIQUE_U, OBLIQUE_V};
        Set<Integer> expected = picked(uv, OBLIQUE_U, OBLIQUE_V);
        for (int i = 0; i < 20; i++) {
            double mirror = i % 2 == 0 ? 1 : -1, scale = Math.pow(10, i - 10);
            double[] seen = transformed(oblique, i, mirror, 1 / scale);

            assertThat(picked(transformed(uv, i, mirror, scale), seen[0], seen[1]))
                    .isEqualTo(expected);
        }
    }

    /**
     * The points are in no order, and some lie inside the outline. A diameter and the farthest point on each side of it
     * fill half of a rectangle around them all, so half is what every outline must reach.
     */
    @Test
    void theFourRunCounterClockwiseAndSpanMostOfTheLargestQuadrilateral() {
        Random random = new Random(1);
        int[] out = new int[4];
        double sum = 0;
        for (int i = 0; i < 2000; i++) {
            int count = 3 + random.nextInt(8);
            double[] uv = random.doubles(2L * count, -1, 1).toArray();
            double squash = Math.pow(10, -random.nextInt(3));
            for (int corner = 0; corner < count; corner++) {
                uv[2 * corner + 1] *= squash;
            }
            FourCorners.pick(uv, count, random.nextGaussian(), random.nextGaussian(), out);

            double fraction = area(uv, out[0], out[1], out[2], out[3]) / largestArea(uv, count);
            assertThat(fraction).isGreaterThan(0.5);
            sum += fraction;
        }
        assertThat(sum / 2000).isGreaterThan(0.95);
    }

    @Test
    void aTrapeziumWhoseBaseIsItsLongestLineKeepsAllFourCorners() {
        assertThat(picked(new double[] {-3, 0, 0, 0, 3, 0, 1, 1, -1, 1}, OBLIQUE_U, OBLIQUE_V))
                .containsExactly(0, 2, 3, 4);
    }

    @Test
    void aKinkInTheSideOfATriangleIsLeftOut() {
        assertThat(picked(new double[] {0, 0, 1, -1e-3, 2, 0, 1, 1.5}, OBLIQUE_U, OBLIQUE_V))
                .containsExactly(0, 2, 3);
    }

    @Test
    void aSegmentGivesItsEndsAndAPointItselfEvenWithoutADirection() {
        assertThat(picked(new double[] {1, 1, 0, 0, 3, 3, 2, 2}, 0, 0)).containsExactly(1, 2);
        assertThat(picked(new double[] {1, 1}, 0, 0)).containsExactly(0);
    }

    private static Set<Integer> picked(double[] uv, double obliqueU, double obliqueV) {
        int[] out = new int[4];
        FourCorners.pick(uv, uv.length / 2, obliqueU, obliqueV, out);
        return new TreeSet<>(Arrays.stream(out).boxed().toList());
    }

    private static double[] regular(int sides, double turn) {
        double[] uv = new double[2 * sides];
        for (int i = 0; i < sides; i++) {
            uv[2 * i] = Math.cos(turn + 2 * Math.PI * i / sides);
            uv[2 * i + 1] = Math.sin(turn + 2 * Math.PI * i / sides);
        }
        return uv;
    }

    private static double[] transformed(double[] uv, double turn, double mirror, double scale) {
        double[] result = new double[uv.length];
        for (int i = 0; i < uv.length; i += 2) {
            result[i] = scale * (uv[i] * Math.cos(turn) - uv[i + 1] * Math.sin(turn));
            result[i + 1] = scale * mirror * (uv[i] * Math.sin(turn) + uv[i + 1] * Math.cos(turn));
        }
        return result;
    }

    private static double largestArea(double[] uv, int count) {
        double largest = 0;
        for (int a = 0; a < count; a++) {
            for (int b = 0; b < count; b++) {
                for (int c = 0; c < count; c++) {
                    for (int d = 0; d < count; d++) {
                        largest = Math.max(largest, area(uv, a, b, c, d));
                    }
                }
            }
        }
        return largest;
    }

    /** Half the cross product of the diagonals. */
    private static double area(double[] uv, int a, int b, int c, int d) {
        return ((uv[2 * c] - uv[2 * a]) * (uv[2 * d + 1] - uv[2 * b + 1])
                        - (uv[2 * c + 1] - uv[2 * a + 1]) * (uv[2 * d] - uv[2 * b]))
                / 2;
    }
}
