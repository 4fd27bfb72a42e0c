package io.github.sepaxis.internal.build.decompose;

/** A straight stretch between two {@link SortedPoints}, with {@code from} first in sweep order. */
class SweepLineSegment {
    int from;
    int to;

    SweepLineSegment(int from, int to) {
        this.from = from;
        this.to = to;
    }
}
