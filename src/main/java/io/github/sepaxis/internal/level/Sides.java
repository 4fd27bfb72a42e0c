package io.github.sepaxis.internal.level;

import io.github.sepaxis.internal.composite.Part;
import io.github.sepaxis.internal.geometry.MutableVec3;

/**
 * The rule for one-sided parts, which collide only on their front.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
final class Sides<C> {
    private final PartGeometry<C> geometry;
    private final MutableVec3 front = new MutableVec3();

    Sides(PartGeometry<C> geometry) {
        this.geometry = geometry;
    }

    /** Returns whether a query without motion ignores the pair, because one part's centre is behind the other. */
    boolean ignores(Part<C> a, Part<C> b) {
        return isBehind(a, b.core) || isBehind(b, a.core);
    }

    /** The centre is the middle of the core's extent along the front normal. */
    private boolean isBehind(Part<C> part, C core) {
        if (!part.isOneSided) {
            return false;
        }
        geometry.faceNormal(part.core, 0, front);
        double center = (geometry.top(core, front) + geometry.bottom(core, front)) / 2;
        return center < geometry.bottom(part.core, front) - geometry.touching(part.core, core);
    }

    /** Returns whether a part lets something through that moves by the motion. */
    boolean letsThrough(Part<C> part, MutableVec3 motion) {
        if (!part.isOneSided) {
            return false;
        }
        geometry.faceNormal(part.core, 0, front);
        return front.dot(motion) > 0;
    }
}
