package io.github.sepaxis.batch;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.OrientedBox;
import java.util.Objects;

/** A batch's boxes. They never leave the package, so they can be overwritten in place. */
final class Slots {
    static final int SKETCH_LENGTH = 9;

    /** The most boxes whose sketches fit in one array. */
    static final int MAX_COUNT = 200_000_000;

    /** Each box's half sizes and first two axes, rounded: with its centre, all that the SIMD search reads of it. */
    final float[] sketches;

    final double[] centers;

    private final OrientedBox[] boxes;
    private final double[][] frames;
    private final boolean[] filled;
    private int unfilled;

    Slots(int count) {
        boxes = new OrientedBox[count];
        frames = new double[count][];
        sketches = new float[SKETCH_LENGTH * count];
        centers = new double[3 * count];
        filled = new boolean[count];
        unfilled = count;
        for (int i = 0; i < count; i++) {
            boxes[i] = OrientedBox.of(Vec3.ZERO, Mat3.IDENTITY, Vec3.ZERO);
            frames[i] = boxes[i].core().frame;
        }
    }

    int count() {
        return boxes.length;
    }

    OrientedBox box(int index) {
        return boxes[index];
    }

    Core core(int index) {
        return boxes[index].core();
    }

    double[] frame(int index) {
        return frames[index];
    }

    /** Takes note that a slot's frame has been written. */
    void markSet(int index) {
        if (!filled[index]) {
            filled[index] = true;
            unfilled--;
        }
        double[] frame = frames[index];
        for (int i = 0; i < 3; i++) {
            centers[3 * index + i] = frame[Frame.CENTER + i];
            sketches[SKETCH_LENGTH * index + i] = (float) frame[Frame.HALF_SIZE + i];
            sketches[SKETCH_LENGTH * index + 3 + i] = (float) frame[Frame.AXIS_0 + i];
            sketches[SKETCH_LENGTH * index + 6 + i] = (float) frame[Frame.AXIS_1 + i];
        }
    }

    /** Checks a whole pair list before any of it is used, so that a refused call changes nothing. */
    void requirePairs(int[] pairs, int pairCount) {
        int limit = Math.min(Objects.requireNonNull(pairs, "pairs").length / 2, ContactList.MAX_SIZE);
        if (pairCount < 0 || pairCount > limit) {
            throw Arguments.invalid(
                    "pairCount", pairCount, "use 0 to " + limit + ", as pairs has length " + pairs.length);
        }
        int last = boxes.length - 1;
        int anyNegative = 0;
        for (int i = 0; i < 2 * pairCount; i++) {
            anyNegative |= pairs[i] | (last - pairs[i]);
        }
        if (anyNegative < 0 || unfilled > 0) {
            requireEachFilled(pairs, 2 * pairCount);
        }
    }

    private void requireEachFilled(int[] pairs, int length) {
        for (int i = 0; i < length; i++) {
            int index = pairs[i];
            if (index < 0 || index >= boxes.length) {
                throw Arguments.badIndex("pairs[" + i + "]", index, boxes.length);
            }
            if (!filled[index]) {
                throw Arguments.invalid("pairs[" + i + "]", index, "that box was never set, so call set first");
            }
        }
    }
}
