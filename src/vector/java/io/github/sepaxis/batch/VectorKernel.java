package io.github.sepaxis.batch;

import static io.github.sepaxis.batch.SieveRows.BLOCK_SIZE;

import io.github.sepaxis.box.BoxCollider;
import io.github.sepaxis.contact.MutableContact;
import io.github.sepaxis.internal.geometry.BoxAxes;

/**
 * The box pipeline on SIMD lanes, a block of pairs at a time.
 *
 * <p>{@link AxisSieve} settles in single precision the pairs whose answer rounding cannot change. Their contacts are
 * built on lanes in double precision, and the other pairs go through the scalar pipeline. So every result has the bits
 * of the single call.
 *
 * <p>No method of the kernel passes or returns a vector: if the JIT ran out of budget to inline one, every vector in it
 * would be allocated.
 */
final class VectorKernel implements Kernel {
    private final AxisSieve sieve = new AxisSieve();
    private final ContactLanes faces = new FaceContactLanes();
    private final ContactLanes edges = new EdgeContactLanes();
    private final MutableContact contact = new MutableContact();
    private final int[] answers = new int[BLOCK_SIZE];
    private final int[] hits = new int[BLOCK_SIZE];

    /** Declines, by throwing, where the CPU has no lanes for doubles. */
    VectorKernel() {
        if (ContactLanes.DOUBLES.length() < 2) {
            throw new UnsupportedOperationException("no SIMD registers");
        }
    }

    @Override
    public int intersects(Slots slots, int[] pairs, int pairCount, boolean[] out) {
        int hitCount = 0;
        for (int first = 0; first < pairCount; first += BLOCK_SIZE) {
            int count = Math.min(BLOCK_SIZE, pairCount - first);
            sieve.findVerdicts(slots, pairs, first, count, answers);
            hitCount += storeVerdicts(slots, pairs, first, count, out);
        }
        return hitCount;
    }

    private int storeVerdicts(Slots slots, int[] pairs, int first, int count, boolean[] out) {
        int hitCount = 0;
        for (int k = 0; k < count; k++) {
            int pair = first + k;
            int hit = ~answers[k] >>> 31;
            if (answers[k] == AxisSieve.UNSURE) {
                hit = BoxCollider.intersects(slots.box(pairs[2 * pair]), slots.box(pairs[2 * pair + 1])) ? 1 : 0;
            }
            out[pair] = hit != 0;
            hitCount += hit;
        }
        return hitCount;
    }

    @Override
    public void collide(Slots slots, int[] pairs, int from, int to, ContactList out) {
        // A call that ran out of memory may have left hits waiting.
        faces.clear();
        edges.clear();
        for (int first = from; first < to; first += BLOCK_SIZE) {
            int count = Math.min(BLOCK_SIZE, to - first);
            sieve.findAxes(slots, pairs, first, count, answers);
            deal(slots, pairs, first, compactHits(count), out);
            faces.buildIfFull(slots, pairs, out);
            edges.buildIfFull(slots, pairs, out);
        }
        faces.build(slots, pairs, out);
        edges.build(slots, pairs, out);
    }

    /** Lists the pairs that may hit, by arithmetic, since a branch on it would be a coin toss. */
    private int compactHits(int count) {
        int hitCount = 0;
        for (int k = 0; k < count; k++) {
            hits[hitCount] = k;
            hitCount += ~answers[k] >>> 31;
        }
        return hitCount;
    }

    /** Gives each hit its place in the output, and queues it for its builder. */
    private void deal(Slots slots, int[] pairs, int first, int hitCount, ContactList out) {
        for (int i = 0; i < hitCount; i++) {
            int pair = first + hits[i];
            int axis = answers[hits[i]];
            if (axis != AxisSieve.UNSURE) {
                int place = out.extend(1);
                int isFace = (axis - BoxAxes.FIRST_EDGE) >>> 31;
                faces.queueIf(isFace, pair, axis, place);
                edges.queueIf(1 - isFace, pair, axis, place);
            } else if (BoxCollider.collide(slots.box(pairs[2 * pair]), slots.box(pairs[2 * pair + 1]), contact)) {
                out.set(out.extend(1), pair, contact);
            }
        }
    }

    @Override
    public Kernel sibling() {
        return new VectorKernel();
    }
}
