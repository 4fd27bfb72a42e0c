package io.github.sepaxis.bench;

/**
 * How long every contestant, Java or native, is warmed up and timed.
 *
 * <p>On a shared machine a neighbour can slow everything by half for seconds at a time. So iterations are short, rows
 * take turns in several rounds, and the fastest iteration counts.
 */
record Schedule(int rounds, int warmUpIterations, int iterations, int iterationMillis) {
    static final Schedule FULL = new Schedule(2, 20, 40, 50);
    static final Schedule QUICK = new Schedule(1, 20, 40, 50);

    /** Fewer iterations, for calls that take longer than an iteration should. */
    Schedule dividedBy(int divisor) {
        return new Schedule(rounds, warmUpIterations / divisor, iterations / divisor, iterationMillis);
    }

    String describe() {
        return "- Timing: the fastest of up to %d x %d iterations of %d ms, after %d to warm up, a process a row and round"
                .formatted(rounds, iterations, iterationMillis, warmUpIterations);
    }
}
