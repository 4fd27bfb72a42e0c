package io.github.sepaxis.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.batch.BoxBatch;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class CratesTest {
    @Test
    void printsThreeContactsAndAMiss() {
        assertThat(linesPrintedBy(Crates::printContacts))
                .satisfiesExactly(
                        flat -> assertThat(flat).contains("1.000", "point (2.000, ", "3.000)", "penetration 0.010"),
                        corner -> assertThat(corner).contains("corner", "penetration 0.133"),
                        edges -> assertThat(edges).contains("3.700", "penetration 0.014"),
                        miss -> assertThat(miss).endsWith("no contact"));
    }

    @Test
    void saysWhichBatchPathRanAndHowFast() {
        List<String> lines = linesPrintedBy(out -> Crates.timeBatch(out, 1000, Duration.ZERO, Duration.ZERO));

        assertThat(lines)
                .satisfiesExactly(
                        path -> assertThat(path)
                                .startsWith(BoxBatch.isVectorized() ? "Vector API: on" : "Vector API: off"),
                        speed -> assertThat(speed).matches("1,000 pairs, \\d{3} contacts in .* [\\d.]+ ns a pair"));
    }

    private static List<String> linesPrintedBy(Consumer<PrintStream> example) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        example.accept(new PrintStream(bytes, true, UTF_8));
        return bytes.toString(UTF_8).lines().toList();
    }
}
