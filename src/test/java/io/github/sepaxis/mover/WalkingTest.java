package io.github.sepaxis.mover;

import static io.github.sepaxis.mover.Slab.rectangle;
import static io.github.sepaxis.mover.Slab.tiles;
import static io.github.sepaxis.mover.Stage.SKIN;
import static io.github.sepaxis.mover.Stages.assertAt;
import static io.github.sepaxis.mover.Stages.assertNear;
import static io.github.sepaxis.mover.Stages.ramp;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.mover.Stage.Figure;
import io.github.sepaxis.mover.Stage.Report;
import io.github.sepaxis.mover.Stage.Setup;
import io.github.sepaxis.testing.Slow;
import io.github.sepaxis.testing.Xyz;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Floors, walls, corners, slopes and stairs. */
@Slow
class WalkingTest {
    @OnEveryStage
    void aBoxCrossesTilesAtFullSpeed(Setup setup) {
        Stage stage = setup.newStage();
        stage.add(tiles(5, 25, -1, 0));
        stage.spawn(Figure.BOX, 0.5, 0.5, 20, 0.5);

        Report end = stage.move(100, -0.1, -0.16);

        assertNear(end.position(), new Xyz(10, 0.5 + SKIN / 2, 0));
        assertThat(end.isGrounded() && !end.hasHitWall()).isTrue();
        assertNear(end.groundNormal(), Xyz.Y);
        assertNear(stage.clipVelocity(new Xyz(-3, -9, 0)), new Xyz(-3, 0, 0));
    }

    @OnEveryStage
    void aBallRestsInAnObtuseCornerWithoutJitter(Setup setup) {
        for (double halfAngle : new double[] {60, 20, 80}) {
            Stage stage = setup.newStage();
            double x = -20 * Math.cos(Math.toRadians(halfAngle)), y = 20 * Math.sin(Math.toRadians(halfAngle));
            stage.add(new Slab(0, 0, 5, 0, x, y), new Slab(0, 0, 5, 0, x, -y));
            stage.spawn(Figure.BALL, 0.5, 0.5, -5, 0.1);
            stage.configure(SKIN, 0.3, 0.4, true);

            Report rest = stage.move(400, 0.1, halfAngle == 80 ? 0.005 : 0.02);

            assertNear(rest.position(), new Xyz(-(0.5 + SKIN / 2) / Math.sin(Math.toRadians(halfAngle)), 0, 0));
            assertNear(stage.move(0.1, 0.005).position(), rest.position());
            assertThat(rest.hasHitWall() && rest.ground() == GroundState.AIR).isTrue();
            assertNear(stage.clipVelocity(new Xyz(1, 0.05, 0)), Xyz.ZERO);
        }
    }

    @OnEveryStage
    void stairsEndAtTheSamePlaceAtAnyFrameRate(Setup setup) {
        for (Figure figure : List.of(Figure.CAPSULE, Figure.BOX, Figure.HULL)) {
            for (int rate : new int[] {30, 60, 300}) {
                Stage stage = setup.newStage();
                stage.add(Stream.concat(
                                Stream.of(rectangle(-2, 6, -0.25, 0)),
                                IntStream.range(0, 5)
                                        .mapToObj(i -> rectangle(1 + 0.4 * i, 6, 0.25 * i, 0.25 * (i + 1))))
                        .toList());
                stage.spawn(figure, 0.3, 0.9, 0, 0.9);

                for (double speed : new double[] {4, -4}) {
                    List<Report> frames = IntStream.range(0, rate)
                            .mapToObj(i -> stage.move(speed / rate, -2.0 / rate))
                            .toList();

                    assertAt(frames.get(rate - 1), speed > 0 ? 4 : 0, speed > 0 ? 2.15 : 0.9);
                    assertThat(frames)
                            .as("%s at %d Hz", figure, rate)
                            .allMatch(frame -> frame.isGrounded() && !frame.hasHitWall());
                }
            }
        }
    }

    @OnEveryStage
    void aStairAboveTheStepHeightIsAWallAndOneAtItIsNot(Setup setup) {
        for (double height : new double[] {0.35, 0.3}) {
            for (double speed : new double[] {0.001, 0.02, 0.5}) {
                Stage stage = setup.newStage();
                stage.add(rectangle(-1, 4, -0.25, 0), rectangle(1, 4, 0, height));
                stage.spawn(Figure.CAPSULE, 0.3, 0.9, 0.5, 0.9);

                Report end = stage.move((int) Math.round(0.5 / speed), speed, -0.05);

                assertAt(end, height > 0.3 ? 0.7 : 1, height > 0.3 ? 0.9 : 1.2);
                assertThat(end.hasHitWall()).isEqualTo(height > 0.3);
            }
        }
    }

    @OnEveryStage
    void aStepWhoseFaceLeansIsClimbedAtAnySpeed(Setup setup) {
        for (Figure figure : List.of(Figure.BOX, Figure.CAPSULE)) {
            for (double lean : new double[] {0.002, 0.02, 0.15}) {
                for (double speed : new double[] {0.002, 0.1}) {
                    Stage stage = setup.newStage();
                    stage.add(rectangle(0, 3, -0.05, 0), new Slab(1, 0, 3, 0, 3, 0.2, 1 + lean, 0.2));
                    stage.spawn(figure, 0.3, 0.9, 0.6, 0.9);

                    assertAt(stage.move((int) Math.round(0.6 / speed), speed, -0.01), 1.2, 1.1);
                }
            }
        }
    }

    @OnEveryStage
    void lowAndSteepStairsKeepThePaceWithAThickSkin(Setup setup) {
        for (double rise : new double[] {0.1, 0.3}) {
            for (double speed : new double[] {0.005, 0.5}) {
                Stage stage = setup.newStage();
                stage.add(IntStream.range(-1, 3)
                        .mapToObj(i -> rectangle(i < 0 ? 0 : 1 + 0.25 * i, 3, rise * i, rise * (i + 1)))
                        .toList());
                stage.spawn(rise < 0.2 ? Figure.BALL : Figure.BOX, 0.4, 0.4, 0.5, 0.41);
                stage.configure(0.02, 0.3, 0.35, false);
                int frames = (int) Math.round(1.5 / speed);

                assertAt(stage.move(frames, speed, -0.001), 2, 0.41 + 3 * rise);
                assertAt(stage.move(frames, -speed, -0.001), 0.5, 0.41);
            }
        }
    }

    @OnEveryStage
    void aStairUnderALowCeilingIsAWall(Setup setup) {
        Stage stage = setup.newStage();
        stage.add(rectangle(-1, 4, -0.25, 0), rectangle(1, 4, 0, 0.25), rectangle(-1, 4, 1.2, 1.5));
        stage.spawn(Figure.BOX, 0.5, 0.5, 0, 0.5);

        assertAt(stage.move(20, 0.1, -0.1), 0.5, 0.5);
    }

    @OnEveryStage
    void aWalkableSlopeIsClimbedAtFullSpeedAndHoldsAnIdleCharacter(Setup setup) {
        for (Figure figure : Figure.values()) {
            Stage stage = setup.newStage();
            stage.add(rectangle(-3, 6, -0.25, 0), ramp(40, 5));
            stage.spawn(figure, 0.5, 0.5, -2, 0.5);

            Report up = stage.move(50, 0.1, -0.1), idle = stage.move(50, 0, -0.1);

            double slope = Math.toRadians(40);
            boolean isRound = figure == Figure.BALL || figure == Figure.CAPSULE;
            assertAt(up, 3, isRound ? 3 * Math.tan(slope) + 0.5 / Math.cos(slope) : 3.5 * Math.tan(slope) + 0.5);
            assertNear(idle.position(), up.position());
            assertNear(idle.groundNormal(), new Xyz(-Math.sin(slope), Math.cos(slope), 0));
            assertThat(IntStream.range(0, 25).mapToObj(i -> stage.move(-0.2, 0)))
                    .allMatch(Report::isGrounded);
            assertAt(stage.move(0, 0), -2, 0.5);
        }
    }

    @OnEveryStage
    void aSteepSlopeStopsAWalkAndCannotBeStoodOn(Setup setup) {
        Stage stage = setup.newStage();
        stage.add(rectangle(-3, 6, -0.25, 0), ramp(50, 5));
        stage.spawn(Figure.BALL, 0.5, 0.5, -2, 0.5);

        Report atFoot = stage.move(40, 0.1, -0.1);
        assertAt(atFoot, -0.233154, 0.5);
        assertNear(stage.move(30, 0.001, -0.001).position(), atFoot.position());
        assertThat(atFoot.isGrounded() && atFoot.hasHitWall()).isTrue();

        stage.teleport(new Xyz(2, 3.5, 0));
        assertThat(stage.move(10, 0, -0.1).ground()).isEqualTo(GroundState.STEEP);
        assertNear(stage.clipVelocity(new Xyz(5, -2, 0)), new Xyz(0, -2, 0));
        assertAt(stage.move(60, 0, -0.1), -0.233154, 0.5);
    }

    @OnEveryStage
    void aSteepPitHoldsTheCharacterSoThatItCanJumpOut(Setup setup) {
        Stage stage = setup.newStage();
        stage.add(ramp(60, 4), ramp(60, 4).mirroredBy(-1));
        stage.spawn(Figure.BALL, 0.5, 0.5, 0.4, 3);

        Report rest = stage.move(60, 0, -0.1);

        assertNear(rest.position(), new Xyz(0, 1 + SKIN, 0));
        assertThat(rest.isGrounded() && stage.move(0, 0).isGrounded()).isTrue();
        assertNear(stage.move(0, 0.5).position(), new Xyz(0, 1.5 + SKIN, 0));
    }

    @OnEveryStage
    void aCharacterRoundedToFloatsFallsFreelyAlongAWallOfTiles(Setup setup) {
        for (Figure figure : List.of(Figure.BOX, Figure.CAPSULE)) {
            Stage stage = setup.newStage();
            stage.add(IntStream.range(0, 14)
                    .mapToObj(y -> rectangle(7, 7.5, y, y + 1))
                    .toList());
            stage.spawn(figure, 0.3, 0.9, 6.7, 12.5);

            for (int frame = 1; frame <= 100; frame++) {
                stage.roundPositionToFloats();
                Report report = stage.move(0.1, -0.1);

                assertAt(report, 6.7, 12.5 - 0.1 * frame);
                assertThat(report.ground()).isEqualTo(GroundState.AIR);
            }
        }
    }

    @OnEveryStage
    void aJumpIsNotSnappedBackAndACeilingStopsIt(Setup setup) {
        Stage stage = setup.newStage();
        stage.add(rectangle(-2, 2, -0.25, 0), rectangle(-2, 2, 2, 2.25));
        stage.spawn(Figure.BOX, 0.5, 0.5, 0, 0.5);
        double rest = stage.move(0, -0.1).y();

        Report takeOff = stage.move(0.01, 0.001), bump = stage.move(0.2, 5);

        assertNear(takeOff.position(), new Xyz(0.01, rest + 0.001, 0));
        assertThat(takeOff.isGrounded()).isFalse();
        assertAt(bump, 0.21, 1.5);
        assertThat(bump.hasHitCeiling() && !bump.hasHitWall()).isTrue();
        assertThat(bump.hitNormals()).singleElement().satisfies(normal -> assertNear(normal, Xyz.Y.times(-1)));
        assertNear(stage.clipVelocity(new Xyz(1, 5, 0)), Xyz.X);
    }

    @OnEveryStage
    void aDropBeyondTheSnapDistanceIsAFall(Setup setup) {
        Stage stage = setup.newStage();
        stage.add(rectangle(-2, 0, -0.5, 0), rectangle(-2, 3, -1, -0.5));
        stage.spawn(Figure.BOX, 0.5, 0.5, -1, 0.5);

        Report beyond = stage.move(20, 0.1, 0);

        assertAt(beyond, 1, 0.5);
        assertThat(beyond.ground()).isEqualTo(GroundState.AIR);
    }

    @OnEveryStage
    void noDisplacementTunnels(Setup setup) {
        for (double length : new double[] {30, 1e6, 1e15, 1e30}) {
            Stage stage = setup.newStage();
            stage.add(
                    rectangle(-3, 3, -0.05, 0),
                    rectangle(3, 3.05, 0, 4),
                    rectangle(-3.05, -3, 0, 4),
                    rectangle(-3, 3, 4, 4.05));
            stage.spawn(Figure.CAPSULE, 0.3, 0.9, 0, 2);
            // In 3D the room is open at both ends, and the rounding of a tilted displacement would lead out of them.
            double far = setup.isTilted() && setup.isSolid() ? Math.min(length, 1e6) : length / 2;

            assertAt(stage.move(far, -far), 2.7, 0.9);
            assertAt(stage.move(-far, 0), -2.7, 0.9);
            assertAt(stage.move(far, far), 2.7, 3.1);
        }
    }

    @OnEveryStage
    void aShaftOfExactlyItsWidthLetsABoxThrough(Setup setup) {
        Stage stage = setup.newStage();
        stage.add(rectangle(-1, -0.5, 0, 4), rectangle(0.5, 1, 0, 4), rectangle(-1, 1, -0.25, 0));
        stage.spawn(Figure.BOX, 0.5, 0.5, 0, 3);

        Report bottom = stage.move(40, 0.05, -0.1);

        assertAt(bottom, 0, 0.5);
        assertThat(bottom.isGrounded() && !bottom.isCrushed()).isTrue();
    }

    @OnEveryStage
    void itLeavesAnOverlapThatItStartsIn(Setup setup) {
        Stage stage = setup.newStage();
        stage.add(rectangle(-3, 3, -1, 0), rectangle(1, 3, 0, 3));
        stage.spawn(Figure.CAPSULE, 0.3, 0.9, 0.8, 0.7);

        Report freed = stage.move(0, 0);

        assertAt(freed, 0.7, 0.9);
        assertThat(freed.isGrounded() && !freed.isCrushed()).isTrue();
    }

    @OnEveryStage
    void sensorsAndBodiesThatTheFilterRejectsAreNotThere(Setup setup) {
        Stage stage = setup.newStage();
        stage.add(rectangle(-1, 9, -0.25, 0));
        stage.add(rectangle(1, 2, 0, 2)).setSensor();
        stage.add(rectangle(3, 4, 0, 2)).setFilter(4, ~1L);
        stage.add(rectangle(5, 6, 0, 2)).setFilter(0, -1);
        stage.add(rectangle(8, 9, 0, 2));
        stage.spawn(Figure.BOX, 0.5, 0.5, 0, 0.5);

        assertAt(stage.move(10, 1, -0.1), 7.5, 0.5);
    }

    @OnEveryStage
    void thereIsRoomToStandOnlyBeyondTheTunnel(Setup setup) {
        Stage stage = setup.newStage();
        stage.add(rectangle(-2, 4, -0.25, 0), rectangle(-2, 1, 1.2, 1.5));
        stage.add(rectangle(1, 4, 1.2, 1.5)).setOneWay();
        stage.spawn(Figure.CAPSULE, 0.3, 0.5, 0, 0.5);

        assertThat(stage.hasRoomFor(Figure.CAPSULE, 0.3, 0.9, 0.4)).isFalse();
        stage.move(2, -0.1);
        assertThat(stage.hasRoomFor(Figure.CAPSULE, 0.3, 0.9, 0.4)).isTrue();
        assertThat(stage.hasRoomFor(Figure.CAPSULE, 0.3, 0.9, 0)).isFalse();
    }
}
