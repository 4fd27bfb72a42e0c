package io.github.sepaxis.internal.solid;

import static io.github.sepaxis.internal.geometry.Frame.CENTER;
import static io.github.sepaxis.internal.geometry.Frame.SIZE;
import static java.lang.Math.abs;

import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.SupportPoint;
import io.github.sepaxis.internal.geometry.Tolerances;

/**
 * The distance between two convex cores, by the algorithm of Gilbert, Johnson and Keerthi (GJK).
 *
 * <p>The differences between all points of B and all points of A form a convex set, and the distance of the cores is
 * that set's distance from the origin. GJK keeps a {@link Simplex} of up to four such differences. Each step asks for
 * the support point in the direction from the simplex's nearest point to the origin, and adds it.
 *
 * <p>It stops when no support point lies beyond the nearest point. The usual test, that the distance has stopped
 * shrinking, stops too early: between nearly parallel faces a step can gain less than the rounding error, and still be
 * needed for the steps after it to make progress.
 */
public final class Gjk {
    /** What {@link #measure} found. */
    public enum Outcome {
        /** The cores overlap, or are too close for their gap to have a direction. Only the witness point is set. */
        TOUCHING,
        /** The cores are apart by at most the limit, and the separation is filled in. */
        NEAR,
        /** The cores are apart by more than the limit. */
        FAR
    }

    /**
     * The search takes this many steps only if rounding makes it cycle. Every simplex in such a cycle is as near to the
     * origin as doubles can tell, so it is safe to stop.
     */
    private static final int MAX_STEPS = 200;

    /** The gain, in units of the pair's extent, at which the search stops. A smaller one is lost in rounding. */
    private static final double NO_PROGRESS = 2e-15;

    private final SupportPoint supportA = new SupportPoint(), supportB = new SupportPoint();
    private final Simplex simplex = new Simplex();

    /** Measures the gap between the cores. The limit does not include their radii, but the penetration does. */
    public Outcome measure(Core a, Core b, double limit, Separation out) {
        return measure(a, b, 0, 0, 0, limit, out);
    }

    /** Measures the gap as if B were moved by the shift. */
    public Outcome measure(Core a, Core b, double shiftX, double shiftY, double shiftZ, double limit, Separation out) {
        double dx = b.frame[CENTER] - a.frame[CENTER] + shiftX;
        double dy = b.frame[CENTER + 1] - a.frame[CENTER + 1] + shiftY;
        double dz = b.frame[CENTER + 2] - a.frame[CENTER + 2] + shiftZ;
        double scale = Tolerances.unitScale(a.frame[SIZE] + b.frame[SIZE] + abs(dx) + abs(dy) + abs(dz));
        simplex.clear();

        // v is the nearest point so far. The offset between the centres only gives the first direction to look in.
        double vx = dx * scale, vy = dy * scale, vz = dz * scale;
        double length = Math.sqrt(vx * vx + vy * vy + vz * vz);
        for (int step = 0; step < MAX_STEPS; step++) {
            // w is the support point of the differences in the direction -v.
            supportA.find(a, vx, vy, vz);
            supportB.find(b, -vx, -vy, -vz);
            double wx = (dx + supportB.x - supportA.x) * scale;
            double wy = (dy + supportB.y - supportA.y) * scale;
            double wz = (dz + supportB.z - supportA.z) * scale;

            // This is the gap on the axis v, times v's length. The distance is at least the gap on any axis.
            double gap = vx * wx + vy * wy + vz * wz;
            if (gap > (limit * scale + Tolerances.NO_GAP) * length + Double.MIN_NORMAL) {
                return Outcome.FAR;
            }
            if (step > 0 && gap >= (length - NO_PROGRESS) * length) {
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
                simplex.storeWitness(out);
                return Outcome.TOUCHING;
            }
        }
        double distance = length / scale;
        if (!(distance <= limit)) {
            return Outcome.FAR;
        }
        out.set(vx / length, vy / length, vz / length, a.radius + b.radius - distance);
        simplex.storeWitness(out);
        return Outcome.NEAR;
    }
}
