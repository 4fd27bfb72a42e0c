package io.github.sepaxis.contact;

import io.github.sepaxis.internal.result.ContactResult;
import io.github.sepaxis.internal.solid.Workspace;
import io.github.sepaxis.math.Vec3;

/**
 * A reusable {@link Contact}, for queries that must not allocate. A miss leaves it as it was. Keep one for each thread.
 *
 * <pre>{@code
 * MutableContact contact = new MutableContact();
 * if (BoxCollider.collide(floor, crate, contact)) {
 *     height += contact.normalY() * contact.penetration();
 * }
 * }</pre>
 */
public final class MutableContact {
    private final ContactResult data = new ContactResult();
    private final Workspace workspace = new Workspace();

    /** Makes a buffer that reads as all zeros until a query fills it. */
    public MutableContact() {}

    /** Returns the normal's x. */
    public double normalX() {
        return data.normalX;
    }

    /** Returns the normal's y. */
    public double normalY() {
        return data.normalY;
    }

    /** Returns the normal's z. */
    public double normalZ() {
        return data.normalZ;
    }

    /** Returns the point's x. */
    public double pointX() {
        return data.pointX;
    }

    /** Returns the point's y. */
    public double pointY() {
        return data.pointY;
    }

    /** Returns the point's z. */
    public double pointZ() {
        return data.pointZ;
    }

    /** Returns the length of the shortest translation that separates the shapes. */
    public double penetration() {
        return data.penetration;
    }

    /** Returns the unit direction from A to B, as a new vector. */
    public Vec3 normal() {
        return new Vec3(data.normalX, data.normalY, data.normalZ);
    }

    /** Returns the contact point, as a new vector. */
    public Vec3 point() {
        return new Vec3(data.pointX, data.pointY, data.pointZ);
    }

    /** Returns an immutable copy. */
    public Contact toContact() {
        return new Contact(normal(), point(), data.penetration);
    }

    /**
     * Hands the numbers to the library's other packages. Not API.
     *
     * @hidden
     */
    @SuppressWarnings({"exports", "InvalidBlockTag"})
    public ContactResult data() {
        return data;
    }

    /**
     * Hands the scratch memory to the library's other packages. Not API.
     *
     * @hidden
     */
    @SuppressWarnings({"exports", "InvalidBlockTag"})
    public Workspace workspace() {
        return workspace;
    }

    @Override
    public String toString() {
        return "Mutable" + toContact();
    }
}
