package io.github.sepaxis.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.sepaxis.testing.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@Slow
class DocumentationTest {
    private static final String PROGRAM = """
            import io.github.sepaxis.math.Vec3;

            public class Length {
                public static void main(String[] args) {
                    System.out.println(new Vec3(3, 4, 0).length()); // prints: 5.0
                }
            }
            """;

    @TempDir
    Path folder;

    static List<Sample> samples() throws IOException {
        List<Sample> samples =
                Page.all().stream().flatMap(page -> page.samples().stream()).toList();
        assertThat(samples).as("Java samples in the documentation").isNotEmpty();
        return samples;
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("samples")
    void sampleCompilesRunsAndPrintsWhatItSays(Sample sample) throws Exception {
        sample.verify(folder);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("io.github.sepaxis.docs.Page#all")
    void relativeLinksResolve(Page page) {
        assertThat(page.brokenLinks()).as("broken links in %s", page).isEmpty();
    }

    @Test
    void wrongOutputIsCaughtAtItsLine() {
        Sample sample = sample("import java.time.Duration;\nSystem.out.println(Duration.ZERO); // prints: PT1S");

        assertThatThrownBy(() -> sample.verify(folder)).hasMessageContainingAll("page.md:3", "PT0S", "PT1S");
    }

    @Test
    void promisedOutputThatNeverComesIsCaught() {
        Sample sample = sample("if (false) System.out.println(1); // prints: 1");

        assertThatThrownBy(() -> sample.verify(folder)).hasMessageContaining("output of page.md:2");
    }

    @Test
    void sampleThatDoesNotCompileIsCaught() {
        assertThatThrownBy(() -> sample("new Vec3();").verify(folder)).hasMessageContaining("does not compile");
    }

    @Test
    void completeClassGetsNoImports() throws Exception {
        sample(PROGRAM).verify(folder);
        Sample withoutImport = sample(PROGRAM.replace("import io.github.sepaxis.math.Vec3;", ""));

        assertThatThrownBy(() -> withoutImport.verify(folder)).hasMessageContainingAll("does not compile", "Vec3");
    }

    @Test
    void wrongOutputOfACompleteClassIsCaught() {
        Sample sample = sample(PROGRAM.replace("prints: 5.0", "prints: 7.0"));

        assertThatThrownBy(() -> sample.verify(folder)).hasMessageContainingAll("output of page.md:2", "5.0", "7.0");
    }

    @Test
    void theCoordinatesAreThoseOfThisVersion() throws IOException {
        String version = Pattern.compile("<artifactId>sepaxis</artifactId>\\s*<version>(.+)</version>")
                .matcher(Files.readString(Path.of("pom.xml")))
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);

        assertThat(Files.readString(Path.of("README.md")))
                .contains("<version>" + version + "</version>", "\"io.github.sepaxis:sepaxis:" + version + "\"");
        for (String file : List.of("src/teavm/pom.xml", "docs/platforms.md")) {
            assertThat(Files.readString(Path.of(file)))
                    .containsIgnoringWhitespaces("sepaxis-teavm</artifactId><version>" + version + "</version>");
        }
    }

    /** Only {@code .ci/run} has a Kotlin compiler, and it runs that file. */
    @Test
    void theKotlinSampleIsTheOneThatIsRun() throws IOException {
        assertThat(Files.readString(Path.of("docs/platforms.md")))
                .contains("```kotlin\n" + Files.readString(Path.of("src/it/kotlin/Main.kt")) + "```");
    }

    @Test
    void missingFilesAndHeadingsAreCaught() {
        Page page =
                new Page(Path.of("page.md"), "# A `b`, c\n[1](pom.xml) [2](gone.md) [3](#a-b-c) [4](README.md#gone)");

        assertThat(page.brokenLinks()).containsExactly("gone.md", "README.md#gone");
    }

    private static Sample sample(String code) {
        return new Page(Path.of("page.md"), "```java\n" + code + "\n```\n")
                .samples()
                .get(0);
    }
}
