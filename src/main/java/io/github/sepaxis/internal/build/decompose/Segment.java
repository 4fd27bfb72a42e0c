package io.github.sepaxis.internal.build.decompose;

/** A straight stretch between two {@link Points}, with {@code from} first in sweep order. */
class Segment {
    int from;
    int to;

    Segment(int from, int to) {
        this.from = from;
        this.to = to;
    }
}
