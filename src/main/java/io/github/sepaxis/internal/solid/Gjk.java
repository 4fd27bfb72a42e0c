package io.github.sepaxis.internal.solid;

import static io.github.sepaxis.internal.geometry.Frame.CENTER;
import static io.github.sepaxis.internal.geometry.Frame.SIZE;

import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.SupportPoint;
import io.github.sepaxis.internal.geometry.Tolerances;

/**
 * The distance between two convex cores, by GJK: the point nearest to the origin among all differences B - A.
 *
 * <p>It stops when no vertex lies beyond the nearest point, not when the distance stops shrinking: between nearly
 * parallel faces a step can shrink it by less than rounding and still lead somewhere.
 */
public final class Gjk {
    /** What {@link #measure} found. */
    public enum Outcome {
        /** The cores overlap, or are too close for the gap to have a direction. */
        TOUCHING,
        /** They are apart by at most the limit, and the fields describe the gap. */
        NEAR,
        /** They are apart by more than the limit. */
        FAR
    }

    /** Only a cycle of rounding errors gets this far, and every simplex on it is as near as can be told. */
    private static final int MAX_STEPS = 200;

    public double distance;

    /** The unit direction from A to B. */
    public double normalX, normalY, normalZ;

    private final SupportPoint supportA = new SupportPoint();
    private final SupportPoint supportB = new SupportPoint();
    private final Simplex simplex = new Simplex();

    /** Returns whether the shapes, with their radii, touch or overlap. */
    public boolean isWithinRadii(Core a, Core b) {
        return measure(a, b, a.radius + b.radius) != Outcome.FAR;
    }

    public Outcome measure(Core a, Core b, double limit) {
        return measure(a, b, 0, 0, 0, limit);
    }

    /** Measures as if B were moved by the shift. */
    public Outcome measure(Core a, Core b, double shiftX, double shiftY, double shiftZ, double limit) {
        double dx = b.frame[CENTER] - a.frame[CENTER] + shiftX;
        double dy = b.frame[CENTER + 1] - a.frame[CENTER + 1] + shiftY;
        double dz = b.frame[CENTER + 2] - a.frame[CENTER + 2] + shiftZ;
        double scale = Tolerances.unitScale(a.frame[SIZE] + b.frame[SIZE] + Math.abs(dx) + Math.abs(dy) + Math.abs(dz));

        simplex.clear();

        // The offset between the centres is only a first direction, and no point of the simplex.
        double vx = dx * scale, vy = dy * scale, vz = dz * scale;
        double length = Math.sqrt(vx * vx + vy * vy + vz * vz);
        for (int step = 0; step < MAX_STEPS; step++) {
            supportA.find(a, vx, vy, vz);
            supportB.find(b, -vx, -vy, -vz);
            double wx = (dx + supportB.x - supportA.x) * scale;
            double wy = (dy + supportB.y - supportA.y) * scale;
            double wz = (dz + supportB.z - supportA.z) * scale;
            // The gap along v, times its length. No gap along any direction exceeds the distance.
            double gap = vx * wx + vy * wy + vz * wz;
            if (gap > (limit * scale + Tolerances.NO_GAP) * length + Double.MIN_NORMAL) {
                return Outcome.FAR;
            }
            if (step > 0 && gap >= (length - Tolerances.NO_PROGRESS) * length) {
                break;
            }
            if (!simplex.add(wx, wy, wz, supportA.x, supportA.y, supportA.z)) {
                break;
            }
            vx = simplex.x;
            vy = simplex.y;
            vz = simplex.z;
            length = Math.sqrt(vx * vx + vy * vy + vz * vz);
            if (simplex.enclosesOrigin() || length <= Tolerances.NO_GAP) {
                return Outcome.TOUCHING;
            }
        }
        distance = length / scale;
        normalX = vx / length;
        normalY = vy / length;
        normalZ = vz / length;
        return distance <= limit ? Outcome.NEAR : Outcome.FAR;
    }

    /** Returns world coordinate 0, 1 or 2 of the closest point of A's core, plus an offset. */
    public double pointOfA(Core a, int coordinate, double offset) {
        return a.frame[CENTER + coordinate] + (simplex.companion(coordinate) + offset);
    }
}
