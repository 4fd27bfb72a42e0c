package io.github.sepaxis.batch;

import io.github.sepaxis.box.BoxCollider;
import io.github.sepaxis.contact.MutableContact;

/** One pair at a time, through the single call. */
final class ScalarKernel implements Kernel {
    private final MutableContact contact = new MutableContact();

    @Override
    public int intersects(Slots slots, int[] pairs, int pairCount, boolean[] out) {
        int hits = 0;
        for (int pair = 0; pair < pairCount; pair++) {
            out[pair] = BoxCollider.intersects(slots.box(pairs[2 * pair]), slots.box(pairs[2 * pair + 1]));
            hits += out[pair] ? 1 : 0;
        }
        return hits;
    }

    @Override
    public void collide(Slots slots, int[] pairs, int from, int to, ContactList out) {
        for (int pair = from; pair < to; pair++) {
            if (BoxCollider.collide(slots.box(pairs[2 * pair]), slots.box(pairs[2 * pair + 1]), contact)) {
                out.set(out.extend(1), pair, contact);
            }
        }
    }

    @Override
    public Kernel sibling() {
        return new ScalarKernel();
    }
}
