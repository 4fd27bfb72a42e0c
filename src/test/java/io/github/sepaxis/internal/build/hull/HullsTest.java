package io.github.sepaxis.internal.build.hull;

import static io.github.sepaxis.internal.build.hull.HullAssert.assertThatHullOf;
import static io.github.sepaxis.internal.build.hull.HullAssert.assertThatHullOfFloats;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.sepaxis.testing.Cases;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Xyz;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HullsTest {
    private final Draw draw = new Draw(5);

    @Test
    void aGridWithDuplicatesIsABox() {
        List<Xyz> grid = Clouds.grid(9, 8, 7);
        assertThatHullOf(Clouds.both(grid, grid)).has(8, 6).keepsTheInputsBits();
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-300, 1e-200, 1e-20, 1e29})
    void scaleMakesNoDifference(double scale) {
        List<Xyz> prism = Clouds.placed(draw, Clouds.prism(draw, 7, 1).points(), 2);
        assertThatHullOf(prism.stream().map(p -> p.times(scale)).toList())
                .has(14, 9)
                .keepsTheInputsBits();
    }

    @Test
    void aTinyTriangleMayLieFarOutAlongItsNormal() {
        assertThatHullOf(Clouds.points(1e30, 0, 0, 1e30, 1e-300, 0, 1e30, 0, 1e-300))
                .has(3, 2)
                .keepsTheInputsBits();
    }

    @Test
    void aBoxAtTheLimitOfFloatsStaysABox() {
        assertThatHullOfFloats(Clouds.grid(3, 3, 3).stream()
                        .map(p -> p.plus(new Xyz(2e6, 2e6, 2e6)))
                        .toList())
                .has(8, 6)
                .keepsTheInputsBits();
    }

    @Test
    void mergingDoesNotCreepAlongAFineCurve() {
        List<Xyz> arc = IntStream.rangeClosed(0, 200)
                .mapToObj(i -> new Xyz(i / 200.0, 2e-4 * (i / 200.0) * (i / 200.0), 0))
                .toList();
        List<Xyz> profile = Clouds.both(arc, List.of(Xyz.Y));
        List<Xyz> points =
                Clouds.both(profile, profile.stream().map(p -> p.plus(Xyz.Z)).toList());
        assertThatHullOf(points).has(404, 204).keepsTheInputsBits();
    }

    @Test
    void aFineFloatCylinderHasWholeCapsAndSides() {
        List<Xyz> rims = Clouds.both(Clouds.ring(256, 1, -1), Clouds.ring(256, 1, 1));
        assertThatHullOfFloats(Clouds.placed(draw, rims, 1)).has(512, 258).hasFacesWithCorners(256, 2);
    }

    @Test
    void aBumpBeyondTheAllowanceIsKept() {
        assertThatHullOf(Clouds.both(Clouds.grid(2, 2, 2), Clouds.points(-0.5, -0.5, -0.25 + 2e-6)))
                .has(9, 9)
                .keepsTheInputsBits();
    }

    @Test
    void aPlateIsFlatOnlyIfThinnerThanTheAllowance() {
        assertThatHullOf(plate(1e-8)).has(4, 2);
        assertThatHullOf(plate(1e-5)).has(8, 6).keepsTheInputsBits();
    }

    @Test
    void aPointOnAnEdgeDoesNotSurviveAsTheTipOfASliver() {
        Draw needle = new Draw(-4450850023973724969L);
        assertThatHullOf(Clouds.placed(needle, Clouds.awkward(needle), needle.coin() ? 0 : needle.magnitude(1, 1e8)));
    }

    @Test
    void collinearAndCoincidentPointsAreRejected() {
        List<Xyz> line = Clouds.placed(draw, Clouds.grid(9, 1, 1), 3);
        for (List<Xyz> points : List.of(line, line.subList(0, 2), line.subList(0, 1), List.of(Xyz.X, Xyz.X, Xyz.X))) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> assertThatHullOf(points))
                    .withMessageContaining("Capsule");
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> assertThatHullOfFloats(points))
                    .withMessageContaining("Capsule");
        }
    }

    @Test
    void buildsEveryHullOfTheCaseFiles() {
        List<List<Xyz>> clouds = Cases.between("hull", "box", "sphere", "capsule").stream()
                .flatMap(c -> Stream.of(c.a(), c.b()))
                .filter(shape -> shape.tag().equals("hull"))
                .map(shape -> Clouds.points(shape.numbers()))
                .toList();
        assertThat(clouds).isNotEmpty().allSatisfy(HullAssert::assertThatHullOf);
    }

    private List<Xyz> plate(double thickness) {
        List<Xyz> box = Clouds.grid(3, 3, 2).stream()
                .map(p -> p.with(2, 2 * thickness * p.z()))
                .toList();
        return Clouds.placed(draw, box, 0);
    }
}
