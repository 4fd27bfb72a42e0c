package io.github.sepaxis.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Runs the chosen suites. The report goes to standard output as Markdown, and progress to standard error. */
public final class Benchmarks {
    static final List<Suite> SUITES = List.of(
            new BoxSuite(),
            new ManifoldSuite(),
            new PolygonSuite(),
            new ConvexSuite(),
            new ManySidesSuite(),
            new RoundSuite(),
            new CastSuite(),
            new LevelSuite(),
            new GridSuite(),
            new WorldSuite(),
            new PauseSuite());

    private Benchmarks() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Selection selection = Selection.fromSystemProperties();
        Map<Suite, List<Row>> plan = selection.plan(SUITES);
        Schedule schedule = (selection.quick() ? Schedule.QUICK : Schedule.FULL).withSystemProperties();

        System.out.println(Machine.describe());
        System.out.println(schedule.describe());
        if (selection.hasBaseline()) {
            new SideBySide(Path.of(selection.baseline()), schedule).run(plan);
            return;
        }
        for (Map.Entry<Suite, List<Row>> suite : plan.entrySet()) {
            System.out.println(run(suite.getKey(), suite.getValue(), schedule));
        }
    }

    private static String run(Suite suite, List<Row> rows, Schedule schedule) throws IOException, InterruptedException {
        Map<Row, Timing> timings = new HashMap<>();
        Map<Row, String> leftOut = new HashMap<>();
        int runs = schedule.rounds() * rows.size();
        for (int i = 0; i < runs; i++) {
            Row row = rows.get(i % rows.size());
            System.err.printf("[%d/%d] %s: %s%n", i + 1, runs, row.workload(), row.name());
            try {
                timings.merge(row, row.timer().time(row.workload(), schedule), Timing::faster);
            } catch (Timer.UnavailableException e) {
                leftOut.put(row, e.getMessage());
            }
        }
        return new Report(rows, timings, leftOut).toMarkdown(suite.name(), suite.unit());
    }
}
