package io.github.sepaxis.internal.world;

import static io.github.sepaxis.internal.world.PairTable.ENDED;
import static io.github.sepaxis.internal.world.PairTable.HAS_MANIFOLD;
import static io.github.sepaxis.internal.world.PairTable.RECORD;
import static io.github.sepaxis.internal.world.PairTable.STATE;
import static io.github.sepaxis.internal.world.PairTable.STRIDE;
import static io.github.sepaxis.internal.world.PairTable.TOUCHING;
import static io.github.sepaxis.internal.world.PairTable.WAS_TOUCHING;
import static io.github.sepaxis.internal.world.PairTable.WORKER_SHIFT;
import static io.github.sepaxis.internal.world.Tree.BOX;

import io.github.sepaxis.internal.clip.ManifoldPoints;
import java.util.List;

/** Brings a range of pairs up to date, on one thread. It writes only those pairs and its own records. */
final class PairWorker<B> {
    /** Few enough pairs for their shapes to stay in the first-level cache between the passes. */
    private static final int BLOCK_SIZE = 128;

    /** This step's manifolds, and the last step's, from which those of pairs at rest are copied. */
    Records records = new Records(), earlier = new Records();

    /** Written only so that the compiler keeps the loads. */
    double preloaded;

    private final int number;
    private final Bodies<B> bodies;
    private final NarrowPhase<B> narrowPhase;
    private final List<PairWorker<B>> workers;
    private final Ints near = new Ints();

    PairWorker(Bodies<B> bodies, NarrowPhase<B> narrowPhase, List<PairWorker<B>> workers) {
        number = workers.size();
        this.bodies = bodies;
        this.narrowPhase = narrowPhase;
        this.workers = workers;
    }

    void beginStep() {
        Records spent = earlier;
        earlier = records;
        records = spent;
        records.clear();
    }

    void update(int[] pairs, int from, int to) {
        for (int first = from; first < to; first += BLOCK_SIZE) {
            near.size = 0;
            for (int pair = first; pair < Math.min(to, first + BLOCK_SIZE); pair++) {
                sift(pairs, STRIDE * pair);
            }
            // A loop of its own, so that the cache misses of many shapes overlap.
            double sum = 0;
            for (int i = 0; i < near.size; i++) {
                int at = near.values[i];
                sum += narrowPhase.preload(bodies.get(pairs[at + PairTable.A]))
                        + narrowPhase.preload(bodies.get(pairs[at + PairTable.B]));
            }
            preloaded = sum;
            for (int i = 0; i < near.size; i++) {
                test(pairs, near.values[i]);
            }
        }
    }

    /** Settles a pair that is at rest, has ended, or is apart by its bounds, and lists any other as near. */
    private void sift(int[] pairs, int at) {
        int a = pairs[at + PairTable.A], b = pairs[at + PairTable.B], state = pairs[at + STATE];
        int changes = bodies.flags[a] | bodies.flags[b];
        pairs[at + STATE] = (state & TOUCHING) * WAS_TOUCHING;
        if ((changes & Bodies.CHANGED) == 0) {
            pairs[at + STATE] |= state & TOUCHING;
            if ((state & HAS_MANIFOLD) != 0) {
                setRecord(pairs, at, records.copy(workers.get(state >> WORKER_SHIFT).earlier, pairs[at + RECORD]));
            }
        } else if ((changes & Bodies.RELEAFED) != 0
                && ((changes & Bodies.REMOVED) != 0 || !bodies.accept(a, b) || !leavesOverlap(a, b))) {
            pairs[at + STATE] |= ENDED;
        } else {
            near.addIf(at, Bounds.overlapBit(bodies.bounds, BOX * a, bodies.bounds, BOX * b));
        }
    }

    private boolean leavesOverlap(int a, int b) {
        return Bounds.overlap(
                bodies.treeOf(a).boxes, BOX * bodies.leaves[a], bodies.treeOf(b).boxes, BOX * bodies.leaves[b]);
    }

    private void test(int[] pairs, int at) {
        int a = pairs[at + PairTable.A], b = pairs[at + PairTable.B];
        if (((bodies.flags[a] | bodies.flags[b]) & Bodies.SENSOR) != 0) {
            pairs[at + STATE] |= narrowPhase.intersects(bodies.get(a), bodies.get(b)) ? TOUCHING : 0;
            return;
        }
        ManifoldPoints manifold = narrowPhase.manifold(bodies.get(a), bodies.get(b));
        if (manifold.size > 0) {
            setRecord(pairs, at, records.add(manifold));
        }
    }

    private void setRecord(int[] pairs, int at, int record) {
        pairs[at + STATE] |= TOUCHING | HAS_MANIFOLD | (number << WORKER_SHIFT);
        pairs[at + RECORD] = record;
    }
}
