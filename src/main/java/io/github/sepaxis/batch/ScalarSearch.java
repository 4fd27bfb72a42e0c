package io.github.sepaxis.batch;

import io.github.sepaxis.box.BoxCollider;
import io.github.sepaxis.box.SatBoxBox;

/** Searches one pair at a time, with the code of the single call. */
final class ScalarSearch implements BlockSearch {
    @Override
    public void findAxes(Slots slots, int[] pairs, int firstPair, int count, int[] axes) {
        for (int k = 0; k < count; k++) {
            int at = 2 * (firstPair + k);
            axes[k] = SatBoxBox.leastPenetrationAxis(slots.box(pairs[at]), slots.box(pairs[at + 1]));
        }
    }

    @Override
    public int findHits(Slots slots, int[] pairs, int firstPair, int count, boolean[] out) {
        int hits = 0;
        for (int pair = firstPair; pair < firstPair + count; pair++) {
            out[pair] = BoxCollider.intersects(slots.box(pairs[2 * pair]), slots.box(pairs[2 * pair + 1]));
            hits += out[pair] ? 1 : 0;
        }
        return hits;
    }

    @Override
    public BlockSearch sibling() {
        return this;
    }
}
