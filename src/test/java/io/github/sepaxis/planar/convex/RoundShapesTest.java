package io.github.sepaxis.planar.convex;

import static io.github.sepaxis.testing.Geometry2D.assertNear;
import static io.github.sepaxis.testing.Pair2DAssert.assertThatPair;
import static io.github.sepaxis.testing.Spec2D.capsule;
import static io.github.sepaxis.testing.Spec2D.circle;
import static io.github.sepaxis.testing.Spec2D.rectangle;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.planar.contact.ClosestPoints2D;
import io.github.sepaxis.planar.shape.Circle;
import io.github.sepaxis.testing.Spec2D;
import io.github.sepaxis.testing.Xy;
import org.junit.jupiter.api.Test;

class RoundShapesTest {
    private static final Spec2D SQUARE = rectangle(0, 0, 10, 10);

    @Test
    void circlesMeetMidwayBetweenTheirSurfaces() {
        assertThatPair(circle(0, 0, 4), circle(3, 4, 2)).hasContact(new Xy(0.6, 0.8), new Xy(2.1, 2.8), 1);
    }

    @Test
    void concentricCirclesHaveTheTrueDepthAndAUnitNormal() {
        assertThatPair(circle(3, 4, 2), circle(3, 4, 1)).meetsEveryRule().hasPenetration(3);
    }

    @Test
    void aCircleInsideAPolygonLeavesByTheNearestEdge() {
        assertThatPair(SQUARE, circle(2, 5, 0.5)).hasContact(new Xy(-1, 0), new Xy(1.25, 5), 2.5);
    }

    @Test
    void aCircleAtACornerIsPushedAwayFromTheCorner() {
        assertThatPair(SQUARE, circle(13, 14, 6)).hasContact(new Xy(0.6, 0.8), new Xy(9.7, 9.6), 1);
        assertThatPair(SQUARE, circle(13, 14, 4.5)).isApart();
    }

    @Test
    void aLyingCapsuleTouchesInTheMiddleOfTheSharedStretch() {
        assertThatPair(SQUARE, capsule(6, 10.5, 20, 10.5, 1)).hasContact(Xy.Y, new Xy(8, 9.75), 0.5);
        assertThatPair(capsule(0, 0, 4, 0, 1), capsule(9, 1.5, 2, 1.5, 1)).hasContact(Xy.Y, new Xy(3, 0.75), 0.5);
    }

    @Test
    void crossingCapsulesAreDeeperThanTheirRadii() {
        assertThatPair(capsule(-5, 0, 5, 0, 0.5), capsule(0, -1, 0, 6, 0.25)).hasMtv(Xy.Y, 1.75);
    }

    @Test
    void exactTouchingCounts() {
        assertThatPair(circle(0, 0, 2), circle(3, 4, 3)).hasContact(new Xy(0.6, 0.8), new Xy(1.2, 1.6), 0);
        assertThatPair(SQUARE, circle(5, 11, 1)).hasContact(Xy.Y, new Xy(5, 10), 0);
        assertThatPair(SQUARE, capsule(5, 11, 5, 15, 1)).hasContact(Xy.Y, new Xy(5, 10), 0);
        assertThatPair(circle(1, 2, 0), circle(1, 2, 0)).meetsEveryRule().hasPenetration(0);
    }

    @Test
    void closestPointsJoinACornerToACircle() {
        ClosestPoints2D closest = ConvexCollider2D.closestPoints(SQUARE.toShape(), Circle.of(new Vec2(16, 18), 5))
                .orElseThrow();

        assertNear(closest.pointA(), new Xy(10, 10), 1e-14);
        assertNear(closest.pointB(), new Xy(13, 14), 1e-14);
        assertNear(closest.normal(), new Xy(0.6, 0.8), 1e-15);
        assertThat(closest.distance()).isCloseTo(5, within(1e-14));
    }

    @Test
    void aCircleOnACapsuleOfTheSameRadiusMeetsItMidway() {
        assertThatPair(capsule(-2, 0, 2, 0, 1), circle(0.5, 1.5, 1)).hasContact(Xy.Y, new Xy(0.5, 0.75), 0.5);
    }

    @Test
    void aCapsuleOfNoRadiusTouchesWithItsTipAsAPolygonWould() {
        for (double length : new double[] {1, 100}) {
            assertThatPair(rectangle(-2, -1, 2, 0), capsule(0.5, -0.25, 1, length, 0))
                    .hasContact(Xy.Y, new Xy(0.5, -0.25), 0.25);
        }
    }
}
