package io.github.sepaxis.internal.world;

import static io.github.sepaxis.internal.world.BodyStore.CHANGED;

import io.github.sepaxis.internal.base.IndexSort;
import io.github.sepaxis.internal.result.ManifoldResult;
import java.util.function.IntToLongFunction;

/**
 * The pairs that touched in the last step, with their manifolds. They are sorted by when A was added, and then by when
 * B was. That is the order of their events, and nothing else about the world's past can show in it.
 *
 * <p>A step sorts the pairs that it has found, and merges them with these. A pair that is only among the found ones
 * enters, and a changed pair that is only among these exits. The table changes only when nothing can fail any more.
 */
public final class ContactTable {
    final ManifoldPages manifolds;

    /** The pairs that parted in the last step, in the same order. */
    final PairList exits = new PairList();

    TouchingPairs touching = new TouchingPairs();

    private final BodyStore<?, ?> bodies;
    private final IndexSort order = new IndexSort();
    private final IntToLongFunction serialOfA = this::serialOfA, serialOfB = this::serialOfB;
    private TouchingPairs found = new TouchingPairs(), merged = new TouchingPairs();
    private long liveWords;

    ContactTable(BodyStore<?, ?> bodies, int dimensions) {
        this.bodies = bodies;
        manifolds = new ManifoldPages(dimensions);
    }

    /** Copies the manifold of an entry. */
    public void readManifold(int index, ManifoldResult out) {
        manifolds.read(touching.address(index), touching.pointCount(index), touching.hasParts(index), out);
    }

    long prefetchManifold(int index) {
        int length = lengthOf(touching, index);
        return length == 0 ? 0 : manifolds.prefetch(touching.address(index), length);
    }

    /** Makes room for the changed pairs' new manifolds, and returns the empty list that a step must fill with them. */
    TouchingPairs startUpdate() {
        if (bodies.haveAllMovingBodiesChanged()) {
            manifolds.clear();
        } else {
            manifolds.reserveForCompacting(liveWords);
            if (manifolds.isWorthCompacting(liveWords)) {
                compact();
            }
        }
        found.clear();
        return found;
    }

    /** Replaces the changed pairs by those that were found. */
    void finishUpdate() {
        order.start(found.size());
        order.sortBy(serialOfB, bodies.maxSerial());
        order.sortBy(serialOfA, bodies.maxSerial());
        merged.clear();
        exits.size = 0;
        liveWords = 0;
        merge();
        TouchingPairs earlier = touching;
        touching = merged;
        merged = earlier;
    }

    /** Gives back the memory of an update that has failed. The next one finds all manifolds again. */
    void abandonUpdate() {
        manifolds.discard();
        found = new TouchingPairs();
        merged = new TouchingPairs();
        bodies.markMovingBodiesChanged();
    }

    private void merge() {
        int next = 0;
        for (int old = 0; old < touching.size(); old++) {
            long pair = touching.pair(old);
            long tagA = bodies.tag(PairList.idA(pair)), tagB = bodies.tag(PairList.idB(pair));
            while (next < found.size() && isBefore(foundPair(next), tagA, tagB)) {
                next = takeFoundPair(next, true);
            }
            if (((tagA | tagB) & CHANGED) == 0) {
                take(touching, old);
            } else if (next < found.size() && foundPair(next) == pair) {
                next = takeFoundPair(next, false);
            } else if (touching.startsPair(old)) {
                exits.add(pair);
            }
        }
        while (next < found.size()) {
            next = takeFoundPair(next, true);
        }
    }

    private boolean isBefore(long pair, long tagA, long tagB) {
        long ownTagA = bodies.tag(PairList.idA(pair));
        return ownTagA != tagA ? ownTagA < tagA : bodies.tag(PairList.idB(pair)) < tagB;
    }

    /** Takes all entries of the found pair that starts at a place in the order, and returns where the next starts. */
    private int takeFoundPair(int start, boolean isEntering) {
        long pair = foundPair(start);
        int first = merged.size(), place = start;
        do {
            take(found, order.indexAt(place++));
        } while (place < found.size() && foundPair(place) == pair);
        merged.setEntering(first, isEntering);
        return place;
    }

    private void take(TouchingPairs source, int index) {
        merged.addFrom(source, index);
        liveWords += lengthOf(source, index);
    }

    /** Copies the manifolds that are still wanted to fresh pages, in the order in which events will read them. */
    private void compact() {
        manifolds.startCompacting();
        for (int i = 0; i < touching.size(); i++) {
            long pair = touching.pair(i);
            int length = lengthOf(touching, i);
            if (length > 0 && ((bodies.tag(PairList.idA(pair)) | bodies.tag(PairList.idB(pair))) & CHANGED) == 0) {
                touching.setAddress(i, manifolds.keep(touching.address(i), length));
            }
        }
        manifolds.finishCompacting();
    }

    private int lengthOf(TouchingPairs list, int index) {
        int pointCount = list.pointCount(index);
        return pointCount == 0 ? 0 : manifolds.length(pointCount, list.hasParts(index));
    }

    private long foundPair(int place) {
        return found.pair(order.indexAt(place));
    }

    private long serialOfA(int index) {
        return bodies.serial(PairList.idA(found.pair(index)));
    }

    private long serialOfB(int index) {
        return bodies.serial(PairList.idB(found.pair(index)));
    }
}
