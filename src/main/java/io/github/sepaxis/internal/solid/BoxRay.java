package io.github.sepaxis.internal.solid;

import static io.github.sepaxis.internal.geometry.Frame.AXIS_0;
import static io.github.sepaxis.internal.geometry.Frame.AXIS_1;
import static io.github.sepaxis.internal.geometry.Frame.AXIS_2;
import static io.github.sepaxis.internal.geometry.Frame.CENTER;
import static io.github.sepaxis.internal.geometry.Frame.HALF_SIZE;
import static io.github.sepaxis.internal.geometry.Frame.SIZE;
import static io.github.sepaxis.internal.geometry.Frame.dot;
import static java.lang.Math.abs;
import static java.lang.Math.copySign;

import io.github.sepaxis.internal.base.Branchless;
import io.github.sepaxis.internal.cast.CastTolerances;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.result.HitResult;

/**
 * Casts a ray against a box with the slab test (Ericson, Real-Time Collision Detection, 5.3.3).
 *
 * <p>A box is the intersection of three slabs, each the space between two opposite faces. The ray is inside each slab
 * for one interval of time, so it is inside the box from the latest entry to the earliest exit. The slabs are widened
 * by a margin to decide whether the ray hits, so that a graze does. The fraction is then taken from the true face.
 */
public final class BoxRay {
    /**
     * Added to each speed, so that a ray which runs exactly along a slab's boundary does not multiply zero by infinity.
     * Its reciprocal must be finite, and it changes the result of rays that are not much longer than itself.
     */
    private static final double MIN_SPEED = 1e-300;

    private BoxRay() {}

    /** Returns whether the ray from (x, y, z) along (dx, dy, dz) hits, and if so sets the time and the normal. */
    public static boolean cast(
            double[] box, double x, double y, double z, double dx, double dy, double dz, HitResult out) {
        double offsetX = x - box[CENTER], offsetY = y - box[CENTER + 1], offsetZ = z - box[CENTER + 2];
        double fromOrigin = abs(x) + abs(y) + abs(z);
        double margin = CastTolerances.rayMargin(box[SIZE], fromOrigin, abs(offsetX) + abs(offsetY) + abs(offsetZ));

        // Along each of the box's axes: the ray's speed, and how far ahead of the ray's start the box's centre lies.
        double speed0 = dot(box, AXIS_0, dx, dy, dz);
        double speed1 = dot(box, AXIS_1, dx, dy, dz);
        double speed2 = dot(box, AXIS_2, dx, dy, dz);
        double ahead0 = -copySign(1, speed0) * dot(box, AXIS_0, offsetX, offsetY, offsetZ);
        double ahead1 = -copySign(1, speed1) * dot(box, AXIS_1, offsetX, offsetY, offsetZ);
        double ahead2 = -copySign(1, speed2) * dot(box, AXIS_2, offsetX, offsetY, offsetZ);

        // The ray enters a slab half a width before the centre, and leaves it half a width after.
        double half0 = box[HALF_SIZE] + margin, half1 = box[HALF_SIZE + 1] + margin;
        double half2 = box[HALF_SIZE + 2] + margin;
        double inverseSpeed0 = 1 / (abs(speed0) + MIN_SPEED);
        double inverseSpeed1 = 1 / (abs(speed1) + MIN_SPEED);
        double inverseSpeed2 = 1 / (abs(speed2) + MIN_SPEED);
        double entry0 = (ahead0 - half0) * inverseSpeed0, exit0 = (ahead0 + half0) * inverseSpeed0;
        double entry1 = (ahead1 - half1) * inverseSpeed1, exit1 = (ahead1 + half1) * inverseSpeed1;
        double entry2 = (ahead2 - half2) * inverseSpeed2, exit2 = (ahead2 + half2) * inverseSpeed2;
        double entry = Math.max(entry0, Math.max(entry1, entry2));
        double exit = Math.min(Math.min(exit0, exit1), Math.min(exit2, 1));
        if (entry > exit || exit < 0) {
            return false;
        }
        if (entry <= 0) {
            hitAtStart(box, offsetX, offsetY, offsetZ, dx, dy, dz, CastTolerances.touching(box[SIZE], fromOrigin), out);
            return true;
        }

        int slab = Branchless.indexOfGreatest(entry0, entry1, entry2), axis = Frame.axis(slab);
        double speed = dot(box, axis, dx, dy, dz), side = -copySign(1, speed);
        double fraction = (side * dot(box, axis, offsetX, offsetY, offsetZ) - box[HALF_SIZE + slab]) / abs(speed);
        // A grazing ray may leave the widened box before it reaches the true face.
        out.setTime(fraction < exit ? fraction : exit, false);
        out.setNormal(side * box[axis], side * box[axis + 1], side * box[axis + 2]);
        return true;
    }

    /** A ray that starts in or on the box gets the nearest face's normal. If two tie, it gets the one facing it. */
    private static void hitAtStart(
            double[] box,
            double offsetX,
            double offsetY,
            double offsetZ,
            double dx,
            double dy,
            double dz,
            double touching,
            HitResult out) {
        double leastDepth = Double.POSITIVE_INFINITY;
        for (int slab = 0; slab < 3; slab++) {
            int axis = Frame.axis(slab);
            double half = box[HALF_SIZE + slab], offset = dot(box, axis, offsetX, offsetY, offsetZ);
            double depth = half - abs(offset);
            if (depth < leastDepth) {
                leastDepth = depth;
                boolean oppositeFacesTie = half <= touching || offset == 0;
                double side = copySign(1, oppositeFacesTie ? -dot(box, axis, dx, dy, dz) : offset);
                out.setTime(0, depth > touching);
                out.setNormal(side * box[axis], side * box[axis + 1], side * box[axis + 2]);
            }
        }
    }
}
