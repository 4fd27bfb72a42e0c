package io.github.sepaxis.examples;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ArenaTest {
    @Test
    void theRunnerPassesTheGateHidesBehindThePillarTakesTheCoinAndMeetsTheBoulder() {
        assertThat(Arena.play())
                .containsExactly(
                        "frame 0: turret sees runner",
                        "frame 3: runner meets gate",
                        "frame 4: runner leaves gate",
                        "frame 6: turret sees pillar",
                        "frame 7: turret sees runner",
                        "frame 8: runner meets coin",
                        "frame 9: runner has taken coin",
                        "frame 11: runner meets boulder");
    }
}
