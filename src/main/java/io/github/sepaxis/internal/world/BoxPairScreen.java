package io.github.sepaxis.internal.world;

import static io.github.sepaxis.internal.prefilter.BoxPrefilter.BLOCK_SIZE;

import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.prefilter.BoxPrefilter;
import io.github.sepaxis.internal.prefilter.PrefilterGate;

/**
 * Sends the pairs of boxes among a step's candidates through the {@link BoxPrefilter}. An instance serves one thread.
 */
final class BoxPairScreen {
    private final PrefilterGate gate = new PrefilterGate();

    /** Where in the block of candidates each pair of boxes is. */
    private final int[] places = new int[BLOCK_SIZE];

    private final int[] listed = new int[BLOCK_SIZE], listedAxes = new int[BLOCK_SIZE];

    /** Does the work of {@link PairCollider#screen}. */
    void screen(BodyStore<?, Core> bodies, long[] pairs, int first, int count, int[] axes) {
        int boxPairCount = 0;
        for (int k = 0; k < count; k++) {
            int idA = PairList.idA(pairs[first + k]), idB = PairList.idB(pairs[first + k]);
            boolean hasParts = idA == idB || ((bodies.flags[idA] | bodies.flags[idB]) & BodyStore.HAS_PARTS) != 0;
            if (!hasParts && bodies.core(idA).isBox() && bodies.core(idB).isBox()) {
                places[boxPairCount++] = k;
            }
        }
        BoxPrefilter prefilter = gate.prefilterFor(boxPairCount);
        if (prefilter == null) {
            return;
        }
        for (int i = 0; i < boxPairCount; i++) {
            long pair = pairs[first + places[i]];
            prefilter.load(i, bodies.core(PairList.idA(pair)).frame, bodies.core(PairList.idB(pair)).frame);
            axes[places[i]] = PairCollider.APART;
        }
        int listedCount = prefilter.findAxes(boxPairCount, bodies.margin(), listed, listedAxes);
        gate.reportAxes(boxPairCount, listedAxes, listedCount);
        for (int i = 0; i < listedCount; i++) {
            axes[places[listed[i]]] = listedAxes[i];
        }
    }
}
