package io.github.sepaxis.bench;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Times the same rows on a baseline build of the library and on the current one.
 *
 * <p>A row's two forks run back to back, so that a slow spell of the machine tends to hit both, and the build that goes
 * first alternates. Its next two forks come only after the suite's other rows, so that one spell cannot spoil them all.
 */
final class SideBySide {
    /** The target: no row takes more than this many times as long as on the baseline. */
    private static final double ALLOWED_RATIO = 1.05;

    private final Path baseline;
    private final Path current;
    private final Schedule schedule;
    private int failures;

    SideBySide(Path baseline, Schedule schedule) throws IOException {
        if (!Files.exists(baseline.resolve("io/github/sepaxis/math/Vec3.class"))) {
            throw new IllegalArgumentException(
                    "bench.baselineClasses is '" + baseline + "'; give a folder of the library's compiled classes");
        }
        this.baseline = baseline.normalize();
        this.current = RowProcess.currentLibrary();
        this.schedule = schedule;
    }

    /** Prints a table for each suite. A row that fails does not stop the others, but makes this throw at the end. */
    void run(Map<Suite, List<Row>> plan) throws InterruptedException {
        System.out.println("- Baseline: " + baseline + "\n- Current: " + current);
        System.out.println("- Ratio: the current time divided by the baseline's, so above 1 is slower");
        for (Map.Entry<Suite, List<Row>> entry : plan.entrySet()) {
            Suite suite = entry.getKey();
            List<Result> results = entry.getValue().stream().map(Result::new).toList();
            for (int round = 0; round < schedule.rounds(); round++) {
                for (Result result : results) {
                    timeBothBuilds(suite, result, round);
                }
            }
            System.out.println(table(suite, results));
        }
        if (failures > 0) {
            throw new IllegalStateException(failures + " of the rows failed; their errors are printed above");
        }
    }

    private void timeBothBuilds(Suite suite, Result result, int round) throws InterruptedException {
        if (!result.whyLeftOut.isEmpty()) {
            return;
        }
        Row row = result.row;
        System.err.printf(
                "[%s, round %d/%d] %s: %s%n", suite.name(), round + 1, schedule.rounds(), row.workload(), row.name());
        try {
            if (round % 2 == 0) {
                result.baseline.add(RowProcess.time(baseline, suite, row, schedule));
                result.current.add(RowProcess.time(current, suite, row, schedule));
            } else {
                result.current.add(RowProcess.time(current, suite, row, schedule));
                result.baseline.add(RowProcess.time(baseline, suite, row, schedule));
            }
        } catch (Timer.UnavailableException e) {
            result.whyLeftOut = "left out: " + e.getMessage();
        } catch (IOException e) {
            System.err.println(e.getMessage());
            result.whyLeftOut = "**failed**";
            failures++;
        }
    }

    private static String table(Suite suite, List<Result> results) {
        return "\n### " + suite.name() + ", for each " + suite.unit() + "\n\n"
                + "| Workload | Call | Baseline ns (median) | Current ns (median) | Bytes: baseline, current | Ratio "
                + "| Ratio in each round | At most " + ALLOWED_RATIO + " |\n"
                + "|---|---|--:|--:|--:|--:|---|---|\n"
                + results.stream().map(Result::line).collect(joining());
    }

    /** One row's timings on the two builds, by round. */
    private static final class Result {
        final Row row;
        final List<Timing> baseline = new ArrayList<>();
        final List<Timing> current = new ArrayList<>();
        String whyLeftOut = "";

        Result(Row row) {
            this.row = row;
        }

        String line() {
            String label = "| " + row.workload() + " | " + row.name() + " |";
            if (!whyLeftOut.isEmpty()) {
                return label + " | | | | | " + whyLeftOut + " |\n";
            }
            Timing before = baseline.stream().reduce(Timing::faster).orElseThrow();
            Timing after = current.stream().reduce(Timing::faster).orElseThrow();
            double ratio = after.nanos() / before.nanos();
            return label
                    + String.format(
                            Locale.ROOT,
                            " %.1f (%.1f) | %.1f (%.1f) | %s, %s | %.3f | %s | %s |\n",
                            before.nanos(),
                            before.median(),
                            after.nanos(),
                            after.median(),
                            Report.oneDecimal(before.bytes()),
                            Report.oneDecimal(after.bytes()),
                            ratio,
                            ratiosByRound(),
                            ratio <= ALLOWED_RATIO ? "yes" : "**no**");
        }

        /** Their spread shows how far the overall ratio can be trusted. */
        private String ratiosByRound() {
            return IntStream.range(0, current.size())
                    .mapToDouble(round ->
                            current.get(round).nanos() / baseline.get(round).nanos())
                    .mapToObj(ratio -> String.format(Locale.ROOT, "%.2f", ratio))
                    .collect(joining(" "));
        }
    }
}
