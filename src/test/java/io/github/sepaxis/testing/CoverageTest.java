package io.github.sepaxis.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.domains.Domain;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;
import net.jqwik.api.statistics.StatisticsReport;

/** These properties assert nothing themselves, so only their coverage can fail them. */
@Domain(Generators.class)
@StatisticsReport(StatisticsReport.StatisticsReportMode.OFF)
class CoverageTest {
    private static final EnumSet<BoxScene> SCENES = EnumSet.allOf(BoxScene.class);

    @Property(tries = 200)
    void theRealGeneratorPasses(@ForAll Draw draw) {
        BoxScene scene = BoxScene.pick(draw);
        PairCoverage.covered(scene.draw(draw), scene, SCENES);
    }

    @Property(tries = 200)
    @AddLifecycleHook(MustLackACase.class)
    void aGeneratorThatHasDriftedToMissesFails(@ForAll Draw draw) {
        BoxScene scene = BoxScene.pick(draw);
        PairCoverage.covered(movedApart(scene.draw(draw)), scene, SCENES);
    }

    @Property(tries = 2000)
    @AddLifecycleHook(MustLackACase.class)
    void soDoesOneInWhichOnlyOneSceneHasDrifted(@ForAll Draw draw) {
        BoxScene scene = BoxScene.pick(draw);
        BoxPair pair = scene.draw(draw);
        PairCoverage.covered(scene == BoxScene.STACKED ? movedApart(pair) : pair, scene, SCENES);
    }

    @Property(tries = 2000)
    @AddLifecycleHook(MustLackACase.class)
    void aCaseThatHasBecomeTenTimesRarerFails(@ForAll Draw draw) {
        Coverage.cover("hit", 50, draw.below(20) == 0);
    }

    @Property(tries = 200)
    void aCaseThatIsTooRareToExpectInAShortRunMayBeAbsent(@ForAll Draw draw) {
        Coverage.cover("rare", 2, false);
    }

    private static BoxPair movedApart(BoxPair pair) {
        return new BoxPair(pair.a(), pair.b().moved(100 * pair.largestMagnitude(), 0, 0));
    }

    /** Passes a property only if its coverage check failed. */
    static final class MustLackACase implements AroundPropertyHook {
        /** Runs outside jqwik's own hook, which makes the coverage checks. */
        @Override
        public int aroundPropertyProximity() {
            return -99;
        }

        @Override
        public PropertyExecutionResult aroundProperty(PropertyLifecycleContext context, PropertyExecutor property) {
            PropertyExecutionResult result = property.execute();
            assertThat(result.throwable()).as("the property's failure").isPresent();
            assertThat(result.throwable().orElseThrow()).hasMessageContainingAll("The case", "came up in");
            return result.mapToSuccessful();
        }
    }
}
