package io.github.sepaxis.batch;

import io.github.sepaxis.internal.check.Arguments;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.OrientedBox;
import java.util.Objects;

/** A batch's boxes. They never leave the package, so they can be overwritten in place. */
final class Slots {
    private final OrientedBox[] boxes;
    private final double[][] frames;
    private final boolean[] filled;
    private int unfilled;

    Slots(int count) {
        boxes = new OrientedBox[count];
        frames = new double[count][];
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

    double[] frame(int index) {
        return frames[index];
    }

    /** Returns the frame of a slot that the caller is about to fill. */
    double[] claim(int index) {
        if (!filled[Arguments.requireIndex("index", index, boxes.length)]) {
            filled[index] = true;
            unfilled--;
        }
        return frames[index];
    }

    /** Checks a whole pair list before any of it is used, so that a refused call changes nothing. */
    void requirePairs(int[] pairs, int pairCount) {
        int limit = Math.min(Objects.requireNonNull(pairs, "pairs").length / 2, ContactList.MAX_SIZE);
        if (pairCount < 0 || pairCount > limit) {
            throw Arguments.refusal(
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
                throw Arguments.refusal("pairs[" + i + "]", index, "that box was never set, so call set first");
            }
        }
    }
}
