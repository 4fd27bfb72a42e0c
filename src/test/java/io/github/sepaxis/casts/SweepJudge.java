package io.github.sepaxis.casts;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.testing.Accuracy;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Pair2D;
import io.github.sepaxis.testing.Spec2D;
import io.github.sepaxis.testing.Xy;
import io.github.sepaxis.testing.Xyz;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Holds a cast's answer against the static tests and the oracles. Depth is the least of overlaps that each change
 * linearly, so it is concave in time: it has one peak, and crosses each level once on the way there.
 */
final class SweepJudge {
    /**
     * The library estimates a pair's size and its distance from the origin without square roots, so its touching
     * tolerance lies between these multiples of a penetration's accuracy.
     */
    private static final double LEAST_TOUCH = 0.25, MOST_TOUCH = 2;

    /** The multiple of a penetration's accuracy that a hit between the two ends of a cast must reach. */
    private static final double MID_PATH = 1;

    private static final double GOLDEN = (Math.sqrt(5) - 1) / 2;

    private final Sweep sweep;
    private final Accuracy atStart;
    private final double startDepth;

    /** The accuracy of a penetration anywhere along the motions. */
    private final double accuracy;

    /** A gap or an overlap above this is surely more than a touch. */
    private final double tolerance;

    private final double sidewaysOverlap;

    SweepJudge(Sweep sweep) {
        this.sweep = sweep;
        Figure.Truth truth = sweep.a().truth(sweep.b());
        atStart = truth.accuracy();
        startDepth = truth.depth();
        double travel = sweep.motionA().length() + sweep.motionB().length();
        accuracy = new Accuracy(atStart.size(), atStart.distanceFromOrigin() + travel).ofPenetration();
        tolerance = MOST_TOUCH * accuracy;
        sidewaysOverlap = overlapSeenAlongTheMotion();
    }

    /** Whether no graze and no touch at either end leaves it open whether they hit. */
    boolean isClearCut() {
        return Math.abs(sidewaysOverlap) > tolerance
                && Math.abs(startDepth) > tolerance
                && Math.abs(depthAt(1)) > tolerance;
    }

    boolean isAGraze() {
        return !liesInOnePlane()
                && startDepth < LEAST_TOUCH * atStart.ofPenetration()
                && sidewaysOverlap + 1e-15 * atStart.distanceFromOrigin() < LEAST_TOUCH * atStart.ofPenetration();
    }

    /** Flat solids that move in their own plane meet edge on, although they have no depth. */
    private boolean liesInOnePlane() {
        if (sweep.space() == Space.PLANE
                || sweep.a().radius() + sweep.b().radius() > 0
                || sweep.relativeMotion().length() == 0) {
            return false;
        }
        Xyz origin = sweep.a().corners().get(0), along = sweep.relativeMotion().unit();
        List<Xyz> arms = Stream.concat(sweep.a().corners().stream(), sweep.b().corners().stream())
                .map(corner -> corner.minus(origin))
                .toList();
        Xyz normal = Collections.max(arms.stream().map(along::cross).toList(), Comparator.comparingDouble(Xyz::length));
        return normal.length() > 0 && arms.stream().allMatch(arm -> Math.abs(arm.dot(normal.unit())) <= 2 * tolerance);
    }

    /** Whether the shapes come within touching distance, and no closer, between two ends at which they are apart. */
    boolean brushesPast() {
        return Math.abs(sidewaysOverlap) <= tolerance
                && startDepth < -tolerance
                && depthAt(1) < -tolerance
                && depthAt(peakBefore(1)) >= -tolerance;
    }

    void check(Optional<Impact> answer) {
        if (startDepth > tolerance) {
            that(answer.isPresent() && answer.get().startedInside(), "starts inside", answer);
        }
        if (answer.isEmpty()) {
            checkMiss();
            return;
        }
        Impact hit = answer.get();
        that(hit.fraction() >= 0 && hit.fraction() <= 1, "the fraction is from 0 to 1", hit);
        that(Math.abs(hit.normal().length() - 1) < 1e-14, "the normal has unit length", hit);
        if (hit.startedInside()) {
            checkInside(hit);
        } else {
            checkTouch(hit);
            checkFraction(hit);
        }
    }

    /** Between two answers that are both right, the shapes do no more than touch. */
    void checkSameMoment(Impact one, Impact other) {
        double between = depthAt((one.fraction() + other.fraction()) / 2);
        that(
                one.fraction() == other.fraction() || Math.abs(between) <= tolerance,
                "the same moment",
                List.of(one, other));
    }

    void that(boolean holds, String rule, Object found) {
        assertThat(holds)
                .withFailMessage(
                        () -> "Expected: %s%nFound: %s%n%s%ndepth at the start %s, sideways %s, tolerance %s, %s"
                                .formatted(rule, found, sweep, startDepth, sidewaysOverlap, tolerance, atStart))
                .isTrue();
    }

    private void checkMiss() {
        double peak = depthAt(peakBefore(1));
        that(peak <= tolerance, "a miss never overlaps", peak);
        // Flat shapes pass through each other without ever having depth.
        boolean passesBy = peak > Math.max(startDepth, depthAt(1)) + tolerance;
        that(!(passesBy && sidewaysOverlap > tolerance && startDepth < -tolerance), "a miss does not tunnel", peak);
    }

    private void checkInside(Impact hit) {
        that(hit.fraction() == 0 && startDepth >= LEAST_TOUCH * atStart.ofPenetration(), "inside means deep at 0", hit);
        double wayOut = sweep.a().truth(sweep.b()).overlapAlong(hit.normal().times(-1));
        that(wayOut <= startDepth + tolerance, "the normal is the shortest way out", List.of(hit, wayOut));
    }

    private void checkTouch(Impact hit) {
        Figure.Truth truth = sweep.aAt(hit.fraction()).truth(sweep.bAt(hit.fraction()));
        double allowedDepth = hit.isMidPath() ? MID_PATH * accuracy : tolerance;
        that(Math.abs(truth.depth()) <= allowedDepth, "they touch at the hit", List.of(hit, truth.depth()));
        double overlap = truth.overlapAlong(hit.normal().times(-1));
        that(Math.abs(overlap) <= tolerance, "the normal separates them", List.of(hit, overlap));
        double off = truth.distanceToFartherSurface(hit.point());
        that(off <= tolerance + atStart.ofPoint(), "the point is on both surfaces", List.of(hit, off));
    }

    private void checkFraction(Impact hit) {
        double peak = peakBefore(hit.fraction());
        that(depthAt(peak) <= tolerance, "no earlier moment overlaps", List.of(hit, peak));
        double earliest = bisect(-tolerance, peak);
        that(hit.fraction() >= earliest, "the fraction is not before that of bisection", List.of(hit, earliest));
        // Whatever has been passed through is left behind again by the time of a late hit.
        that(depthAt(hit.fraction()) >= depthAt(peak) - tolerance, "they are not yet parting", List.of(hit, peak));
    }

    private double depthAt(double fraction) {
        return sweep.aAt(fraction).staticDepth(sweep.bAt(fraction));
    }

    /** The last moment before {@code end} that is known to be shallower than {@code depth}, or 0. */
    private double bisect(double depth, double end) {
        double low = 0;
        double high = end;
        while (isWorthSplitting(high - low)) {
            double middle = (low + high) / 2;
            if (depthAt(middle) < depth) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private double peakBefore(double end) {
        double low = 0;
        double high = end;
        double left = depthAt(high - GOLDEN * high);
        double right = depthAt(GOLDEN * high);
        while (isWorthSplitting(high - low)) {
            if (left < right) {
                low = high - GOLDEN * (high - low);
                left = right;
                right = depthAt(low + GOLDEN * (high - low));
            } else {
                high = low + GOLDEN * (high - low);
                right = left;
                left = depthAt(high - GOLDEN * (high - low));
            }
        }
        return (low + high) / 2;
    }

    private boolean isWorthSplitting(double span) {
        return span * sweep.relativeMotion().length() > accuracy / 2;
    }

    /** The depth of the two outlines, which is how far aside A must step for its whole line of motion to miss. */
    private double overlapSeenAlongTheMotion() {
        if (sweep.relativeMotion().length() == 0) {
            return startDepth;
        }
        Xyz along = sweep.relativeMotion().unit();
        Xyz u = sweep.space().across(along, new Draw(1));
        if (sweep.space() == Space.PLANE) {
            Figure.Truth truth = sweep.a().truth(sweep.b());
            return Math.min(truth.overlapAlong(u), truth.overlapAlong(u.times(-1)));
        }
        Xyz v = along.cross(u);
        return new Pair2D(outline(sweep.a(), u, v), outline(sweep.b(), u, v))
                .oracle()
                .depth();
    }

    private Spec2D outline(Figure figure, Xyz u, Xyz v) {
        Xyz origin = sweep.b().corners().get(0);
        List<Xy> points = figure.corners().stream()
                .map(corner -> corner.minus(origin))
                .map(p -> new Xy(p.dot(u), p.dot(v)))
                .toList();
        return new Spec2D(Spec2D.Kind.POLYGON, points, figure.radius(), List.of());
    }
}
