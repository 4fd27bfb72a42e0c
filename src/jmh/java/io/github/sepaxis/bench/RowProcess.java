package io.github.sepaxis.bench;

import io.github.sepaxis.math.Vec3;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;

/**
 * Times one row in a new JVM whose class path has the given build of the library in place of this JVM's. JMH's forks
 * inherit that class path.
 */
final class RowProcess {
    private static final String TIMED = "timed\t";
    private static final String UNAVAILABLE = "unavailable\t";

    private RowProcess() {}

    /** The class folder or jar from which this JVM loaded the library. */
    static Path currentLibrary() throws IOException {
        try {
            return Path.of(Vec3.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
        } catch (URISyntaxException e) {
            throw new IOException(e);
        }
    }

    /** The class folder of release 0.1.0, which the pom builds. */
    static Path release() throws Timer.UnavailableException {
        Path classes = Path.of("target", "bench", "release", "library");
        if (!Files.isDirectory(classes)) {
            throw new Timer.UnavailableException("it has not been built: run the benchmarks through Maven once");
        }
        return classes;
    }

    static Timing time(Path library, Suite suite, Row row, Schedule schedule)
            throws IOException, InterruptedException, Timer.UnavailableException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.addAll(List.of("--class-path", classPathWith(library), RowProcess.class.getName()));
        command.addAll(List.of(suite.name(), row.workload(), row.name()));
        for (int number : List.of(schedule.warmUpIterations(), schedule.iterations(), schedule.iterationMillis())) {
            command.add(String.valueOf(number));
        }
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        process.waitFor();
        for (String line : output.lines().toList()) {
            if (line.startsWith(UNAVAILABLE)) {
                throw new Timer.UnavailableException(line.substring(UNAVAILABLE.length()));
            }
            if (line.startsWith(TIMED)) {
                return parse(line);
            }
        }
        throw new IOException(row.name() + " on " + row.workload() + " failed with " + library + ":\n" + output);
    }

    /** The new JVM's side: takes the arguments that {@link #time} gives, and prints one line for it to read. */
    public static void main(String[] args) throws IOException, InterruptedException {
        Row row = Benchmarks.SUITES.stream()
                .filter(suite -> suite.name().equals(args[0]))
                .findFirst()
                .orElseThrow()
                .row(args[1], args[2]);
        Schedule schedule =
                new Schedule(1, Integer.parseInt(args[3]), Integer.parseInt(args[4]), Integer.parseInt(args[5]));
        try {
            Timing timing = row.timer().time(row.workload(), schedule);
            System.out.println(TIMED + timing.nanos() + "\t" + timing.median() + "\t"
                    + timing.bytes().orElse(Double.NaN));
        } catch (Timer.UnavailableException e) {
            System.out.println(UNAVAILABLE + e.getMessage());
        }
    }

    private static Timing parse(String line) {
        String[] fields = line.split("\t", -1);
        double bytes = Double.parseDouble(fields[3]);
        return new Timing(
                Double.parseDouble(fields[1]),
                Double.parseDouble(fields[2]),
                Double.isNaN(bytes) ? OptionalDouble.empty() : OptionalDouble.of(bytes));
    }

    /** Drops the current library, or a class that the other build lacks would silently come from this one. */
    private static String classPathWith(Path library) throws IOException {
        List<String> entries = new ArrayList<>(List.of(library.toString()));
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            Path path = Path.of(entry);
            if (Files.exists(path) && !Files.isSameFile(path, currentLibrary())) {
                entries.add(entry);
            }
        }
        return String.join(File.pathSeparator, entries);
    }
}
