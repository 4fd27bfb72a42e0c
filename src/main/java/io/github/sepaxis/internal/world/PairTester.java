package io.github.sepaxis.internal.world;

import static io.github.sepaxis.internal.world.BodyStore.CHANGED;
import static io.github.sepaxis.internal.world.BodyStore.HAS_PARTS;
import static io.github.sepaxis.internal.world.BodyStore.SENSOR;
import static io.github.sepaxis.internal.world.BodyStore.STATIC;

import io.github.sepaxis.internal.prefilter.BoxPrefilter;
import io.github.sepaxis.internal.result.ManifoldResult;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs the narrow phase on the candidates that one thread finds, and records those that touch. It collects convex
 * pairs into blocks, so that boxes can go through the prefilter.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
final class PairTester<C> {
    /** Few enough pairs for their cores to stay in the first-level cache between prefetching and testing. */
    private static final int PREFETCH_COUNT = 32;

    /** Never read. Writing it keeps the compiler from removing the loads that prefetch. */
    double prefetchedSum;

    private final BodyStore<?, C> bodies;
    private final PairCollider collider;
    private final ManifoldPages.Writer writer;
    private final Supplier<LevelTester<C>> levelTesterFactory;
    private final ManifoldResult manifold = new ManifoldResult();
    private final long[] block = new long[BoxPrefilter.BLOCK_SIZE];
    private final int[] axes = new int[BoxPrefilter.BLOCK_SIZE];
    private int blockSize;
    private @Nullable LevelTester<C> levelTester;

    PairTester(
            BodyStore<?, C> bodies,
            PairCollider collider,
            ManifoldPages.Writer writer,
            Supplier<LevelTester<C>> levelTesterFactory) {
        this.bodies = bodies;
        this.collider = collider;
        this.writer = writer;
        this.levelTesterFactory = levelTesterFactory;
    }

    /** Forgets the candidates that a step which ran out of memory may have left. */
    void clear() {
        blockSize = 0;
    }

    /** Takes two bodies whose bounds touch and whose filters accept each other. The test may be put off. */
    void add(int first, int second, TouchingPairs out) {
        long firstTag = bodies.tag(first), secondTag = bodies.tag(second), flags = firstTag | secondTag;
        boolean isLeftToTheLevel = bodies.isSeamless() && (flags & (STATIC | SENSOR)) == STATIC;
        if ((flags & CHANGED) == 0 || isLeftToTheLevel) {
            return;
        }
        // Which of the two was added first cannot be predicted, so they are swapped without a jump.
        int swap = (first ^ second) & (int) ((secondTag - firstTag) >> 63);
        long pair = PairList.pair(first ^ swap, second ^ swap);
        if ((flags & HAS_PARTS) != 0) {
            levelTester().testPair(pair, out);
        } else {
            block[blockSize++] = pair;
            if (blockSize == block.length) {
                flush(out);
            }
        }
    }

    /** Tests all pairs of a moving body with solid static ones, which count as one surface. */
    void testOnLevel(int mover, TouchingPairs out) {
        levelTester().testOnLevel(mover, out);
    }

    /** Does the tests that were put off. */
    void flush(TouchingPairs out) {
        int count = collider.prefilter(block, blockSize, bodies.margin(), axes);
        blockSize = 0;
        for (int start = 0; start < count; start += PREFETCH_COUNT) {
            int end = Math.min(count, start + PREFETCH_COUNT);
            prefetch(start, end);
            for (int k = start; k < end; k++) {
                test(block[k], axes[k], out);
            }
        }
    }

    /** In a loop this short the CPU waits for many cache misses at once, and not for one after another. */
    private void prefetch(int start, int end) {
        double sum = 0;
        for (int k = start; k < end; k++) {
            if (axes[k] == PairCollider.UNDECIDED) {
                sum += collider.prefetch(PairList.idA(block[k])) + collider.prefetch(PairList.idB(block[k]));
            }
        }
        prefetchedSum = sum;
    }

    private void test(long pair, int axis, TouchingPairs out) {
        int idA = PairList.idA(pair), idB = PairList.idB(pair);
        if (((bodies.tag(idA) | bodies.tag(idB)) & SENSOR) != 0) {
            if (axis != PairCollider.UNDECIDED || collider.intersects(idA, idB)) {
                out.addWithoutManifold(pair);
            }
        } else if (collider.manifold(idA, idB, axis, bodies.margin(), manifold)) {
            out.add(pair, manifold, false, writer);
        }
    }

    private LevelTester<C> levelTester() {
        if (levelTester == null) {
            levelTester = levelTesterFactory.get();
        }
        return levelTester;
    }
}
