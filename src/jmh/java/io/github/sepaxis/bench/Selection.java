package io.github.sepaxis.bench;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What the command line asked for. An empty list or pattern stands for everything.
 *
 * @param baseline the class folder of another build of the library, to be timed instead of the peers, or empty
 */
record Selection(List<String> suiteNames, String rowPattern, String workloadPattern, boolean quick, String baseline) {

    static Selection fromSystemProperties() {
        List<String> suiteNames = Stream.of(System.getProperty("bench", "").split(","))
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .toList();
        return new Selection(
                suiteNames,
                System.getProperty("bench.rows", ""),
                System.getProperty("bench.workloads", ""),
                Boolean.getBoolean("bench.quick"),
                System.getProperty("bench.baselineClasses", ""));
    }

    boolean hasBaseline() {
        return !baseline.isEmpty();
    }

    /** The rows to time in each suite that has any. */
    Map<Suite, List<Row>> plan(List<Suite> suites) {
        List<String> known = suites.stream().map(Suite::name).toList();
        if (!known.containsAll(suiteNames)) {
            throw new IllegalArgumentException("bench is " + suiteNames + "; choose among " + known);
        }
        List<Suite> chosen = suites.stream()
                .filter(suite -> suiteNames.isEmpty() || suiteNames.contains(suite.name()))
                .toList();
        Map<Suite, List<Row>> plan = new LinkedHashMap<>();
        for (Suite suite : chosen) {
            plan.put(suite, hasBaseline() ? wantedOfSepaxis(suite.rows()) : wantedWithPeers(suite.rows()));
        }
        plan.values().removeIf(List::isEmpty);
        if (plan.isEmpty()) {
            throw nothingMatches(
                    chosen.stream().flatMap(suite -> suite.rows().stream()).toList());
        }
        return plan;
    }

    private List<Row> wantedOfSepaxis(List<Row> rows) {
        return rows.stream().filter(row -> row.timesSepaxis() && wants(row)).toList();
    }

    private List<Row> wantedWithPeers(List<Row> rows) {
        Set<Row> needed = new HashSet<>();
        for (Row row : rows) {
            if (wants(row)) {
                needed.add(row);
                needed.addAll(row.peers());
            }
        }
        return rows.stream().filter(needed::contains).toList();
    }

    private boolean wants(Row row) {
        if (rowPattern.isEmpty() && workloadPattern.isEmpty()) {
            return !quick || row.hasTarget();
        }
        return Pattern.compile(rowPattern).matcher(row.name()).find()
                && (workloadPattern.isEmpty() || row.workload().matches(workloadPattern));
    }

    private IllegalArgumentException nothingMatches(List<Row> rows) {
        return new IllegalArgumentException(
                "no row matches bench.rows '%s' and bench.workloads '%s'; the rows are %s and the workloads %s"
                        .formatted(
                                rowPattern,
                                workloadPattern,
                                rows.stream().map(Row::name).distinct().toList(),
                                rows.stream().map(Row::workload).distinct().toList()));
    }
}
