package io.github.sepaxis.planar.contact;

import io.github.sepaxis.math.Vec2;
import java.util.Objects;

/**
 * How two shapes A and B touch or overlap.
 *
 * @param normal the unit direction from A to B
 * @param point the deepest vertex where a vertex meets an edge; otherwise a point midway between the outlines, in the
 *     middle of what they share
 * @param penetration the length of the shortest translation that separates the shapes; 0 when they just touch
 */
public record Contact2D(Vec2 normal, Vec2 point, double penetration) {
    /** Takes the parts as they are. */
    public Contact2D {
        Objects.requireNonNull(normal, "normal");
        Objects.requireNonNull(point, "point");
    }

    /** Returns the minimum translation vector that moves A out of B. */
    public Vec2 mtvForA() {
        return normal.times(-penetration);
    }

    /** Returns the minimum translation vector that moves B out of A. */
    public Vec2 mtvForB() {
        return normal.times(penetration);
    }

    /** Returns the same contact with the roles of A and B swapped. */
    public Contact2D flipped() {
        return new Contact2D(normal.negated(), point, penetration);
    }
}
