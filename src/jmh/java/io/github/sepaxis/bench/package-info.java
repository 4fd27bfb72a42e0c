/**
 * Times the library against its peers, or against an earlier revision of itself, and prints a table of ratios. Run it
 * with {@code mvn -q -f src/jmh}; docs/development.md lists the options.
 *
 * <p>To add a suite, extend {@link PairBenchmark} for each contestant, list the rows and targets in a {@link Suite},
 * and name that in {@link Benchmarks}. Call only the public API, so that the same classes run on an earlier revision.
 */
package io.github.sepaxis.bench;
