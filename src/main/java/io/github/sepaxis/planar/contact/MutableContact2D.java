package io.github.sepaxis.planar.contact;

import io.github.sepaxis.internal.result.ContactData2D;
import io.github.sepaxis.math.Vec2;

/**
 * A reusable {@link Contact2D}, for queries that must not allocate. A miss leaves it as it was. Keep one for each
 * thread.
 *
 * <pre>{@code
 * MutableContact2D contact = new MutableContact2D();
 * if (PolygonCollider.collide(floor, crate, contact)) {
 *     height += contact.normalY() * contact.penetration();
 * }
 * }</pre>
 */
public final class MutableContact2D {
    private final ContactData2D data = new ContactData2D();

    /** Makes a buffer that reads as all zeros until a query fills it. */
    public MutableContact2D() {}

    /** Returns the normal's x. */
    public double normalX() {
        return data.normalX;
    }

    /** Returns the normal's y. */
    public double normalY() {
        return data.normalY;
    }

    /** Returns the point's x. */
    public double pointX() {
        return data.pointX;
    }

    /** Returns the point's y. */
    public double pointY() {
        return data.pointY;
    }

    /** Returns the length of the shortest translation that separates the shapes. */
    public double penetration() {
        return data.penetration;
    }

    /** Returns the unit direction from A to B, as a new vector. */
    public Vec2 normal() {
        return new Vec2(data.normalX, data.normalY);
    }

    /** Returns the contact point, as a new vector. */
    public Vec2 point() {
        return new Vec2(data.pointX, data.pointY);
    }

    /** Returns an immutable copy. */
    public Contact2D toContact() {
        return new Contact2D(normal(), point(), data.penetration);
    }

    /**
     * Hands the numbers and the scratch to the library's other packages. No part of the API.
     *
     * @hidden
     */
    @SuppressWarnings({"exports", "InvalidBlockTag"})
    public ContactData2D data() {
        return data;
    }

    @Override
    public String toString() {
        return "Mutable" + toContact();
    }
}
