package io.github.sepaxis.internal.build.mesh;

import java.util.Arrays;

/** An array of coordinates that stays in the type that the caller used, so that it is neither rounded nor doubled. */
public final class Positions {
    private static final float[] NO_FLOATS = {};
    private static final double[] NO_DOUBLES = {};

    public final boolean isFloat;

    private final float[] floats;
    private final double[] doubles;

    public Positions(float[] floats) {
        isFloat = true;
        this.floats = floats;
        doubles = NO_DOUBLES;
    }

    public Positions(double[] doubles) {
        isFloat = false;
        floats = NO_FLOATS;
        this.doubles = doubles;
    }

    public int length() {
        return floats.length + doubles.length;
    }

    public double get(int at) {
        return isFloat ? floats[at] : doubles[at];
    }

    /** The value must have come from an array of the same type. */
    void set(int at, double value) {
        if (isFloat) {
            floats[at] = (float) value;
        } else {
            doubles[at] = value;
        }
    }

    /** Returns new zeros of the same type. */
    Positions blank(int length) {
        return isFloat ? new Positions(new float[length]) : new Positions(new double[length]);
    }

    Positions truncated(int length) {
        return isFloat ? new Positions(Arrays.copyOf(floats, length)) : new Positions(Arrays.copyOf(doubles, length));
    }
}
