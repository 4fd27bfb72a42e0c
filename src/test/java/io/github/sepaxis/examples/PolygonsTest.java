package io.github.sepaxis.examples;

import static io.github.sepaxis.testing.Geometry2D.assertNear;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.planar.shape.Capsule2D;
import io.github.sepaxis.planar.shape.Circle;
import io.github.sepaxis.planar.shape.Convex2D;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import io.github.sepaxis.testing.Xy;
import org.junit.jupiter.api.Test;

class PolygonsTest {
    @Test
    void aPlayerInTheCornerLeavesBothTheFloorAndTheWall() {
        Convex2D player = ConvexPolygon.rectangle(new Vec2(1.4, 1.3), new Vec2(0.5, 0.5));

        assertNear(Polygons.pushOut(player).bounds().center(), new Xy(1.5, 1.5), 1e-12);
    }

    @Test
    void aPlayerOnTheRampLeavesAlongItsNormal() {
        Convex2D ball = Polygons.pushOut(Circle.of(new Vec2(8, 2.5), 0.5));

        assertNear(ball.bounds().center(), new Xy(8 - 0.3, 2.5 + 0.4), 1e-12);
    }

    @Test
    void aPlayerInTheHollowOfTheLevelStaysWhereItIs() {
        Convex2D player = Capsule2D.of(new Vec2(4, 2), new Vec2(4, 3), 0.4);

        assertThat(Polygons.pushOut(player).bounds()).isEqualTo(player.bounds());
    }
}
