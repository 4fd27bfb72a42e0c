package io.github.sepaxis.bench;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import org.joml.Vector3d;
import org.openjdk.jmh.util.ListStatistics;

/** Times native ODE's {@code dBoxBox} through a C program, so that no call from Java is charged to it. */
record OdeTimer(int maxContacts) implements Timer {
    private static final Path SOURCE = Path.of("src", "jmh", "c", "ode_box_timer.c");
    private static final Path DIRECTORY = Path.of("target", "bench", "ode");

    @Override
    public Timing time(String workload, Schedule schedule)
            throws IOException, InterruptedException, UnavailableException {
        Files.createDirectories(DIRECTORY);
        requireGccAndOde();
        Path program = DIRECTORY.resolve("ode_box_timer");
        run("gcc", "-O2", "-o", program.toString(), SOURCE.toString(), "-lode");

        BoxWorkload data = BoxWorkload.named(workload);
        Path file = DIRECTORY.resolve(workload + ".txt");
        write(data, file);
        List<String> output = run(
                program.toString(),
                file.toString(),
                String.valueOf(maxContacts),
                String.valueOf(data.hits()),
                String.valueOf(schedule.warmUpIterations()),
                String.valueOf(schedule.iterations()),
                String.valueOf(schedule.iterationMillis()));

        ListStatistics nanos = new ListStatistics(
                output.stream().mapToDouble(Double::parseDouble).toArray());
        return new Timing(nanos.getMin(), nanos.getPercentile(50), OptionalDouble.empty());
    }

    // Asked apart from the real build, so that an error in the timer is not mistaken for a missing library.
    private static void requireGccAndOde() throws IOException, InterruptedException, UnavailableException {
        Path probe = Files.writeString(DIRECTORY.resolve("probe.c"), "#include <ode/ode.h>\nint main(void) {}\n");
        ProcessBuilder build = new ProcessBuilder(
                        "gcc", "-o", DIRECTORY.resolve("probe").toString(), probe.toString(), "-lode")
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        int status;
        try {
            status = build.start().waitFor();
        } catch (IOException e) {
            throw new UnavailableException("gcc is not on the path");
        }
        if (status != 0) {
            throw new UnavailableException("gcc cannot find ODE (on Debian and Ubuntu, install libode-dev)");
        }
    }

    private static void write(BoxWorkload data, Path file) throws IOException {
        PlainBox[] boxes = data.boxes();
        int[] pairs = data.pairs();
        StringBuilder text = new StringBuilder(boxes.length + " " + pairs.length / 2 + "\n");
        for (PlainBox box : boxes) {
            Vector3d[] axes = box.axes();
            for (Vector3d v : List.of(box.center(), axes[0], axes[1], axes[2], box.halfSize())) {
                text.append(v.x + " " + v.y + " " + v.z + "\n");
            }
        }
        for (int i = 0; i < pairs.length; i += 2) {
            text.append(pairs[i] + " " + pairs[i + 1] + "\n");
        }
        Files.writeString(file, text);
    }

    private static List<String> run(String... command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.US_ASCII);
        int status = process.waitFor();
        if (status != 0) {
            throw new IOException(String.join(" ", command) + " ended with status " + status);
        }
        return output.lines().toList();
    }
}
