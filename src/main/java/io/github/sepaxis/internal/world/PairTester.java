package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.base.ParallelLoop;
import io.github.sepaxis.internal.level.PartGeometry;
import io.github.sepaxis.internal.prefilter.BoxPrefilter;
import io.github.sepaxis.internal.result.ManifoldResult;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs the narrow phase on a range of candidates, and records those that touch. Each thread of a step has its own.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
final class PairTester<C> implements ParallelLoop.Worker<PairList, TouchingPairs> {
    /** Few enough pairs for their cores to stay in the first-level cache between prefetching and testing. */
    private static final int PREFETCH_COUNT = 32;

    /** Never read. Writing it keeps the compiler from removing the loads that prefetch. */
    double prefetchedSum;

    private final BodyStore<?, C> bodies;
    private final PairCollider<C> collider;
    private final Supplier<PartGeometry<C>> geometryFactory;
    private final PreviousContacts previousContacts;
    private final ManifoldResult manifold = new ManifoldResult();
    private final int[] axes = new int[BoxPrefilter.BLOCK_SIZE];
    private @Nullable LevelTester<C> levelTester;

    PairTester(
            BodyStore<?, C> bodies,
            PairCollider<C> collider,
            Supplier<PartGeometry<C>> geometryFactory,
            PreviousContacts previousContacts) {
        this.bodies = bodies;
        this.collider = collider;
        this.geometryFactory = geometryFactory;
        this.previousContacts = previousContacts;
    }

    @Override
    public void run(PairList candidates, int from, int to, TouchingPairs out) {
        for (int first = from; first < to; first += axes.length) {
            int count = Math.min(axes.length, to - first);
            Arrays.fill(axes, 0, count, PairCollider.UNDECIDED);
            collider.screen(bodies, candidates.pairs, first, count, axes);
            testScreened(candidates.pairs, first, count, out);
        }
    }

    private void testScreened(long[] pairs, int first, int count, TouchingPairs out) {
        for (int start = 0; start < count; start += PREFETCH_COUNT) {
            int end = Math.min(count, start + PREFETCH_COUNT);
            prefetch(pairs, first, start, end);
            for (int k = start; k < end; k++) {
                if (axes[k] != PairCollider.APART) {
                    test(pairs[first + k], axes[k], out);
                }
            }
        }
    }

    /**
     * In a loop this short the CPU waits for many cache misses at once, where the tests would wait for them one after
     * another. That makes a step of 100,000 polygons about 5% faster.
     */
    private void prefetch(long[] pairs, int first, int start, int end) {
        double sum = 0;
        for (int k = start; k < end; k++) {
            if (axes[k] == PairCollider.UNDECIDED) {
                sum += collider.prefetch(bodies.core(PairList.idA(pairs[first + k])))
                        + collider.prefetch(bodies.core(PairList.idB(pairs[first + k])));
            }
        }
        prefetchedSum = sum;
    }

    private void test(long pair, int axis, TouchingPairs out) {
        int idA = PairList.idA(pair), idB = PairList.idB(pair);
        int flags = bodies.flags[idA] | bodies.flags[idB];
        C a = bodies.core(idA), b = bodies.core(idB);
        if (idA == idB) {
            // SeamlessPairs has made one candidate of all this body's pairs with the level.
            levelTester().testOnLevel(idA, out);
        } else if ((flags & BodyStore.HAS_PARTS) != 0) {
            levelTester().testPair(pair, out);
        } else if ((flags & BodyStore.SENSOR) != 0) {
            if (axis != PairCollider.UNDECIDED || collider.intersects(a, b)) {
                boolean touchedBefore = previousContacts.confirm(pair);
                out.addWithoutManifold(pair, !touchedBefore);
            }
        } else if (findManifold(a, b, axis)) {
            boolean touchedBefore = previousContacts.confirm(pair);
            out.add(pair, !touchedBefore, manifold);
        }
    }

    private boolean findManifold(C a, C b, int axis) {
        return axis == PairCollider.UNDECIDED
                ? collider.manifold(a, b, bodies.margin(), manifold)
                : collider.manifoldOnAxis(a, b, axis, bodies.margin(), manifold);
    }

    private LevelTester<C> levelTester() {
        if (levelTester == null) {
            levelTester = new LevelTester<>(bodies, collider, geometryFactory.get(), previousContacts);
        }
        return levelTester;
    }
}
