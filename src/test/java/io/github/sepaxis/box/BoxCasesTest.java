package io.github.sepaxis.box;

import static io.github.sepaxis.testing.BoxPairAssert.assertThatPair;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.testing.BoxOracle;
import io.github.sepaxis.testing.BoxPair;
import io.github.sepaxis.testing.BoxPairAssert;
import io.github.sepaxis.testing.Case;
import io.github.sepaxis.testing.Cases;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BoxCasesTest {

    static List<Case> cases() {
        return Cases.between("box");
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("cases")
    void meetsEveryRuleAndHasTheExactDepth(Case example) {
        BoxPair pair = BoxPair.of(example);
        double tolerance = pair.oracle().accuracy().ofPenetration();

        BoxPairAssert result = assertThatPair(pair).meetsEveryRule();

        if (!example.allowsHitOrMiss(tolerance)) {
            example.depth().ifPresentOrElse(depth -> result.hits().hasPenetration(depth, tolerance), result::isApart);
        }
    }

    @Test
    void theOracleIsAThousandTimesMoreAccurateThanTheBoundItChecks() {
        for (Case example : cases()) {
            BoxOracle oracle = BoxPair.of(example).oracle();
            assertThat(Math.max(oracle.depth(), 0))
                    .as(example.id())
                    .isCloseTo(
                            example.depth().orElse(0),
                            within(1e-14 * oracle.accuracy().size()));
        }
    }
}
