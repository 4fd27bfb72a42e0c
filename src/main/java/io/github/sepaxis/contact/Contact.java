package io.github.sepaxis.contact;

import io.github.sepaxis.math.Vec3;
import java.util.Objects;

/**
 * How two shapes A and B touch or overlap.
 *
 * @param normal the unit direction from A to B
 * @param point the deepest vertex where a vertex meets a face; otherwise a point midway between the surfaces, in the
 *     middle of the area or line where they touch
 * @param penetration the length of the shortest translation that separates the shapes; 0 when they just touch
 */
public record Contact(Vec3 normal, Vec3 point, double penetration) {
    /** Stores the components as given, and checks only that none is null. */
    public Contact {
        Objects.requireNonNull(normal, "normal");
        Objects.requireNonNull(point, "point");
    }

    /** Returns the minimum translation vector that moves A out of B. */
    public Vec3 mtvForA() {
        return normal.times(-penetration);
    }

    /** Returns the minimum translation vector that moves B out of A. */
    public Vec3 mtvForB() {
        return normal.times(penetration);
    }

    /** Returns the same contact with the roles of A and B swapped. */
    public Contact flipped() {
        return new Contact(normal.negated(), point, penetration);
    }
}
