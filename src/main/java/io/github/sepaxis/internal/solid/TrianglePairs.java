package io.github.sepaxis.internal.solid;

import static io.github.sepaxis.internal.geometry.Frame.CENTER;
import static io.github.sepaxis.internal.geometry.Frame.SIZE;
import static java.lang.Math.max;

import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.internal.geometry.Triangle;
import io.github.sepaxis.internal.result.ContactResult;

/**
 * Closed forms for a triangle against a sphere, a capsule or a box. Either core may be the triangle.
 *
 * <p>{@link TriangleSegment} measures round shapes, and {@link TriangleBox} takes boxes and the segments that cross the
 * triangle. That leaves {@link Gjk} with the cores whose distance lies along none of the separating axes.
 *
 * <p>Wherever the triangle's normal is as good as any other, the result has exactly that normal or its opposite.
 */
public final class TrianglePairs {
    private final TriangleSegment segments = new TriangleSegment();
    private final TriangleBox boxes = new TriangleBox();
    private final TriangleGap found = new TriangleGap();
    private final Gjk gjk;

    TrianglePairs(Gjk gjk) {
        this.gjk = gjk;
    }

    /** Returns whether one core is a triangle, and the other a point, a segment or a box. */
    public static boolean supports(Core a, Core b) {
        return a.isTriangle() ? !b.isHull() : b.isTriangle() && !a.isHull();
    }

    /** Returns exactly what {@link #separate} does without a margin. It may overwrite the scratch. */
    boolean intersects(Core a, Core b, Separation scratch) {
        Core triangle = a.isTriangle() ? a : b, other = a.isTriangle() ? b : a;
        double radii = a.radius + b.radius;
        if (other.isBox() && radii > 0) {
            return separate(a, b, 0, 0, 0, 0, scratch);
        }
        double x = other.frame[CENTER] - triangle.frame[CENTER];
        double y = other.frame[CENTER + 1] - triangle.frame[CENTER + 1];
        double z = other.frame[CENTER + 2] - triangle.frame[CENTER + 2];
        double size = max(a.frame[SIZE], b.frame[SIZE]), limit = radii + Tolerances.NO_GAP * size;
        return other.isBox()
                ? boxes.search(triangle.triangle(), other.frame, x, y, z, size, limit, found)
                : segments.measure(triangle.triangle(), other.frame, x, y, z, size, limit, found)
                        != TriangleSegment.Outcome.FAR;
    }

    /**
     * Returns whether the shapes are within the margin of each other when B is moved by the shift, and if so fills
     * {@code out}. Where they lie flat on each other, the witness point is anywhere in what they share.
     */
    boolean separate(Core a, Core b, double shiftX, double shiftY, double shiftZ, double margin, Separation out) {
        boolean isTriangleA = a.isTriangle();
        Triangle triangle = (isTriangleA ? a : b).triangle();
        Core other = isTriangleA ? b : a;
        double sign = isTriangleA ? 1 : -1;
        double x = sign * (b.frame[CENTER] - a.frame[CENTER] + shiftX);
        double y = sign * (b.frame[CENTER + 1] - a.frame[CENTER + 1] + shiftY);
        double z = sign * (b.frame[CENTER + 2] - a.frame[CENTER + 2] + shiftZ);
        double size = max(a.frame[SIZE], b.frame[SIZE]), radii = a.radius + b.radius;
        double limit = radii + margin + Tolerances.NO_GAP * size;

        if (!other.isBox()) {
            TriangleSegment.Outcome outcome = segments.measure(triangle, other.frame, x, y, z, size, limit, found);
            if (outcome == TriangleSegment.Outcome.FAR) {
                return false;
            }
            if (outcome == TriangleSegment.Outcome.NEAR) {
                storeNormal(sign, radii, out);
                storeWitness(isTriangleA, x, y, z, out);
                return true;
            }
            // It is settled that they are near, and rounding must not change that.
            limit = Double.POSITIVE_INFINITY;
        }
        if (!boxes.search(triangle, other.frame, x, y, z, size, limit, found)) {
            return false;
        }
        storeNormal(sign, radii, out);
        if (boxes.findWitness(triangle, other.frame, x, y, z, size, found)) {
            storeWitness(isTriangleA, x, y, z, out);
            return true;
        }
        // GJK replaces the normal only if it can see the gap too.
        return found.gap <= Tolerances.NO_GAP * size
                || radii + margin == 0
                || gjk.measure(a, b, shiftX, shiftY, shiftZ, limit, out) != Gjk.Outcome.FAR;
    }

    private void storeNormal(double sign, double radii, Separation out) {
        out.set(sign * found.normal.x, sign * found.normal.y, sign * found.normal.z, radii - found.gap);
    }

    /** The other core's centre is at (x, y, z) from the triangle's. */
    private void storeWitness(boolean isTriangleA, double x, double y, double z, Separation out) {
        MutableVec3 witness = found.witness;
        if (isTriangleA) {
            out.setWitness(witness.x, witness.y, witness.z);
        } else {
            witness.addScaled(found.normal, found.gap);
            out.setWitness(witness.x - x, witness.y - y, witness.z - z);
        }
    }

    /** Sets the point of {@code out} to any of the deepest points, given the pair's separation. */
    public static void findDeepestPoint(Core a, Core b, Separation separation, Workspace work, ContactResult out) {
        if (separation.hasWitness) {
            double toMidway = separation.toMidway(a);
            out.setPoint(
                    separation.pointX(a, toMidway), separation.pointY(a, toMidway), separation.pointZ(a, toMidway));
        } else {
            ConvexContactPoint.find(a, b, separation, work, out);
        }
    }
}
