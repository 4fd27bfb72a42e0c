package io.github.sepaxis.internal.cast;

import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.PairOrder;
import io.github.sepaxis.internal.result.HitResult;
import io.github.sepaxis.math.Vec3;
import org.jspecify.annotations.Nullable;

/** The writable side of a 3D hit buffer, and the queries that fill it. A miss leaves it as it was. */
public final class Casts extends HitResult {
    private @Nullable Caster caster;

    public boolean ray(Vec3 from, Vec3 to, Core shape) {
        double dx = to.x() - from.x(), dy = to.y() - from.y(), dz = to.z() - from.z();
        boolean hit = shape.isBox()
                ? BoxRay.cast(shape.frame, from.x(), from.y(), from.z(), dx, dy, dz, this)
                : caster().ray(shape, from, dx, dy, dz, this);
        if (hit) {
            setPoint(from.x() + fraction * dx, from.y() + fraction * dy, from.z() + fraction * dz);
        }
        return hit;
    }

    public boolean sweep(Core a, Vec3 motionA, Core b, Vec3 motionB) {
        return !PairOrder.isSwapped(a, b)
                ? caster().sweep(a, motionA, b, motionB, 0, this)
                : caster().sweep(b, motionB, a, motionA, 1, this);
    }

    /** Made on first use, since a ray against a box needs none. */
    private Caster caster() {
        if (caster == null) {
            caster = new Caster();
        }
        return caster;
    }
}
