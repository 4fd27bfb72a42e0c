package io.github.sepaxis.testing;

import static io.github.sepaxis.testing.BoxSpec.cube;
import static io.github.sepaxis.testing.ContactAssert.assertThatContact;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.github.sepaxis.contact.Contact;
import io.github.sepaxis.math.Vec3;
import org.junit.jupiter.api.Test;

/** Most of the suite leans on these assertions, so they must be seen to fail just beyond their tolerances. */
class ContactAssertTest {
    private static final BoxOracle PAIR = new BoxPair(cube(1), cube(1).moved(1.5, 0, 0)).oracle();
    private static final Vec3 MIDDLE = new Vec3(0.75, 0, 0);

    @Test
    void everyPointOfTheOverlapIsAllowed() {
        for (Vec3 point : new Vec3[] {MIDDLE, new Vec3(0.5, 1, -1), new Vec3(1, -1, 0.3)}) {
            check(new Contact(Vec3.UNIT_X, point, 0.5));
        }
    }

    @Test
    void aPointOutsideItIsNot() {
        double off = 2 * PAIR.accuracy().ofPoint();

        assertFails(new Contact(Vec3.UNIT_X, new Vec3(1 + off, 0, 0), 0.5));
        assertFails(new Contact(Vec3.UNIT_X, new Vec3(0.5 - off, 0, 0), 0.5));
        assertFails(new Contact(Vec3.UNIT_X, new Vec3(0.75, 1 + off, 0), 0.5));
        assertFails(new Contact(Vec3.UNIT_X, new Vec3(Double.NaN, 0, 0), 0.5));
    }

    @Test
    void aWrongMtvIsCaught() {
        double off = 2 * PAIR.accuracy().ofPenetration();

        assertFails(new Contact(Vec3.UNIT_X, MIDDLE, 0.5 + off));
        assertFails(new Contact(Vec3.UNIT_X, MIDDLE, 0.5 - off));
        assertFails(new Contact(new Vec3(-1, 0, 0), MIDDLE, 0.5));
        assertFails(new Contact(new Vec3(1 + 1e-14, 0, 0), MIDDLE, 0.5));
    }

    private static void check(Contact contact) {
        assertThatContact(contact).hasUnitNormal().separates(PAIR).hasPointBetweenSurfacesOf(PAIR);
    }

    private static void assertFails(Contact contact) {
        assertThatExceptionOfType(AssertionError.class).isThrownBy(() -> check(contact));
    }
}
