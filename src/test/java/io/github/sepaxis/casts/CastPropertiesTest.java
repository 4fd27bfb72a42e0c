package io.github.sepaxis.casts;

import static io.github.sepaxis.testing.Coverage.cover;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Generators;
import io.github.sepaxis.testing.Slow;
import io.github.sepaxis.testing.Xyz;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.domains.Domain;
import net.jqwik.api.statistics.StatisticsReport;

/** Every pair of kinds, in both spaces, set in motion through the hard scenes of the static tests. */
@Domain(Generators.class)
@StatisticsReport(onFailureOnly = true)
@Slow
class CastPropertiesTest {
    @Property
    void aSweepStopsAtTheFirstTouchIn2D(@ForAll Draw draw) {
        stopsAtTheFirstTouch(Space.PLANE, draw);
    }

    @Property
    void aSweepStopsAtTheFirstTouchIn3D(@ForAll Draw draw) {
        stopsAtTheFirstTouch(Space.SOLID, draw);
    }

    @Property
    void aRayStopsAtTheFirstTouchAsASweptPointDoesIn2D(@ForAll Draw draw) {
        agreesWithASweptPoint(Space.PLANE, draw);
    }

    @Property
    void aRayStopsAtTheFirstTouchAsASweptPointDoesIn3D(@ForAll Draw draw) {
        agreesWithASweptPoint(Space.SOLID, draw);
    }

    @Property
    void swappingTheShapesGivesTheSameFraction(@ForAll Draw draw) {
        Sweep sweep = Sweep.draw(draw.coin() ? Space.PLANE : Space.SOLID, draw);
        Optional<Impact> hit = sweep.run();

        cover("hit in mid-path", 30, hit.filter(Impact::isMidPath).isPresent());
        assertThat(sweep.swapped().run().map(Impact::fraction)).as("%s", sweep).isEqualTo(hit.map(Impact::fraction));
    }

    @Property
    void aShapeThatIsMovedToItsHitCanSlideOnOrLeave(@ForAll Draw draw) {
        Space space = draw.coin() ? Space.PLANE : Space.SOLID;
        Sweep sweep = Sweep.draw(space, draw);
        double size = sweep.a().truth(sweep.b()).accuracy().size();
        // Adding a far longer motion rounds the position by more than a touch.
        boolean isShort = sweep.motionA().length() < 100 * size;
        Optional<Impact> stop = sweep.run().filter(hit -> isShort && !hit.startedInside());
        cover("stopped by a hit", 40, stop.isPresent());
        stop.ifPresent(hit -> {
            // Two shapes of no thickness touch from both sides at once, so leaving cannot be told from pressing in.
            double thickness =
                    sweep.aAt(hit.fraction()).truth(sweep.bAt(hit.fraction())).overlapAlong(hit.normal());
            double lift = thickness > 1e-6 * size && draw.coin() ? draw.between(0, 1) : 0;
            Xyz onward = space.across(hit.normal(), draw).plus(hit.normal().times(lift));
            Sweep slide = new Sweep(
                    space, sweep.aAt(hit.fraction()), onward.times(size), sweep.bAt(hit.fraction()), Xyz.ZERO);

            assertThat(slide.run()).as("%s%nafter %s of%n%s", slide, hit, sweep).isEmpty();
        });
    }

    private static void stopsAtTheFirstTouch(Space space, Draw draw) {
        Enum<?> scene = space.anyScene(draw);
        Sweep sweep = Sweep.drawThrough(scene, draw);
        SweepJudge judge = new SweepJudge(sweep);
        Optional<Impact> hit = sweep.run();

        judge.check(hit);
        judge.that(hit.isEmpty() || !judge.isAGraze(), "a graze is no hit", hit);
        CastCoverage.coverEveryKind(scene, sweep, judge, hit);
    }

    private static void agreesWithASweptPoint(Space space, Draw draw) {
        Enum<?> scene = space.anyScene(draw);
        Sweep point = Sweep.drawRay(scene, draw);
        SweepJudge judge = new SweepJudge(point);
        Optional<Impact> ray = point.runAsRay();
        Optional<Impact> swept = point.run();

        judge.check(ray);
        CastCoverage.coverEveryKind(scene, point, judge, ray);
        boolean isClearCut = judge.isClearCut();
        cover("clear-cut", 75, isClearCut);
        if (isClearCut) {
            judge.that(ray.isPresent() == swept.isPresent(), "both hit or both miss", List.of(ray, swept));
            ray.ifPresent(hit -> judge.checkSameMoment(hit, swept.orElseThrow()));
        }
    }
}
