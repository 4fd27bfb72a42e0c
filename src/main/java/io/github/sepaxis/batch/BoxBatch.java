package io.github.sepaxis.batch;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.base.ParallelLoop;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.shape.OrientedBox;
import java.util.Objects;
import java.util.concurrent.Executor;

/**
 * Holds boxes by index, and collides many pairs of them in one call. Every result has exactly the bits of {@link
 * io.github.sepaxis.box.BoxCollider}'s, with or without SIMD and on any number of threads.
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
 * <p>Start the JVM with {@code --add-modules jdk.incubator.vector} to use SIMD instructions. A batch serves one caller
 * at a time. On one thread it allocates nothing after the first calls.
 *
 * <p>A pair list holds box indices {@code a0, b0, a1, b1, ...}, at most 300 million pairs a call. An index outside the
 * batch is rejected with an {@link IndexOutOfBoundsException}; a bad number or count, or a box that was never set, with
 * an {@link IllegalArgumentException}. A rejected call leaves the batch and its output as they were.
 */
public final class BoxBatch {
    /**
     * The pairs that a thread takes at a time. That is about 30 microseconds of work: far more than taking a chunk
     * costs, and little enough for all threads to finish together.
     */
    private static final int CHUNK_SIZE = 1024;

    private final BoxStore boxes;
    private final Kernel kernel = KernelLoader.newKernel();
    private final ParallelLoop<int[], ContactList> parallelCollide;

    /** Makes room for boxes 0 to {@code boxCount - 1}, at most 200 million. Only those used in pairs need to be set. */
    public BoxBatch(int boxCount) {
        if (boxCount < 0 || boxCount > BoxStore.MAX_COUNT) {
            throw Arguments.invalid("boxCount", boxCount, "use 0 to " + BoxStore.MAX_COUNT);
        }
        boxes = new BoxStore(boxCount);
        parallelCollide = new ParallelLoop<>(
                CHUNK_SIZE, workerOn(kernel), () -> workerOn(KernelLoader.newKernel()), new ContactList.ListType());
    }

    /** Returns whether batches in this JVM use SIMD instructions. */
    public static boolean isVectorized() {
        return KernelLoader.isVectorized();
    }

    /** Returns how many boxes there is room for. */
    public int boxCount() {
        return boxes.count();
    }

    /** Copies a box into the batch. */
    public void set(int index, OrientedBox box) {
        Core source = Objects.requireNonNull(box, "box").core();
        boxes.core(Arguments.requireIndex("index", index, boxes.count())).copyFrom(source);
        boxes.coreChanged(index);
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
        Core box = boxes.core(Arguments.requireIndex("index", index, boxes.count()));
        Frame.setVector(box.frame, Frame.CENTER, centerX, centerY, centerZ);
        Frame.setRotation(box.frame, quaternionX, quaternionY, quaternionZ, quaternionW);
        box.setBox(halfSizeX, halfSizeY, halfSizeZ);
        boxes.coreChanged(index);
    }

    /** Stores whether pair {@code p} touches or overlaps in {@code out[p]}, and returns how many do. */
    public int intersects(int[] pairs, int pairCount, boolean[] out) {
        boxes.requirePairs(pairs, pairCount);
        if (Objects.requireNonNull(out, "out").length < pairCount) {
            throw Arguments.invalid("out.length", out.length, "make room for all " + pairCount + " pairs");
        }
        return kernel.intersects(boxes, pairs, pairCount, out);
    }

    /** Replaces the contents of {@code out} with the contacts of the pairs that hit, and returns how many do. */
    public int collide(int[] pairs, int pairCount, ContactList out) {
        boxes.requirePairs(pairs, pairCount);
        Objects.requireNonNull(out, "out").clear();
        kernel.collide(boxes, pairs, 0, pairCount, out);
        return out.size();
    }

    /**
     * As {@link #collide(int[], int, ContactList)}, on up to {@code parallelism} threads: the calling one, and the rest
     * from the executor. The calling thread does whatever the executor rejects or does not start in time.
     */
    public int collide(int[] pairs, int pairCount, ContactList out, Executor executor, int parallelism) {
        Objects.requireNonNull(out, "out");
        Objects.requireNonNull(executor, "executor");
        Arguments.requireParallelism(parallelism);
        boxes.requirePairs(pairs, pairCount);
        parallelCollide.run(pairs, pairCount, out, 0, executor, parallelism);
        return out.size();
    }

    private ParallelLoop.Worker<int[], ContactList> workerOn(Kernel workerKernel) {
        return (pairs, from, to, out) -> workerKernel.collide(boxes, pairs, from, to, out);
    }
}
