package io.github.sepaxis.planar.shape;

import static io.github.sepaxis.testing.Coverage.cover;
import static io.github.sepaxis.testing.Geometry.assertRejectsBadNumbers;
import static io.github.sepaxis.testing.Geometry2D.assertNear;
import static io.github.sepaxis.testing.Geometry2D.assertRejectsBadPoints;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.math.Aabb2D;
import io.github.sepaxis.math.Pose2D;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Generators;
import io.github.sepaxis.testing.Oracle2D;
import io.github.sepaxis.testing.Pair2D;
import io.github.sepaxis.testing.Slow;
import io.github.sepaxis.testing.Xy;
import java.util.List;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.domains.Domain;
import net.jqwik.api.statistics.StatisticsReport;

@Domain(Generators.class)
@StatisticsReport(onFailureOnly = true)
class Convex2DTest {

    @Slow
    @Property
    void boundsAreTight(@ForAll Pair2D pair) {
        Oracle2D oracle = pair.oracle();

        Aabb2D bounds = pair.a().toShape().bounds();

        assertNear(bounds.min(), oracle.a().min(), oracle.accuracy().ofPenetration());
        assertNear(bounds.max(), oracle.a().max(), oracle.accuracy().ofPenetration());
    }

    @Slow
    @Property
    void containsWhatIsInsideAndNothingElse(@ForAll Pair2D pair, @ForAll Draw draw) {
        Oracle2D oracle = pair.oracle();
        Convex2D shape = pair.a().toShape();

        List<Xy> points = oracle.b().corners().stream()
                .map(corner ->
                        corner.plus(Xy.within(draw.nudge() * oracle.accuracy().size(), draw)))
                .toList();
        double tolerance = oracle.accuracy().ofPenetration();
        cover("point inside", 15, points.stream().anyMatch(point -> oracle.a().signedDistance(point) < -tolerance));
        cover("point outside", 50, points.stream().anyMatch(point -> oracle.a().signedDistance(point) > tolerance));

        for (Xy point : points) {
            double distance = oracle.a().signedDistance(point);
            if (Math.abs(distance) > tolerance) {
                assertThat(shape.contains(point.toVec2()))
                        .as("%s at distance %s", point, distance)
                        .isEqualTo(distance < 0);
            }
        }
    }

    @Example
    void theSurfaceBelongsToTheShape() {
        assertThat(ConvexPolygon.rectangle(Vec2.ZERO, new Vec2(2, 1)).contains(new Vec2(2, 1)))
                .isTrue();
        assertThat(ConvexPolygon.of(0, 0, 2, 0).contains(new Vec2(1, 0))).isTrue();
        assertThat(Circle.of(Vec2.ZERO, 5).contains(new Vec2(3, 4))).isTrue();
        assertThat(Capsule2D.of(Vec2.ZERO, new Vec2(4, 0), 1).contains(new Vec2(2, 1)))
                .isTrue();
    }

    @Example
    void placingKeepsTheTypeAndAddsToWhereTheShapeIs() {
        Pose2D quarterTurn = Pose2D.of(new Vec2(10, 0), Math.PI / 2);

        Circle circle = Circle.of(new Vec2(1, 0), 2).translated(new Vec2(1, 0)).transformed(quarterTurn);
        Capsule2D capsule = Capsule2D.of(Vec2.ZERO, new Vec2(3, 0), 1)
                .transformed(quarterTurn)
                .translated(Vec2.UNIT_Y);

        assertNear(circle.center(), new Xy(10, 2), 1e-14);
        assertNear(capsule.start(), new Xy(10, 1), 1e-14);
        assertNear(capsule.end(), new Xy(10, 4), 1e-14);
        assertThat(List.of(circle.radius(), capsule.radius())).containsExactly(2.0, 1.0);
    }

    @Example
    void aPolygonTurnedAMillionTimesKeepsItsSize() {
        ConvexPolygon square = ConvexPolygon.rectangle(Vec2.ZERO, new Vec2(1, 1));
        Pose2D step = Pose2D.of(Vec2.ZERO, 0.01);

        for (int i = 0; i < 1_000_000; i++) {
            square = square.transformed(step);
        }

        assertThat(square.vertex(0).distanceTo(square.vertex(1))).isCloseTo(2, within(1e-14));
    }

    @Example
    void badInputIsRefusedByName() {
        Vec2 one = new Vec2(1, 1);
        assertRejectsBadPoints("center", bad -> Circle.of(bad, 1));
        assertRejectsBadPoints("center", bad -> ConvexPolygon.rectangle(bad, one));
        assertRejectsBadPoints("halfSize", bad -> ConvexPolygon.rectangle(one, bad));
        assertRejectsBadPoints("start", bad -> Capsule2D.of(bad, one, 1));
        assertRejectsBadPoints("end", bad -> Capsule2D.of(one, bad, 1));
        assertRejectsBadNumbers("radians", bad -> ConvexPolygon.rectangle(one, bad, one));
        assertRejectsBadNumbers("radius", bad -> Circle.of(one, bad));
        assertRejectsBadNumbers("radius", bad -> Capsule2D.of(one, one, bad));
        for (Convex2D shape :
                List.of(Circle.of(one, 1), Capsule2D.of(one, one, 1), ConvexPolygon.rectangle(one, one))) {
            assertRejectsBadPoints("point", shape::contains);
            assertRejectsBadPoints("offset", shape::translated);
        }
    }

    @Example
    void negativeSizesAreRefusedByName() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Circle.of(Vec2.ZERO, -2))
                .withMessageContainingAll("radius", "-2");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Capsule2D.of(Vec2.ZERO, Vec2.ZERO, -2))
                .withMessageContainingAll("radius", "-2");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ConvexPolygon.rectangle(Vec2.ZERO, new Vec2(1, -2)))
                .withMessageContainingAll("halfSize", "-2");
    }
}
