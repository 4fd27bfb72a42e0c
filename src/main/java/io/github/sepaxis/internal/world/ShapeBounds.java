package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.geometry.CoreBounds;
import io.github.sepaxis.internal.geometry.CoreBounds2D;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.tree.MutableBounds;

/** Gives a core's bounds in the form that the broad phase takes. Each call overwrites the previous call's result. */
public final class ShapeBounds {
    private final MutableVec3 min = new MutableVec3(), max = new MutableVec3();
    private final MutableBounds bounds = new MutableBounds();

    public MutableBounds of(Core core) {
        CoreBounds.measure(core, min, max);
        return bounds.set(min.x, min.y, min.z, max.x, max.y, max.z);
    }

    public MutableBounds of(Core2D core) {
        CoreBounds2D.measure(core, core.radius, min, max);
        return bounds.set(min.x, min.y, 0, max.x, max.y, 0);
    }
}
