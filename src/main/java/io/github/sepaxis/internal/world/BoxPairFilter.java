package io.github.sepaxis.internal.world;

import static io.github.sepaxis.internal.prefilter.BoxPrefilter.BLOCK_SIZE;

import io.github.sepaxis.internal.prefilter.BoxPrefilter;
import io.github.sepaxis.internal.prefilter.PrefilterGate;
import java.util.Arrays;

/** Sends the pairs of boxes among some candidates through the {@link BoxPrefilter}. An instance serves one thread. */
final class BoxPairFilter {
    private final SolidPlacements placements;
    private final PrefilterGate gate = new PrefilterGate();
    private final int[] listed = new int[BLOCK_SIZE];

    BoxPairFilter(SolidPlacements placements) {
        this.placements = placements;
    }

    /** Does the work of {@link PairCollider#prefilter}. */
    int filter(long[] pairs, int count, double margin, int[] axes) {
        int boxCount = moveBoxesToFront(pairs, count), keptCount = boxCount;
        BoxPrefilter prefilter = gate.prefilterFor(boxCount);
        if (prefilter == null) {
            Arrays.fill(axes, 0, boxCount, PairCollider.UNDECIDED);
        } else {
            load(prefilter, pairs, boxCount);
            keptCount = prefilter.findAxes(boxCount, margin, listed, axes);
            gate.reportAxes(boxCount, axes, keptCount);
            for (int i = 0; i < keptCount; i++) {
                pairs[i] = pairs[listed[i]];
            }
        }
        int otherCount = count - boxCount;
        System.arraycopy(pairs, boxCount, pairs, keptCount, otherCount);
        Arrays.fill(axes, keptCount, keptCount + otherCount, PairCollider.UNDECIDED);
        return keptCount + otherCount;
    }

    private int moveBoxesToFront(long[] pairs, int count) {
        int boxCount = 0;
        for (int k = 0; k < count; k++) {
            long pair = pairs[k];
            if (placements.isBox(PairList.idA(pair)) && placements.isBox(PairList.idB(pair))) {
                pairs[k] = pairs[boxCount];
                pairs[boxCount++] = pair;
            }
        }
        return boxCount;
    }

    private void load(BoxPrefilter prefilter, long[] pairs, int count) {
        for (int k = 0; k < count; k++) {
            int a = PairList.idA(pairs[k]), b = PairList.idB(pairs[k]);
            prefilter.load(
                    k, placements.page(a), SolidPlacements.start(a), placements.page(b), SolidPlacements.start(b));
        }
    }
}
