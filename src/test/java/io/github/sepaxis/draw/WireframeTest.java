package io.github.sepaxis.draw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import io.github.sepaxis.box.BoxCollider;
import io.github.sepaxis.contact.ClosestPoints;
import io.github.sepaxis.contact.Contact;
import io.github.sepaxis.contact.Hit;
import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.convex.ConvexCollider;
import io.github.sepaxis.math.Aabb;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.planar.shape.Capsule2D;
import io.github.sepaxis.shape.Capsule;
import io.github.sepaxis.shape.ConvexHull;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.shape.Shape;
import io.github.sepaxis.shape.Sphere;
import io.github.sepaxis.world.Body;
import io.github.sepaxis.world.Body2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WireframeTest {
    private static final Mat3 TURN = Mat3.fromQuaternion(1, 2, 3, 4);
    private static final Vec3 CENTER = new Vec3(3, -2, 5);

    @ParameterizedTest
    @CsvSource({"1,2,4, 12,56", "0,2,4, 4,24", "1,0,4, 4,20", "1,2,0, 4,12", "0,2,0, 1,4", "0,0,0, 1,0"})
    void aBoxOrBoundsGiveEachEdgeOnce(double x, double y, double z, int count, double length) {
        Vec3 half = new Vec3(x, y, z);
        Segments box = outline(OrientedBox.of(CENTER, TURN, half));
        Segments bounds = Segments.of(sink -> Wireframe.draw(Aabb.of(CENTER.minus(half), CENTER.plus(half)), sink));

        for (Segments edges : List.of(box, bounds)) {
            Mat3 toLocal = edges.equals(box) ? TURN.transposed() : Mat3.IDENTITY;
            assertThat(edges.undirected()).hasSize(count).doesNotHaveDuplicates();
            assertThat(edges.length()).isCloseTo(length, within(1e-12));
            assertThat(edges.ends())
                    .allMatch(end -> toLocal.times(end.minus(CENTER)).abs().distanceTo(half) < 1e-12);
        }
    }

    @Test
    void aHullOfPointsOnASphereHasEulersCountOfEdges() {
        Random random = new Random(1);
        List<Vec3> points = Stream.generate(() ->
                        new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).normalized())
                .limit(40)
                .toList();

        Segments edges = outline(ConvexHull.of(points).transformed(Pose.of(CENTER, TURN)));

        assertThat(edges.undirected()).hasSize(3 * 40 - 6).doesNotHaveDuplicates();
        assertThat(edges.degrees()).hasSize(40);
        assertThat(edges.ends()).allMatch(end -> Math.abs(end.distanceTo(CENTER) - 1) < 1e-12);
    }

    @Test
    void aFlatHullGivesItsRimOnce() {
        Segments rim =
                outline(ConvexHull.of(List.of(Vec3.ZERO, new Vec3(3, 0, 0), new Vec3(0, 0, 4), new Vec3(1, 0, 1))));

        assertThat(rim.all).extracting(Segments.Segment::length).containsExactlyInAnyOrder(3.0, 4.0, 5.0);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-200, 1e-9, 1, 1e28})
    void roundShapesAreClosedCurvesOnTheSurface(double scale) {
        Vec3 start = CENTER.times(scale);
        double radius = 2 * scale;
        for (Vec3 axis : List.of(Vec3.ZERO, Vec3.UNIT_X, Vec3.UNIT_Y, Vec3.UNIT_Z.negated(), new Vec3(1, 2, 3))) {
            Vec3 end = start.plus(axis.times(scale));
            boolean ball = axis.equals(Vec3.ZERO);
            Segments curves = outline(Capsule.of(start, end, radius));

            assertThat(curves.undirected()).doesNotHaveDuplicates().allMatch(ends -> ends.size() == 2);
            assertThat(curves.degrees().values()).containsOnly(2, 4);
            assertThat(curves.ends())
                    .allMatch(point -> Math.abs(Segments.distanceToSegment(point, start, end) / radius - 1) < 1e-12);
            assertThat(curves.length())
                    .isCloseTo((ball ? 6 : 8) * Math.PI * radius + 4 * start.distanceTo(end), withinPercentage(0.2));
        }
        assertThat(outline(Sphere.of(start, radius)).all).isEqualTo(outline(Capsule.of(start, start, radius)).all);
    }

    @Test
    void withoutARadiusOneSegmentIsLeft() {
        assertThat(outline(Sphere.of(CENTER, 0)).ends()).containsExactly(CENTER, CENTER);
        assertThat(outline(Capsule.of(CENTER, Vec3.ZERO, 0)).ends()).containsExactly(CENTER, Vec3.ZERO);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0x1p-600, 1, 0x1p90})
    void aTouchingContactGetsAMarkerOfTheGivenSize(double size) {
        Contact contact = new Contact(Vec3.UNIT_Y, CENTER.times(size), 0);

        Segments marker = Segments.of(sink -> Wireframe.draw(contact, size, sink));

        assertThat(marker.undirected()).contains(Set.of(contact.point(), new Vec3(3, -1, 5).times(size)));
        assertThat(marker.all).allMatch(line -> line.length() > 0.1 * size);
        assertThat(marker.ends()).allMatch(end -> end.distanceTo(contact.point()) <= size);
    }

    @Test
    void aManifoldIsJoinedRoundItsRimAndNeverAcross() {
        OrientedBox floor = OrientedBox.of(new Vec3(0, -1, 0), Mat3.IDENTITY, new Vec3(9, 1, 9));
        Manifold manifold = new Manifold();
        assertThat(Segments.of(sink -> Wireframe.draw(manifold, 1, sink)).all).isEmpty();
        for (int turn = 0; turn < 20; turn++) {
            Mat3 rotation = Mat3.fromAxisAngle(Vec3.UNIT_Y, turn);
            BoxCollider.manifold(
                    floor, OrientedBox.of(new Vec3(1, 0.9, 2), rotation, new Vec3(1.5, 1, 2)), 0, manifold);

            // Markers of size 0 leave only the rim of 3 by 4.
            assertThat(Segments.of(sink -> Wireframe.draw(manifold, 0, sink)).length())
                    .isCloseTo(14, within(1e-9));
            List<Set<Vec3>> lines =
                    Segments.of(sink -> Wireframe.draw(manifold, 1, sink)).undirected();
            for (int i = 0; i < 4; i++) {
                assertThat(lines)
                        .contains(Set.of(manifold.point(i), manifold.point(i).plus(manifold.normal())));
            }
        }
    }

    @Test
    void hitsAndGapsAreMarkedWhereTheyAre() {
        OrientedBox box = OrientedBox.of(Vec3.ZERO, Mat3.IDENTITY, new Vec3(1, 1, 1));
        Hit hit = ConvexCollider.raycast(new Vec3(3, 0, 0), new Vec3(-1, 0, 0), box)
                .orElseThrow();
        ClosestPoints gap = ConvexCollider.closestPoints(Sphere.of(Vec3.ZERO, 1), Sphere.of(new Vec3(4, 0, 0), 1))
                .orElseThrow();

        Set<Vec3> expected = Set.of(Vec3.UNIT_X, new Vec3(3, 0, 0));
        assertThat(Segments.of(sink -> Wireframe.draw(hit, 2, sink)).undirected())
                .contains(expected);
        assertThat(Segments.of(sink -> Wireframe.draw(gap, 1, sink)).undirected())
                .contains(expected)
                .hasSize(5);
    }

    @Test
    void badInputDrawsNothing() {
        Segments sink = new Segments();
        Contact contact = new Contact(Vec3.UNIT_Y, CENTER, 1);

        assertThatThrownBy(() -> Wireframe.draw(contact, -1, sink)).hasMessageStartingWith("size is -1.0: use");
        assertThatThrownBy(() -> Wireframe.draw(new Manifold(), Double.NaN, sink))
                .hasMessageStartingWith("size is NaN");
        assertThatThrownBy(() -> Wireframe.draw(new Contact(new Vec3(0, Double.NaN, 0), CENTER, 1), 1, sink))
                .hasMessageStartingWith("contact.normal is");
        assertThatThrownBy(() -> Wireframe.draw((Shape) null, sink)).hasMessage("shape");
        assertThatThrownBy(() -> Wireframe.draw(new Manifold(), 1, null)).hasMessage("sink");
        assertThat(sink.all).isEmpty();
    }

    /** The manual's recipe. A real renderer needs OpenGL, so only the compiler checks it. */
    static void drawWithLibGdx(ShapeRenderer renderer, Body<?> body, Body2D<?> flatBody) {
        FloatLineSink lines = renderer::line;
        FloatLineSink2D flatLines = renderer::line;
        Wireframe.draw(body.placedShape(), lines);
        Wireframe2D.draw(flatBody.placedShape(), flatLines);
    }

    @Test
    void floatSinksGetTheCoordinatesInOrder() {
        List<Float> got = new ArrayList<>();
        FloatLineSink six = (a, b, c, d, e, f) -> got.addAll(List.of(a, b, c, d, e, f));
        FloatLineSink2D four = (a, b, c, d) -> got.addAll(List.of(a, b, c, d));

        Wireframe.draw(Capsule.of(new Vec3(1, 2, 3), new Vec3(4, 5, 6), 0), six);
        Wireframe2D.draw(Capsule2D.of(new Vec2(7, 8), new Vec2(9, 10), 0), four);

        assertThat(got).containsExactly(1f, 2f, 3f, 4f, 5f, 6f, 7f, 8f, 9f, 10f);
    }

    private static Segments outline(Shape shape) {
        return Segments.of(sink -> Wireframe.draw(shape, sink));
    }
}
