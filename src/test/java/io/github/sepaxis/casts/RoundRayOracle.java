package io.github.sepaxis.casts;

import io.github.sepaxis.testing.Xyz;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.stream.Stream;

/**
 * Distances between a ray and a capsule, in 60-digit arithmetic that neither rounds visibly nor underflows. It never
 * solves for an intersection, so it shares no formula with the code under test.
 */
final class RoundRayOracle {
    private static final MathContext DIGITS = new MathContext(60), ROUGH = new MathContext(15);

    private record Big(BigDecimal x, BigDecimal y, BigDecimal z) {
        static Big of(Xyz v) {
            return new Big(big(v.x()), big(v.y()), big(v.z()));
        }

        Big plus(Big v, BigDecimal factor) {
            return new Big(
                    x.add(v.x.multiply(factor), DIGITS),
                    y.add(v.y.multiply(factor), DIGITS),
                    z.add(v.z.multiply(factor), DIGITS));
        }

        Big minus(Big v) {
            return plus(v, BigDecimal.ONE.negate());
        }

        BigDecimal dot(Big v) {
            return x.multiply(v.x).add(y.multiply(v.y), DIGITS).add(z.multiply(v.z), DIGITS);
        }

        /** The multiple of {@code v} that is nearest to this vector, or 0 if v is zero. */
        BigDecimal along(Big v) {
            return v.dot(v).signum() == 0 ? BigDecimal.ZERO : dot(v).divide(v.dot(v), DIGITS);
        }

        Big without(Big v) {
            return plus(v, along(v).negate());
        }
    }

    private final Big start, axis, from, ray;
    private final BigDecimal radius;

    RoundRayOracle(Xyz start, Xyz end, double radius, Xyz from, Xyz to) {
        this.start = Big.of(start);
        this.axis = Big.of(end).minus(this.start);
        this.radius = big(radius);
        this.from = Big.of(from);
        this.ray = Big.of(to).minus(this.from);
    }

    /** How far outside the capsule the ray is at a fraction. It is negative inside. */
    double gapAt(double fraction) {
        return gapOf(from.plus(ray, big(fraction)));
    }

    /** The least gap up to a fraction. It is where the ray is nearest to an end or to the axis, or at a limit. */
    double leastGapUpTo(double fraction) {
        Big toStart = start.minus(from);
        return Stream.of(
                        toStart.along(ray),
                        toStart.plus(axis, BigDecimal.ONE).along(ray),
                        toStart.without(axis).along(ray.without(axis)),
                        BigDecimal.ZERO,
                        big(fraction))
                .map(candidate -> candidate.max(BigDecimal.ZERO).min(big(fraction)))
                .mapToDouble(candidate -> gapOf(from.plus(ray, candidate)))
                .min()
                .orElseThrow();
    }

    /** How far the ray must move along a unit normal, at a fraction, to be clear of the capsule's supporting plane. */
    double overlapAlong(Xyz normal, double fraction) {
        Big direction = Big.of(normal);
        BigDecimal toStart = start.minus(from.plus(ray, big(fraction))).dot(direction);
        return toStart.add(axis.dot(direction).max(BigDecimal.ZERO))
                .add(radius, ROUGH)
                .doubleValue();
    }

    /** How far from the core one ends by going back a radius along the normal, from the ray at a fraction. */
    double missOfCoreAlong(Xyz normal, double fraction) {
        Big point = from.plus(ray, big(fraction)).plus(Big.of(normal), radius.negate());
        return roughRoot(squaredDistanceToCore(point)).doubleValue();
    }

    /** Uses d - r = (d^2 - r^2) / (d + r), in which only the numerator needs all the digits. */
    private double gapOf(Big point) {
        BigDecimal squared = squaredDistanceToCore(point),
                sum = roughRoot(squared).add(radius, ROUGH);
        BigDecimal excess = squared.subtract(radius.multiply(radius), ROUGH);
        return sum.signum() == 0 ? 0 : excess.divide(sum, ROUGH).doubleValue();
    }

    /** BigDecimal's own root would take most of the test's time. */
    private static BigDecimal roughRoot(BigDecimal square) {
        int exponent = (square.precision() - square.scale()) / 2;
        double mantissa = square.round(ROUGH).scaleByPowerOfTen(-2 * exponent).doubleValue();
        return BigDecimal.valueOf(Math.sqrt(mantissa)).scaleByPowerOfTen(exponent);
    }

    private BigDecimal squaredDistanceToCore(Big point) {
        Big offset = point.minus(start);
        Big fromCore = offset.plus(
                axis,
                offset.along(axis).max(BigDecimal.ZERO).min(BigDecimal.ONE).negate());
        return fromCore.dot(fromCore);
    }

    private static BigDecimal big(double value) {
        return new BigDecimal(value, DIGITS);
    }
}
