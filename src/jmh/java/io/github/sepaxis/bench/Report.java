package io.github.sepaxis.bench;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** Lays out one suite's timings as a Markdown table. */
record Report(List<Row> rows, Map<Row, Timing> timings, Map<Row, String> leftOut) {
    private static final String NO_COMPARISON = " | | | |";

    String toMarkdown(String title, String unit) {
        StringBuilder text = new StringBuilder("\n### " + title + "\n\n");
        text.append("| Workload | Call | ns a " + unit + " (median) | bytes a " + unit
                + " | Against | Times as fast | Target | Met |\n");
        text.append("|---|---|--:|--:|---|--:|--:|---|\n");
        rows.stream().filter(timings::containsKey).flatMap(this::lines).forEach(text::append);
        rows.stream()
                .filter(leftOut::containsKey)
                .map(row -> "\nLeft out: " + row.name() + ", because " + leftOut.get(row) + ".\n")
                .distinct()
                .forEach(text::append);
        return text.toString();
    }

    private Stream<String> lines(Row row) {
        Timing timing = timings.get(row);
        String cost = String.format(
                Locale.ROOT,
                "| %s | %s | %.1f (%.1f) | %s |",
                row.workload(),
                row.name(),
                timing.nanos(),
                timing.median(),
                oneDecimal(timing.bytes()));
        if (row.comparisons().isEmpty()) {
            return Stream.of(cost + NO_COMPARISON + "\n");
        }
        return row.comparisons().stream().map(comparison -> cost + cells(row, comparison) + "\n");
    }

    private String cells(Row row, Row.Comparison comparison) {
        OptionalDouble target = comparison.target();
        return comparison.peers().stream()
                .filter(timings::containsKey)
                .min(Comparator.comparingDouble(peer -> timings.get(peer).nanos()))
                .map(peer -> cells(row, peer, target))
                .orElse(target.isEmpty() ? NO_COMPARISON : " | | " + twoDecimals(target) + " | peer not timed |");
    }

    private String cells(Row row, Row peer, OptionalDouble target) {
        double ratio = timings.get(peer).nanos() / timings.get(row).nanos();
        String against = peer.name() + (peer.workload().equals(row.workload()) ? "" : " (" + peer.workload() + ")");
        String verdict = target.isEmpty() ? "" : ratio >= target.getAsDouble() ? "yes" : "**no**";
        return String.format(Locale.ROOT, " %s | %.2f | %s | %s |", against, ratio, twoDecimals(target), verdict);
    }

    private static String twoDecimals(OptionalDouble value) {
        return value.isEmpty() ? "" : String.format(Locale.ROOT, "%.2f", value.getAsDouble());
    }

    static String oneDecimal(OptionalDouble value) {
        return value.isEmpty() ? "" : String.format(Locale.ROOT, "%.1f", value.getAsDouble());
    }
}
