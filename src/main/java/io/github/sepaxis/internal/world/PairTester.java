package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.base.ParallelLoop;
import io.github.sepaxis.internal.level.PartGeometry;
import io.github.sepaxis.internal.result.ManifoldResult;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs the narrow phase on a range of candidates, and records those that touch. Each thread of a step has its own.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
final class PairTester<C> implements ParallelLoop.Worker<PairList, TouchingPairs> {
    /** Few enough pairs for their cores to stay in the first-level cache between prefetching and testing. */
    private static final int BLOCK_SIZE = 32;

    /** Never read. Writing it keeps the compiler from removing the loads that prefetch. */
    double prefetchedSum;

    private final BodyStore<?, C> bodies;
    private final PairCollider<C> collider;
    private final Supplier<PartGeometry<C>> geometryFactory;
    private final PreviousContacts previousContacts;
    private final ManifoldResult manifold = new ManifoldResult();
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
        long[] pairs = candidates.pairs;
        for (int blockStart = from; blockStart < to; blockStart += BLOCK_SIZE) {
            int blockEnd = Math.min(to, blockStart + BLOCK_SIZE);
            prefetch(pairs, blockStart, blockEnd);
            for (int i = blockStart; i < blockEnd; i++) {
                test(pairs[i], out);
            }
        }
    }

    /**
     * In a loop this short the CPU waits for many cache misses at once, where the tests would wait for them one after
     * another. That makes a step of 100,000 polygons about 5% faster.
     */
    private void prefetch(long[] pairs, int from, int to) {
        double sum = 0;
        for (int i = from; i < to; i++) {
            sum += collider.prefetch(bodies.core(PairList.idA(pairs[i])))
                    + collider.prefetch(bodies.core(PairList.idB(pairs[i])));
        }
        prefetchedSum = sum;
    }

    private void test(long pair, TouchingPairs out) {
        int idA = PairList.idA(pair), idB = PairList.idB(pair);
        int flags = bodies.flags[idA] | bodies.flags[idB];
        C a = bodies.core(idA), b = bodies.core(idB);
        if (idA == idB) {
            // SeamlessPairs has made one candidate of all this body's pairs with the level.
            levelTester().testOnLevel(idA, out);
        } else if ((flags & BodyStore.HAS_PARTS) != 0) {
            levelTester().testPair(pair, out);
        } else if ((flags & BodyStore.SENSOR) != 0) {
            if (collider.intersects(a, b)) {
                boolean touchedBefore = previousContacts.confirm(pair);
                out.addWithoutManifold(pair, !touchedBefore);
            }
        } else if (collider.manifold(a, b, bodies.margin(), manifold)) {
            boolean touchedBefore = previousContacts.confirm(pair);
            out.add(pair, !touchedBefore, manifold);
        }
    }

    private LevelTester<C> levelTester() {
        if (levelTester == null) {
            levelTester = new LevelTester<>(bodies, collider, geometryFactory.get(), previousContacts);
        }
        return levelTester;
    }
}
