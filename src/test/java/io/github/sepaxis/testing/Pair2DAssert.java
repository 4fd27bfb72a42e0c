package io.github.sepaxis.testing;

import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.planar.contact.ClosestPoints2D;
import io.github.sepaxis.planar.contact.Contact2D;
import io.github.sepaxis.planar.contact.Manifold2D;
import io.github.sepaxis.planar.convex.ConvexCollider2D;
import io.github.sepaxis.planar.polygon.PolygonCollider;
import io.github.sepaxis.planar.shape.Convex2D;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.assertj.core.api.AbstractAssert;

/** Runs {@link ConvexCollider2D} on a pair and holds each answer against the oracle, at the documented accuracy. */
public final class Pair2DAssert extends AbstractAssert<Pair2DAssert, Pair2D> {
    private static final double UNIT_LENGTH_TOLERANCE = 4e-15;

    private final Convex2D a;
    private final Convex2D b;
    private final Oracle2D oracle;
    private final Accuracy accuracy;
    private final double depth;
    private final Optional<Contact2D> contact;

    private Pair2DAssert(Pair2D pair, Convex2D a, Convex2D b) {
        super(pair, Pair2DAssert.class);
        this.a = a;
        this.b = b;
        oracle = pair.oracle();
        accuracy = oracle.accuracy();
        depth = oracle.depth();
        contact = ConvexCollider2D.collide(a, b);
    }

    public static Pair2DAssert assertThatPair(Pair2D pair) {
        return new Pair2DAssert(pair, pair.a().toShape(), pair.b().toShape());
    }

    public static Pair2DAssert assertThatPair(Spec2D a, Spec2D b) {
        return assertThatPair(new Pair2D(a, b));
    }

    /** For shapes that were made another way, and should be what the pair describes. */
    public static Pair2DAssert assertThatPair(Pair2D pair, Convex2D a, Convex2D b) {
        return new Pair2DAssert(pair, a, b);
    }

    public Pair2DAssert meetsEveryRule() {
        return hasTheOraclesDepth()
                .isSeparatedByItsMtv()
                .hasItsPointBetweenTheSurfaces()
                .agreesOnHitOrMiss()
                .isSymmetric();
    }

    /** Within the accuracy bound of touching, a hit and a miss are both right. */
    public Pair2DAssert hasTheOraclesDepth() {
        hitsAsTheDepthSays("collide", contact.isPresent(), depth);
        return contact.isPresent() ? hasPenetration(Math.max(depth, 0)) : this;
    }

    public Pair2DAssert isSeparatedByItsMtv() {
        contact.ifPresent(c -> {
            isBestNormal("the normal", c.normal(), accuracy.ofPenetration());
            isSmall(
                    "the depth left after moving B",
                    oracle.depthAfterMovingB(Xy.of(c.mtvForB())),
                    accuracy.ofPenetration());
        });
        return this;
    }

    /** With a round shape, it must be midway. */
    public Pair2DAssert hasItsPointBetweenTheSurfaces() {
        contact.ifPresent(c -> {
            Xy point = Xy.of(c.point());
            Xy mtv = Xy.of(c.normal()).times(c.penetration());
            boolean round = actual.a().radius() > 0 || actual.b().radius() > 0;
            isSmall(
                    "the point's segment",
                    round ? oracle.surfaceMiss(point, mtv, 0.5) : oracle.surfaceMiss(point, mtv),
                    accuracy.ofPoint());
        });
        return this;
    }

    public Pair2DAssert agreesOnHitOrMiss() {
        isSame("intersects(a, b)", ConvexCollider2D.intersects(a, b), contact.isPresent());
        isSame("intersects(b, a)", ConvexCollider2D.intersects(b, a), contact.isPresent());
        if (a instanceof ConvexPolygon first && b instanceof ConvexPolygon second) {
            isSame("PolygonCollider.intersects", PolygonCollider.intersects(first, second), contact.isPresent());
            isSame("PolygonCollider.collide", PolygonCollider.collide(first, second), contact);
        }
        return this;
    }

    public Pair2DAssert isSymmetric() {
        Optional<Contact2D> swapped = ConvexCollider2D.collide(b, a);
        return oracle.shapesAreEqual()
                ? isSame("the swapped verdict", swapped.isPresent(), contact.isPresent())
                : isSame("the swapped contact, flipped", swapped.map(Contact2D::flipped), contact);
    }

    public Pair2DAssert hasTheOraclesDistance() {
        double distance = ConvexCollider2D.distance(a, b);
        isSmall("the distance " + distance, distance - Math.max(-depth, 0), accuracy.ofPenetration());
        isSame("the sign of the distance", Math.signum(distance), contact.isPresent() ? 0.0 : 1.0);
        return isSame("the swapped distance", ConvexCollider2D.distance(b, a), distance);
    }

    public Pair2DAssert hasClosestPointsOnTheSurfaces() {
        Optional<ClosestPoints2D> found = ConvexCollider2D.closestPoints(a, b);
        isSame("having closest points", found.isPresent(), contact.isEmpty());
        found.ifPresent(closest -> {
            Xy onA = Xy.of(closest.pointA());
            Xy onB = Xy.of(closest.pointB());
            isSame("the closest points' distance", closest.distance(), ConvexCollider2D.distance(a, b));
            isBestNormal("the normal of " + closest, closest.normal(), accuracy.ofPoint());
            isSmall("pointA of " + closest, oracle.a().signedDistance(onA), accuracy.ofPoint());
            isSmall("pointB of " + closest, oracle.b().signedDistance(onB), accuracy.ofPoint());
            Xy step = Xy.of(closest.normal()).times(closest.distance());
            isSmall("the step between " + closest, onB.minus(onA).minus(step).length(), accuracy.ofPoint());
            ClosestPoints2D swapped = ConvexCollider2D.closestPoints(b, a).orElseThrow();
            isSame(
                    "the swapped closest points",
                    List.of(swapped.pointB(), swapped.pointA(), swapped.normal().negated()),
                    List.of(closest.pointA(), closest.pointB(), closest.normal()));
        });
        return this;
    }

    /** Checks all that a manifold promises, and returns it. */
    public Manifold2D hasASoundManifold(double margin) {
        Manifold2D manifold = new Manifold2D();
        boolean hit = ConvexCollider2D.manifold(a, b, margin, manifold);
        String name = manifold + " with margin " + margin;
        hitsAsTheDepthSays(name, hit, depth + margin);
        isSame("having points in " + name, manifold.size() > 0, hit);
        if (margin == 0 || contact.isPresent()) {
            isSame("the verdict of " + name, hit, contact.isPresent());
        }
        if (hit) {
            contact.ifPresent(c -> isSmall(
                    "the turn from the contact to " + name,
                    Xy.of(manifold.normal()).minus(Xy.of(c.normal())).length(),
                    1e-11));
            isBestNormal("the normal of " + name, manifold.normal(), accuracy.ofPoint());
            hasSoundPoints(name, manifold, margin);
        }
        if (!oracle.shapesAreEqual()) {
            Manifold2D swapped = new Manifold2D();
            ConvexCollider2D.manifold(b, a, margin, swapped);
            isSame("the swapped normal of " + name, swapped.normal().negated(), manifold.normal());
            isSame("the swapped points of " + name, pointsOf(swapped), pointsOf(manifold));
        }
        return manifold;
    }

    public Pair2DAssert isApart() {
        return isSame("the contact", contact, Optional.empty());
    }

    public Pair2DAssert hasPenetration(double expected) {
        double penetration = contact.orElseThrow(() -> failure("Expected a hit for %s", actual))
                .penetration();
        isSame("a negative penetration", penetration < 0, false);
        return isSmall("the penetration, expected " + expected + ",", penetration - expected, accuracy.ofPenetration());
    }

    public Pair2DAssert hasMtv(Xy normal, double penetration) {
        meetsEveryRule().hasPenetration(penetration);
        return isSmall(
                "the normal, expected " + normal + ",",
                Xy.of(contact.orElseThrow().normal()).minus(normal).length(),
                1e-11);
    }

    /** Checks every rule, and then that the contact is this one. */
    public Pair2DAssert hasContact(Xy normal, Xy point, double penetration) {
        hasMtv(normal, penetration);
        return isSmall(
                "the point, expected " + point + ",",
                Xy.of(contact.orElseThrow().point()).minus(point).length(),
                accuracy.ofPoint());
    }

    private void hasSoundPoints(String name, Manifold2D manifold, double margin) {
        double deepest = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < manifold.size(); i++) {
            double penetration = manifold.penetration(i);
            Xy mtv = Xy.of(manifold.normal()).times(penetration);
            isSmall(
                    "point " + i + " of " + name,
                    oracle.surfaceMiss(Xy.of(manifold.point(i)), mtv, 0.5),
                    accuracy.ofPoint());
            isSmall("the margin of " + name, Math.min(penetration + margin, 0), accuracy.ofPenetration());
            deepest = Math.max(deepest, penetration);
        }
        // The two ends of a side that bulges by rounding stand in for the vertex between them.
        double bulge = manifold.size() == 2 && deepest < depth ? bulgeOf(a) + bulgeOf(b) : 0;
        isSmall("the deepest point of " + name, deepest - depth, accuracy.ofPenetration() + bulge);
        isSame("more than two points in " + name, manifold.size() > 2, false);
        isSame("equal ids in " + name, manifold.size() == 2 && manifold.featureId(0) == manifold.featureId(1), false);
    }

    /** What a polygon with an all but straight vertex may bulge by; 0 for any other shape. */
    private double bulgeOf(Convex2D shape) {
        int count = shape instanceof ConvexPolygon polygon ? polygon.vertexCount() : 0;
        for (int i = 0; count > 3 && i < count; i++) {
            ConvexPolygon polygon = (ConvexPolygon) shape;
            Vec2 chord = polygon.vertex((i + 2) % count).minus(polygon.vertex(i));
            Vec2 toMiddle = polygon.vertex((i + 1) % count).minus(polygon.vertex(i));
            if (Math.abs(chord.normalized().cross(toMiddle)) <= 1e-4 * accuracy.size()) {
                return 1e-4 * accuracy.size();
            }
        }
        return 0;
    }

    private static Set<List<Double>> pointsOf(Manifold2D manifold) {
        return IntStream.range(0, manifold.size())
                .mapToObj(
                        i -> List.of(manifold.pointX(i) + 0.0, manifold.pointY(i) + 0.0, manifold.penetration(i) + 0.0))
                .collect(Collectors.toSet());
    }

    private void hitsAsTheDepthSays(String query, boolean hit, double overlap) {
        if (Math.abs(overlap) > accuracy.ofPenetration()) {
            isSame("the verdict of " + query, hit, overlap > 0);
        }
    }

    private void isBestNormal(String what, Vec2 normal, double tolerance) {
        isSmall("the length of " + what, Xy.of(normal).length() - 1, UNIT_LENGTH_TOLERANCE);
        isSmall("the overlap on " + what, oracle.overlapOn(Xy.of(normal)) - depth, tolerance);
    }

    private Pair2DAssert isSmall(String what, double error, double tolerance) {
        if (Double.isNaN(error) || Math.abs(error) > tolerance) {
            throw failure("%s is off by %s, where %s is allowed%n%s", what, error, tolerance, situation());
        }
        return this;
    }

    private Pair2DAssert isSame(String what, Object found, Object expected) {
        if (!found.equals(expected)) {
            throw failure("%s is %s, not %s%n%s", what, found, expected, situation());
        }
        return this;
    }

    private String situation() {
        return "for " + actual + "\nwith true depth " + depth + " and contact " + contact;
    }
}
