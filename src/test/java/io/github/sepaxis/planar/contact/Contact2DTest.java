package io.github.sepaxis.planar.contact;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.math.Vec2;
import org.junit.jupiter.api.Test;

class Contact2DTest {
    private final Contact2D contact = new Contact2D(Vec2.UNIT_Y, new Vec2(3, 4), 0.5);

    @Test
    void bMovesAlongTheNormalAndAAgainstIt() {
        assertThat(contact.mtvForB()).isEqualTo(new Vec2(0, 0.5));
        assertThat(contact.mtvForA()).isEqualTo(new Vec2(0, -0.5));
    }

    @Test
    void flippingReversesOnlyTheNormal() {
        assertThat(contact.flipped()).isEqualTo(new Contact2D(new Vec2(0, -1), new Vec2(3, 4), 0.5));
    }
}
