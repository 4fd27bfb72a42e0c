package io.github.sepaxis.internal.solid;

import static io.github.sepaxis.internal.geometry.Frame.AXIS_0;
import static io.github.sepaxis.internal.geometry.Frame.AXIS_1;
import static io.github.sepaxis.internal.geometry.Frame.AXIS_2;
import static io.github.sepaxis.internal.geometry.Frame.CENTER;
import static io.github.sepaxis.internal.geometry.Frame.dot;
import static java.lang.Math.abs;

import io.github.sepaxis.internal.base.Branchless;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.CoreKind;
import io.github.sepaxis.internal.geometry.PairOrder;
import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.internal.result.ContactResult;

/**
 * Closed forms for spheres and capsules, against each other and against boxes. They need no iteration and no scratch
 * memory.
 *
 * <p>A capsule's core is a box without width or height, so three routines serve all five pairs: two points, a point
 * and a box ({@link PointBox}), and a segment and a box ({@link SegmentBox}).
 */
public final class RoundPairs {
    /**
     * Spheres are apart whatever the rounding if their squared distance is this many times that at which they touch.
     */
    private static final double CLEARLY_APART = 1 + 1e-14;

    private RoundPairs() {}

    /** Returns whether there is a closed form for this pair: neither is a hull, and they are not both boxes. */
    public static boolean supports(Core a, Core b) {
        return !a.isHull() && !b.isHull() && !(a.isBox() && b.isBox());
    }

    /**
     * Returns whether the shapes are within the margin of each other when B is moved by the shift, and if so fills
     * {@code out}. Where they lie flat on each other, the witness point is in the middle of what they share.
     */
    public static boolean separate(
            Core a, Core b, double shiftX, double shiftY, double shiftZ, double margin, Separation out) {
        double dx = b.frame[CENTER] - a.frame[CENTER] + shiftX;
        double dy = b.frame[CENTER + 1] - a.frame[CENTER + 1] + shiftY;
        double dz = b.frame[CENTER + 2] - a.frame[CENTER + 2] + shiftZ;
        double radii = a.radius + b.radius;
        if (a.kind == CoreKind.POINT && b.kind == CoreKind.POINT) {
            return separatePoints(dx, dy, dz, radii, margin, out);
        }
        // The core with more dimensions is treated as the box.
        boolean boxIsB = b.isBox() || a.kind == CoreKind.POINT;
        Core box = boxIsB ? b : a, other = boxIsB ? a : b;
        double towardsOther = Branchless.minusOneIf(boxIsB);
        double x = towardsOther * dot(box.frame, AXIS_0, dx, dy, dz);
        double y = towardsOther * dot(box.frame, AXIS_1, dx, dy, dz);
        double z = towardsOther * dot(box.frame, AXIS_2, dx, dy, dz);
        return other.kind == CoreKind.POINT
                ? PointBox.separate(box.frame, x, y, z, radii, margin, boxIsB, out)
                : SegmentBox.separate(box.frame, other.frame, x, y, z, radii, margin, boxIsB, out);
    }

    /**
     * Finds the contact of two spheres, in either order, with the same bits as {@link #separate} leads to. It repeats
     * that arithmetic because, for a pair this simple, the general path's ordering and copying are much of the time.
     */
    public static boolean collideSpheres(Core a, Core b, ContactResult out) {
        double dx = b.frame[CENTER] - a.frame[CENTER];
        double dy = b.frame[CENTER + 1] - a.frame[CENTER + 1];
        double dz = b.frame[CENTER + 2] - a.frame[CENTER + 2];
        double radii = a.radius + b.radius;
        if (dx * dx + dy * dy + dz * dz > CLEARLY_APART * radii * radii + Double.MIN_NORMAL) {
            return false;
        }
        double scale = Tolerances.unitScale(abs(dx) + abs(dy) + abs(dz));
        double x = dx * scale, y = dy * scale, z = dz * scale;
        double length = Math.sqrt(x * x + y * y + z * z);
        double penetration = radii - length / scale;
        if (penetration < 0) {
            return false;
        }

        // The point is measured from the sphere that comes first in canonical order, so that both orders round alike.
        boolean swapped = PairOrder.isSwapped(a, b);
        Core first = swapped ? b : a;
        double outwards = Branchless.minusOneIf(swapped);
        double nx = outwards, ny = 0, nz = 0;
        if (length > 0) {
            nx = x / length;
            ny = y / length;
            nz = z / length;
        }
        double toMidway = outwards * (first.radius - penetration / 2);
        double[] frame = first.frame;
        out.setNormal(nx, ny, nz);
        out.setPoint(
                frame[CENTER] + toMidway * nx, frame[CENTER + 1] + toMidway * ny, frame[CENTER + 2] + toMidway * nz);
        out.penetration = penetration;
        return true;
    }

    private static boolean separatePoints(
            double dx, double dy, double dz, double radii, double margin, Separation out) {
        double scale = Tolerances.unitScale(abs(dx) + abs(dy) + abs(dz));
        double x = dx * scale, y = dy * scale, z = dz * scale;
        double length = Math.sqrt(x * x + y * y + z * z);
        double distance = length / scale;
        if (distance > radii + margin) {
            return false;
        }
        if (length == 0) {
            // Every direction separates concentric spheres equally well.
            out.set(1, 0, 0, radii);
        } else {
            out.set(x / length, y / length, z / length, radii - distance);
        }
        out.setWitness(0, 0, 0);
        return true;
    }
}
