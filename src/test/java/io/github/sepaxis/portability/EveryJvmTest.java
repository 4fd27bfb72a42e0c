package io.github.sepaxis.portability;

import static org.assertj.core.api.SoftAssertions.assertSoftly;

import io.github.sepaxis.testing.ForkedJvm;
import io.github.sepaxis.testing.Slow;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The same bits and no garbage, however the JVM is started. A CPU with narrower vectors than asked uses its widest. */
@Slow
class EveryJvmTest {
    private static final List<Workload> WORKLOADS = Workload.all();

    /** A blank in the second column leaves it to the library whether SIMD is worth using. */
    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "-XX:+DoEscapeAnalysis, false",
        "-XX:-DoEscapeAnalysis, false",
        "--add-modules=jdk.incubator.vector -Xint, false",
        "--add-modules=jdk.incubator.vector -XX:TieredStopAtLevel=1, false",
        "--add-modules=jdk.incubator.vector -XX:MaxVectorSize=16,",
        "--add-modules=jdk.incubator.vector -XX:MaxVectorSize=32,",
        "--add-modules=jdk.incubator.vector -XX:MaxVectorSize=64, true",
        "--add-modules=jdk.incubator.vector -XX:-DoEscapeAnalysis, true",
    })
    void givesThePinnedBitsWithoutGarbage(String flags, Boolean vectorized) throws Exception {
        String leastRounds = flags.contains("-Xint") ? "1" : "20";

        List<String> output = ForkedJvm.run(List.of(flags.split(" ", -1)), Probe.class, leastRounds);

        Map<String, String> report = output.stream()
                .map(line -> line.split("=", 2))
                .filter(parts -> parts.length == 2)
                .collect(Collectors.toMap(parts -> parts[0], parts -> parts[1]));
        assertSoftly(softly -> {
            softly.assertThat(output)
                    .as("nothing is printed but the report and the JVM's own notices")
                    .allMatch(line ->
                            line.matches("\\S+=\\S+|WARNING: Using incubator.*|.* VM warning: .*|.*Picked up .*"));
            if (vectorized != null) {
                softly.assertThat(report.get("vectorized")).as("SIMD in use").isEqualTo(vectorized.toString());
            }
            for (Workload workload : WORKLOADS) {
                String name = workload.name();
                softly.assertThat(report.get(name + ".hashes"))
                        .as("hashes of %s (pin a new one only if every JVM gives it)", name)
                        .isEqualTo(workload.pinnedHash());
                if (workload.garbageFree()) {
                    softly.assertThat(report.get(name + ".bytes"))
                            .as("bytes that %s allocated in round %s", name, report.get(name + ".rounds"))
                            .isEqualTo("0");
                }
            }
        });
    }
}
