package io.github.sepaxis.batch;

import io.github.sepaxis.internal.narrow.NarrowPhase;
import io.github.sepaxis.internal.result.ContactResult;
import io.github.sepaxis.internal.solid.Workspace;

/** Sends one pair at a time through the narrow phase. The SIMD kernel uses it for the pairs that it cannot decide. */
final class ScalarKernel implements Kernel {
    private final Workspace work = new Workspace();
    private final ContactResult contact = new ContactResult();

    @Override
    public int intersects(BoxStore boxes, int[] pairs, int pairCount, boolean[] out) {
        int hitCount = 0;
        for (int pair = 0; pair < pairCount; pair++) {
            out[pair] = intersectsPair(boxes, pairs, pair);
            hitCount += out[pair] ? 1 : 0;
        }
        return hitCount;
    }

    @Override
    public void collide(BoxStore boxes, int[] pairs, int from, int to, ContactList out) {
        for (int pair = from; pair < to; pair++) {
            collidePair(boxes, pairs, pair, out);
        }
    }

    @Override
    public Kernel newInstance() {
        return new ScalarKernel();
    }

    boolean intersectsPair(BoxStore boxes, int[] pairs, int pair) {
        return NarrowPhase.intersects(boxes.core(pairs[2 * pair]), boxes.core(pairs[2 * pair + 1]), work);
    }

    /** Appends the pair's contact, if it has one. */
    void collidePair(BoxStore boxes, int[] pairs, int pair, ContactList out) {
        if (NarrowPhase.collide(boxes.core(pairs[2 * pair]), boxes.core(pairs[2 * pair + 1]), work, contact)) {
            out.add(pair, contact);
        }
    }
}
