package io.github.sepaxis.planar.convex;

import static io.github.sepaxis.testing.Spec2D.capsule;
import static io.github.sepaxis.testing.Spec2D.polygon;
import static io.github.sepaxis.testing.Spec2D.rectangle;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.planar.contact.Manifold2D;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Move;
import io.github.sepaxis.testing.Pair2D;
import io.github.sepaxis.testing.Spec2D;
import io.github.sepaxis.testing.Xy;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The points on which a shape rests on a floor, and their ids. */
class Resting2DTest {
    @ParameterizedTest
    @ValueSource(doubles = {0x1p-70, 1, 0x1p70})
    void aCrateThatJustTouchesRestsOnBothCornersWithoutAMargin(double scale) {
        Manifold2D manifold = manifold(new Pair2D(floor(4), rectangle(-1, 0, 2, 1)).scaled(scale), 0);

        assertPoints(manifold, 1e-12 * scale, new Xy(-scale, 0), new Xy(2 * scale, 0));
        assertThat(List.of(manifold.penetration(0), manifold.penetration(1))).containsOnly(0.0);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.05, -0.05})
    void aTiltedCapsuleRestsOnItsRoundEndAndTheFarEndOfItsSide(double tilt) {
        double raised = Math.signum(tilt);
        for (double x : new double[] {-30, 0, 30}) {
            Move pose = new Move(tilt, new Xy(x, 0.5));
            Xy lowest = pose.apply(new Xy(-raised, 0)).minus(new Xy(0, 0.5));
            Xy farEnd = pose.apply(new Xy(raised, -0.5));

            Manifold2D manifold =
                    manifold(new Pair2D(floor(50), capsule(-1, 0, 1, 0, 0.5).posed(pose)), 0.1);

            assertPoints(manifold, 1e-9, midwayToFloor(lowest), midwayToFloor(farEnd));
        }
    }

    @Test
    void aCapsuleKeepsTheIdOfTheEndItStandsOnHoweverItLeans() {
        Set<Long> ids = new HashSet<>();
        for (int degrees = 2; degrees < 180; degrees += 4) {
            Move pose = new Move(Math.toRadians(degrees), new Xy(0, 0.499));
            Manifold2D manifold =
                    manifold(new Pair2D(floor(50), capsule(0, 0, 1, 0, 0.5).posed(pose)), 0);
            assertThat(manifold.size()).isEqualTo(1);
            ids.add(manifold.featureId(0));
        }
        assertThat(ids).hasSize(1);
    }

    /** Vertices that stand out by 1e-5 are what rounding makes of points on a straight side. */
    @ParameterizedTest
    @ValueSource(doubles = {0, 2e-5, -2e-5, 1e-3, -1e-3})
    void aBaseThatBulgesByRoundingRestsOnItsTwoEnds(double tilt) {
        Spec2D crate = polygon(-1, 0, -0.4, -1e-5, 0.3, -1.2e-5, 1, 0, 1, 1, -1, 1);

        for (double halfWidth : new double[] {1.2, 50}) {
            for (double height : new double[] {-0.01, 0.01}) {
                Move pose = new Move(tilt, new Xy(0, height));
                Manifold2D manifold = manifold(new Pair2D(floor(halfWidth), crate.posed(pose)), 0.02);
                assertPoints(manifold, 1e-6, midwayToFloor(pose.apply(new Xy(-1, 0))), midwayToFloor(pose.apply(Xy.X)));
            }
        }
    }

    /** The slight vertex on top makes the manifold look for rounding in the base. */
    @Test
    void aRealKeelIsNotTakenForRounding() {
        Spec2D boat =
                polygon(-1, 0, 0.2, -1e-3, 1, -5e-4, 1, 1, 0, 1 + 1e-5, -1, 1).posed(Move.by(0, -0.01));

        for (double scale : new double[] {1e-3, 1, 1e3}) {
            Manifold2D manifold = manifold(new Pair2D(floor(50), boat).scaled(scale), 0);
            assertPoints(manifold, 1e-9 * scale, new Xy(0.2, -0.0055).times(scale), new Xy(1, -0.00525).times(scale));
        }
    }

    @Test
    void everyCornerOnEveryEdgeHasOneIdOfItsOwnAtAnyTiltAndScale() {
        Draw draw = new Draw(1);
        Map<List<Integer>, Long> ids = new HashMap<>();
        for (int i = 0; i < 1000; i++) {
            int edge = draw.below(4), corner = draw.below(4), order = draw.below(2);
            double half = draw.between(0.5, 2);
            Spec2D block = rectangle(-1, -1, 1, 1).posed(new Move(edge * Math.PI / 2, new Xy(0, -1)));
            Spec2D crate = rectangle(-half, -half, half, half)
                    .posed(new Move(corner * Math.PI / 2, new Xy(half, half)))
                    .posed(new Move(draw.between(0.02, 1.55), new Xy(draw.between(-0.8, 0.8), -1e-6)));
            Pair2D pair = new Pair2D(block, crate).posed(Move.random(draw)).scaled(draw.magnitude(1e-20, 1e20));

            Manifold2D manifold = manifold(order == 0 ? pair : pair.swapped(), 0);

            assertThat(manifold.size()).as("%s", pair).isEqualTo(1);
            long id = manifold.featureId(0);
            assertThat(id).as("%s", pair).isEqualTo(ids.computeIfAbsent(List.of(edge, corner, order), key -> id));
        }
        assertThat(ids.values()).hasSize(4 * 4 * 2).doesNotHaveDuplicates();
    }

    /** Its top is the line y = 0. */
    private static Spec2D floor(double halfWidth) {
        return rectangle(-halfWidth, -0.25, halfWidth, 0);
    }

    private static Xy midwayToFloor(Xy point) {
        return new Xy(point.x(), point.y() / 2);
    }

    private static Manifold2D manifold(Pair2D pair, double margin) {
        Manifold2D manifold = new Manifold2D();
        ConvexCollider2D.manifold(pair.a().toShape(), pair.b().toShape(), margin, manifold);
        return manifold;
    }

    /** Each point lies midway to the floor, so its penetration is twice its depth below it. */
    private static void assertPoints(Manifold2D manifold, double tolerance, Xy one, Xy other) {
        assertThat(manifold.size()).as("%s", manifold).isEqualTo(2);
        for (Xy expected : List.of(one, other)) {
            assertThat(List.of(0, 1)).as("%s in %s", expected, manifold).anySatisfy(i -> {
                assertThat(Xy.of(manifold.point(i)).minus(expected).length()).isLessThan(tolerance);
                assertThat(manifold.penetration(i)).isCloseTo(-2 * expected.y(), within(tolerance));
            });
        }
    }
}
