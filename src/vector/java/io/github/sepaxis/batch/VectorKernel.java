package io.github.sepaxis.batch;

import static io.github.sepaxis.batch.PrefilterRows.BLOCK_SIZE;

import io.github.sepaxis.box.SatBoxBox;
import io.github.sepaxis.internal.geometry.BoxAxes;

/**
 * Collides boxes on SIMD lanes, a block of pairs at a time, in the same two steps as {@code BoxCollider}.
 *
 * <ol>
 *   <li>{@link AxisPrefilter} finds the axis in floats, for the pairs whose answer rounding cannot change.
 *   <li>{@link FaceContactLanes} and {@link EdgeContactLanes} build those pairs' contacts in doubles, by the same
 *       operations as the scalar builders.
 * </ol>
 *
 * <p>All other pairs go to the scalar kernel, so every result has the bits of the single call.
 *
 * <p>No method in these classes takes or returns a vector, which is why some are long. If the JIT did not inline such a
 * method, every vector that it passed would be allocated.
 */
final class VectorKernel implements Kernel {
    private final AxisPrefilter prefilter = new AxisPrefilter();
    private final ContactLanes faceContacts = new FaceContactLanes();
    private final ContactLanes edgeContacts = new EdgeContactLanes();
    private final ScalarKernel scalarKernel = new ScalarKernel();

    /** The prefilter's answer for each pair of the block. */
    private final int[] answers = new int[BLOCK_SIZE];

    /** The indices within the block of the pairs that the prefilter did not rule out. */
    private final int[] possibleHits = new int[BLOCK_SIZE];

    /** Throws if the CPU has no SIMD registers for doubles, which makes {@link KernelLoader} use the scalar kernel. */
    VectorKernel() {
        if (ContactLanes.DOUBLES.length() < 2) {
            throw new UnsupportedOperationException("no SIMD registers");
        }
    }

    @Override
    public int intersects(BoxStore boxes, int[] pairs, int pairCount, boolean[] out) {
        int hitCount = 0;
        for (int first = 0; first < pairCount; first += BLOCK_SIZE) {
            int count = Math.min(BLOCK_SIZE, pairCount - first);
            prefilter.findIntersections(boxes, pairs, first, count, answers);
            hitCount += storeIntersections(boxes, pairs, first, count, out);
        }
        return hitCount;
    }

    private int storeIntersections(BoxStore boxes, int[] pairs, int first, int count, boolean[] out) {
        int hitCount = 0;
        for (int k = 0; k < count; k++) {
            int hitBit = possibleHitBit(answers[k]);
            if (answers[k] == AxisPrefilter.UNDECIDED) {
                hitBit = scalarKernel.intersectsPair(boxes, pairs, first + k) ? 1 : 0;
            }
            out[first + k] = hitBit != 0;
            hitCount += hitBit;
        }
        return hitCount;
    }

    @Override
    public void collide(BoxStore boxes, int[] pairs, int from, int to, ContactList out) {
        // An earlier call that ran out of memory may have left hits in the queues.
        faceContacts.clear();
        edgeContacts.clear();
        for (int first = from; first < to; first += BLOCK_SIZE) {
            int count = Math.min(BLOCK_SIZE, to - first);
            prefilter.findLeastPenetrationAxes(boxes, pairs, first, count, answers);
            queueHits(boxes, pairs, first, listPossibleHits(count), out);
            faceContacts.buildFullGroups(boxes, pairs, out);
            edgeContacts.buildFullGroups(boxes, pairs, out);
        }
        faceContacts.buildRest(boxes, pairs, out);
        edgeContacts.buildRest(boxes, pairs, out);
    }

    /** Fills {@link #possibleHits}, and returns how many there are. */
    private int listPossibleHits(int count) {
        int listed = 0;
        for (int k = 0; k < count; k++) {
            if (answers[k] != SatBoxBox.SEPARATED) {
                possibleHits[listed++] = k;
            }
        }
        return listed;
    }

    /** Reserves each hit's place in the output, which keeps the contacts in pair order, and queues it for a builder. */
    private void queueHits(BoxStore boxes, int[] pairs, int first, int possibleHitCount, ContactList out) {
        for (int i = 0; i < possibleHitCount; i++) {
            int pair = first + possibleHits[i];
            int axis = answers[possibleHits[i]];
            if (axis == AxisPrefilter.UNDECIDED) {
                scalarKernel.collidePair(boxes, pairs, pair, out);
            } else {
                int contactIndex = out.reserve(1);
                ContactLanes builder = BoxAxes.isFaceAxis(axis) ? faceContacts : edgeContacts;
                builder.queue(pair, axis, contactIndex);
            }
        }
    }

    /**
     * Returns 0 for {@code SEPARATED}, the only negative answer, and otherwise 1. Whether a pair hits cannot be
     * predicted, so this is added to a count instead of being branched on. That makes {@code intersects} 15% faster.
     */
    private static int possibleHitBit(int answer) {
        return ~answer >>> 31;
    }

    @Override
    public Kernel newInstance() {
        return new VectorKernel();
    }
}
