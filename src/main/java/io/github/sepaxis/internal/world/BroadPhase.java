package io.github.sepaxis.internal.world;

import static io.github.sepaxis.internal.tree.PackedBounds.STRIDE;
import static io.github.sepaxis.internal.world.BodyStore.CHANGED;
import static io.github.sepaxis.internal.world.BodyStore.PROXY_CHANGED;
import static io.github.sepaxis.internal.world.BodyStore.REMOVED;
import static io.github.sepaxis.internal.world.BodyStore.STATIC;

import io.github.sepaxis.internal.base.IntList;
import io.github.sepaxis.internal.tree.DynamicTree;
import io.github.sepaxis.internal.tree.PackedBounds;

/**
 * Finds the candidates that a step must test: the pairs whose tight bounds overlap and in which a body has changed.
 *
 * <p>It remembers from step to step which proxies overlap. When a body's proxy changes, all of its pairs are dropped,
 * and it searches the trees for them again. So a pair never has to be looked up, and needs no hash table: it costs
 * eight bytes in a list.
 */
final class BroadPhase {
    private final BodyStore<?, ?> bodies;

    /** The pairs whose proxies overlap and whose filters accept each other. */
    private final PairList proxyPairs = new PairList();

    /**
     * The bodies that must search for their pairs. Each is paired with itself, so that it can be sorted as pairs are.
     */
    private final PairList moveBuffer = new PairList();

    private final IntList searchQueue = new IntList(), overlaps = new IntList();
    private final SpatialSort spatialSort;

    BroadPhase(BodyStore<?, ?> bodies, int dimensions) {
        this.bodies = bodies;
        spatialSort = new SpatialSort(dimensions);
    }

    /** Replaces the contents of {@code out} with the candidates, with neighbours in space close together. */
    void findCandidates(PairList out) {
        out.size = 0;
        if (bodies.changed.size == 0) {
            return;
        }
        filterProxyPairs(0, PROXY_CHANGED, out);
        int firstNewPair = proxyPairs.size;
        fillMoveBuffer();
        for (int i = 0; i < moveBuffer.size; i++) {
            findProxyPairs(PairList.idA(moveBuffer.pairs[i]));
        }
        filterProxyPairs(firstNewPair, 0, out);
        spatialSort.sort(out, bodies);
    }

    /**
     * Goes through the proxy pairs from an index on. Drops those in which a body has one of the flags, and appends the
     * candidates among the rest.
     */
    private void filterProxyPairs(int from, int flagsToDrop, PairList candidatesOut) {
        long[] pairs = proxyPairs.pairs;
        byte[] flags = bodies.flags;
        float[] bounds = bodies.trees.tightBounds;
        int kept = from;
        for (int i = from, end = proxyPairs.size; i < end; i++) {
            long pair = pairs[i];
            int idA = PairList.idA(pair), idB = PairList.idB(pair), pairFlags = flags[idA] | flags[idB];
            if ((pairFlags & flagsToDrop) != 0) {
                continue;
            }
            pairs[kept++] = pair;
            if ((pairFlags & CHANGED) != 0 && PackedBounds.overlap(bounds, STRIDE * idA, bounds, STRIDE * idB)) {
                candidatesOut.add(pair);
            }
        }
        proxyPairs.size = kept;
    }

    private void fillMoveBuffer() {
        moveBuffer.size = 0;
        for (int i = 0; i < bodies.changed.size; i++) {
            int id = bodies.changed.values[i];
            if (bodies.hasFlag(id, PROXY_CHANGED) && !bodies.hasFlag(id, REMOVED) && bodies.category(id) != 0) {
                moveBuffer.add(PairList.pair(id, id));
            }
        }
        spatialSort.sort(moveBuffer, bodies);
    }

    /** Adds the pairs of a body in the move buffer. */
    private void findProxyPairs(int id) {
        BodyTrees trees = bodies.trees;
        boolean isStatic = bodies.hasFlag(id, STATIC);
        DynamicTree ownTree = trees.tree(isStatic);
        overlaps.size = 0;
        trees.movingTree.findOverlaps(ownTree, trees.proxies[id], bodies.mask(id), searchQueue, overlaps);
        if (!isStatic) {
            trees.staticTree.findOverlaps(ownTree, trees.proxies[id], bodies.mask(id), searchQueue, overlaps);
        }
        for (int i = 0; i < overlaps.size; i++) {
            int other = overlaps.values[i];
            if (bodies.filtersAccept(id, other)) {
                // Two bodies in the move buffer find each other, and only the newer one adds the pair. That also rules
                // out a body that finds itself.
                if (bodies.serial(other) < bodies.serial(id)) {
                    proxyPairs.add(PairList.pair(other, id));
                } else if (!bodies.hasFlag(other, PROXY_CHANGED)) {
                    proxyPairs.add(PairList.pair(id, other));
                }
            }
        }
    }
}
