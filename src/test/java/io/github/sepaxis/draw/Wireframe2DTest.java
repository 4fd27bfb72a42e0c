package io.github.sepaxis.draw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.planar.contact.ClosestPoints2D;
import io.github.sepaxis.planar.contact.Contact2D;
import io.github.sepaxis.planar.contact.Hit2D;
import io.github.sepaxis.planar.contact.Manifold2D;
import io.github.sepaxis.planar.convex.ConvexCollider2D;
import io.github.sepaxis.planar.shape.Capsule2D;
import io.github.sepaxis.planar.shape.Circle;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import io.github.sepaxis.planar.shape.Shape2D;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class Wireframe2DTest {
    @Test
    void polygonsAndBoundsAreClosedLoops() {
        ConvexPolygon triangle = ConvexPolygon.of(0, 0, 0, 4, 3, 0);
        Segments edges = outline(triangle);
        Segments bounds = Segments.of(sink -> Wireframe2D.draw(triangle.bounds(), sink));

        assertThat(edges.all).extracting(Segments.Segment::length).containsExactlyInAnyOrder(3.0, 4.0, 5.0);
        assertThat(bounds.all).extracting(Segments.Segment::length).containsExactlyInAnyOrder(3.0, 4.0, 3.0, 4.0);
        assertOneLoop(edges);
        assertOneLoop(bounds);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-200, 1e-9, 1, 1e28})
    void roundShapesAreOneLoopOnTheOutline(double scale) {
        Vec2 start = new Vec2(3, -2).times(scale);
        double radius = 2 * scale;
        for (Vec2 axis : List.of(Vec2.ZERO, Vec2.UNIT_X, new Vec2(-3, 4))) {
            Vec2 end = start.plus(axis.times(scale));
            Segments loop =
                    outline(axis.equals(Vec2.ZERO) ? Circle.of(start, radius) : Capsule2D.of(start, end, radius));

            assertOneLoop(loop);
            Vec3 from = new Vec3(start.x(), start.y(), 0), to = new Vec3(end.x(), end.y(), 0);
            assertThat(loop.ends())
                    .allMatch(point -> Math.abs(Segments.distanceToSegment(point, from, to) / radius - 1) < 1e-12);
            assertThat(loop.length()).isCloseTo(2 * Math.PI * radius + 2 * from.distanceTo(to), withinPercentage(0.2));
        }
    }

    @Test
    void shapesWithoutAreaGiveOneSegment() {
        Vec3 tip = new Vec3(0, 2, 0);
        ConvexPolygon segment = ConvexPolygon.of(0, 0, 0, 1, 0, 2);

        assertThat(outline(segment).ends()).containsExactlyInAnyOrder(Vec3.ZERO, tip);
        assertThat(Segments.of(sink -> Wireframe2D.draw(segment.bounds(), sink)).ends())
                .containsExactly(Vec3.ZERO, tip);
        assertThat(outline(ConvexPolygon.rectangle(Vec2.ZERO, Vec2.ZERO)).ends())
                .containsExactly(Vec3.ZERO, Vec3.ZERO);
        assertThat(outline(Circle.of(new Vec2(0, 2), 0)).ends()).containsExactly(tip, tip);
    }

    @Test
    void resultsAreMarkedWhereTheyAre() {
        ConvexPolygon floor = ConvexPolygon.of(-4, -1, 4, -1, 4, 0, -4, 0);
        ConvexPolygon crate = ConvexPolygon.of(0, 0, 2, 0, 2, 1, 0, 1);
        Contact2D contact = ConvexCollider2D.collide(floor, crate).orElseThrow();
        Hit2D hit =
                ConvexCollider2D.raycast(new Vec2(1, 1), new Vec2(1, -1), floor).orElseThrow();
        ClosestPoints2D gap = ConvexCollider2D.closestPoints(floor, Circle.of(new Vec2(1, 4), 1))
                .orElseThrow();
        Manifold2D manifold = new Manifold2D();
        ConvexCollider2D.manifold(floor, crate, 0, manifold);

        Set<Vec3> shaft = Set.of(Vec3.UNIT_X, new Vec3(1, 3, 0));
        assertThat(Segments.of(sink -> Wireframe2D.draw(contact, 3, sink)).undirected())
                .contains(shaft);
        assertThat(Segments.of(sink -> Wireframe2D.draw(hit, 3, sink)).undirected())
                .contains(shaft);
        assertThat(Segments.of(sink -> Wireframe2D.draw(gap, 1, sink)).undirected())
                .contains(shaft);
        Vec3 right = new Vec3(2, 0, 0);
        assertThat(Segments.of(sink -> Wireframe2D.draw(manifold, 1, sink)).undirected())
                .contains(Set.of(Vec3.ZERO, right), Set.of(Vec3.ZERO, Vec3.UNIT_Y), Set.of(right, new Vec3(2, 1, 0)))
                .doesNotHaveDuplicates();
        assertThatThrownBy(() -> Wireframe2D.draw(manifold, -1, new Segments())).hasMessageStartingWith("size is -1.0");
    }

    private static void assertOneLoop(Segments loop) {
        assertThat(loop.degrees().values()).containsOnly(2);
        for (int i = 0; i < loop.all.size(); i++) {
            assertThat(loop.all.get(i).to())
                    .isEqualTo(loop.all.get((i + 1) % loop.all.size()).from());
        }
    }

    private static Segments outline(Shape2D shape) {
        return Segments.of(sink -> Wireframe2D.draw(shape, sink));
    }
}
