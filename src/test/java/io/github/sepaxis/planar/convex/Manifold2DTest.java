package io.github.sepaxis.planar.convex;

import static io.github.sepaxis.testing.Coverage.cover;
import static io.github.sepaxis.testing.Coverage.coverBothWays;
import static io.github.sepaxis.testing.Coverage.coverEach;
import static io.github.sepaxis.testing.Geometry2D.assertNear;
import static io.github.sepaxis.testing.Pair2DAssert.assertThatPair;
import static io.github.sepaxis.testing.Spec2D.capsule;
import static io.github.sepaxis.testing.Spec2D.rectangle;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.planar.contact.Manifold2D;
import io.github.sepaxis.planar.polygon.PolygonCollider;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Generators;
import io.github.sepaxis.testing.Move;
import io.github.sepaxis.testing.Oracle2D;
import io.github.sepaxis.testing.Pair2D;
import io.github.sepaxis.testing.Pair2DAssert;
import io.github.sepaxis.testing.Slow;
import io.github.sepaxis.testing.Spec2D;
import io.github.sepaxis.testing.Xy;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.domains.Domain;
import net.jqwik.api.statistics.StatisticsReport;

@Domain(Generators.class)
@StatisticsReport(onFailureOnly = true)
class Manifold2DTest {
    private static final Spec2D CRATE = rectangle(-0.5, -0.5, 0.5, 0.5);

    @Slow
    @Property
    void withoutAMarginItHitsWhenCollideDoes(@ForAll Pair2D pair) {
        Manifold2D manifold = assertThatPair(pair).hasASoundManifold(0);

        coverEach("points in the manifold", List.of(1, 2), 20, manifold.size());
    }

    @Slow
    @Property
    void withAMarginItHitsWithinTheTrueDistance(@ForAll Pair2D pair, @ForAll Draw draw) {
        Oracle2D oracle = pair.oracle();
        double nearTheDistance = Math.abs(oracle.depth()) * (1 + draw.nudge());

        double margin = draw.coin() ? nearTheDistance : oracle.accuracy().size() * draw.magnitude(1e-6, 2);
        double distance = -oracle.depth();
        cover("gap within the margin", 10, distance > 0 && distance <= margin);
        cover("gap beyond the margin", 5, distance > margin);

        Manifold2D manifold = assertThatPair(pair).hasASoundManifold(margin);

        coverEach("points in the manifold", List.of(1, 2), 20, manifold.size());
    }

    @Slow
    @Property
    void itsNormalIsThatOfCollideToTheLastBit(@ForAll Pair2D pair) {
        ConvexCollider2D.collide(pair.a().toShape(), pair.b().toShape())
                .ifPresent(contact -> assertThat(manifold(pair, 0).normal()).isEqualTo(contact.normal()));
    }

    @Slow
    @Property
    void aUsedBufferGivesWhatANewOneDoes(@ForAll Pair2D first, @ForAll Pair2D second) {
        Manifold2D used = manifold(first, 0);

        ConvexCollider2D.manifold(second.a().toShape(), second.b().toShape(), 0, used);

        assertThat(used).hasToString(manifold(second, 0).toString());
        assertThat(ids(used)).isEqualTo(ids(manifold(second, 0)));
    }

    @Slow
    @Property(tries = 500)
    void lyingFlatGivesBothEndsOfTheSharedStretch(@ForAll Draw draw) {
        double x = draw.between(-1.4, 1.4);
        double sunk = draw.between(-0.01, 0.01);
        Move whole = Move.random(draw);
        Pair2D pair = new Pair2D(slab(draw, 1), slab(draw, 0.5).posed(Move.by(x, 1 - sunk))).posed(whole);
        coverBothWays("sunk in", 45, sunk > 0);
        coverBothWays("overhanging", 30, Math.abs(x) > 0.5);

        Manifold2D manifold = assertThatPair(pair).hasASoundManifold(0.02);

        assertThat(manifold.size()).as("%s", pair).isEqualTo(2);
        for (double end : new double[] {Math.max(-1, x - 0.5), Math.min(1, x + 0.5)}) {
            Vec2 expected = whole.apply(new Xy(end, 0.5 - sunk / 2)).toVec2();
            assertThat(List.of(manifold.point(0), manifold.point(1)))
                    .anySatisfy(point -> assertNear(point, Xy.of(expected), 1e-8));
        }
    }

    @Slow
    @Property(tries = 300)
    void idsStayWithTheirEndsUnderJitter(@ForAll Draw draw) {
        boolean equalStacked = draw.coin();
        Spec2D upper = slab(draw, 0.5);
        Spec2D lower = equalStacked ? upper : slab(draw, 2);
        double x = equalStacked ? 0 : draw.sign() * (draw.coin() ? draw.between(0, 1.4) : draw.between(1.6, 2.3));
        Move whole = Move.random(draw);
        boolean swapped = draw.coin();
        cover("equal shapes", 45, equalStacked);
        cover("overhanging", 20, Math.abs(x) > 1.5);
        Set<List<Long>> seen = new HashSet<>();

        for (int frame = 0; frame < 20; frame++) {
            Pair2D pair =
                    new Pair2D(jittered(lower, draw), jittered(upper, draw).posed(Move.by(x, 0.995))).posed(whole);
            Manifold2D manifold = manifold(swapped ? pair.swapped() : pair, 0.02);

            assertThat(manifold.size()).as("%s", pair).isEqualTo(2);
            int left = Xy.of(manifold.point(1).minus(manifold.point(0))).dot(Xy.X.turned(whole.radians())) > 0 ? 0 : 1;
            seen.add(List.of(manifold.featureId(left), manifold.featureId(1 - left)));
            assertThat(seen).as("ids from left to right, up to %s", pair).hasSize(1);
        }
    }

    @Example
    void anotherCornerHasAnotherId() {
        Spec2D floor = rectangle(-5, -1, 5, 0);
        Set<Long> seen = new HashSet<>();
        for (int corner = 0; corner < 4; corner++) {
            Spec2D crate = CRATE.posed(new Move(0.7 + corner * Math.PI / 2, new Xy(0, 0.69)));
            seen.addAll(ids(manifold(new Pair2D(floor, crate), 0)));
        }
        assertThat(seen).hasSize(4);
    }

    @Example
    void cornerToCornerCountsTheTrueDistanceNotTheGapOnAnAxis() {
        Pair2DAssert pair = assertThatPair(CRATE, CRATE.posed(Move.by(1.3, 1.4)));

        assertThat(pair.hasASoundManifold(0.45).isEmpty()).isTrue();
        Manifold2D manifold = pair.hasASoundManifold(0.55);
        assertThat(manifold.size()).isEqualTo(1);
        assertNear(manifold.normal(), new Xy(0.6, 0.8), 1e-14);
        assertNear(manifold.point(0), new Xy(0.65, 0.7), 1e-14);
    }

    @Example
    void aMarginDoesNotTurnTheNormalOfCornersThatTouchUpToRounding() {
        Spec2D a = Spec2D.polygon(
                2.6654601726884775E9,
                -2.801956187071595E10,
                -2.579655229493389E12,
                -2.0670147590747485E11,
                -1.6175078010999004E12,
                -2.0467681777559805E12);
        Spec2D b = Spec2D.polygon(
                1.7009355948680874E10,
                -1.386551277374131E10,
                2.6654601726884813E9,
                -2.801956187071595E10,
                1.7708885414401417E10,
                -1.6128700722085957E10);

        assertThatPair(a, b).hasASoundManifold(2.8e10);
    }

    @Example
    void aBadMarginOrIndexIsRefusedAndChangesNothing() {
        Pair2D pair = new Pair2D(CRATE, CRATE.posed(Move.by(0, 0.9)));
        Manifold2D manifold = manifold(pair, 0);
        ConvexPolygon a = pair.a().toPolygon();
        ConvexPolygon b = pair.b().toPolygon();

        for (double margin : new double[] {-0.5, Double.NaN, Double.POSITIVE_INFINITY}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> ConvexCollider2D.manifold(a, b, margin, manifold))
                    .withMessageContainingAll("margin", "" + margin);
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> PolygonCollider.manifold(a, b, margin, manifold))
                    .withMessageContainingAll("margin", "" + margin);
        }
        for (int index : new int[] {-1, 2}) {
            assertThatExceptionOfType(IndexOutOfBoundsException.class).isThrownBy(() -> manifold.point(index));
            assertThatExceptionOfType(IndexOutOfBoundsException.class).isThrownBy(() -> manifold.penetration(index));
            assertThatExceptionOfType(IndexOutOfBoundsException.class).isThrownBy(() -> manifold.featureId(index));
        }
        assertThat(manifold).hasToString(manifold(pair, 0).toString());
    }

    private static Spec2D slab(Draw draw, double halfWidth) {
        return draw.below(3) == 0
                ? capsule(-halfWidth, 0, halfWidth, 0, 0.5)
                : rectangle(-halfWidth, -0.5, halfWidth, 0.5);
    }

    private static Spec2D jittered(Spec2D shape, Draw draw) {
        double amount = draw.magnitude(1e-16, 1e-4);
        return shape.posed(new Move(draw.between(-amount, amount), Xy.within(amount, draw)));
    }

    private static Manifold2D manifold(Pair2D pair, double margin) {
        Manifold2D manifold = new Manifold2D();
        ConvexCollider2D.manifold(pair.a().toShape(), pair.b().toShape(), margin, manifold);
        return manifold;
    }

    private static List<Long> ids(Manifold2D manifold) {
        return IntStream.range(0, manifold.size()).mapToObj(manifold::featureId).toList();
    }
}
