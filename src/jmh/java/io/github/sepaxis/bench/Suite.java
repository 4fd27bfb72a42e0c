package io.github.sepaxis.bench;

import java.util.ArrayList;
import java.util.List;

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
