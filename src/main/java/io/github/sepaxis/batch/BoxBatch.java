package io.github.sepaxis.batch;

import io.github.sepaxis.contact.ManifoldList;
import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.base.ParallelLoop;
import io.github.sepaxis.internal.base.Threads;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.prefilter.CompactBoxes;
import io.github.sepaxis.internal.result.ManifoldListResult;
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
 * <p>On HotSpot a batch uses SIMD instructions without any flag. With {@code --add-modules jdk.incubator.vector},
 * {@code collide} also builds its contacts with the Vector API. A batch serves one caller at a time. On one thread it
 * allocates nothing after the first calls.
 *
 * <p>A pair list holds box indices {@code a0, b0, a1, b1, ...}, at most 300 million pairs a call. An index outside the
 * batch is rejected with an {@link IndexOutOfBoundsException}; a bad number or count, or a box that was never set, with
 * an {@link IllegalArgumentException}. A rejected call leaves the batch and its output as they were.
 */
public final class BoxBatch {
    /**
     * The pairs that a thread takes at a time. That is 30 to 300 microseconds of work: far more than taking a chunk
     * costs, and little enough for all threads to finish together.
     */
    private static final int CHUNK_SIZE = 1024;

    private final BoxStore boxes;
    private final BatchWorker worker;
    private final Threads threads = new Threads();
    private final ParallelLoop<int[], ContactList> parallelCollide;
    private final ParallelLoop<ManifoldRequest, ManifoldListResult> parallelManifolds;

    /** The arguments of a threaded {@code manifolds} call, as the helper threads get them. */
    private static final class ManifoldRequest {
        final int[] pairs;
        final double margin;

        ManifoldRequest(int[] pairs, double margin) {
            this.pairs = pairs;
            this.margin = margin;
        }
    }

    /** Makes room for boxes 0 to {@code boxCount - 1}, at most 200 million. Only those used in pairs need to be set. */
    public BoxBatch(int boxCount) {
        if (boxCount < 0 || boxCount > CompactBoxes.MAX_COUNT) {
            throw Arguments.invalid("boxCount", boxCount, "use 0 to " + CompactBoxes.MAX_COUNT);
        }
        boxes = new BoxStore(boxCount);
        worker = new BatchWorker(boxes);
        parallelCollide = new ParallelLoop<>(
                CHUNK_SIZE, worker::collide, () -> new BatchWorker(boxes)::collide, new ContactList.ListType());
        parallelManifolds = new ParallelLoop<>(
                CHUNK_SIZE,
                manifoldsOn(worker),
                () -> manifoldsOn(new BatchWorker(boxes)),
                new ManifoldListResult.ListType());
    }

    /**
     * Returns whether batches in this JVM use the Vector API, once the JIT has compiled that code. They do not without
     * its module, where it would be slow, or if the system property {@code io.github.sepaxis.vectorApi} is {@code
     * false}. Their prefilter uses SIMD instructions either way. With the module, the first call of this method can
     * take half a second.
     */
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
        return worker.intersects(pairs, pairCount, out);
    }

    /** Replaces the contents of {@code out} with the contacts of the pairs that hit, and returns how many do. */
    public int collide(int[] pairs, int pairCount, ContactList out) {
        boxes.requirePairs(pairs, pairCount);
        Objects.requireNonNull(out, "out").clear();
        worker.collide(pairs, 0, pairCount, out);
        return out.size();
    }

    /**
     * As {@link #collide(int[], int, ContactList)}, on up to {@code parallelism} threads: the calling one, and the rest
     * from the executor. The calling thread does whatever the executor fails to start in time. If the executor throws
     * an {@link Error}, this throws it too, once {@code out} is complete.
     */
    public int collide(int[] pairs, int pairCount, ContactList out, Executor executor, int parallelism) {
        Objects.requireNonNull(out, "out");
        boxes.requirePairs(pairs, pairCount);
        runShared(parallelCollide, pairs, pairCount, out, executor, parallelism);
        return out.size();
    }

    /**
     * Replaces the contents of {@code out} with one manifold for each pair that hits, and returns how many do. They are
     * in the order of their pairs, and {@link ManifoldList#pairIndex} tells the pair of each.
     *
     * @param margin boxes at most this far apart also hit, with points of negative penetration; with 0 the same pairs
     *     hit as in {@code collide}
     * @throws IllegalArgumentException if the margin is negative, not finite or above 1e30
     * @since 0.2.0
     */
    public int manifolds(int[] pairs, int pairCount, double margin, ManifoldList out) {
        Arguments.requireSize("margin", margin);
        boxes.requirePairs(pairs, pairCount);
        Objects.requireNonNull(out, "out").data().clear();
        worker.manifolds(pairs, 0, pairCount, margin, out.data());
        return out.size();
    }

    /**
     * As {@link #manifolds(int[], int, double, ManifoldList)}, on up to {@code parallelism} threads: the calling one,
     * and the rest from the executor. A failing executor is treated as in {@link #collide(int[], int, ContactList,
     * Executor, int)}.
     *
     * @since 0.2.0
     */
    public int manifolds(
            int[] pairs, int pairCount, double margin, ManifoldList out, Executor executor, int parallelism) {
        Objects.requireNonNull(out, "out");
        Objects.requireNonNull(executor, "executor");
        Arguments.requireParallelism(parallelism);
        if (!parallelManifolds.usesHelpers(pairCount, parallelism)) {
            return manifolds(pairs, pairCount, margin, out);
        }
        Arguments.requireSize("margin", margin);
        boxes.requirePairs(pairs, pairCount);
        runShared(parallelManifolds, new ManifoldRequest(pairs, margin), pairCount, out.data(), executor, parallelism);
        return out.size();
    }

    private <I, L> void runShared(
            ParallelLoop<I, L> loop, I input, int pairCount, L out, Executor executor, int parallelism) {
        threads.offer(executor, parallelism);
        try {
            loop.run(input, pairCount, out, 0, threads);
        } finally {
            threads.release();
        }
        threads.throwKeptError();
    }

    private static ParallelLoop.Worker<ManifoldRequest, ManifoldListResult> manifoldsOn(BatchWorker worker) {
        return (request, from, to, out) -> worker.manifolds(request.pairs, from, to, request.margin, out);
    }
}
