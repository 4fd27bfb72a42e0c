package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.result.ManifoldResult;

/** Tests a range of pairs on one thread, and records those that touch. */
final class PairWorker<B> {
    /** Few enough pairs for their shapes to stay in the first-level cache between the passes. */
    private static final int BLOCK_SIZE = 32;

    final Records records;

    /** Written only so that the compiler keeps the loads. */
    double preloaded;

    private final Bodies<B> bodies;
    private final NarrowPhase<B> narrowPhase;
    private final DoubtfulPairs doubtful;

    PairWorker(Bodies<B> bodies, NarrowPhase<B> narrowPhase, DoubtfulPairs doubtful, Records records) {
        this.bodies = bodies;
        this.narrowPhase = narrowPhase;
        this.doubtful = doubtful;
        this.records = records;
    }

    void test(long[] pairs, int from, int to) {
        for (int first = from; first < to; first += BLOCK_SIZE) {
            int end = Math.min(to, first + BLOCK_SIZE);
            // A loop of its own, so that the cache misses of many shapes overlap.
            double sum = 0;
            for (int i = first; i < end; i++) {
                sum += narrowPhase.preload(bodies.get(PairList.a(pairs[i])))
                        + narrowPhase.preload(bodies.get(PairList.b(pairs[i])));
            }
            preloaded = sum;
            for (int i = first; i < end; i++) {
                test(pairs[i]);
            }
        }
    }

    private void test(long pair) {
        int a = PairList.a(pair), b = PairList.b(pair);
        if (((bodies.flags[a] | bodies.flags[b]) & Bodies.SENSOR) != 0) {
            if (narrowPhase.intersects(bodies.get(a), bodies.get(b))) {
                records.addSensed(headOf(pair));
            }
            return;
        }
        ManifoldResult manifold = narrowPhase.manifold(bodies.get(a), bodies.get(b));
        if (manifold.size > 0) {
            records.add(headOf(pair), manifold);
        }
    }

    private long headOf(long pair) {
        return doubtful.confirm(pair) ? pair : pair | Records.ENTERING;
    }
}
