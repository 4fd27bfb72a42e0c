package io.github.sepaxis.testing;

import static io.github.sepaxis.testing.ContactAssert.assertThatContact;
import static io.github.sepaxis.testing.ManifoldAssert.assertThatManifold;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.contact.Contact;
import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.convex.ConvexCollider;
import io.github.sepaxis.shape.Capsule;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.shape.ConvexHull;
import io.github.sepaxis.shape.Sphere;
import java.util.List;
import java.util.Optional;
import org.assertj.core.api.AbstractAssert;

/** Runs {@link ConvexCollider} on a pair and holds the answers against the oracle. */
public final class ConvexPairAssert extends AbstractAssert<ConvexPairAssert, ConvexPair> {
    /** A few units in the last place. */
    private static final double UNIT_LENGTH_TOLERANCE = 4e-15;

    private final Convex a;
    private final Convex b;
    private final ConvexOracle oracle;
    private final Accuracy accuracy;
    private final Optional<Contact> contact;

    private ConvexPairAssert(ConvexPair pair) {
        super(pair, ConvexPairAssert.class);
        Convex unplacedA = pair.a().toUnplacedShape();
        Convex unplacedB = pair.b().toUnplacedShape();
        a = pair.a().place(unplacedA);
        b = pair.b().place(unplacedB);
        oracle = new ConvexOracle(pair, unplacedA, unplacedB);
        accuracy = oracle.accuracy();
        contact = ConvexCollider.collide(a, b);
    }

    public static ConvexPairAssert assertThatShapes(ConvexPair pair) {
        return new ConvexPairAssert(pair);
    }

    public static ConvexPairAssert assertThatShapes(ConvexSpec a, ConvexSpec b) {
        return new ConvexPairAssert(new ConvexPair(a, b));
    }

    public ConvexPairAssert meetsEveryRule() {
        return hasTheOraclesDepth()
                .isSeparatedByItsMtv()
                .hasItsPointBetweenTheSurfaces()
                .agreesOnHitOrMiss()
                .isSymmetric()
                .hasTheOraclesGap()
                .hasASoundManifold(0);
    }

    /** Within the accuracy bound of touching, a hit and a miss are both right. */
    public ConvexPairAssert hasTheOraclesDepth() {
        double depth = oracle.signedDepth();
        if (Math.abs(depth) > accuracy.ofPenetration()) {
            assertThat(contact.isPresent())
                    .as("hit at depth %s of %s", depth, actual)
                    .isEqualTo(depth > 0);
        }
        contact.ifPresent(c -> hits().hasPenetration(Math.max(depth, 0), accuracy.ofPenetration()));
        return this;
    }

    public ConvexPairAssert isSeparatedByItsMtv() {
        contact.ifPresent(c -> {
            hits().hasUnitNormal();
            double left = oracle.overlapAlong(Xyz.of(c.normal())) - c.penetration();
            within("the overlap left after moving B", left, accuracy.ofPenetration());
        });
        return this;
    }

    /** The segment through the point can only end on A where it meets the plane that bounds A along the normal. */
    public ConvexPairAssert hasItsPointBetweenTheSurfaces() {
        contact.ifPresent(c -> {
            Xyz point = Xyz.of(c.point());
            Xyz normal = Xyz.of(c.normal());
            boolean round = actual.a().radius() + actual.b().radius() > 0;
            double ahead = round
                    ? c.penetration() / 2
                    : Math.max(0, Math.min(c.penetration(), oracle.extentOfABeyond(point, normal)));
            within("the end on A", oracle.distanceToSurfaceOfA(point, normal.times(ahead)), accuracy.ofPoint());
            within(
                    "the end on B",
                    oracle.distanceToSurfaceOfB(point, normal.times(ahead - c.penetration())),
                    accuracy.ofPoint());
        });
        return this;
    }

    public ConvexPairAssert agreesOnHitOrMiss() {
        assertThat(List.of(
                        ConvexCollider.intersects(a, b),
                        ConvexCollider.intersects(b, a),
                        ConvexCollider.distance(a, b) == 0,
                        ConvexCollider.closestPoints(a, b).isEmpty(),
                        manifold(a, b, 0).isHit()))
                .as("intersects both ways, distance, closestPoints and manifold of %s", actual)
                .containsOnly(contact.isPresent());
        return this;
    }

    public ConvexPairAssert isSymmetric() {
        Optional<Contact> swapped = ConvexCollider.collide(b, a);
        assertThat(swapped.isPresent()).as("swapped hit of %s", actual).isEqualTo(contact.isPresent());
        if (!areEqualShapes()) {
            swapped.ifPresent(c -> hits().mirrors(c));
        }
        return within("the swapped distance", ConvexCollider.distance(b, a) - ConvexCollider.distance(a, b), 0);
    }

    /** The distance is the oracle's, and the closest points are on the surfaces and that far apart along the normal. */
    public ConvexPairAssert hasTheOraclesGap() {
        double distance = ConvexCollider.distance(a, b);
        within("the distance", distance - Math.max(0, -oracle.signedDepth()), accuracy.ofPenetration());
        ConvexCollider.closestPoints(a, b).ifPresent(gap -> {
            Xyz onA = Xyz.of(gap.pointA());
            Xyz onB = Xyz.of(gap.pointB());
            Xyz normal = Xyz.of(gap.normal());
            within("the distance of the closest points", gap.distance() - distance, 0);
            within("the length of the gap's normal", normal.length() - 1, UNIT_LENGTH_TOLERANCE);
            within("the closest point of A", oracle.distanceToSurfaceOfA(onA, Xyz.ZERO), accuracy.ofPoint());
            within("the closest point of B", oracle.distanceToSurfaceOfB(onB, Xyz.ZERO), accuracy.ofPoint());
            within(
                    "the way across",
                    onB.minus(onA).minus(normal.times(distance)).length(),
                    accuracy.ofPoint());
            within("the gap along its normal", oracle.overlapAlong(normal) + distance, accuracy.ofPoint());
        });
        return this;
    }

    /** The manifold meets every rule, has the normal of {@code collide}, and is mirrored by the swapped pair's. */
    public ConvexPairAssert hasASoundManifold(double margin) {
        ManifoldAssert manifold = manifoldWithin(margin);
        contact.ifPresent(c -> manifold.hasNormal(Xyz.of(c.normal()), UNIT_LENGTH_TOLERANCE));
        if (!areEqualShapes()) {
            manifold.mirrors(manifold(b, a, margin));
        }
        return this;
    }

    /** Checks the manifold against the oracle, and goes on with it. */
    public ManifoldAssert manifoldWithin(double margin) {
        return assertThatManifold(manifold(a, b, margin))
                .as("margin %s, %s", margin, actual)
                .meetsEveryRule(oracle, margin);
    }

    public ConvexPairAssert isApart() {
        assertThat(contact).as("%s", actual).isEmpty();
        return this;
    }

    /** Checks every rule, and then that the contact is this one. */
    public ConvexPairAssert hasContact(Xyz normal, Xyz point, double penetration) {
        meetsEveryRule()
                .hits()
                .hasPenetration(penetration, accuracy.ofPenetration())
                .hasNormal(normal, 1e-11)
                .hasPoint(point, accuracy.ofPoint());
        return this;
    }

    /** Requires a hit, and goes on with its contact. */
    public ContactAssert hits() {
        return assertThatContact(contact.orElseThrow(() -> failure("Expected a hit for %s", actual)))
                .as("%s", actual);
    }

    public static ManifoldSnapshot manifold(Convex a, Convex b, double margin) {
        Manifold manifold = new Manifold();
        assertThat(ConvexCollider.manifold(a, b, margin, manifold)).isEqualTo(!manifold.isEmpty());
        return ManifoldSnapshot.of(manifold);
    }

    private boolean areEqualShapes() {
        return describe(a).equals(describe(b));
    }

    private static Object describe(Convex shape) {
        if (shape instanceof Sphere sphere) {
            return List.of(sphere.center(), sphere.radius());
        }
        if (shape instanceof Capsule capsule) {
            return List.of(capsule.start(), capsule.end(), capsule.radius());
        }
        return shape instanceof ConvexHull hull ? hull.vertices() : shape;
    }

    private ConvexPairAssert within(String what, double error, double tolerance) {
        if (Double.isNaN(error) || Math.abs(error) > tolerance) {
            throw failure(
                    "For %s%nwith %s%n%s is off by %s, where %s is allowed", actual, contact, what, error, tolerance);
        }
        return this;
    }
}
