package io.github.sepaxis.internal.build.decompose;

/** A segment between two of the {@link SortedPoints}. The sweep line meets {@code from} first. */
class SweepLineSegment {
    int from;
    int to;

    SweepLineSegment(int from, int to) {
        this.from = from;
        this.to = to;
    }
}
