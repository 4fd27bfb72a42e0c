package io.github.sepaxis.convex;

import static io.github.sepaxis.testing.ConvexPairAssert.assertThatShapes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.shape.ConvexHull;
import io.github.sepaxis.testing.Accuracy;
import io.github.sepaxis.testing.Case;
import io.github.sepaxis.testing.Cases;
import io.github.sepaxis.testing.ConvexOracle;
import io.github.sepaxis.testing.ConvexPair;
import io.github.sepaxis.testing.ConvexPairAssert;
import io.github.sepaxis.testing.ConvexSpec;
import io.github.sepaxis.testing.Xyz;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ConvexCasesTest {
    /** How far building may move a hull, as a share of its size. */
    private static final double HULL_MOVE = 1e-6;

    /** Two boxes get the answers of the box pipeline, which has its own run of the cases. */
    static List<Case> cases() {
        return Cases.between("box", "hull", "sphere", "capsule").stream()
                .filter(c -> !(c.a().tag().equals("box") && c.b().tag().equals("box")))
                .toList();
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("cases")
    void meetsEveryRuleAndHasTheExactDepth(Case example) {
        ConvexPair pair = ConvexPair.of(example);
        Accuracy accuracy = pair.oracle().accuracy();
        double tolerance = accuracy.ofPenetration() + allowedMove(pair, accuracy);

        ConvexPairAssert result = assertThatShapes(pair).meetsEveryRule().hasASoundManifold(0.1 * accuracy.size());

        if (!example.allowsHitOrMiss(tolerance)) {
            example.depth().ifPresentOrElse(depth -> result.hits().hasPenetration(depth, tolerance), result::isApart);
        }
    }

    @Test
    void theOracleIsAHundredTimesMoreAccurateThanTheBoundItChecks() {
        for (Case example : cases()) {
            ConvexPair pair = ConvexPair.of(example);
            ConvexOracle oracle = pair.oracle();
            double tolerance = 1e-13 * oracle.accuracy().size() + allowedMove(pair, oracle.accuracy());
            assertThat(Math.max(oracle.signedDepth(), 0))
                    .as(example.id())
                    .isCloseTo(example.depth().orElse(0), within(tolerance));
        }
    }

    private static double allowedMove(ConvexPair pair, Accuracy accuracy) {
        return Stream.of(pair.a(), pair.b()).filter(ConvexCasesTest::wasMoved).count() * HULL_MOVE * accuracy.size();
    }

    /** Whether a built vertex is none of the input points, up to the rounding of its coordinates. */
    private static boolean wasMoved(ConvexSpec spec) {
        return spec.toShape() instanceof ConvexHull hull
                && hull.vertices().stream()
                        .anyMatch(vertex -> spec.points().stream()
                                .noneMatch(point -> point.minus(Xyz.of(vertex)).length() <= 1e-15 * spec.span()));
    }
}
