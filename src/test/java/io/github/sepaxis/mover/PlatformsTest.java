package io.github.sepaxis.mover;

import static io.github.sepaxis.mover.Slab.rectangle;
import static io.github.sepaxis.mover.Slab.tiles;
import static io.github.sepaxis.mover.Stages.assertAt;
import static io.github.sepaxis.mover.Stages.assertNear;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.mover.Stage.Figure;
import io.github.sepaxis.mover.Stage.Piece;
import io.github.sepaxis.mover.Stage.Report;
import io.github.sepaxis.mover.Stage.Setup;
import io.github.sepaxis.testing.Slow;
import io.github.sepaxis.testing.Xyz;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Bodies that move, push, crush, and block only from above. */
@Slow
class PlatformsTest {
    @OnEveryStage
    void aRiderFollowsItsPlatformInAnyDirectionAndCanJumpOffADescendingOne(Setup setup) {
        for (boolean isOneWay : new boolean[] {false, true}) {
            Stage stage = setup.newStage();
            Piece lift = stage.add(tiles(-1, 1, -0.2, 0));
            if (isOneWay) {
                lift.setOneWay();
            }
            stage.spawn(Figure.CAPSULE, 0.3, 0.9, 0.25, 0.9);
            Xyz start = stage.move(0, -0.1).position(), at = Xyz.ZERO;

            for (Xyz step :
                    List.of(new Xyz(0.3, 0, 0), new Xyz(-0.1, 0.4, 0), new Xyz(0.01, 0.001, 0), new Xyz(0, -3, 0))) {
                at = at.plus(step);
                lift.moveTo(at.x(), at.y(), 0);
                Report report = stage.move(0, -0.1);

                assertNear(report.position(), start.plus(at));
                assertNear(report.platformMotion(), step);
                assertThat(lift.isGround()).isTrue();
            }
            lift.moveTo(at.x(), at.y() - 0.2, 0);
            Report jump = stage.move(0, 0.05);
            assertNear(jump.position(), start.plus(at).plus(new Xyz(0, -0.15, 0)));
            assertThat(jump.isGrounded()).isFalse();
        }
    }

    @OnEveryStage
    void aRiderStaysOnItsSpotOfASeesaw(Setup setup) {
        Stage stage = setup.newStage();
        Piece seesaw = stage.add(rectangle(-3, 3, -0.2, 0));
        stage.spawn(Figure.BALL, 0.1, 0.1, 2, 0.1);
        stage.move(0, -0.1);

        for (int frame = 1; frame <= 30; frame++) {
            seesaw.moveTo(0, 0, 0.01 * frame);
            Report report = stage.move(0, -0.01);

            assertThat(report.isGrounded()).isTrue();
            assertThat(report.platformTurn()).isCloseTo(setup.isSolid() ? 0 : 0.01, within(1e-9));
            assertThat(report.x()).isCloseTo(2 * Math.cos(0.01 * frame), within(0.01));
        }
        assertThat(stage.penetration()).isZero();
    }

    @OnEveryStage
    void aWallThatMovesPushesAnIdleCharacterUntilItIsCrushed(Setup setup) {
        Stage stage = setup.newStage();
        stage.add(rectangle(-3, 4, -0.25, 0), rectangle(3, 3.05, 0, 3));
        Piece pusher = stage.add(rectangle(-2, -1, 0, 3));
        stage.spawn(Figure.CAPSULE, 0.3, 0.9, 0, 0.9);

        for (int frame = 0; frame <= 39; frame++) {
            double face = -0.97 + 0.1 * frame;
            pusher.moveTo(face + 1, 0, 0);
            Report report = stage.move(0, frame % 2 == 0 ? -0.1 : 0);

            assertAt(report, Math.min(2.7, Math.max(0, face + 0.3)), 0.9);
            assertThat(report.isCrushed()).as("at %s", face).isEqualTo(face > 2.4);
        }
    }

    @OnEveryStage
    void gravityDoesNotBuildUpWhileACrusherHoldsTheCharacter(Setup setup) {
        Stage stage = setup.newStage();
        stage.add(rectangle(3, 3.05, -3, 3));
        Piece plank = stage.add(rectangle(0, 2, 0.8, 1));
        stage.spawn(Figure.BOX, 0.3, 0.9, 2.69, 0.2);

        for (int frame = 0; frame <= 20; frame++) {
            plank.moveTo(0.05 * frame, 0, 0);
            stage.move(0, 0);
        }
        Report report = stage.move(0, -0.1);

        assertThat(report.isCrushed()).isTrue();
        assertAt(report, 2.7, 0.2);
        assertThat(stage.clipVelocity(new Xyz(0, -5, 0)).length()).isLessThan(1e-9);
    }

    @OnEveryStage
    void aLiftThatRisesIntoACeilingCrushesItsRiderWhoPopsThroughNeither(Setup setup) {
        for (Figure figure : Figure.values()) {
            Stage stage = setup.newStage();
            stage.add(rectangle(-3, 3, 2, 2.05));
            Piece lift = stage.add(rectangle(-2, 2, -0.1, 0));
            stage.spawn(figure, 0.5, 0.5, 0.3, 0.5);
            stage.move(0, -0.1);

            for (int frame = -27; frame <= 27; frame++) {
                double top = 0.07 * (27 - Math.abs(frame));
                lift.moveTo(0, top, 0);
                Report report = stage.move(0, -0.1);

                assertAt(report, 0.3, Math.min(1.5, top + 0.5));
                assertThat(report.isCrushed()).as("%s at %s", figure, top).isEqualTo(top > 1);
            }
        }
    }

    @OnEveryStage
    void aOneWayPlatformCatchesAFallUpToItsVeryEnd(Setup setup) {
        for (double x : new double[] {4.499, 4.501}) {
            Stage stage = oneWay(setup, tiles(0, 4, -0.25, 0));
            stage.spawn(Figure.BOX, 0.5, 0.5, x, 1.5);
            stage.configure(0.0009, 0.3, 0.4, false);

            Report report = stage.move(0, -2);

            assertAt(report, x, x < 4.5 ? 0.5 : -0.5);
            assertThat(report.isGrounded()).isEqualTo(x < 4.5);
        }
    }

    @OnEveryStage
    void aOneWayPlatformIsPassedFromBelowAndFromTheSideWithoutATug(Setup setup) {
        for (Figure figure : Figure.values()) {
            Stage stage = oneWay(setup, tiles(0, 4, -0.05, 0));
            stage.spawn(figure, 0.5, 0.5, 0.7, -1);

            Xyz at = new Xyz(0.7, -1, 0), step = new Xyz(0.03, 0.0249, 0);
            for (int frame = 0; frame < 60; frame++) {
                at = at.plus(step);
                assertNear(stage.move(step).position(), at);
            }
            // Its feet are still just below the top, so it falls back.
            assertNear(stage.move(10, 0, -0.02).position(), at.plus(new Xyz(0, -0.2, 0)));
            assertAt(stage.move(40, 0.1, 0), 6.5, 0.294);
            assertAt(stage.move(40, -0.1, 0), 2.5, 0.294);
            stage.move(0, 0.3);
            assertAt(stage.move(0, -1), 2.5, 0.5);
        }
    }

    @OnEveryStage
    void eachPartOfOneBodyIsJudgedByItself(Setup setup) {
        Stage stage = oneWay(
                setup,
                Stream.of(0.0, 0.75, -2.0)
                        .flatMap(top -> tiles(-2, 2, top - 0.05, top).stream())
                        .toList());
        stage.spawn(Figure.CAPSULE, 0.3, 0.9, 0.1, -1.1);

        stage.move(0, 2.5);
        assertAt(stage.move(10, 0, -0.1), 0.1, 0.9);
        assertAt(stage.move(10, 0.1, -0.1), 1.1, 0.9);

        assertThat(stage.dropThrough()).isTrue();
        assertAt(stage.move(100, -0.01, -0.00001), 0.1, 0.9);
        assertAt(stage.move(40, 0, -0.1), 0.1, -1.1);
        stage.move(0, 2.1);
        assertAt(stage.move(0, -1), 0.1, 0.9);
    }

    @OnEveryStage
    void aOneWayPlatformThatRisesPicksACharacterUpAndOneThatSinksPassesIt(Setup setup) {
        Stage stage = setup.newStage();
        stage.add(rectangle(-2, 2, -0.25, 0));
        Piece platform = stage.add(tiles(-1, 1, -0.1, 0));
        platform.setOneWay();
        platform.moveTo(0, 2, 0);
        stage.spawn(Figure.BOX, 0.5, 0.5, 0.2, 0.5);
        assertThat(stage.dropThrough()).isFalse();

        for (int frame = -30; frame <= 30; frame++) {
            double top = 0.07 * Math.abs(frame) - 0.5;
            platform.moveTo(0, top, 0);

            assertAt(stage.move(0, -0.1), 0.2, frame > 0 ? Math.max(0.5, top + 0.5) : 0.5);
        }
    }

    @OnEveryStage
    void itDropsThroughAPlatformThatSinks(Setup setup) {
        Stage stage = setup.newStage();
        Piece lift = stage.add(tiles(-2, 2, -0.05, 0));
        lift.setOneWay();
        stage.spawn(Figure.BOX, 0.5, 0.5, 0.2, 0.5);
        stage.move(0, -0.1);
        double y = 0.5;

        for (int frame = 1; frame <= 30; frame++) {
            lift.moveTo(0, -0.05 * frame, 0);
            assertThat(frame > 1 || stage.dropThrough()).isTrue();
            y -= 0.006 * frame;
            assertAt(stage.move(0, -0.006 * frame), 0.2, y);
        }
    }

    @OnEveryStage
    void itDropsThroughAHillOfManyPartsWhileWalkingDownIt(Setup setup) {
        DoubleUnaryOperator top = x -> -0.08 * x * x;
        for (Figure figure : List.of(Figure.BOX, Figure.CAPSULE)) {
            Stage stage = oneWay(
                    setup,
                    IntStream.range(0, 16)
                            .mapToObj(i -> {
                                double x = i / 4.0, left = top.applyAsDouble(x), right = top.applyAsDouble(x + 0.25);
                                return new Slab(x, left - 0.05, x + 0.25, right - 0.05, x + 0.25, right, x, left);
                            })
                            .toList());
            stage.spawn(figure, 0.3, 0.9, 1.6, 2);
            Report start = stage.move(0, -3);

            assertThat(start.isGrounded() && stage.dropThrough()).isTrue();
            assertAt(stage.move(60, 0.02, -0.05), 2.8, start.y() - 3);
        }
    }

    @OnEveryStage
    void aRampLeadsUpThroughAOneWayFloorAndOnToIt(Setup setup) {
        for (double speed : new double[] {0.02, 0.13, 0.2, 0.27}) {
            Stage stage = oneWay(setup, tiles(0, 6, 0.95, 1));
            stage.add(rectangle(-2, 6, -0.05, 0), new Slab(0, 0, 2, 0, 2, 1));
            stage.spawn(Figure.CAPSULE, 0.3, 0.9, -1, 0.9);
            int frames = (int) (5 / speed);

            assertAt(stage.move(frames, speed, -0.01), frames * speed - 1, 1.9);
        }
    }

    @OnEveryStage
    void aOneWayLiftPicksUpAJumperThatItOvertakes(Setup setup) {
        Stage stage = setup.newStage();
        Piece lift = stage.add(tiles(-1, 1, -0.05, 0));
        lift.setOneWay();
        stage.spawn(Figure.CAPSULE, 0.3, 0.9, 0.2, 1.1);

        for (int frame = 1; frame <= 20; frame++) {
            lift.moveTo(0, 0.1 * frame, 0);

            assertThat(stage.move(0, 0.03).y()).isGreaterThan(0.9 + 0.1 * frame);
        }
    }

    @OnEveryStage
    void aReplayFromASavedStateGivesTheSameBits(Setup setup) {
        Stage stage = setup.newStage();
        Piece platform = stage.add(tiles(-3, 3, -0.1, 0));
        stage.add(tiles(-3, 3, 0.5, 0.6)).setOneWay();
        stage.spawn(Figure.CAPSULE, 0.3, 0.9, 0, 0.9);
        stage.move(0, -0.1);
        Runnable rollBack = stage.save();
        Supplier<List<Report>> play = () -> IntStream.range(1, 40)
                .mapToObj(frame -> {
                    platform.moveTo(0.02 * frame, 0.002 * frame, 0.001 * frame);
                    return stage.move(0.01, frame % 20 > 12 ? 0.1 : -0.1);
                })
                .toList();

        List<Report> first = play.get();
        rollBack.run();

        assertThat(play.get()).isEqualTo(first);
    }

    private static Stage oneWay(Setup setup, List<Slab> slabs) {
        Stage stage = setup.newStage();
        stage.add(slabs).setOneWay();
        return stage;
    }
}
