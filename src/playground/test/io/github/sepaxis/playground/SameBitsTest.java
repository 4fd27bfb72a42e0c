package io.github.sepaxis.playground;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.probe.Probe;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The library gives the same result bits in Chromium as on the JVM, at each of TeaVM's optimisation levels. */
@ParameterizedClass
@ValueSource(strings = {"simple", "advanced", "full"})
class SameBitsTest {
    @AutoClose
    private static final Browser BROWSER = new Browser();

    @Parameter
    String optimizationLevel = "";

    @BeforeParameterizedClassInvocation
    static void loadTheProbes(String level) throws IOException {
        String page = "<!doctype html><meta charset=utf-8><script src=probes-" + level + ".js></script>";
        BROWSER.open(Files.writeString(Browser.OUTPUT.resolve("probes-" + level + ".html"), page));
    }

    @ParameterizedTest
    @EnumSource
    void browserAgreesWithTheJvm(Probe probe) {
        List<String> expected = probe.run();
        assertThat(Set.copyOf(expected)).as("rounds with different results").hasSizeGreaterThan(expected.size() / 3);

        Object answer = BROWSER.driver.executeAsyncScript("""
                const [name, done] = arguments;
                main([name], failure => done(failure ? String(failure.stack) : window.probeResult));
                """, probe.name());

        List<String> actual = List.of(String.valueOf(answer).split("\n", -1));
        assertThat(actual.size()).as("lines of %.1000s", answer).isEqualTo(expected.size());
        List<Integer> differing = IntStream.range(0, expected.size())
                .filter(round -> !actual.get(round).equals(expected.get(round)))
                .boxed()
                .toList();
        for (int round : differing) {
            assertThat(actual.get(round))
                    .as(
                            "%s at %s, round %d, the first of %d that differ",
                            probe, optimizationLevel, round, differing.size())
                    .isEqualTo(expected.get(round));
        }
        assertThat(BROWSER.complaints()).isEmpty();
    }
}
