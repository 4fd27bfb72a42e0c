package io.github.sepaxis.internal.world;

import static io.github.sepaxis.internal.world.Bodies.CHANGED;
import static io.github.sepaxis.internal.world.Bodies.RELEAFED;
import static io.github.sepaxis.internal.world.Bodies.REMOVED;
import static io.github.sepaxis.internal.world.Tree.BOX;

import io.github.sepaxis.internal.base.IntList;

/**
 * Finds the pairs that a step must test: those whose bounds overlap and in which something has changed.
 *
 * <p>It remembers the pairs whose leaves overlap. A body with a new leaf loses all of its own and searches the trees
 * for them again, so no pair is ever looked up, and each costs eight bytes.
 */
final class BroadPhase {
    /** The pairs to test, with neighbours close together in the list. */
    final PairList candidates = new PairList();

    private final Bodies<?> bodies;
    private final PairList near = new PairList();

    /** Each body that has a new leaf, paired with itself. */
    private final PairList seekers = new PairList();

    private final IntList queue = new IntList(), found = new IntList();
    private final SpatialSort sorter;

    BroadPhase(Bodies<?> bodies, int dimensions) {
        this.bodies = bodies;
        sorter = new SpatialSort(dimensions);
    }

    void findCandidates() {
        candidates.size = 0;
        if (bodies.changed.size == 0) {
            return;
        }
        sift(0, RELEAFED);
        int known = near.size;
        listSeekers();
        for (int i = 0; i < seekers.size; i++) {
            seek(PairList.a(seekers.pairs[i]));
        }
        sift(known, 0);
        sorter.sort(candidates, bodies);
    }

    /**
     * Drops the near pairs in which a body has the flag, and picks the candidates from the rest, all without a branch.
     */
    private void sift(int from, int droppedFlag) {
        long[] pairs = near.pairs;
        byte[] flags = bodies.flags;
        float[] bounds = bodies.bounds;
        int kept = from;
        for (int i = from, end = near.size; i < end; i++) {
            long pair = pairs[i];
            int a = PairList.a(pair), b = PairList.b(pair), changes = flags[a] | flags[b];
            int keeps = ((changes & droppedFlag) - 1) >>> 31, hasChanged = -(changes & CHANGED) >>> 31;
            pairs[kept] = pair;
            kept += keeps;
            // A pair at rest reads the first body's bounds, which are sure to be in the cache.
            int stride = BOX * (keeps & hasChanged);
            candidates.addIf(pair, keeps & hasChanged & Bounds.overlapBit(bounds, stride * a, bounds, stride * b));
        }
        near.size = kept;
    }

    private void listSeekers() {
        seekers.size = 0;
        for (int i = 0; i < bodies.changed.size; i++) {
            int body = bodies.changed.values[i];
            if ((bodies.flags[body] & (RELEAFED | REMOVED)) == RELEAFED && bodies.category(body) != 0) {
                seekers.add(PairList.pair(body, body));
            }
        }
        sorter.sort(seekers, bodies);
    }

    private void seek(int body) {
        Tree own = bodies.treeOf(body);
        int leaf = BOX * bodies.leaves[body];
        found.size = 0;
        bodies.moving.collect(own.boxes, leaf, bodies.mask(body), queue, found);
        if (own != bodies.fixed) {
            bodies.fixed.collect(own.boxes, leaf, bodies.mask(body), queue, found);
        }
        for (int i = 0; i < found.size; i++) {
            int other = found.values[i];
            int isEarlier = (int) ((bodies.serial(other) - bodies.serial(body)) >>> 63);
            // Two seekers find each other, and the later one keeps the pair. A seeker also finds itself.
            int isOurs = isEarlier | (((bodies.flags[other] & RELEAFED) - 1) >>> 31);
            int swap = (body ^ other) & -isEarlier;
            if (bodies.accept(body, other)) {
                near.addIf(PairList.pair(body ^ swap, other ^ swap), isOurs);
            }
        }
    }
}
