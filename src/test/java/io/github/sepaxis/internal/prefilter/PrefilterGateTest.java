package io.github.sepaxis.internal.prefilter;

import static io.github.sepaxis.internal.prefilter.BoxPrefilter.BLOCK_SIZE;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PrefilterGateTest {
    private static final int BLOCKS = 320;

    private final PrefilterGate gate = new PrefilterGate();

    @Test
    void aFewPairsGoStraightToTheNarrowPhase() {
        assertThat(gate.prefilterFor(PrefilterGate.LEAST_PAIRS - 1)).isNull();
        assertThat(gate.prefilterFor(PrefilterGate.LEAST_PAIRS)).isNotNull();
    }

    @Test
    void blocksThatAreHalfDecidedAreAllFiltered() {
        assertThat(countFilteredBlocks(BLOCK_SIZE / 2)).isEqualTo(BLOCKS);
    }

    @Test
    void restingBoxesAreRarelyFilteredAndThePrefilterComesBackAfterThem() {
        assertThat(countFilteredBlocks(BLOCK_SIZE)).isBetween(1, BLOCKS / 20);
        assertThat(countFilteredBlocks(0)).isGreaterThan(BLOCKS * 9 / 10);
    }

    private int countFilteredBlocks(int undecidedInEach) {
        int filtered = 0;
        for (int block = 0; block < BLOCKS; block++) {
            if (gate.prefilterFor(BLOCK_SIZE) != null) {
                gate.report(BLOCK_SIZE, undecidedInEach);
                filtered++;
            }
        }
        return filtered;
    }
}
