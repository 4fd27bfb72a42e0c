package io.github.sepaxis.shape;

import static io.github.sepaxis.testing.Coverage.cover;
import static io.github.sepaxis.testing.Coverage.coverBothWays;
import static io.github.sepaxis.testing.Geometry.assertClose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Generators;
import io.github.sepaxis.testing.Model;
import io.github.sepaxis.testing.Slow;
import io.github.sepaxis.testing.Turn;
import io.github.sepaxis.testing.Xyz;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.domains.Domain;
import net.jqwik.api.statistics.StatisticsReport;

@Domain(Generators.class)
@StatisticsReport(onFailureOnly = true)
@Slow
class FromBoundsPropertiesTest {
    @Property
    void holdsTheCornersUnderAnyMatrix(@ForAll Draw draw) {
        Xyz half = anyHalfSize(draw);
        Xyz center = draw.coin() ? Xyz.ZERO : draw.within(draw.magnitude(1e-3, 1e9));
        UnaryOperator<Xyz> shape = anyLinearMap(draw);
        double scale = draw.coin() ? 1 : draw.magnitude(1e-150, 1e15);
        UnaryOperator<Xyz> linear = v -> shape.apply(v).times(scale);
        Xyz translation = switch (draw.below(3)) {
            case 0 -> Xyz.ZERO;
            case 1 -> draw.within(draw.magnitude(1e-3, 1e15));
            default -> linear.apply(center).times(-1);
        };
        Model model = Model.of(center, half, linear, translation);
        double determinant = shape.apply(Xyz.X).cross(shape.apply(Xyz.Y)).dot(shape.apply(Xyz.Z));
        cover("mirroring matrix", 15, determinant < 0);
        cover(
                "matrix that scales an axis to zero",
                30,
                Stream.of(Xyz.X, Xyz.Y, Xyz.Z)
                        .anyMatch(axis -> shape.apply(axis).length() == 0));
        coverBothWays("flat bounds", 35, half.x() * half.y() * half.z() == 0);

        model.assertHeldBy(model.box());
        Model rounded = model.roundedToFloats();
        rounded.assertHeldBy(rounded.box());
    }

    @Property
    void isTheScaledBoundsWhenColumnsArePerpendicular(@ForAll Draw draw, @ForAll Turn turn) {
        Xyz half = anyHalfSize(draw);
        Xyz scale = anyScale(draw).times(draw.magnitude(1e-150, 1e15));
        Model model = Model.of(Xyz.ZERO, half, v -> turn.apply(scaled(v, scale)), draw.within(1e9));

        OrientedBox box = model.box();

        boolean mirrors = Math.signum(scale.x()) * Math.signum(scale.y()) * Math.signum(scale.z()) < 0;
        coverBothWays("mirroring matrix", 25, mirrors);
        coverBothWays("matrix that scales an axis to zero", 35, scale.x() == 0 || scale.y() == 0 || scale.z() == 0);
        for (int i = 0; i < 3; i++) {
            assertThat(box.halfSize().component(i)).isCloseTo(model.halfEdge(i).length(), within(4e-15 * model.size()));
            if (scale.get(i) != 0) {
                assertClose(box.axis(i), model.column(i).unit().times(mirrors && i == 0 ? -1 : 1), 1e-14);
            }
        }
    }

    @Property
    void growsOnEachAxisOnlyByTheDrift(@ForAll Draw draw, @ForAll Turn turn) {
        double drift = draw.magnitude(1e-9, 0.25);
        UnaryOperator<Xyz> drifted = stretch(draw.direction(), Math.sqrt(1 + draw.sign() * drift));
        Xyz scale = anyScale(draw);
        Model model = Model.of(Xyz.ZERO, anyHalfSize(draw), v -> turn.apply(drifted.apply(scaled(v, scale))), Xyz.ZERO);

        OrientedBox box = model.box();

        model.assertHeldBy(box);
        for (int i = 0; i < 3; i++) {
            assertThat(box.halfSize().component(i))
                    .isLessThanOrEqualTo(model.halfEdge(i).length() * (1 + 1.5 * drift) + 4e-15 * model.size());
        }
    }

    /** Climbs towards the worst case, which random tries alone would miss. */
    @Property(tries = 40)
    void atMostTriplesTheVolumeUnderTwoToOneShear(@ForAll Draw draw) {
        Xyz parentScale = new Xyz(2, draw.coin() ? 1 + draw.below(2) : draw.between(1, 2), 1);
        Turn child = draw.turn();
        Xyz half = draw.each(0.5, 1);
        double worst = 0;
        for (double step = 0.5; step > 1e-3; step *= 0.99) {
            Turn nextChild = child.then(Turn.about(draw.direction(), step));
            Xyz nextHalf = scaled(half, draw.each(1 - step, 1 + step));
            Model model = Model.of(Xyz.ZERO, nextHalf, v -> scaled(nextChild.apply(v), parentScale), Xyz.ZERO);
            double looseness = model.volumeRatio(model.box());
            if (looseness > worst) {
                worst = looseness;
                child = nextChild;
                half = nextHalf;
            }
        }
        assertThat(worst).isBetween(1.5, 3.0);
    }

    @Property
    void atMostTriplesTheVolumeOfShearedPlanksAndNeedles(@ForAll Draw draw, @ForAll Turn parent, @ForAll Turn child) {
        Xyz half = new Xyz(draw.magnitude(1e-6, 1e6), draw.magnitude(1e-6, 1e6), draw.magnitude(1e-6, 1e6));
        Xyz scale = new Xyz(2 * draw.sign(), draw.between(1, 2), 1);
        Model model = Model.of(Xyz.ZERO, half, v -> parent.apply(scaled(child.apply(v), scale)), Xyz.ZERO);

        assertThat(model.volumeRatio(model.box())).isBetween(0.99, 3.0);
    }

    @Property
    void hasAtMostSixTimesTheVolumeUnderAnyShear(@ForAll Draw draw, @ForAll Turn child) {
        Xyz scale = new Xyz(1, draw.magnitude(1e-4, 1), draw.magnitude(1e-4, 1));
        Model model = Model.of(Xyz.ZERO, draw.each(0.1, 1), v -> scaled(child.apply(v), scale), Xyz.ZERO);

        assertThat(model.volumeRatio(model.box())).isBetween(0.99, 6.0);
    }

    @Property
    void staysFlatAndSmallWhenAParentIsScaledToZero(@ForAll Draw draw, @ForAll Turn parent) {
        Turn child = draw.turn();
        Xyz half = new Xyz(draw.magnitude(1e-3, 1e3), draw.magnitude(1e-3, 1e3), draw.magnitude(1e-3, 1e3));
        Model model = Model.of(Xyz.ZERO, half, v -> parent.apply(child.apply(v).with(2, 0)), Xyz.ZERO);

        Xyz fitted = Xyz.of(model.box().halfSize());

        double shadow = 0;
        double faces = 0;
        for (int i = 0; i < 3; i++) {
            shadow += model.halfEdge(i).cross(model.halfEdge((i + 1) % 3)).length();
            faces += fitted.get(i) * fitted.get((i + 1) % 3);
        }
        assertThat(Math.min(fitted.x(), Math.min(fitted.y(), fitted.z()))).isLessThan(1e-13 * model.size());
        assertThat(faces / shadow).isBetween(0.999, 2.0);
    }

    private static UnaryOperator<Xyz> anyLinearMap(Draw draw) {
        Xyz inner = anyScale(draw);
        Xyz outer = draw.coin() ? new Xyz(1, 1, 1) : anyScale(draw);
        Turn child = anyTurn(draw);
        Turn parent = anyTurn(draw);
        UnaryOperator<Xyz> drift = stretch(draw.direction(), 1 + 12 * draw.nudge());
        return v -> parent.apply(scaled(child.apply(drift.apply(scaled(v, inner))), outer));
    }

    private static Turn anyTurn(Draw draw) {
        return draw.coin() ? draw.turn() : draw.exactTurn().then(Turn.about(draw.direction(), draw.nudge()));
    }

    private static Xyz anyScale(Draw draw) {
        Xyz size = anyHalfSize(draw);
        return scaled(size, new Xyz(draw.sign(), draw.sign(), draw.sign()));
    }

    private static Xyz anyHalfSize(Draw draw) {
        double least = draw.coin() ? 0.3 : 1e-12;
        Xyz half = Xyz.ZERO;
        for (int i = 0; i < 3; i++) {
            half = half.with(i, draw.below(6) == 0 ? 0 : draw.magnitude(least, 1));
        }
        return half;
    }

    private static UnaryOperator<Xyz> stretch(Xyz along, double factor) {
        return v -> v.plus(along.times((factor - 1) * along.dot(v)));
    }

    private static Xyz scaled(Xyz v, Xyz scale) {
        return new Xyz(v.x() * scale.x(), v.y() * scale.y(), v.z() * scale.z());
    }
}
