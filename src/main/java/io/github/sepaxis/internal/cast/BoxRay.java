package io.github.sepaxis.internal.cast;

import static io.github.sepaxis.internal.base.Branchless.isLess;
import static io.github.sepaxis.internal.geometry.Frame.AXIS_0;
import static io.github.sepaxis.internal.geometry.Frame.AXIS_1;
import static io.github.sepaxis.internal.geometry.Frame.AXIS_2;
import static io.github.sepaxis.internal.geometry.Frame.CENTER;
import static io.github.sepaxis.internal.geometry.Frame.HALF_SIZE;
import static io.github.sepaxis.internal.geometry.Frame.dot;
import static java.lang.Math.abs;

import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.internal.result.HitResult;

/** A ray against a box's three slabs. They are widened by rounding for the verdict, so that a graze hits. */
final class BoxRay {
    /** Keeps a ray that is parallel to a slab, and exactly on its boundary, from giving zero times infinity. */
    private static final double LEAST_SPEED = 1e-300;

    private BoxRay() {}

    /** Sets all of the hit but its point. The ray leads from (x, y, z) by (dx, dy, dz). */
    static boolean cast(double[] box, double x, double y, double z, double dx, double dy, double dz, HitResult out) {
        double ox = x - box[CENTER], oy = y - box[CENTER + 1], oz = z - box[CENTER + 2];
        double reach = abs(x) + abs(y) + abs(z);
        double slack = Tolerances.CAST_CONVERGENCE
                * Tolerances.touch(box[Frame.SIZE], reach + 2 * (abs(ox) + abs(oy) + abs(oz)));
        double d0 = dot(box, AXIS_0, dx, dy, dz), d1 = dot(box, AXIS_1, dx, dy, dz), d2 = dot(box, AXIS_2, dx, dy, dz);
        // How far the ray must go, along each axis, to reach the box's middle.
        double m0 = -Math.copySign(1, d0) * dot(box, AXIS_0, ox, oy, oz);
        double m1 = -Math.copySign(1, d1) * dot(box, AXIS_1, ox, oy, oz);
        double m2 = -Math.copySign(1, d2) * dot(box, AXIS_2, ox, oy, oz);
        double h0 = box[HALF_SIZE] + slack, h1 = box[HALF_SIZE + 1] + slack, h2 = box[HALF_SIZE + 2] + slack;
        double per0 = 1 / (abs(d0) + LEAST_SPEED),
                per1 = 1 / (abs(d1) + LEAST_SPEED),
                per2 = 1 / (abs(d2) + LEAST_SPEED);
        double near0 = (m0 - h0) * per0, near1 = (m1 - h1) * per1, near2 = (m2 - h2) * per2;
        double near = Math.max(near0, Math.max(near1, near2));
        double far = Math.min(Math.min((m0 + h0) * per0, (m1 + h1) * per1), Math.min((m2 + h2) * per2, 1));
        if (near > far || far < 0) {
            return false;
        }
        if (near <= 0) {
            startsWithin(box, ox, oy, oz, dx, dy, dz, Tolerances.touch(box[Frame.SIZE], reach), out);
            return true;
        }
        // No entry is later than the latest, so the one that is not earlier is it.
        int axis = isLess(near0, near) << isLess(near1, near);
        int at = Frame.axis(axis);
        double speed = dot(box, at, dx, dy, dz), side = -Math.copySign(1, speed);
        double fraction = (side * dot(box, at, ox, oy, oz) - box[HALF_SIZE + axis]) / abs(speed);
        out.set(fraction < far ? fraction : far, false, box[at], box[at + 1], box[at + 2], side);
        return true;
    }

    /** Leads out by the nearest face; of a flat box, by the one that looks back along the ray. */
    private static void startsWithin(
            double[] box,
            double ox,
            double oy,
            double oz,
            double dx,
            double dy,
            double dz,
            double touch,
            HitResult out) {
        double least = Double.POSITIVE_INFINITY;
        for (int axis = 0; axis < 3; axis++) {
            int at = Frame.axis(axis);
            double offset = dot(box, at, ox, oy, oz);
            double depth = box[HALF_SIZE + axis] - abs(offset);
            if (depth < least) {
                least = depth;
                double side = Math.copySign(
                        1, (box[HALF_SIZE + axis] > touch && offset != 0) ? offset : -dot(box, at, dx, dy, dz));
                out.set(0, depth > touch, box[at], box[at + 1], box[at + 2], side);
            }
        }
    }
}
