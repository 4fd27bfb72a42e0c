package io.github.sepaxis.internal.cast;

import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.geometry.PairOrder2D;
import io.github.sepaxis.internal.result.HitResult;
import io.github.sepaxis.math.Vec2;

/** The writable side of a 2D hit buffer, and the queries that fill it. A miss leaves it as it was. */
public final class Casts2D extends HitResult {
    private final Caster2D caster = new Caster2D();

    public boolean ray(Vec2 from, Vec2 to, Core2D shape) {
        double dx = to.x() - from.x(), dy = to.y() - from.y();
        boolean hit = caster.ray(shape, from, dx, dy, this);
        if (hit) {
            setPoint(from.x() + fraction * dx, from.y() + fraction * dy, 0);
        }
        return hit;
    }

    public boolean sweep(Core2D a, Vec2 motionA, Core2D b, Vec2 motionB) {
        return !PairOrder2D.isSwapped(a, b)
                ? caster.sweep(a, motionA, b, motionB, 0, this)
                : caster.sweep(b, motionB, a, motionA, 1, this);
    }
}
