package io.github.sepaxis.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;

/** One contestant on one workload, and what it is compared with. */
final class Row {
    /** A ratio to the fastest of {@code peers}, and the least ratio that is good enough. */
    record Comparison(List<Row> peers, OptionalDouble target) {}

    enum Library {
        SEPAXIS,
        PEER
    }

    private final String workload;
    private final String name;
    private final Timer timer;
    private final Library library;
    private final List<Comparison> comparisons = new ArrayList<>();

    Row(String workload, String name, Timer timer, Library library) {
        this.workload = workload;
        this.name = name;
        this.timer = timer;
        this.library = library;
    }

    /** Adds a comparison with the fastest of {@code peers}. */
    Row against(Row... peers) {
        comparisons.add(new Comparison(List.of(peers), OptionalDouble.empty()));
        return this;
    }

    /** Sets how many times as fast the row must be in the comparison added last. */
    void mustReach(double ratio) {
        int last = comparisons.size() - 1;
        comparisons.set(last, new Comparison(comparisons.get(last).peers(), OptionalDouble.of(ratio)));
    }

    String workload() {
        return workload;
    }

    String name() {
        return name;
    }

    Timer timer() {
        return timer;
    }

    boolean timesSepaxis() {
        return library == Library.SEPAXIS;
    }

    List<Comparison> comparisons() {
        return List.copyOf(comparisons);
    }

    boolean hasTarget() {
        return comparisons.stream().anyMatch(comparison -> comparison.target().isPresent());
    }

    List<Row> peers() {
        return comparisons.stream()
                .flatMap(comparison -> comparison.peers().stream())
                .toList();
    }
}
