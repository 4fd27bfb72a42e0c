package io.github.sepaxis.internal.prefilter;

import io.github.sepaxis.internal.geometry.Frame;

/** All that the prefilter reads of each of many boxes. It takes under half the memory of their frames. */
public final class CompactBoxes {
    static final int FLOATS_PER_BOX = 9;

    /** The most boxes whose floats fit in one array. */
    public static final int MAX_COUNT = 200_000_000;

    /** Each box's three half sizes and first two axes, rounded to floats. */
    final float[] floats;

    /** Each box's centre. These stay doubles, so that a pair far from the origin loses no accuracy. */
    final double[] centers;

    public CompactBoxes(int count) {
        floats = new float[FLOATS_PER_BOX * count];
        centers = new double[3 * count];
    }

    public void set(int index, double[] frame) {
        for (int i = 0; i < 3; i++) {
            centers[3 * index + i] = frame[Frame.CENTER + i];
            floats[FLOATS_PER_BOX * index + i] = (float) frame[Frame.HALF_SIZE + i];
            floats[FLOATS_PER_BOX * index + 3 + i] = (float) frame[Frame.AXIS_0 + i];
            floats[FLOATS_PER_BOX * index + 6 + i] = (float) frame[Frame.AXIS_1 + i];
        }
    }
}
