package io.github.sepaxis.casts;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Generators;
import io.github.sepaxis.testing.Xyz;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.domains.Domain;

/** Every pair of kinds, in both spaces, set in motion through the hard scenes of the static tests. */
@Domain(Generators.class)
class CastPropertiesTest {
    @Property
    void aSweepStopsAtTheFirstTouchIn2D(@ForAll Draw draw) {
        stopsAtTheFirstTouch(Sweep.draw(Space.PLANE, draw));
    }

    @Property
    void aSweepStopsAtTheFirstTouchIn3D(@ForAll Draw draw) {
        stopsAtTheFirstTouch(Sweep.draw(Space.SOLID, draw));
    }

    @Property
    void aRayStopsAtTheFirstTouchAsASweptPointDoesIn2D(@ForAll Draw draw) {
        agreesWithASweptPoint(Sweep.drawRay(Space.PLANE, draw));
    }

    @Property
    void aRayStopsAtTheFirstTouchAsASweptPointDoesIn3D(@ForAll Draw draw) {
        agreesWithASweptPoint(Sweep.drawRay(Space.SOLID, draw));
    }

    @Property
    void swappingTheShapesGivesTheSameFraction(@ForAll Draw draw) {
        Sweep sweep = Sweep.draw(draw.coin() ? Space.PLANE : Space.SOLID, draw);

        assertThat(sweep.swapped().run().map(Impact::fraction))
                .as("%s", sweep)
                .isEqualTo(sweep.run().map(Impact::fraction));
    }

    @Property
    void aShapeThatIsMovedToItsHitCanSlideOnOrLeave(@ForAll Draw draw) {
        Space space = draw.coin() ? Space.PLANE : Space.SOLID;
        Sweep sweep = Sweep.draw(space, draw);
        double size = sweep.a().truth(sweep.b()).accuracy().size();
        // Adding a far longer motion rounds the position by more than a touch.
        boolean isShort = sweep.motionA().length() < 100 * size;
        sweep.run().filter(hit -> isShort && !hit.startedInside()).ifPresent(hit -> {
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

    private static void stopsAtTheFirstTouch(Sweep sweep) {
        SweepJudge judge = new SweepJudge(sweep);
        Optional<Impact> hit = sweep.run();

        judge.check(hit);
        judge.that(hit.isEmpty() || !judge.isAGraze(), "a graze is no hit", hit);
    }

    private static void agreesWithASweptPoint(Sweep point) {
        SweepJudge judge = new SweepJudge(point);
        Optional<Impact> ray = point.runAsRay();
        Optional<Impact> swept = point.run();

        judge.check(ray);
        if (judge.isClearCut()) {
            judge.that(ray.isPresent() == swept.isPresent(), "one verdict", List.of(ray, swept));
            ray.ifPresent(hit -> judge.checkSameMoment(hit, swept.orElseThrow()));
        }
    }
}
