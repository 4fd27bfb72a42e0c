package io.github.sepaxis.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.levels.Cut;
import io.github.sepaxis.levels.Floor;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.Shape;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Slow;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** In a real solver, the seams of a floor neither slow a body down nor unsettle a stack. */
@Slow
class SlidingTest {
    @ParameterizedTest
    @EnumSource
    void frictionlessBodiesCrossTheFloorAndKeepTheirSpeed(Cut cut) {
        Draw draw = new Draw(3);
        Mat3 lying = Mat3.fromAxisAngle(Vec3.UNIT_X, Math.PI / 2);
        for (int run = 0; run < 20; run++) {
            Shape floor = Floor.of(cut, draw.coin() ? Floor.Placing.LEVEL : Floor.Placing.TURNED, draw)
                    .shape();
            // Half of the runs go along the seams, and start with the body's side on one.
            double z = draw.coin() ? 0.5 : draw.between(-0.5, 0.5), sink = draw.between(0, 0.01);
            Vec3 start = new Vec3(-2.5, 0.5 - sink, z),
                    velocity = new Vec3(3, 0, z == 0.5 ? 0 : draw.between(-0.4, 0.4));
            RigidBody body = switch (run % 5) {
                case 0 -> RigidBody.box(new Vec3(0.5, 0.5, 0.5), 1, Pose.of(start, Mat3.IDENTITY));
                case 1 ->
                    RigidBody.box(
                            new Vec3(0.3, 0.5, 0.6), 1, Pose.of(start, Mat3.fromAxisAngle(Vec3.UNIT_Y, draw.angle())));
                case 2 -> RigidBody.sphere(0.5, 1, Pose.of(start, Mat3.IDENTITY));
                case 3 -> RigidBody.capsule(0.5, 1.6, 1, Pose.of(start, lying));
                default -> RigidBody.prism(6, 0.5, 1, 1, Pose.of(start, Mat3.IDENTITY));
            };
            body.velocity = velocity;

            Simulation simulation = new Simulation(floor, 0, List.of(body));
            for (int step = 0; step < 100; step++) {
                simulation.step();
            }

            assertThat(body.velocity.distanceTo(velocity) / velocity.length())
                    .as("run %d", run)
                    .isLessThan(1e-3);
            assertThat(body.pose().position().x()).isCloseTo(2.5, within(5e-3));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"GRID", "FINE_GRID", "T_JUNCTIONS", "CLOSED_MESH", "TILES"})
    void aTowerStands(Cut cut) {
        Shape floor = Floor.of(cut, Floor.Placing.TURNED, new Draw(5)).shape();

        Stacking.Stand stand = Stacking.stand(floor, Stacking.tower(6, new Random(1)), 5);

        assertThat(stand.drift()).isLessThan(0.02);
        assertThat(stand.warmStartedFraction()).isGreaterThan(0.98);
    }
}
