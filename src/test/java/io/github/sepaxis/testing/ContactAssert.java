package io.github.sepaxis.testing;

import io.github.sepaxis.contact.Contact;
import org.assertj.core.api.AbstractObjectAssert;

/** What a contact promises, each at exactly the documented accuracy. */
public final class ContactAssert extends AbstractObjectAssert<ContactAssert, Contact> {
    /** A few units in the last place. */
    private static final double UNIT_LENGTH_TOLERANCE = 4e-15;

    private ContactAssert(Contact actual) {
        super(actual, ContactAssert.class);
    }

    public static ContactAssert assertThatContact(Contact actual) {
        return new ContactAssert(actual).isNotNull();
    }

    public ContactAssert hasUnitNormal() {
        return within("the normal's length", Xyz.of(actual.normal()).length() - 1, UNIT_LENGTH_TOLERANCE);
    }

    /** Moving B by normal times penetration leaves the two just touching. */
    public ContactAssert separates(BoxOracle pair) {
        return within(
                "the depth left after moving B",
                pair.depthAfterMovingB(mtv()),
                pair.accuracy().ofPenetration());
    }

    /** The point is on a segment that joins the two surface points that meet once B has moved. */
    public ContactAssert hasPointBetweenSurfacesOf(BoxOracle pair) {
        return within(
                "the point's segment",
                pair.surfaceMiss(Xyz.of(actual.point()), mtv()),
                pair.accuracy().ofPoint());
    }

    public ContactAssert hasPenetration(double expected, double tolerance) {
        if (actual.penetration() < 0) {
            throw failure("The penetration is negative in %s", actual);
        }
        return within("the penetration, expected " + expected + ",", actual.penetration() - expected, tolerance);
    }

    public ContactAssert hasNormal(Xyz expected, double tolerance) {
        return within(
                "the normal, expected " + expected + ",",
                Xyz.of(actual.normal()).minus(expected).length(),
                tolerance);
    }

    public ContactAssert hasPoint(Xyz expected, double tolerance) {
        return within(
                "the point, expected " + expected + ",",
                Xyz.of(actual.point()).minus(expected).length(),
                tolerance);
    }

    public ContactAssert hasPointOnLine(Xyz through, Xyz direction, double tolerance) {
        double distance =
                Xyz.of(actual.point()).minus(through).cross(direction.unit()).length();
        return within("the point, expected in line with " + through + ",", distance, tolerance);
    }

    /** The opposite normal and the same point and penetration, with no tolerance. */
    public ContactAssert mirrors(Contact other) {
        within("the penetration of the swapped pair", actual.penetration() - other.penetration(), 0);
        return hasNormal(Xyz.of(other.normal()).times(-1), 0).hasPoint(Xyz.of(other.point()), 0);
    }

    private Xyz mtv() {
        return Xyz.of(actual.normal()).times(actual.penetration());
    }

    private ContactAssert within(String what, double error, double tolerance) {
        if (Double.isNaN(error) || Math.abs(error) > tolerance) {
            throw failure("In %s%n%s is off by %s, where %s is allowed", actual, what, error, tolerance);
        }
        return this;
    }
}
