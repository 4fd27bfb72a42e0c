package io.github.sepaxis.testing;

import static io.github.sepaxis.testing.Coverage.cover;

import java.util.Collection;
import net.jqwik.api.statistics.Statistics;

/**
 * Makes a property fail when its generator no longer produces a case that the property exists to check. Without this, a
 * property about contacts would still pass if every pair it was given were a miss.
 *
 * <p>Each case states how often it usually comes up, as measured and rounded down. The property fails if the case comes
 * up less than about a quarter as often. Call these methods in every try, not inside a branch that might never be
 * taken, and mark the test class {@code @StatisticsReport(onFailureOnly = true)} to keep the counts out of the log.
 */
public final class Coverage {
    /**
     * A case that is expected this many times fails to come up with a chance of e^-20, or 2e-9. One that is expected
     * less often may be absent by bad luck, so a short run checks only the common cases.
     */
    private static final double LEAST_TELLING_COUNT = 20;

    /** Lets a generator be retuned without restating its rates, and keeps the chance of bad luck below 2e-9. */
    private static final double TOLERATED_DROP = 4;

    private Coverage() {}

    /** Counts one try, in which the named case did or did not occur. */
    public static void cover(String name, double usualPercent, boolean occurred) {
        Statistics.label(name)
                .collect(occurred)
                .coverage(coverage -> coverage.check(true).count((count, tries) -> {
                    double expected = tries * usualPercent / 100;
                    if (count <= (expected - LEAST_TELLING_COUNT) / TOLERATED_DROP) {
                        throw new AssertionError("The case \"%s\" came up in %d of %d tries, but usually does in %s%%"
                                .formatted(name, count, tries, usualPercent));
                    }
                }));
    }

    /** Covers a condition and its opposite. The percentage is that of the rarer one. */
    public static void coverBothWays(String name, double usualPercent, boolean occurred) {
        cover(name, usualPercent, occurred);
        cover("not " + name, usualPercent, !occurred);
    }

    /** Covers each of the wanted values. The percentage is that of the rarest one. */
    public static <T> void coverEach(String name, Collection<T> wanted, double usualPercent, T actual) {
        for (T value : wanted) {
            cover(name + ": " + value, usualPercent, value.equals(actual));
        }
    }
}
