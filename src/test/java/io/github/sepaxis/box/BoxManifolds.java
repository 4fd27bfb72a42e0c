package io.github.sepaxis.box;

import static io.github.sepaxis.testing.ManifoldAssert.assertThatManifold;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.testing.BoxDistanceOracle;
import io.github.sepaxis.testing.BoxPair;
import io.github.sepaxis.testing.ManifoldAssert;
import io.github.sepaxis.testing.ManifoldSnapshot;

/** Runs {@link BoxCollider#manifold} for the tests. */
final class BoxManifolds {
    private BoxManifolds() {}

    static ManifoldSnapshot manifoldOf(BoxPair pair, double margin) {
        Manifold out = new Manifold();
        boolean hit = BoxCollider.manifold(pair.a().toBox(), pair.b().toBox(), margin, out);
        assertThat(out.isEmpty()).as("empty exactly on a miss, for %s", pair).isEqualTo(!hit);
        return ManifoldSnapshot.of(out);
    }

    /** Checks every rule in both orders, and goes on with the manifold. */
    static ManifoldAssert assertEveryRule(BoxPair pair, double margin) {
        ManifoldAssert result = assertThatManifold(manifoldOf(pair, margin))
                .as("%s with margin %s", pair, margin)
                .meetsEveryRule(new BoxDistanceOracle(pair), margin);
        if (!pair.a().toBox().equals(pair.b().toBox())) {
            ManifoldSnapshot swapped = manifoldOf(pair.swapped(), margin);
            result.mirrors(swapped);
            assertThatManifold(swapped)
                    .as("%s with margin %s", pair.swapped(), margin)
                    .hasAtMostFourDistinctIds();
        }
        return result;
    }
}
