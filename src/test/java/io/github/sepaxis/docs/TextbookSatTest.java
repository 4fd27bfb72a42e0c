package io.github.sepaxis.docs;

import static io.github.sepaxis.testing.Coverage.cover;
import static io.github.sepaxis.testing.Coverage.coverBothWays;
import static io.github.sepaxis.testing.PairCoverage.coverWinningAxes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.box.BoxCollider;
import io.github.sepaxis.contact.Contact;
import io.github.sepaxis.docs.TextbookSat.Overlap;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.testing.BoxOracle;
import io.github.sepaxis.testing.BoxPair;
import io.github.sepaxis.testing.BoxScene;
import io.github.sepaxis.testing.BoxSpec;
import io.github.sepaxis.testing.Generators;
import io.github.sepaxis.testing.Xyz;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.domains.Domain;
import net.jqwik.api.statistics.StatisticsReport;

/** Tests the code of the SAT tutorial against {@link BoxCollider}. */
@Domain(Generators.class)
@StatisticsReport(onFailureOnly = true)
class TextbookSatTest {
    /** Normalising a cross product this long magnifies its rounding to 1e-13, well within the accuracy bound. */
    private static final double CLEARLY_SKEW_SINE = 1e-3;

    /**
     * The textbook skips edges within 1e-6 radians of parallel. Turning them exactly parallel would make the face axes
     * sufficient, and would change an overlap by at most that angle times a few sizes. This is a fraction of the size.
     */
    private static final double ERROR_OF_A_SKIPPED_AXIS = 4e-6;

    @Example
    void thePageShowsExactlyTheCodeThatIsTested() throws IOException {
        String source = read("src/test/java/io/github/sepaxis/docs/TextbookSat.java");

        assertThat(read("docs/sat-tutorial.md"))
                .contains("```java\n" + source.substring(source.indexOf("import ")) + "```\n");
    }

    @Property
    void findsTheSameHitsAndPenetrations(@ForAll BoxPair pair) {
        BoxOracle oracle = pair.oracle();
        boolean nearlyParallel = hasNearlyParallelEdges(oracle);
        double tolerance = oracle.accuracy().ofPenetration()
                + (nearlyParallel ? ERROR_OF_A_SKIPPED_AXIS * oracle.accuracy().size() : 0);
        coverBothWays("nearly parallel edges", 30, nearlyParallel);
        cover("clear hit", 30, oracle.depth() > tolerance);
        cover("clear miss", 10, oracle.depth() < -tolerance);

        Optional<Overlap> textbook =
                TextbookSat.collide(pair.a().toBox(), pair.b().toBox());
        Optional<Contact> real = BoxCollider.collide(pair.a().toBox(), pair.b().toBox());

        if (Math.abs(oracle.depth()) > tolerance) {
            assertThat(textbook.isPresent()).as("hit").isEqualTo(real.isPresent());
        }
        assertThat(textbook.map(Overlap::penetration).orElse(0.0))
                .isCloseTo(real.map(Contact::penetration).orElse(0.0), within(tolerance));
    }

    @Property
    void findsTheSameNormalWhereNoAxesTie(@ForAll("clearHits") BoxPair pair) {
        coverWinningAxes(pair);
        OrientedBox a = pair.a().toBox();
        OrientedBox b = pair.b().toBox();

        Overlap textbook = TextbookSat.collide(a, b).orElseThrow();

        assertThat(textbook.normal()
                        .distanceTo(BoxCollider.collide(a, b).orElseThrow().normal()))
                .isLessThan(1e-11);
    }

    @Example
    void reportsAFalseHitForTheLongBeamsOfThePage() {
        BoxSpec beam = BoxSpec.box(4e7, 0.5, 0.5).turned(Xyz.X, Math.PI / 4);
        OrientedBox lower = beam.toBox();
        OrientedBox upper =
                beam.turned(Xyz.Y, 1e-7).moved(0, Math.sqrt(2) + 0.05, 0).toBox();

        assertThat(BoxCollider.collide(lower, upper)).isEmpty();
        assertThat(TextbookSat.collide(lower, upper).orElseThrow().penetration())
                .isGreaterThan(2);
    }

    @Provide
    Arbitrary<BoxPair> clearHits() {
        return Generators.drawn(BoxScene.RANDOM::draw)
                .filter(pair -> pair.oracle().hasClearWinner());
    }

    private static boolean hasNearlyParallelEdges(BoxOracle oracle) {
        return oracle.a().axes().stream()
                .flatMap(edgeOfA -> oracle.b().axes().stream().map(edgeOfA::cross))
                .anyMatch(cross -> cross.length() < CLEARLY_SKEW_SINE);
    }

    private static String read(String path) throws IOException {
        return Files.readString(Path.of(path)).replace("\r\n", "\n");
    }
}
