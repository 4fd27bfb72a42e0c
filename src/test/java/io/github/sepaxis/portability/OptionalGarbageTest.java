package io.github.sepaxis.portability;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.testing.ForkedJvm;
import io.github.sepaxis.testing.Slow;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The queries that return an {@code Optional} allocate little more than their result, for the commonest pairs. */
@Slow
class OptionalGarbageTest {
    @Test
    void roundPairsAndRestingBoxesTakeUnder400BytesEvenInTheInterpreter() throws Exception {
        List<String> report = ForkedJvm.run(List.of("-Xint", "-Xmx256m"), OptionalGarbageProbe.class).stream()
                .filter(line -> line.matches("\\S+=\\d+,\\d+"))
                .toList();

        assertThat(report).hasSize(16).allSatisfy(line -> {
            String[] parts = line.split("[=,]", -1);
            assertThat(Long.parseLong(parts[1]))
                    .as("most bytes of %s", parts[0])
                    .isBetween(1L, 399L);
            assertThat(Integer.parseInt(parts[2])).as("results of %s", parts[0]).isGreaterThan(20);
        });
    }
}
