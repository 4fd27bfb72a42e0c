package io.github.sepaxis.planar.contact;

import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.plane.Workspace2D;
import io.github.sepaxis.math.Vec2;

/**
 * A reusable translation, for a push out that must not allocate. Keep one for each thread.
 *
 * @since 0.2.0
 */
public final class MutableTranslation2D {
    private final MutableVec3 data = new MutableVec3();
    private final Workspace2D workspace = new Workspace2D();

    /** Makes a buffer that reads as zero until a query fills it. */
    public MutableTranslation2D() {}

    /** Returns the translation's x. */
    public double x() {
        return data.x + 0.0;
    }

    /** Returns the translation's y. */
    public double y() {
        return data.y + 0.0;
    }

    /** Returns the translation, as a new vector. */
    public Vec2 toVec2() {
        return new Vec2(data.x, data.y);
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
    public Workspace2D workspace() {
        return workspace;
    }

    @Override
    public String toString() {
        return "MutableTranslation2D" + toVec2();
    }
}
