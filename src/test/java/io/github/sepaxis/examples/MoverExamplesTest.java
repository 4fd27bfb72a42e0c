package io.github.sepaxis.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class MoverExamplesTest {
    private final List<String> log = new ArrayList<>();

    @Test
    void thePlatformerClimbsJumpsDropsAndRides() {
        Platformer.play(log::add);

        assertThat(log)
                .containsExactly(
                        "Runs up a step: at (6.0, 0.25), on the tiles",
                        "Jumps: at (6.0, 2.00), on the shelf",
                        "Drops and runs on: at (13.0, 0.25), on the raft",
                        "Waits: at (19.0, 0.25), on the raft");
    }

    @Test
    void theWalkerCrossesTheHillClimbsTheStairsAndSlidesAlongTheWall() {
        FirstPerson.play(log::add);

        assertThat(log)
                .containsExactly(
                        "At (4.5, 1.0, 5.0), on the hill",
                        "At (8.5, 0.2, 5.0), on the hill",
                        "At (12.5, 1.0, 5.0), on stair 5",
                        "At (16.5, 1.0, 5.0), on stair 5",
                        "At (16.7, 1.0, 7.0), on stair 5, against a wall");
    }
}
