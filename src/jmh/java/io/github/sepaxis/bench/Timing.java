package io.github.sepaxis.bench;

import java.util.OptionalDouble;

/** The cost of one pair in the fastest and the median iteration, and heap bytes where there is a heap. */
record Timing(double nanos, double median, OptionalDouble bytes) {
    Timing faster(Timing other) {
        return other.nanos < nanos ? other : this;
    }
}
