package io.github.sepaxis.mover;

import static io.github.sepaxis.testing.Coverage.cover;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.mover.Stage.Build;
import io.github.sepaxis.mover.Stage.Figure;
import io.github.sepaxis.mover.Stage.Report;
import io.github.sepaxis.mover.Stage.Setup;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Generators;
import io.github.sepaxis.testing.Slow;
import io.github.sepaxis.testing.Xyz;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.StatisticsReport;

/** Walks, jumps and dashes at random through closed rooms that are full of random slabs. */
@Slow
@StatisticsReport(onFailureOnly = true)
class RandomWalkTest {
    private static final double HALF_WIDTH = 4, HEIGHT = 7;
    private static final int FRAMES = 200;

    @Property(tries = 150)
    void neverEndsInsideAnythingFallsThroughOrSticks(@ForAll("seeds") int seed) {
        Draw draw = new Draw(seed);
        Build build = List.of(Build.values()).get(draw.below(Build.values().length));
        Stage stage = new Setup(draw.coin(), build, draw.sign(), draw.coin()).newStage();
        stage.add(room(draw));
        double halfWidth = draw.between(0.15, 0.4);
        stage.spawn(List.of(Figure.values()).get(draw.below(4)), halfWidth, halfWidth * draw.between(1, 3), 0, 5.5);
        Report last = stage.move(0, 0);
        Xyz step = Xyz.ZERO;
        int blocked = 0, grounded = 0;

        for (int frame = 0; frame < FRAMES; frame++) {
            step = frame % 10 == 0 ? anyStep(draw) : step;
            // In 3D the room is open at both ends.
            Xyz wanted = step.with(
                    2,
                    stage.setup.isSolid()
                            ? Math.max(
                                    -0.2,
                                    Math.min(0.2, step.z() - last.position().z() / 8))
                            : 0);
            boolean isFree = stage.isWayFree(wanted);
            Report report = stage.move(wanted);
            Xyz gone = report.position().minus(last.position());

            String where =
                    "frame " + frame + " by " + wanted + " from " + last + " to " + report + " on " + stage.setup;
            assertThat(stage.penetration()).as(where).isLessThan(1e-9);
            assertThat(report.isCrushed()).as(where).isFalse();
            assertThat(Math.abs(report.x()) < HALF_WIDTH && report.y() > 0 && report.y() < HEIGHT)
                    .as(where)
                    .isTrue();
            if (isFree && !(last.isGrounded() && wanted.y() <= 0)) {
                assertThat(gone.minus(wanted).length()).as(where).isLessThan(3 * Stage.SKIN);
            }
            if (!report.hasHitWall() && !report.hasHitCeiling()) {
                assertThat(gone.minus(wanted).with(1, 0).length()).as(where).isLessThan(3 * Stage.SKIN);
            }
            blocked += report.hasHitWall() ? 1 : 0;
            grounded += report.isGrounded() ? 1 : 0;
            last = report;
        }
        cover("meets walls", 80, blocked > 10);
        cover("walks", 80, grounded > 40);
    }

    @Provide
    Arbitrary<Integer> seeds() {
        return Generators.drawn(draw -> draw.below(Integer.MAX_VALUE));
    }

    private static Xyz anyStep(Draw draw) {
        double speed = draw.below(8) == 0 ? draw.magnitude(1e-4, 20) : draw.between(0.02, 0.2);
        double rise = draw.below(5) == 0 ? draw.magnitude(0.01, 0.4) : -draw.magnitude(0.02, 1);
        return new Xyz(draw.sign() * speed, rise, draw.between(-0.1, 0.1));
    }

    /** The slabs leave the top of the room free. */
    private static List<Slab> room(Draw draw) {
        List<Slab> slabs = new ArrayList<>(List.of(
                Slab.rectangle(-HALF_WIDTH, HALF_WIDTH, -0.05, 0),
                Slab.rectangle(-HALF_WIDTH, HALF_WIDTH, HEIGHT, HEIGHT + 0.05),
                Slab.rectangle(-HALF_WIDTH - 0.05, -HALF_WIDTH, 0, HEIGHT),
                Slab.rectangle(HALF_WIDTH, HALF_WIDTH + 0.05, 0, HEIGHT)));
        for (int i = 0; i < 12; i++) {
            double x = Slab.CELL * (draw.below(140) - 80), y = draw.coin() ? 0 : Slab.CELL * draw.below(50);
            double width = Slab.CELL * (1 + draw.below(30)),
                    height = Slab.CELL * (1 + draw.below(draw.coin() ? 8 : 30));
            slabs.add(
                    draw.coin()
                            ? Slab.rectangle(x, x + width, y, y + height)
                            : new Slab(
                                    x,
                                    y,
                                    x + width,
                                    y + draw.below(2) * height / 2,
                                    x + width * draw.between(-0.3, 1),
                                    y + height));
        }
        return slabs;
    }
}
