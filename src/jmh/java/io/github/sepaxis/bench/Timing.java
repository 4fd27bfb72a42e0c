package io.github.sepaxis.bench;

import java.util.OptionalDouble;

/** The cost of one pair: mean and standard deviation over the iterations, and heap bytes where there is a heap. */
record Timing(double nanos, double deviation, OptionalDouble bytes) {}
