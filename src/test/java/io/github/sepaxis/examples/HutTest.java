package io.github.sepaxis.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class HutTest {
    @Test
    void theRayOpensTheWallAndTheBallLandsOnTheRoof() {
        List<String> log = new ArrayList<>();

        Hut.play(log::add);

        assertThat(log)
                .containsExactly(
                        "The ray breaks the block at [1, 1, 2]",
                        "The next ray goes in as far as z = 1",
                        "The ball lands on the hut, where the slope is 45 degrees");
    }
}
