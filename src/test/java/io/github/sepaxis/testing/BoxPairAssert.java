package io.github.sepaxis.testing;

import static io.github.sepaxis.testing.ContactAssert.assertThatContact;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.box.BoxCollider;
import io.github.sepaxis.contact.Contact;
import io.github.sepaxis.shape.OrientedBox;
import java.util.Optional;
import org.assertj.core.api.AbstractAssert;

/** Runs {@link BoxCollider} on a pair and holds the answer against the oracle. */
public final class BoxPairAssert extends AbstractAssert<BoxPairAssert, BoxPair> {
    private final OrientedBox a;
    private final OrientedBox b;
    private final BoxOracle oracle;
    private final Optional<Contact> contact;

    private BoxPairAssert(BoxPair pair) {
        super(pair, BoxPairAssert.class);
        a = pair.a().toBox();
        b = pair.b().toBox();
        oracle = pair.oracle();
        contact = BoxCollider.collide(a, b);
    }

    public static BoxPairAssert assertThatPair(BoxPair pair) {
        return new BoxPairAssert(pair);
    }

    public static BoxPairAssert assertThatPair(BoxSpec a, BoxSpec b) {
        return new BoxPairAssert(new BoxPair(a, b));
    }

    public BoxPairAssert meetsEveryRule() {
        return hasTheOraclesDepth()
                .isSeparatedByItsMtv()
                .hasItsPointBetweenTheSurfaces()
                .agreesOnHitOrMiss()
                .isSymmetric();
    }

    /** Within the accuracy bound of touching, a hit and a miss are both right. */
    public BoxPairAssert hasTheOraclesDepth() {
        double depth = oracle.depth();
        double tolerance = oracle.accuracy().ofPenetration();
        if (Math.abs(depth) > tolerance) {
            assertThat(contact.isPresent())
                    .as("hit at depth %s of %s", depth, actual)
                    .isEqualTo(depth > 0);
        }
        contact.ifPresent(c -> hits().hasPenetration(Math.max(depth, 0), tolerance));
        return this;
    }

    public BoxPairAssert isSeparatedByItsMtv() {
        contact.ifPresent(c -> hits().hasUnitNormal().separates(oracle));
        return this;
    }

    public BoxPairAssert hasItsPointBetweenTheSurfaces() {
        contact.ifPresent(c -> hits().hasPointBetweenSurfacesOf(oracle));
        return this;
    }

    public BoxPairAssert agreesOnHitOrMiss() {
        assertThat(BoxCollider.intersects(a, b))
                .as("intersects(a, b) of %s", actual)
                .isEqualTo(contact.isPresent());
        assertThat(BoxCollider.intersects(b, a))
                .as("intersects(b, a) of %s", actual)
                .isEqualTo(contact.isPresent());
        return this;
    }

    public BoxPairAssert isSymmetric() {
        Optional<Contact> swapped = BoxCollider.collide(b, a);
        assertThat(swapped.isPresent()).as("swapped hit of %s", actual).isEqualTo(contact.isPresent());
        boolean equalBoxes = a.center().equals(b.center())
                && a.rotation().equals(b.rotation())
                && a.halfSize().equals(b.halfSize());
        if (!equalBoxes) {
            swapped.ifPresent(c -> hits().mirrors(c));
        }
        return this;
    }

    public BoxPairAssert isApart() {
        assertThat(contact).as("%s", actual).isEmpty();
        return this;
    }

    /** Checks every rule, and then that the contact is this one. */
    public BoxPairAssert hasContact(Xyz normal, Xyz point, double penetration) {
        Accuracy accuracy = oracle.accuracy();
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
}
