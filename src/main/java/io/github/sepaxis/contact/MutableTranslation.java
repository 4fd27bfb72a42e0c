package io.github.sepaxis.contact;

import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.solid.Workspace;
import io.github.sepaxis.math.Vec3;

/**
 * A reusable translation, for a push out that must not allocate. Keep one for each thread.
 *
 * @since 0.2.0
 */
public final class MutableTranslation {
    private final MutableVec3 data = new MutableVec3();
    private final Workspace workspace = new Workspace();

    /** Makes a buffer that reads as zero until a query fills it. */
    public MutableTranslation() {}

    /** Returns the translation's x. */
    public double x() {
        return data.x + 0.0;
    }

    /** Returns the translation's y. */
    public double y() {
        return data.y + 0.0;
    }

    /** Returns the translation's z. */
    public double z() {
        return data.z + 0.0;
    }

    /** Returns the translation, as a new vector. */
    public Vec3 toVec3() {
        return new Vec3(data.x, data.y, data.z);
    }

    /**
     * Hands the numbers to the library's other packages. Not API.
     *
     * @hidden
     */
    @SuppressWarnings({"exports", "InvalidBlockTag"})
    public MutableVec3 data() {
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
        return "MutableTranslation" + toVec3();
    }
}
