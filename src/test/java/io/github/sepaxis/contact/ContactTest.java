package io.github.sepaxis.contact;

import static io.github.sepaxis.testing.BoxSpec.cube;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.box.BoxCollider;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.testing.Xyz;
import org.junit.jupiter.api.Test;

class ContactTest {
    private static final Contact CONTACT = new Contact(Vec3.UNIT_Y, new Vec3(1, 2, 3), 0.25);

    @Test
    void bLeavesAlongTheNormalAndAAgainstIt() {
        assertThat(CONTACT.mtvForB()).isEqualTo(new Vec3(0, 0.25, 0));
        assertThat(CONTACT.mtvForA()).isEqualTo(new Vec3(0, -0.25, 0));
    }

    @Test
    void flippingReversesOnlyTheNormal() {
        assertThat(CONTACT.flipped()).isEqualTo(new Contact(new Vec3(0, -1, 0), new Vec3(1, 2, 3), 0.25));
    }

    @Test
    void everyViewOfABufferShowsTheSameContact() {
        MutableContact buffer = new MutableContact();

        BoxCollider.collide(
                cube(1).turned(new Xyz(1, 2, 3), 0.7).toBox(),
                cube(1).moved(1, 1.5, 0.5).turned(Xyz.X, 0.2).toBox(),
                buffer);

        assertThat(buffer.penetration()).isPositive();
        assertThat(buffer.normal()).isEqualTo(new Vec3(buffer.normalX(), buffer.normalY(), buffer.normalZ()));
        assertThat(buffer.point()).isEqualTo(new Vec3(buffer.pointX(), buffer.pointY(), buffer.pointZ()));
        assertThat(buffer.toContact()).isEqualTo(new Contact(buffer.normal(), buffer.point(), buffer.penetration()));
    }
}
