package io.github.sepaxis.batch;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.shape.OrientedBox;
import java.util.Objects;
import java.util.concurrent.Executor;

/**
 * Numbered boxes, of which many pairs are collided in one call. Every result has exactly the bits of {@link
 * io.github.sepaxis.box.BoxCollider}'s, whichever path ran.
 *
 * <pre>{@code
 * BoxBatch batch = new BoxBatch(3);
 * batch.set(0, floor);
 * batch.set(1, crate);
 * batch.set(2, barrel);
 * ContactList contacts = new ContactList();
 * int hits = batch.collide(new int[] {0, 1, 0, 2, 1, 2}, 3, contacts);
 * }</pre>
 *
 * <p>Start the JVM with {@code --add-modules jdk.incubator.vector} to search on SIMD lanes. A batch serves one caller
 * at a time, and on one thread allocates nothing once warm.
 *
 * <p>A pair list holds box indices {@code a0, b0, a1, b1, ...}, at most 300 million pairs a call. An index outside the
 * batch is refused with an {@link IndexOutOfBoundsException}; a bad number or count, or a box that was never set, with
 * an {@link IllegalArgumentException}. A refused call leaves the batch and its output as they were.
 */
public final class BoxBatch {
    private final Slots slots;
    private final Kernel kernel;
    private final Crew crew;

    /**
     * Makes room for boxes 0 to {@code boxCount - 1}. Only those that pairs name need to be set. At most 200 million.
     */
    public BoxBatch(int boxCount) {
        if (boxCount < 0 || boxCount > Slots.MAX_COUNT) {
            throw Arguments.invalid("boxCount", boxCount, "use 0 to " + Slots.MAX_COUNT);
        }
        slots = new Slots(boxCount);
        kernel = KernelLoader.newKernel();
        crew = new Crew(slots);
    }

    /** Returns whether batches in this JVM search on SIMD lanes. */
    public static boolean isVectorized() {
        return KernelLoader.isVectorized();
    }

    /** Returns how many boxes there is room for. */
    public int boxCount() {
        return slots.count();
    }

    /** Copies a box into the batch. */
    public void set(int index, OrientedBox box) {
        Core source = Objects.requireNonNull(box, "box").core();
        slots.core(Arguments.requireIndex("index", index, slots.count())).copyFrom(source);
        slots.markSet(index);
    }

    /** Sets a box from its centre, a quaternion of any non-zero length, and its half sizes, without allocating. */
    public void set(
            int index,
            double centerX,
            double centerY,
            double centerZ,
            double quaternionX,
            double quaternionY,
            double quaternionZ,
            double quaternionW,
            double halfSizeX,
            double halfSizeY,
            double halfSizeZ) {
        Arguments.requireVector("center", centerX, centerY, centerZ);
        Arguments.requireQuaternion(quaternionX, quaternionY, quaternionZ, quaternionW);
        Arguments.requireSizes("halfSize", halfSizeX, halfSizeY, halfSizeZ);
        Core core = slots.core(Arguments.requireIndex("index", index, slots.count()));
        Frame.setVector(core.frame, Frame.CENTER, centerX, centerY, centerZ);
        Frame.setRotation(core.frame, quaternionX, quaternionY, quaternionZ, quaternionW);
        core.setBox(halfSizeX, halfSizeY, halfSizeZ);
        slots.markSet(index);
    }

    /** Stores whether pair {@code p} touches or overlaps in {@code out[p]}, and returns how many do. */
    public int intersects(int[] pairs, int pairCount, boolean[] out) {
        slots.requirePairs(pairs, pairCount);
        if (Objects.requireNonNull(out, "out").length < pairCount) {
            throw Arguments.invalid("out.length", out.length, "make room for all " + pairCount + " pairs");
        }
        return kernel.intersects(slots, pairs, pairCount, out);
    }

    /** Replaces the contents of {@code out} with the contacts of the pairs that hit, and returns how many do. */
    public int collide(int[] pairs, int pairCount, ContactList out) {
        slots.requirePairs(pairs, pairCount);
        Objects.requireNonNull(out, "out").clear();
        kernel.collide(slots, pairs, 0, pairCount, out);
        return out.size();
    }

    /**
     * As {@link #collide(int[], int, ContactList)}, on up to {@code parallelism} threads: the calling one, and the rest
     * from the executor. The caller does whatever the executor rejects or does not get to in time.
     */
    public int collide(int[] pairs, int pairCount, ContactList out, Executor executor, int parallelism) {
        Objects.requireNonNull(out, "out");
        Objects.requireNonNull(executor, "executor");
        Arguments.requireParallelism(parallelism);
        slots.requirePairs(pairs, pairCount);
        crew.collide(kernel, pairs, pairCount, out, executor, parallelism);
        return out.size();
    }
}
