package io.github.sepaxis.batch;

import static io.github.sepaxis.batch.BlockSearch.BLOCK_SIZE;

import io.github.sepaxis.box.EdgeEdgeContactBuilder;
import io.github.sepaxis.box.FaceVertexContactBuilder;
import io.github.sepaxis.contact.MutableContact;
import io.github.sepaxis.internal.flat.BoxAxes;

/** One thread's scratch, and the loop that takes a range of pairs through the pipeline a block at a time. */
final class Worker {
    private final Slots slots;
    private final BlockSearch search = SearchLoader.newSearch();
    private final MutableContact contact = new MutableContact();
    private final int[] axes = new int[BLOCK_SIZE];

    /** For each pair of the block, how many before it hit. */
    private final int[] hitsBefore = new int[BLOCK_SIZE];

    private final int[] faceHits = new int[BLOCK_SIZE];
    private final int[] edgeHits = new int[BLOCK_SIZE];

    /** Where this worker keeps its contacts while it helps another thread. */
    final ContactList share = new ContactList();

    Worker(Slots slots) {
        this.slots = slots;
    }

    int intersects(int[] pairs, int pairCount, boolean[] out) {
        int hits = 0;
        for (int first = 0; first < pairCount; first += BLOCK_SIZE) {
            hits += search.findHits(slots, pairs, first, Math.min(BLOCK_SIZE, pairCount - first), out);
        }
        return hits;
    }

    /** Appends the contacts of the pairs from {@code from} up to {@code to}. */
    void collide(int[] pairs, int from, int to, ContactList out) {
        for (int first = from; first < to; first += BLOCK_SIZE) {
            int count = Math.min(BLOCK_SIZE, to - first);
            search.findAxes(slots, pairs, first, count, axes);
            buildContacts(pairs, first, count, out);
        }
    }

    /** Sorts the hits by builder first, with arithmetic, since neither "hit?" nor "face?" can be predicted. */
    private void buildContacts(int[] pairs, int firstPair, int count, ContactList out) {
        int faces = 0;
        int edges = 0;
        for (int k = 0; k < count; k++) {
            int hit = ~axes[k] >>> 31;
            int edge = (BoxAxes.FIRST_EDGE - 1 - axes[k]) >>> 31;
            hitsBefore[k] = faces + edges;
            faceHits[faces] = k;
            edgeHits[edges] = k;
            faces += hit - edge;
            edges += edge;
        }
        int firstContact = out.extend(faces + edges);
        for (int i = 0; i < faces; i++) {
            int k = faceHits[i];
            int pair = firstPair + k;
            FaceVertexContactBuilder.build(
                    slots.box(pairs[2 * pair]), slots.box(pairs[2 * pair + 1]), axes[k], contact);
            out.set(firstContact + hitsBefore[k], pair, contact.data());
        }
        for (int i = 0; i < edges; i++) {
            int k = edgeHits[i];
            int pair = firstPair + k;
            EdgeEdgeContactBuilder.build(slots.box(pairs[2 * pair]), slots.box(pairs[2 * pair + 1]), axes[k], contact);
            out.set(firstContact + hitsBefore[k], pair, contact.data());
        }
    }
}
