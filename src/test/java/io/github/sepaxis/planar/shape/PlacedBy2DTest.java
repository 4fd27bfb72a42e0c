package io.github.sepaxis.planar.shape;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.math.Pose2D;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.planar.contact.Hit2D;
import io.github.sepaxis.planar.query.ShapeCollider2D;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Generators;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.domains.Domain;
import net.jqwik.api.statistics.StatisticsReport;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;

/** An affine map keeps fractions along a line, so a ray meets a placed shape where its preimage meets the original. */
@Domain(Generators.class)
@StatisticsReport(onFailureOnly = true)
class PlacedBy2DTest {
    private static final ConvexPolygon SLOPE = ConvexPolygon.of(0, 0, 1, 0, 1, 1);

    @Property(tries = 300)
    void raysMeetEveryKindOfShapeAtTheSameFraction(@ForAll Draw draw) {
        Matrix3x2d matrix = new Matrix3x2d()
                .translate(draw.between(-9, 9), 2)
                .rotate(draw.angle())
                .scale(draw.sign(), draw.sign())
                .scale(draw.magnitude(0.2, 5));
        boolean isEven = draw.coin();
        if (!isEven) {
            matrix.scale(1, draw.between(1.5, 4)).rotate(draw.below(2));
        }
        Chain chain = Chain.open(List.of(new Vec2(-2, 0), new Vec2(-1, 1), new Vec2(1, -1), new Vec2(2, 0)));
        TileGrid grid = TileGrid.builder(new Vec2(1, 0.5))
                .define(2, List.of(SLOPE))
                .set(-1, 0, 1)
                .set(0, 0, 2)
                .set(1, -2, 2)
                .build();
        List<Shape2D> shapes = new ArrayList<>(List.of(
                SLOPE,
                chain,
                chain.oneSided(),
                grid,
                Compound2D.of(List.of(SLOPE, SLOPE.translated(new Vec2(-2, -1))))));
        if (isEven) {
            shapes.add(Circle.of(Vec2.UNIT_X, 1));
            shapes.add(Capsule2D.of(Vec2.UNIT_X, Vec2.UNIT_Y, 0.5));
        }

        for (Shape2D upright : shapes) {
            Shape2D shape = draw.coin() ? upright : upright.transformed(Pose2D.of(new Vec2(0.2, 0.1), 0.6));
            Shape2D placed = shape.placedBy(matrix.get(new double[6]));
            for (int ray = 0; ray < 10; ray++) {
                Vec2 from = Pose2D.of(Vec2.ZERO, draw.angle()).transform(new Vec2(5, 0));
                Vec2 to = new Vec2(draw.between(-1, 1), draw.between(-1, 1));
                assertThat(fraction(apply(matrix, from), apply(matrix, to), placed))
                        .as("%s", shape)
                        .isCloseTo(fraction(from, to, shape), within(1e-9));
            }
        }
    }

    @Example
    void aFlippedSpriteGetsAFlippedHitBox() {
        Convex2D flipped = SLOPE.placedBy(new float[] {-0.75f, 0, 0, 0.75f, 10, 0});

        assertThat(((ConvexPolygon) flipped).vertices())
                .containsExactlyInAnyOrder(new Vec2(10, 0), new Vec2(9.25, 0), new Vec2(9.25, 0.75));
        assertThat(flipped.contains(new Vec2(9.3, 0.1))).isTrue();
    }

    @Example
    void roundShapesTakeAnEvenScaleOnly() {
        Circle circle = Circle.of(Vec2.UNIT_X, 1);

        assertThat(circle.scaled(3)).isEqualTo(Circle.of(new Vec2(3, 0), 3));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> circle.placedBy(new double[] {1, 0, 0, 2, 0, 0}))
                .withMessageContaining("polygon");
        assertThatIllegalArgumentException().isThrownBy(() -> circle.scaled(0));
    }

    private static double fraction(Vec2 from, Vec2 to, Shape2D shape) {
        return ShapeCollider2D.raycast(from, to, shape).map(Hit2D::fraction).orElse(2.0);
    }

    private static Vec2 apply(Matrix3x2d matrix, Vec2 point) {
        Vector2d image = matrix.transformPosition(new Vector2d(point.x(), point.y()));
        return new Vec2(image.x, image.y);
    }
}
