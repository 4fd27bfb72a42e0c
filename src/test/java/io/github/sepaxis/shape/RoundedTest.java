package io.github.sepaxis.shape;

import static java.lang.Math.PI;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.convex.ConvexCollider;
import io.github.sepaxis.draw.SvgScene;
import io.github.sepaxis.draw.Wireframe;
import io.github.sepaxis.draw.Wireframe2D;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.planar.convex.ConvexCollider2D;
import io.github.sepaxis.planar.shape.Circle;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import io.github.sepaxis.planar.shape.Rounded2D;
import io.github.sepaxis.world.Body;
import io.github.sepaxis.world.BodyManifoldList;
import io.github.sepaxis.world.CollisionWorld;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The properties of contacts, manifolds, casts and floors try rounded shapes too. This has what only they can do. */
class RoundedTest {
    private static final OrientedBox BOX = OrientedBox.of(Vec3.ZERO, Mat3.IDENTITY, new Vec3(1, 2, 3));
    private static final ConvexPolygon RECTANGLE = ConvexPolygon.rectangle(Vec2.ZERO, new Vec2(1, 2));

    @Test
    void radiiAddUpAndRoundShapesOnlyGrow() {
        assertThat(BOX.rounded(0)).isSameAs(BOX);
        assertThat(BOX.rounded(0.25).rounded(0.5)).isEqualTo(BOX.rounded(0.75)).isNotEqualTo(BOX.rounded(0.5));
        assertThat(RECTANGLE.rounded(0.25).rounded(0.5)).isEqualTo(RECTANGLE.rounded(0.75));
        assertThat(((Rounded2D) RECTANGLE.rounded(1)).inner()).isEqualTo(RECTANGLE);
        assertThat(Sphere.of(Vec3.ZERO, 1).rounded(2)).isEqualTo(Sphere.of(Vec3.ZERO, 3));
        assertThat(Circle.of(Vec2.ZERO, 1).rounded(2)).isEqualTo(Circle.of(Vec2.ZERO, 3));
        assertThatIllegalArgumentException().isThrownBy(() -> BOX.rounded(-1)).withMessageContaining("radius");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> RECTANGLE.rounded(Double.NaN))
                .withMessageContaining("radius");
    }

    @Test
    void itHasItsBoundsItsCornersAndTheVolumeOfSteinersFormula() {
        Convex rounded = BOX.scaled(0.5).rounded(0.5).scaled(2);

        assertThat(rounded.bounds().max()).isEqualTo(new Vec3(2, 3, 4));
        assertThat(rounded.contains(new Vec3(1.6, 2.8, 0))).isTrue();
        assertThat(rounded.contains(new Vec3(1.7, 2.8, 0))).isFalse();
        assertThat(rounded.massProperties(1).mass()).isCloseTo(48 + 88 + 12 * PI + 4 * PI / 3, within(1e-11));
        assertThat(RECTANGLE.rounded(1).massProperties(1).mass()).isCloseTo(8 + 12 + PI, within(1e-12));
    }

    @Test
    void inAWorldItRestsOnTheFourCornersOfItsFlatFace() {
        CollisionWorld<String> world = new CollisionWorld<>();
        world.addStatic(BOX.scaled(2).rounded(1), "floor");
        Body<String> crate = world.add(BOX.rounded(0.5), "crate");
        crate.setPose(Pose.of(new Vec3(0, 7.4, 0), Mat3.IDENTITY));
        BodyManifoldList<String> found = new BodyManifoldList<>();

        assertThat(world.newQuery().manifolds(crate, 0, found)).isTrue();
        assertThat(found.size()).isEqualTo(1);
        assertThat(found.get(0).size()).isEqualTo(4);
        for (int i = 0; i < 4; i++) {
            assertThat(found.get(0).point(i).abs().distanceTo(new Vec3(1, 4.95, 3)))
                    .isLessThan(1e-9);
            assertThat(found.get(0).penetration(i)).isCloseTo(0.1, within(1e-12));
        }
    }

    @Test
    void everyDrawnLineEndsOnTheSurface() {
        List<Double> distances = new ArrayList<>();
        for (Convex inner : List.of(BOX, ConvexHull.of(List.of(Vec3.ZERO, Vec3.UNIT_X, Vec3.UNIT_Y)))) {
            Wireframe.draw(
                    inner.rounded(0.5), (from, to) -> distances.add(ConvexCollider.distance(Sphere.of(to, 0), inner)));
            assertThat(new SvgScene().add(inner.rounded(0.5), 0).toSvg()).doesNotContain("NaN");
        }
        Wireframe2D.draw(
                RECTANGLE.rounded(0.5),
                (from, to) -> distances.add(ConvexCollider2D.distance(Circle.of(to, 0), RECTANGLE)));

        assertThat(distances)
                .hasSizeGreaterThan(200)
                .allSatisfy(distance -> assertThat(distance).isCloseTo(0.5, within(1e-12)));
    }
}
