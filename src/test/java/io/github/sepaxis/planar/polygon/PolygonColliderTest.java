package io.github.sepaxis.planar.polygon;

import static io.github.sepaxis.testing.Coverage.coverBothWays;
import static io.github.sepaxis.testing.Coverage.coverEach;
import static io.github.sepaxis.testing.Geometry2D.assertNear;
import static io.github.sepaxis.testing.Pair2DAssert.assertThatPair;
import static io.github.sepaxis.testing.Spec2D.polygon;
import static io.github.sepaxis.testing.Spec2D.rectangle;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.box.BoxCollider;
import io.github.sepaxis.contact.Contact;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.planar.contact.Contact2D;
import io.github.sepaxis.planar.contact.Manifold2D;
import io.github.sepaxis.planar.contact.MutableContact2D;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Generators;
import io.github.sepaxis.testing.Move;
import io.github.sepaxis.testing.Pair2D;
import io.github.sepaxis.testing.Pair2DAssert;
import io.github.sepaxis.testing.Scene2D;
import io.github.sepaxis.testing.Slow;
import io.github.sepaxis.testing.Spec2D;
import io.github.sepaxis.testing.Spec2D.Kind;
import io.github.sepaxis.testing.Xy;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.domains.Domain;
import net.jqwik.api.statistics.StatisticsReport;

@Domain(Generators.class)
@StatisticsReport(onFailureOnly = true)
class PolygonColliderTest {

    @Slow
    @Property
    void meetsEveryRule(@ForAll("polygons") Pair2D pair) {
        assertThatPair(pair).meetsEveryRule();
    }

    @Slow
    @Property(tries = 12)
    void largePolygonsMeetEveryRule(@ForAll Draw draw) {
        Pair2DAssert pair = assertThatPair(large(draw), large(draw).posed(Move.by(1, 0)));

        pair.meetsEveryRule().hasTheOraclesDistance().hasASoundManifold(0.3);
    }

    @Slow
    @Property
    void buildingOnTheWinningAxisEqualsCollide(@ForAll("polygons") Pair2D pair) {
        ConvexPolygon a = pair.a().toPolygon();
        ConvexPolygon b = pair.b().toPolygon();
        MutableContact2D collided = new MutableContact2D();
        MutableContact2D built = new MutableContact2D();

        int axis = SatPolygonPolygon.leastPenetrationAxis(a, b);

        assertThat(PolygonCollider.collide(a, b, collided)).isEqualTo(axis != SatPolygonPolygon.SEPARATED);
        if (axis != SatPolygonPolygon.SEPARATED) {
            EdgeVertexContactBuilder.build(a, b, axis, built);
            assertThat(EdgeVertexContactBuilder.build(a, b, axis))
                    .isEqualTo(built.toContact())
                    .isEqualTo(collided.toContact())
                    .isEqualTo(PolygonCollider.collide(a, b).orElseThrow());
        }
    }

    @Slow
    @Property
    void theAxisCountsTheEdgesOfAAndThenOfB(@ForAll Draw draw) {
        ConvexPolygon a = Scene2D.scattered(draw, Kind.POLYGON).toPolygon();
        ConvexPolygon b = Scene2D.scattered(draw, Kind.POLYGON).toPolygon();
        Assume.that(PolygonCollider.intersects(a, b));

        int axis = SatPolygonPolygon.leastPenetrationAxis(a, b);
        coverBothWays("edge of A", 40, axis < a.vertexCount());

        Xy expected = axis < a.vertexCount()
                ? outwardNormal(a, axis)
                : outwardNormal(b, axis - a.vertexCount()).times(-1);
        assertNear(PolygonCollider.collide(a, b).orElseThrow().normal(), expected, 1e-9);
    }

    @Example
    void theBuilderRefusesAnAxisThatIsNoEdge() {
        ConvexPolygon a = rectangle(0, 0, 2, 2).toPolygon();
        ConvexPolygon b = polygon(1, 1, 3, 1, 2, 3).toPolygon();

        for (int axis : new int[] {SatPolygonPolygon.SEPARATED, -2, 7}) {
            assertThatThrownBy(() -> EdgeVertexContactBuilder.build(a, b, axis))
                    .isInstanceOfAny(IllegalArgumentException.class, IndexOutOfBoundsException.class)
                    .hasMessageContainingAll("axis", "" + axis);
        }
    }

    @Example
    void theBuilderRefusesAnAxisThatSeparatesAndLeavesTheBufferAlone() {
        ConvexPolygon a = rectangle(0, 0, 2, 2).toPolygon();
        ConvexPolygon beyond = rectangle(2 + 1e-9, 0, 4, 2).toPolygon();
        ConvexPolygon overlapping = rectangle(1.5, 0, 4, 2).toPolygon();
        int rightEdge = 1;
        MutableContact2D contact = new MutableContact2D();
        EdgeVertexContactBuilder.build(a, overlapping, rightEdge, contact);

        assertThatThrownBy(() -> EdgeVertexContactBuilder.build(a, beyond, rightEdge, contact))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContainingAll("axisIndex", "separates");
        assertThat(contact.penetration()).isEqualTo(0.5);
        assertThatThrownBy(() -> EdgeVertexContactBuilder.build(a, beyond, 8)).hasMessageContaining("0 to 7");
    }

    @Slow
    @Property(tries = 500)
    void anEdgeFlatOnAnEdgeGivesTheMiddleOfTheSharedStretch(@ForAll Draw draw) {
        double left = draw.between(-2.5, 1.5);
        double right = left + draw.between(0.7, 3);
        Move whole = Move.random(draw);
        coverBothWays("overhanging", 40, left < -2 || right > 2);
        // Either end of the flat edge may be the deeper by a hair.
        Spec2D crate = rectangle(left, -0.01, right, 1).posed(Move.turn(draw.between(-1e-13, 1e-13)));
        Xy middle = new Xy((Math.max(left, -2) + Math.min(right, 2)) / 2, -0.005);

        assertThatPair(new Pair2D(rectangle(-2, -1, 2, 0), crate).posed(whole))
                .hasContact(Xy.Y.turned(whole.radians()), whole.apply(middle), 0.01);
    }

    @Slow
    @Property
    void theManifoldIsThatOfTheGeneralCollider(@ForAll("polygons") Pair2D pair, @ForAll Draw draw) {
        double margin = Math.abs(draw.nudge()) * pair.oracle().accuracy().size();
        Manifold2D manifold = new Manifold2D();

        boolean hit = PolygonCollider.manifold(pair.a().toPolygon(), pair.b().toPolygon(), margin, manifold);
        coverEach("points in the manifold", List.of(1, 2), 20, manifold.size());

        assertThat(hit).isEqualTo(!manifold.isEmpty());
        assertThat(manifold)
                .hasToString(assertThatPair(pair).hasASoundManifold(margin).toString());
    }

    @Slow
    @Property
    void twoRectanglesAgreeWithTheBoxesMadeByExtrudingThem(@ForAll Draw draw) {
        Rectangle a = Rectangle.random(draw);
        Rectangle b = Rectangle.random(draw);

        Optional<Contact2D> flat = PolygonCollider.collide(a.toPolygon(), b.toPolygon());
        Optional<Contact> solid = BoxCollider.collide(a.extruded(), b.extruded());
        coverBothWays("hit", 25, solid.isPresent());

        assertThat(flat.isPresent()).isEqualTo(solid.isPresent());
        solid.ifPresent(expected -> {
            Contact2D contact = flat.orElseThrow();
            assertThat(contact.penetration()).isCloseTo(expected.penetration(), within(1e-11));
            assertNear(
                    contact.normal(),
                    new Xy(expected.normal().x(), expected.normal().y()),
                    1e-11);
            // The box's point is midway along an edge, where the polygon's is at a vertex: they differ along the
            // normal.
            Vec2 offset = new Vec2(expected.point().x(), expected.point().y()).minus(contact.point());
            assertThat(offset.cross(contact.normal())).isCloseTo(0, within(1e-8));
            assertThat(offset.length()).isLessThanOrEqualTo(contact.penetration() + 1e-8);
        });
    }

    @Provide
    Arbitrary<Pair2D> polygons() {
        return Generators.polygonPairs();
    }

    private static Spec2D large(Draw draw) {
        return polygon(Stream.generate(() -> Xy.X.turned(draw.angle()))
                        .limit(50 + draw.below(600))
                        .toList())
                .posed(Move.random(draw));
    }

    private static Xy outwardNormal(ConvexPolygon polygon, int edge) {
        Xy along = Xy.of(polygon.vertex((edge + 1) % polygon.vertexCount()))
                .minus(Xy.of(polygon.vertex(edge)))
                .unit();
        return new Xy(along.y(), -along.x());
    }

    private record Rectangle(Vec2 center, double radians, Vec2 halfSize) {
        static Rectangle random(Draw draw) {
            return new Rectangle(
                    Xy.within(1.5, draw).toVec2(),
                    draw.coin() ? 0 : draw.angle(),
                    new Vec2(draw.between(0.1, 1.5), draw.between(0.1, 1.5)));
        }

        ConvexPolygon toPolygon() {
            return ConvexPolygon.rectangle(center, radians, halfSize);
        }

        /** So tall that leaving along z is never the shortest way. */
        OrientedBox extruded() {
            return OrientedBox.of(
                    new Vec3(center.x(), center.y(), 0),
                    Mat3.fromAxisAngle(Vec3.UNIT_Z, radians),
                    new Vec3(halfSize.x(), halfSize.y(), 10));
        }
    }
}
