package io.github.sepaxis.planar.contact;

import io.github.sepaxis.math.Vec2;
import java.util.Objects;

/**
 * How two shapes A and B touch or overlap.
 *
 * @param normal the unit direction from A to B
 * @param point where a vertex meets an edge, that vertex; otherwise a point midway between the two outlines, in the
 *     middle of the part along which they touch
 * @param penetration the length of the shortest translation that separates the shapes; 0 when they just touch
 */
public record Contact2D(Vec2 normal, Vec2 point, double penetration) {
    /** Stores the components as given, and checks only that none is null. */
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
