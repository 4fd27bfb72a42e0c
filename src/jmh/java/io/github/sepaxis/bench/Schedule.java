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

    /** This schedule, with whatever the command line overrides. */
    Schedule withSystemProperties() {
        return new Schedule(
                positive("bench.forks", rounds),
                positive("bench.warmups", warmUpIterations),
                positive("bench.iterations", iterations),
                positive("bench.millis", iterationMillis));
    }

    private static int positive(String property, int fallback) {
        String text = System.getProperty(property, "");
        if (text.isEmpty()) {
            return fallback;
        }
        if (!text.matches("[1-9][0-9]{0,8}")) {
            throw new IllegalArgumentException(property + " is '" + text + "'; give a whole number above 0");
        }
        return Integer.parseInt(text);
    }

    /** Fewer iterations, for calls that take longer than an iteration should. */
    Schedule dividedBy(int divisor) {
        return new Schedule(
                rounds, Math.max(1, warmUpIterations / divisor), Math.max(1, iterations / divisor), iterationMillis);
    }

    String describe() {
        return "- Timing: the fastest of up to %d x %d iterations of %d ms, after %d to warm up, a process a row and round"
                .formatted(rounds, iterations, iterationMillis, warmUpIterations);
    }
}
