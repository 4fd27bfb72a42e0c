package io.github.sepaxis.casts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.testing.Xyz;
import java.util.Optional;

/** Assertions on hits in scenes of about unit size. */
final class ImpactAssert {
    private static final double TOLERANCE = 1e-8;

    private final Impact hit;

    private ImpactAssert(Impact hit) {
        this.hit = hit;
    }

    static ImpactAssert assertHitsAt(double fraction, Optional<Impact> answer) {
        assertThat(answer).isPresent();
        assertThat(answer.get().fraction()).isCloseTo(fraction, within(fraction == 0 ? 0 : TOLERANCE));
        assertThat(answer.get().startedInside()).as("started inside").isFalse();
        return new ImpactAssert(answer.get());
    }

    static ImpactAssert assertStartsInside(Optional<Impact> answer) {
        assertThat(answer).isPresent();
        assertThat(answer.get().fraction()).isZero();
        assertThat(answer.get().startedInside()).as("started inside").isTrue();
        return new ImpactAssert(answer.get());
    }

    ImpactAssert withPoint(Xyz point) {
        assertThat(hit.point().minus(point).length()).as("point of %s", hit).isLessThan(TOLERANCE);
        return this;
    }

    ImpactAssert withNormal(Xyz normal) {
        assertThat(hit.normal().minus(normal).length()).as("normal of %s", hit).isLessThan(TOLERANCE);
        return this;
    }
}
