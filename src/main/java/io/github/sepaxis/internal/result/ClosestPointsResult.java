package io.github.sepaxis.internal.result;

import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.solid.ConvexPair;
import io.github.sepaxis.internal.solid.Gjk;
import org.jspecify.annotations.Nullable;

/** The writable side of a closest-points buffer. */
public final class ClosestPointsResult {
    public final MutableVec3 pointA = new MutableVec3(), pointB = new MutableVec3(), normal = new MutableVec3();
    public double distance;

    public final Gjk cores = new Gjk();

    private @Nullable ConvexPair convexPair;

    /** Measures shapes that are apart, in canonical order. The first is the caller's B if {@code swapBit} is 1. */
    public void measure(Core first, Core second, int swapBit) {
        MutableVec3 onFirst = swapBit == 0 ? pointA : pointB, onSecond = swapBit == 0 ? pointB : pointA;
        double width = 0;
        if (cores.measure(first, second, Double.POSITIVE_INFINITY) == Gjk.Outcome.NEAR) {
            width = cores.distance - (first.radius + second.radius);
            normal.set(cores.normalX, cores.normalY, cores.normalZ);
            onFirst.set(
                    cores.pointOfA(first, 0, first.radius * normal.x),
                    cores.pointOfA(first, 1, first.radius * normal.y),
                    cores.pointOfA(first, 2, first.radius * normal.z));
        } else {
            measureAsTouching(first, second, onFirst);
        }
        // Shapes that are apart have a gap above 0, even where rounding would make it less.
        distance = Math.max(Double.MIN_VALUE, width);
        onSecond.set(onFirst).add(normal, width);
        normal.scale(1 - 2 * swapBit);
    }

    /** The separating axes can tell boxes apart by less than the distance routine can. */
    private void measureAsTouching(Core first, Core second, MutableVec3 point) {
        if (convexPair == null) {
            convexPair = new ConvexPair();
        }
        ConvexPair pair = convexPair;
        pair.findNormal(first, second, Double.POSITIVE_INFINITY);
        pair.findPoint(first, second);
        normal.set(pair.normal);
        point.set(pair.point);
    }
}
