/**
 * Times the library against its peers and prints a table of ratios.
 *
 * <pre>
 * mvn -q -f src/jmh                     every suite
 *   -Dbench=boxes                    these suites, separated by commas
 *   -Dbench.rows=BoxBatch            rows whose name contains this regular expression, and their peers
 *   -Dbench.workloads=hits|resting   workloads whose whole name matches this one
 *   -Dbench.quick                    shorter timings; without a filter, only the rows that have a target
 * </pre>
 *
 * <p>To add a suite, extend {@link PairBenchmark} for each contestant, list the rows and targets in a {@link Suite},
 * and name that in {@link Benchmarks}.
 */
package io.github.sepaxis.bench;
