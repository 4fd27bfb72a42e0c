package io.github.sepaxis.planar.convex;

import static io.github.sepaxis.testing.Pair2DAssert.assertThatPair;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.planar.shape.Convex2D;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import io.github.sepaxis.testing.Accuracy;
import io.github.sepaxis.testing.Case;
import io.github.sepaxis.testing.CaseShape;
import io.github.sepaxis.testing.Cases;
import io.github.sepaxis.testing.Oracle2D;
import io.github.sepaxis.testing.Pair2D;
import io.github.sepaxis.testing.Pair2DAssert;
import io.github.sepaxis.testing.Spec2D;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PlanarCasesTest {

    static List<Case> cases() {
        return Cases.between("polygon", "circle");
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("cases")
    void meetsEveryRuleAndHasTheExactDepth(Case example) {
        Pair2D pair = pairOf(example);
        Accuracy accuracy = pair.oracle().accuracy();

        Pair2DAssert result = assertThatPair(pair, shapeOf(example, example.a()), shapeOf(example, example.b()));

        result.meetsEveryRule().hasTheOraclesDistance().hasClosestPointsOnTheSurfaces();
        result.hasASoundManifold(0);
        result.hasASoundManifold(0.1 * accuracy.size());
        if (!example.allowsHitOrMiss(accuracy.ofPenetration())) {
            example.depth().ifPresentOrElse(result::hasPenetration, result::isApart);
        }
    }

    @Test
    void theOracleIsAThousandTimesMoreAccurateThanTheBoundItChecks() {
        for (Case example : cases()) {
            Oracle2D oracle = pairOf(example).oracle();
            assertThat(Math.max(oracle.depth(), 0))
                    .as(example.id())
                    .isCloseTo(
                            example.depth().orElse(0),
                            within(1e-14 * oracle.accuracy().size()));
        }
    }

    private static Pair2D pairOf(Case example) {
        return new Pair2D(Spec2D.of(example.a()), Spec2D.of(example.b()));
    }

    /** Outlines go in as written, except those that cross themselves. */
    private static Convex2D shapeOf(Case example, CaseShape shape) {
        boolean outline = shape.tag().equals("polygon") && !example.kind().equals("vertex-order");
        return outline ? ConvexPolygon.of(shape.numbers()) : Spec2D.of(shape).toShape();
    }
}
