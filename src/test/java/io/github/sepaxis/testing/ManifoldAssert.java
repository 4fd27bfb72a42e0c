package io.github.sepaxis.testing;

import io.github.sepaxis.testing.ManifoldSnapshot.Point;
import java.util.List;
import org.assertj.core.api.AbstractObjectAssert;

/** What a manifold promises, whatever the shapes. They enter only through a {@link PairOracle}. */
public final class ManifoldAssert extends AbstractObjectAssert<ManifoldAssert, ManifoldSnapshot> {
    /** A few units in the last place. */
    private static final double UNIT_LENGTH_TOLERANCE = 4e-15;

    private ManifoldAssert(ManifoldSnapshot actual) {
        super(actual, ManifoldAssert.class);
    }

    public static ManifoldAssert assertThatManifold(ManifoldSnapshot actual) {
        return new ManifoldAssert(actual).isNotNull();
    }

    public ManifoldAssert meetsEveryRule(PairOracle pair, double margin) {
        hitsExactlyWithin(margin, pair);
        if (!actual.isHit()) {
            return this;
        }
        return hasAtMostFourDistinctIds()
                .hasTheDepthOf(pair)
                .hasNoPointBeyond(margin, pair)
                .hasPointsMidwayBetweenSurfacesOf(pair)
                .hasTheNormalOf(pair);
    }

    /** Within the accuracy bound of the margin, a hit and a miss are both right. */
    public ManifoldAssert hitsExactlyWithin(double margin, PairOracle pair) {
        double spare = margin + pair.signedDepth();
        if (Math.abs(spare) > pair.accuracy().ofPenetration() && actual.isHit() != (spare > 0)) {
            throw failure("In %s%nthe verdict is wrong for a depth of %s", actual, pair.signedDepth());
        }
        return this;
    }

    public ManifoldAssert hasAtMostFourDistinctIds() {
        int size = actual.points().size();
        if (size > 4 || actual.points().stream().mapToLong(Point::id).distinct().count() != size) {
            throw failure("In %s%nthe ids repeat or are more than four", actual);
        }
        return this;
    }

    public ManifoldAssert hasTheDepthOf(PairOracle pair) {
        return within(
                "the deepest penetration",
                actual.deepest().penetration() - pair.signedDepth(),
                pair.accuracy().ofPenetration());
    }

    public ManifoldAssert hasNoPointBeyond(double margin, PairOracle pair) {
        for (Point point : actual.points()) {
            within(
                    "a gap beyond the margin",
                    Math.min(0, point.penetration() + margin),
                    pair.accuracy().ofPenetration());
        }
        return this;
    }

    /** Moved by half of its penetration along the normal each point is on A, and against the normal on B. */
    public ManifoldAssert hasPointsMidwayBetweenSurfacesOf(PairOracle pair) {
        double tolerance = pair.accuracy().ofPoint();
        for (Point point : actual.points()) {
            Xyz half = actual.normal().times(point.penetration() / 2);
            within("an end on A", pair.distanceToSurfaceOfA(point.position(), half), tolerance);
            within("an end on B", pair.distanceToSurfaceOfB(point.position(), half.times(-1)), tolerance);
        }
        return this;
    }

    /**
     * Along the normal the shapes overlap by their depth, or are apart by their distance. Across a gap the normal joins
     * two closest points, so it has the accuracy of points.
     */
    public ManifoldAssert hasTheNormalOf(PairOracle pair) {
        Accuracy accuracy = pair.accuracy();
        within("the normal's length", actual.normal().length() - 1, UNIT_LENGTH_TOLERANCE);
        return within(
                "the overlap along the normal",
                pair.overlapAlong(actual.normal()) - pair.signedDepth(),
                pair.signedDepth() > accuracy.ofPenetration() ? accuracy.ofPenetration() : accuracy.ofPoint());
    }

    public ManifoldAssert hasNormal(Xyz expected, double tolerance) {
        return within("the normal", actual.normal().minus(expected).length(), tolerance);
    }

    public ManifoldAssert hasSize(int expected) {
        return within("the number of points", actual.points().size() - expected, 0);
    }

    /** These points and no others, in any order. */
    public ManifoldAssert hasPoints(List<Xyz> expected, double tolerance) {
        hasSize(expected.size());
        for (Xyz place : expected) {
            within(
                    "the point nearest " + place,
                    actual.nearestTo(place).position().minus(place).length(),
                    tolerance);
        }
        return this;
    }

    /** Each point has the id of the earlier point that is nearest to it. */
    public ManifoldAssert keepsTheIdsOf(ManifoldSnapshot earlier) {
        hasSize(earlier.points().size());
        for (Point point : actual.points()) {
            if (earlier.nearestTo(point.position()).id() != point.id()) {
                throw failure("In %s%nan id has changed since %s", actual, earlier);
            }
        }
        return this;
    }

    /** The opposite normal and the same points and penetrations in the same order, with no tolerance. */
    public ManifoldAssert mirrors(ManifoldSnapshot swapped) {
        hasSize(swapped.points().size()).hasNormal(swapped.normal().times(-1), 0);
        for (int i = 0; i < actual.points().size(); i++) {
            Point own = actual.points().get(i);
            Point other = swapped.points().get(i);
            within(
                    "a point of the swapped pair",
                    own.position().minus(other.position()).length(),
                    0);
            within("a penetration of the swapped pair", own.penetration() - other.penetration(), 0);
        }
        return this;
    }

    private ManifoldAssert within(String what, double error, double tolerance) {
        if (Double.isNaN(error) || Math.abs(error) > tolerance) {
            throw failure("In %s%n%s is off by %s, where %s is allowed", actual, what, error, tolerance);
        }
        return this;
    }
}
