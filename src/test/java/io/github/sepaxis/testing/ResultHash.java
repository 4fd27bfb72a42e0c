package io.github.sepaxis.testing;

/** Folds the bits of results into one number, in order and without allocating. */
public final class ResultHash {
    private long state;

    public void reset() {
        state = 0;
    }

    public void addLong(long bits) {
        // Each step is a bijection of the state, so one differing input always changes the outcome.
        state = Long.rotateLeft((state ^ bits) * 0x9E3779B97F4A7C15L, 29) + 1;
    }

    public void add(double value) {
        addLong(Double.doubleToLongBits(value));
    }

    public void add(double x, double y, double z) {
        add(x);
        add(y);
        add(z);
    }

    public long value() {
        return state;
    }
}
