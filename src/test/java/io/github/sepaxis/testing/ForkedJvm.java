package io.github.sepaxis.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs a main class of the tests in a new JVM of the same JDK, for what only a command-line flag can change. */
public final class ForkedJvm {
    /** Only there to end a hang. */
    private static final long PATIENCE_MINUTES = 5;

    private ForkedJvm() {}

    /** Requires a clean exit, and returns the lines of standard output and standard error. */
    public static List<String> run(List<String> flags, Class<?> main, String... arguments)
            throws IOException, InterruptedException {
        return runOn(System.getProperty("java.class.path"), flags, main, arguments);
    }

    /** Does the same with the classes in a folder in place of those of the same names. */
    public static List<String> runWithPatches(Path folder, List<String> flags, Class<?> main)
            throws IOException, InterruptedException {
        return runOn(folder + File.pathSeparator + System.getProperty("java.class.path"), flags, main);
    }

    private static List<String> runOn(String classPath, List<String> flags, Class<?> main, String... arguments)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(flags);
        command.addAll(List.of("-cp", classPath, main.getName()));
        command.addAll(List.of(arguments));
        Path log = Files.createTempFile("sepaxis-fork", ".log");
        Process process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            boolean ended = process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES);
            List<String> output = Files.readAllLines(log);
            assertThat(ended && process.exitValue() == 0)
                    .withFailMessage("%s failed under %s:%n%s", main.getName(), flags, String.join("\n", output))
                    .isTrue();
            return output;
        } finally {
            process.destroyForcibly().waitFor();
            Files.delete(log);
        }
    }
}
