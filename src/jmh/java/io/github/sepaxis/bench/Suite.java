package io.github.sepaxis.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;

/** One table of the report. A subclass adds its rows as it is built, in the order in which they are timed. */
abstract class Suite {
    private final String name;
    private final List<Row> rows = new ArrayList<>();

    /** Starts an empty suite that {@code -Dbench} chooses by {@code name}. */
    Suite(String name) {
        this.name = name;
    }

    final String name() {
        return name;
    }

    /** What a cost in the table is the cost of. */
    String unit() {
        return "pair";
    }

    final List<Row> rows() {
        return List.copyOf(rows);
    }

    /** Adds a row that times Sepaxis. */
    final Row add(String workload, String rowName, Timer timer) {
        return add(new Row(workload, rowName, timer, Row.Library.SEPAXIS));
    }

    /** Adds a row that times another library. */
    final Row addPeer(String workload, String rowName, Timer timer) {
        return add(new Row(workload, rowName, timer, Row.Library.PEER));
    }

    /** Adds a row that times another row's code on release 0.1.0, and compares that row with it. */
    final Row againstRelease(Row row) {
        Timer onRelease = (workload, schedule) -> RowProcess.time(RowProcess.release(), this, row, schedule);
        return row.against(addPeer(row.workload(), "Release 0.1.0: " + row.name(), onRelease));
    }

    /**
     * Adds a row for a timer that measures two things in one run, and compares it with a row that shows the second,
     * which the timer gives as its median. It is slow, and so takes part in the first round only.
     */
    final Row addWithMedian(String workload, String rowName, String medianName, Timer timer) {
        Timer both = once(timer);
        Row median = addPeer(workload, medianName, (name, schedule) -> {
            double nanos = both.time(name, schedule).median();
            return new Timing(nanos, nanos, OptionalDouble.empty());
        });
        return add(workload, rowName, both).against(median);
    }

    /** Returns a timer that runs only the first time, and then repeats its result. */
    static Timer once(Timer timer) {
        List<Timing> first = new ArrayList<>();
        return (workload, schedule) -> {
            if (first.isEmpty()) {
                first.add(timer.time(workload, schedule));
            }
            return first.get(0);
        };
    }

    private Row add(Row row) {
        rows.add(row);
        return row;
    }

    final Row row(String workload, String rowName) {
        return rows.stream()
                .filter(row -> row.workload().equals(workload) && row.name().equals(rowName))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("add '" + rowName + "' on " + workload + " first"));
    }
}
