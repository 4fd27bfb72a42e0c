package io.github.sepaxis.planar.shape;

import static java.lang.Math.PI;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.math.Pose2D;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Generators;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.domains.Domain;
import net.jqwik.api.statistics.StatisticsReport;
import org.dyn4j.geometry.Mass;
import org.dyn4j.geometry.Polygon;
import org.dyn4j.geometry.Vector2;

@Domain(Generators.class)
@StatisticsReport(onFailureOnly = true)
class MassProperties2DTest {
    @Property(tries = 200)
    void aPolygonAgreesWithDyn4jWhereverItIs(@ForAll Draw draw) {
        ConvexPolygon polygon =
                ConvexPolygon.hullOf(Stream.generate(() -> new Vec2(draw.between(-1, 1), draw.between(-1, 1)))
                        .limit(9)
                        .toList());
        Mass expected = new Polygon(polygon.vertices().stream()
                        .map(v -> new Vector2(v.x(), v.y()))
                        .toArray(Vector2[]::new))
                .createMass(3);
        Pose2D pose = Pose2D.of(new Vec2(draw.magnitude(1, 1e5), 7), draw.angle());
        Vec2 center = pose.transform(new Vec2(expected.getCenter().x, expected.getCenter().y));

        assertValues(polygon.transformed(pose).massProperties(3), expected.getMass(), center, expected.getInertia());
    }

    @Example
    void roundShapesAndCompoundsHaveTheirTextbookValues() {
        double disc = 4 * PI, rectangle = 24;
        double ofCapsule = disc * (4 / 2.0 + 9 + 2 * 3 * 8 / (3 * PI)) + rectangle * (36 + 16) / 12;
        Compound2D dumbbell = Compound2D.of(List.of(Circle.of(Vec2.ZERO, 2), Circle.of(new Vec2(0, 10), 2)));

        assertValues(Circle.of(Vec2.UNIT_X, 2).massProperties(1), disc, Vec2.UNIT_X, 2 * disc);
        assertValues(
                Capsule2D.of(Vec2.ZERO, new Vec2(6, 0), 2).massProperties(1),
                disc + rectangle,
                new Vec2(3, 0),
                ofCapsule);
        assertValues(dumbbell.massProperties(1), 2 * disc, new Vec2(0, 5), 2 * disc * (2 + 25));
    }

    @Example
    void aLoopWeighsWhatItEnclosesUnlessItCrossesItself() {
        Vec2 corner = new Vec2(1, 1);

        assertValues(
                Chain.loop(List.of(Vec2.ZERO, Vec2.UNIT_Y, corner, Vec2.UNIT_X)).massProperties(1),
                1,
                corner.times(0.5),
                1.0 / 6);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Chain.loop(List.of(Vec2.ZERO, corner, Vec2.UNIT_X, Vec2.UNIT_Y))
                        .massProperties(1))
                .withMessageContaining("crosses itself");
    }

    @Example
    void aLevelIsRejectedWithTheReason() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Chain.open(List.of(Vec2.ZERO, Vec2.UNIT_X)).massProperties(1))
                .withMessageContaining("is open");
    }

    private static void assertValues(MassProperties2D actual, double mass, Vec2 center, double inertia) {
        assertThat(actual.mass()).isCloseTo(mass, within(1e-12 * mass));
        assertThat(actual.center().distanceTo(center)).isLessThan(1e-9);
        assertThat(actual.inertia()).isCloseTo(inertia, within(1e-12 * inertia));
    }
}
