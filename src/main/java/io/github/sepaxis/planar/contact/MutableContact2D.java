package io.github.sepaxis.planar.contact;

import io.github.sepaxis.internal.plane.Workspace2D;
import io.github.sepaxis.internal.result.ContactResult;
import io.github.sepaxis.math.Vec2;

/**
 * A reusable {@link Contact2D}, for queries that must not allocate. A miss leaves it unchanged. Keep one for each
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
    private final ContactResult data = new ContactResult();
    private final Workspace2D workspace = new Workspace2D();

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
     * Returns the numbers behind this buffer, for the library's other packages. Not part of the API.
     *
     * @hidden
     */
    @SuppressWarnings({"exports", "InvalidBlockTag"})
    public ContactResult data() {
        return data;
    }

    /**
     * Returns the scratch memory of the queries that fill this buffer. Not part of the API.
     *
     * @hidden
     */
    @SuppressWarnings({"exports", "InvalidBlockTag"})
    public Workspace2D workspace() {
        return workspace;
    }

    @Override
    public String toString() {
        return "Mutable" + toContact();
    }
}
