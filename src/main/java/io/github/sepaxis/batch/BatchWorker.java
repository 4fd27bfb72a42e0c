package io.github.sepaxis.batch;

import static io.github.sepaxis.internal.prefilter.BoxPrefilter.BLOCK_SIZE;
import static io.github.sepaxis.internal.prefilter.BoxPrefilter.UNDECIDED;

import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.narrow.NarrowPhase;
import io.github.sepaxis.internal.prefilter.BoxPrefilter;
import io.github.sepaxis.internal.prefilter.PrefilterGate;
import io.github.sepaxis.internal.result.ContactResult;
import io.github.sepaxis.internal.result.ManifoldListResult;
import io.github.sepaxis.internal.solid.Workspace;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One thread's share of a batch call. It takes the pairs a block at a time. The {@link BoxPrefilter} drops those that
 * are apart and finds the axis of most others, and the narrow phase does what is left. The pair list must have been
 * checked.
 */
final class BatchWorker {
    /** Never read. Writing it keeps the compiler from removing the loads that prefetch. */
    double prefetchedSum;

    private final BoxStore boxes;
    private final Supplier<@Nullable ContactKernel> kernelFactory;

    /** The prefilter can tell that resting boxes touch, but not their axis. So each question has a gate of its own. */
    private final PrefilterGate overlapGate = new PrefilterGate(), axisGate = new PrefilterGate();

    private final Workspace work = new Workspace();
    private final ContactResult contact = new ContactResult();

    /** The indices within the block of the pairs that still need work, and the axis of each. */
    private final int[] listed = new int[BLOCK_SIZE], axes = new int[BLOCK_SIZE];

    private @Nullable ContactKernel kernel;

    BatchWorker(BoxStore boxes) {
        this(boxes, KernelLoader::newKernel);
    }

    BatchWorker(BoxStore boxes, Supplier<@Nullable ContactKernel> kernelFactory) {
        this.boxes = boxes;
        this.kernelFactory = kernelFactory;
    }

    /** Stores whether pair {@code p} touches in {@code out[p]}, and returns how many do. */
    int intersects(int[] pairs, int pairCount, boolean[] out) {
        for (int first = 0; first < pairCount; first += BLOCK_SIZE) {
            int undecidedCount = findIntersections(pairs, first, Math.min(BLOCK_SIZE, pairCount - first), out);
            for (int i = 0; i < undecidedCount; i++) {
                int pair = first + listed[i];
                out[pair] = NarrowPhase.intersects(boxes.coreA(pairs, pair), boxes.coreB(pairs, pair), work);
            }
        }
        return countTrue(out, pairCount);
    }

    /** Appends the contacts of the pairs from {@code from} up to, but not including, {@code to}. */
    void collide(int[] pairs, int from, int to, ContactList out) {
        for (int first = from; first < to; first += BLOCK_SIZE) {
            int listedCount = findAxes(pairs, first, Math.min(BLOCK_SIZE, to - first), 0);
            ContactKernel lanes = to - from >= PrefilterGate.LEAST_PAIRS ? readyKernel() : null;
            for (int i = 0; i < listedCount; i++) {
                if (lanes != null && axes[i] != UNDECIDED) {
                    // Reserving its place now keeps the contacts in the order of their pairs.
                    lanes.queue(first + listed[i], axes[i], out.reserve(1));
                } else {
                    addContact(pairs, first + listed[i], axes[i], out);
                }
            }
            if (lanes != null) {
                lanes.buildQueued(boxes, pairs, out);
            }
        }
    }

    /** Appends the manifolds of the pairs from {@code from} up to, but not including, {@code to}. */
    void manifolds(int[] pairs, int from, int to, double margin, ManifoldListResult out) {
        for (int first = from; first < to; first += BLOCK_SIZE) {
            int listedCount = findAxes(pairs, first, Math.min(BLOCK_SIZE, to - first), margin);
            for (int i = 0; i < listedCount; i++) {
                addManifold(pairs, first + listed[i], axes[i], margin, out);
            }
        }
    }

    /** Returns the Vector API kernel with an empty queue, or null if there is none, or none that is fast yet. */
    private @Nullable ContactKernel readyKernel() {
        if (kernel == null) {
            kernel = kernelFactory.get();
        }
        if (kernel == null || !kernel.isReady()) {
            return null;
        }
        kernel.clear();
        return kernel;
    }

    private void addContact(int[] pairs, int pair, int axis, ContactList out) {
        Core a = boxes.coreA(pairs, pair), b = boxes.coreB(pairs, pair);
        if (axis == UNDECIDED
                ? NarrowPhase.collide(a, b, work, contact)
                : NarrowPhase.collideBoxesOnAxis(a, b, axis, work, contact)) {
            out.add(pair, contact);
        }
    }

    private void addManifold(int[] pairs, int pair, int axis, double margin, ManifoldListResult out) {
        Core a = boxes.coreA(pairs, pair), b = boxes.coreB(pairs, pair);
        if (axis != UNDECIDED) {
            NarrowPhase.manifoldOfBoxesOnAxis(a, b, axis, margin, work, out.addForPair(pair));
        } else if (!NarrowPhase.manifold(a, b, margin, work, out.addForPair(pair))) {
            out.truncate(out.size() - 1);
        }
    }

    /** Answers what the prefilter can of a block, lists the other pairs, and returns how many those are. */
    private int findIntersections(int[] pairs, int first, int count, boolean[] out) {
        BoxPrefilter prefilter = overlapGate.prefilterFor(count);
        if (prefilter == null) {
            return listAll(count);
        }
        prefilter.load(boxes.compact, pairs, first, count);
        int undecidedCount = prefilter.findIntersections(count, out, first, listed);
        overlapGate.report(count, undecidedCount);
        return undecidedCount;
    }

    /** Lists the pairs of a block that may be within the margin, with their axes, and returns how many they are. */
    private int findAxes(int[] pairs, int first, int count, double margin) {
        BoxPrefilter prefilter = axisGate.prefilterFor(count);
        if (prefilter == null) {
            return listAll(count);
        }
        prefilter.load(boxes.compact, pairs, first, count);
        int listedCount = prefilter.findAxes(count, margin, listed, axes);
        axisGate.reportAxes(count, axes, listedCount);
        prefetch(pairs, first, listedCount);
        return listedCount;
    }

    /** In a loop this short the CPU waits for many cache misses at once, and not for one after another. */
    private void prefetch(int[] pairs, int first, int listedCount) {
        double sum = 0;
        for (int i = 0; i < listedCount; i++) {
            sum += boxes.coreA(pairs, first + listed[i]).prefetch()
                    + boxes.coreB(pairs, first + listed[i]).prefetch();
        }
        prefetchedSum = sum;
    }

    private int listAll(int count) {
        for (int k = 0; k < count; k++) {
            listed[k] = k;
            axes[k] = UNDECIDED;
        }
        return count;
    }

    private static int countTrue(boolean[] values, int length) {
        int count = 0;
        for (int i = 0; i < length; i++) {
            count += values[i] ? 1 : 0;
        }
        return count;
    }
}
