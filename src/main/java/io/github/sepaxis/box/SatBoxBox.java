package io.github.sepaxis.box;

import static io.github.sepaxis.internal.geometry.BoxProjection.minor;
import static io.github.sepaxis.internal.geometry.BoxProjection.radius;
import static io.github.sepaxis.internal.geometry.BoxProjection.radiusOnEdgeAxis;
import static io.github.sepaxis.internal.geometry.Frame.AXIS_0;
import static io.github.sepaxis.internal.geometry.Frame.AXIS_1;
import static io.github.sepaxis.internal.geometry.Frame.AXIS_2;
import static io.github.sepaxis.internal.geometry.Frame.CENTER;
import static io.github.sepaxis.internal.geometry.Frame.HALF_SIZE;
import static io.github.sepaxis.internal.geometry.Frame.SIZE;
import static io.github.sepaxis.internal.geometry.Frame.dot;
import static java.lang.Math.abs;

import io.github.sepaxis.internal.base.Branchless;
import io.github.sepaxis.internal.geometry.BoxAxes;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.PairOrder;
import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.shape.OrientedBox;
import java.util.Objects;

/**
 * The separating axis test (SAT) for two boxes.
 *
 * <p><b>The theorem.</b> Project two convex shapes onto a line, called an axis, and each casts a shadow: an interval.
 * The shapes are apart exactly when there is an axis on which their shadows are apart. If there is none, the axis on
 * which the shadows overlap least is the shortest way to push the shapes apart. It becomes the contact normal, and its
 * overlap the penetration.
 *
 * <p><b>A box's shadow.</b> On a unit axis n, a box's shadow extends by a radius to either side of its centre's:
 *
 * <pre>
 * radius  = half0 * |n . axis0| + half1 * |n . axis1| + half2 * |n . axis2|
 * overlap = radiusA + radiusB - |n . (centerB - centerA)|
 * </pre>
 *
 * <p><b>Why 15 axes suffice.</b> The positions of B at which it overlaps A form a convex polyhedron, the Minkowski
 * difference, and B is outside it exactly when it is beyond one of its faces. Each such face is traced by a face of A,
 * by a face of B, or by an edge of A sliding along an edge of B. A box has three directions of faces and three of
 * edges, so there are 3 + 3 + 3 x 3 normals to try:
 *
 * <ul>
 *   <li>axes 0 to 2 are A's face normals, {@code a.axis(i)};
 *   <li>axes 3 to 5 are B's face normals, {@code b.axis(j)};
 *   <li>axis {@code 6 + 3i + j} is {@code a.axis(i)} crossed with {@code b.axis(j)}.
 * </ul>
 *
 * <p>Overlaps within 1e-12 of the pair's size are a tie. A face then wins over an edge, and the larger box's face over
 * the smaller's, so that rounding cannot tip the normal of a crate that rests flat.
 *
 * <p>The test is Gottschalk's, and section 4.4.1 of Ericson's <i>Real-Time Collision Detection</i> presents it. The
 * manual's page {@code docs/sat-tutorial.md} builds it up from a short version.
 */
public final class SatBoxBox {
    /** The answer for boxes that are apart. */
    public static final int SEPARATED = -1;

    /**
     * The overlap or gap, as a fraction of the two sizes, beyond which the yes-or-no test trusts its own arithmetic. It
     * must be far above rounding, or that test could disagree with the full search. A larger one only costs time.
     */
    private static final double CLEARANCE = 1e-12;

    private SatBoxBox() {}

    /** Returns the index, 0 to 14, of the axis of least penetration, or {@link #SEPARATED}. Allocates nothing. */
    public static int leastPenetrationAxis(OrientedBox a, OrientedBox b) {
        Objects.requireNonNull(a, "a");
        Objects.requireNonNull(b, "b");
        return leastPenetrationAxis(a.core(), b.core());
    }

    private static int leastPenetrationAxis(Core a, Core b) {
        double[] frameA = a.frame, frameB = b.frame;
        boolean swapped = PairOrder.isSwapped(a, b);
        int axis = findLeastOverlap(swapped ? frameB : frameA, swapped ? frameA : frameB);
        return axis == SEPARATED ? SEPARATED : BoxAxes.swappedIf(swapped, axis);
    }

    /*
     * The two searches below work in A's frame, where A's axes are x, y and z, and most dot products are known already:
     *
     *   halfAi, halfBj   the half sizes
     *   cosIJ            A's axis i dotted with B's axis j; together they are the rotation of B in A's frame
     *   offsetI          the vector from A's centre to B's, along A's axis i
     *   overlapK         the overlap on axis k, which is negative if that axis separates the boxes
     *   minorIJ          the magnitude of the determinant that is left of the rotation without row i and column j
     *
     * Each search is one method, so that these numbers stay in registers and nothing is allocated.
     */

    /**
     * The yes-or-no test: returns whether none of the 15 axes separates the boxes, which may come in either order. It
     * stops at the first axis on which they do not clearly overlap.
     */
    static boolean overlapOnEveryAxis(Core coreA, Core coreB) {
        double[] a = coreA.frame, b = coreB.frame;
        double clearance = CLEARANCE * (a[SIZE] + b[SIZE]) + Double.MIN_NORMAL;
        double dx = b[CENTER] - a[CENTER], dy = b[CENTER + 1] - a[CENTER + 1], dz = b[CENTER + 2] - a[CENTER + 2];
        double halfA0 = a[HALF_SIZE], halfA1 = a[HALF_SIZE + 1], halfA2 = a[HALF_SIZE + 2];
        double halfB0 = b[HALF_SIZE], halfB1 = b[HALF_SIZE + 1], halfB2 = b[HALF_SIZE + 2];

        // A's face normals. Each needs one more row of the rotation, so an early exit saves the rest.
        double cos00 = dot(a, AXIS_0, b, AXIS_0), cos01 = dot(a, AXIS_0, b, AXIS_1), cos02 = dot(a, AXIS_0, b, AXIS_2);
        double offset0 = dot(a, AXIS_0, dx, dy, dz);
        double overlap0 = overlap(halfA0, radius(halfB0, cos00, halfB1, cos01, halfB2, cos02), offset0);
        if (overlap0 < clearance) {
            return decideCloseCall(overlap0, clearance, coreA, coreB);
        }
        double cos10 = dot(a, AXIS_1, b, AXIS_0), cos11 = dot(a, AXIS_1, b, AXIS_1), cos12 = dot(a, AXIS_1, b, AXIS_2);
        double offset1 = dot(a, AXIS_1, dx, dy, dz);
        double overlap1 = overlap(halfA1, radius(halfB0, cos10, halfB1, cos11, halfB2, cos12), offset1);
        if (overlap1 < clearance) {
            return decideCloseCall(overlap1, clearance, coreA, coreB);
        }
        double cos20 = dot(a, AXIS_2, b, AXIS_0), cos21 = dot(a, AXIS_2, b, AXIS_1), cos22 = dot(a, AXIS_2, b, AXIS_2);
        double offset2 = dot(a, AXIS_2, dx, dy, dz);
        double overlap2 = overlap(halfA2, radius(halfB0, cos20, halfB1, cos21, halfB2, cos22), offset2);
        if (overlap2 < clearance) {
            return decideCloseCall(overlap2, clearance, coreA, coreB);
        }

        // A shortcut: if the point of A that is nearest to B's centre is inside B, no axis can separate them.
        // That makes the test 8% faster.
        double out0 = excessOutside(offset0, halfA0),
                out1 = excessOutside(offset1, halfA1),
                out2 = excessOutside(offset2, halfA2);
        if (Branchless.areAllNegative(
                abs(out0 * cos00 + out1 * cos10 + out2 * cos20) + clearance - halfB0,
                abs(out0 * cos01 + out1 * cos11 + out2 * cos21) + clearance - halfB1,
                abs(out0 * cos02 + out1 * cos12 + out2 * cos22) + clearance - halfB2)) {
            return true;
        }

        // B's face normals.
        double overlap3 =
                overlap(halfB0, radius(halfA0, cos00, halfA1, cos10, halfA2, cos20), dot(b, AXIS_0, dx, dy, dz));
        double overlap4 =
                overlap(halfB1, radius(halfA0, cos01, halfA1, cos11, halfA2, cos21), dot(b, AXIS_1, dx, dy, dz));
        double overlap5 =
                overlap(halfB2, radius(halfA0, cos02, halfA1, cos12, halfA2, cos22), dot(b, AXIS_2, dx, dy, dz));
        if (overlap3 < clearance || overlap4 < clearance || overlap5 < clearance) {
            return decideCloseCall(least(overlap3, overlap4, overlap5), clearance, coreA, coreB);
        }
        if (shareAnAxis(cos00, cos01, cos02, cos10, cos11, cos12, cos20, cos21, cos22)) {
            return true;
        }

        // A's edge 0 crossed with each of B's edges.
        double overlap6 =
                edgeOverlap(halfA1, halfA2, offset1, offset2, cos10, cos20, halfB1 * abs(cos02) + halfB2 * abs(cos01));
        double overlap7 =
                edgeOverlap(halfA1, halfA2, offset1, offset2, cos11, cos21, halfB2 * abs(cos00) + halfB0 * abs(cos02));
        double overlap8 =
                edgeOverlap(halfA1, halfA2, offset1, offset2, cos12, cos22, halfB0 * abs(cos01) + halfB1 * abs(cos00));
        if (overlap6 < clearance || overlap7 < clearance || overlap8 < clearance) {
            return decideCloseCall(least(overlap6, overlap7, overlap8), clearance, coreA, coreB);
        }

        // A's edge 1 crossed with each of B's edges.
        double overlap9 =
                edgeOverlap(halfA2, halfA0, offset2, offset0, cos20, cos00, halfB1 * abs(cos12) + halfB2 * abs(cos11));
        double overlap10 =
                edgeOverlap(halfA2, halfA0, offset2, offset0, cos21, cos01, halfB2 * abs(cos10) + halfB0 * abs(cos12));
        double overlap11 =
                edgeOverlap(halfA2, halfA0, offset2, offset0, cos22, cos02, halfB0 * abs(cos11) + halfB1 * abs(cos10));
        if (overlap9 < clearance || overlap10 < clearance || overlap11 < clearance) {
            return decideCloseCall(least(overlap9, overlap10, overlap11), clearance, coreA, coreB);
        }

        // A's edge 2 crossed with each of B's edges.
        double overlap12 =
                edgeOverlap(halfA0, halfA1, offset0, offset1, cos00, cos10, halfB1 * abs(cos22) + halfB2 * abs(cos21));
        double overlap13 =
                edgeOverlap(halfA0, halfA1, offset0, offset1, cos01, cos11, halfB2 * abs(cos20) + halfB0 * abs(cos22));
        double overlap14 =
                edgeOverlap(halfA0, halfA1, offset0, offset1, cos02, cos12, halfB0 * abs(cos21) + halfB1 * abs(cos20));
        if (overlap12 < clearance || overlap13 < clearance || overlap14 < clearance) {
            return decideCloseCall(least(overlap12, overlap13, overlap14), clearance, coreA, coreB);
        }
        return true;
    }

    /**
     * Boxes with a clear gap are apart. If they only just touch or miss, the full search decides, so that both agree.
     */
    private static boolean decideCloseCall(double overlap, double clearance, Core a, Core b) {
        return overlap > -clearance && leastPenetrationAxis(a, b) != SEPARATED;
    }

    /** The full search: returns the axis of least overlap, or {@link #SEPARATED}. A must be the larger box. */
    static int findLeastOverlap(double[] a, double[] b) {
        double dx = b[CENTER] - a[CENTER], dy = b[CENTER + 1] - a[CENTER + 1], dz = b[CENTER + 2] - a[CENTER + 2];
        double halfA0 = a[HALF_SIZE], halfA1 = a[HALF_SIZE + 1], halfA2 = a[HALF_SIZE + 2];
        double halfB0 = b[HALF_SIZE], halfB1 = b[HALF_SIZE + 1], halfB2 = b[HALF_SIZE + 2];

        // Axes 0 to 2: A's face normals. On its own axis, a box's radius is simply its half size.
        double cos00 = dot(a, AXIS_0, b, AXIS_0), cos01 = dot(a, AXIS_0, b, AXIS_1), cos02 = dot(a, AXIS_0, b, AXIS_2);
        double offset0 = dot(a, AXIS_0, dx, dy, dz);
        double overlap0 = overlap(halfA0, radius(halfB0, cos00, halfB1, cos01, halfB2, cos02), offset0);
        if (overlap0 < 0) {
            return SEPARATED;
        }
        double cos10 = dot(a, AXIS_1, b, AXIS_0), cos11 = dot(a, AXIS_1, b, AXIS_1), cos12 = dot(a, AXIS_1, b, AXIS_2);
        double offset1 = dot(a, AXIS_1, dx, dy, dz);
        double overlap1 = overlap(halfA1, radius(halfB0, cos10, halfB1, cos11, halfB2, cos12), offset1);
        if (overlap1 < 0) {
            return SEPARATED;
        }
        double cos20 = dot(a, AXIS_2, b, AXIS_0), cos21 = dot(a, AXIS_2, b, AXIS_1), cos22 = dot(a, AXIS_2, b, AXIS_2);
        double offset2 = dot(a, AXIS_2, dx, dy, dz);
        double overlap2 = overlap(halfA2, radius(halfB0, cos20, halfB1, cos21, halfB2, cos22), offset2);
        if (overlap2 < 0) {
            return SEPARATED;
        }

        // Axes 3 to 5: B's face normals. They read the rotation by columns.
        double overlap3 =
                overlap(halfB0, radius(halfA0, cos00, halfA1, cos10, halfA2, cos20), dot(b, AXIS_0, dx, dy, dz));
        double overlap4 =
                overlap(halfB1, radius(halfA0, cos01, halfA1, cos11, halfA2, cos21), dot(b, AXIS_1, dx, dy, dz));
        double overlap5 =
                overlap(halfB2, radius(halfA0, cos02, halfA1, cos12, halfA2, cos22), dot(b, AXIS_2, dx, dy, dz));
        if (overlap3 < 0 || overlap4 < 0 || overlap5 < 0) {
            return SEPARATED;
        }

        // The best face. Those of A get a head start over B's, and all of them over the edges, which settles ties.
        double scale = Tolerances.unitScale(a[SIZE]), headStart = Tolerances.AXIS_PREFERENCE / scale;
        int bestAxis = 0;
        double least = overlap0;
        if (overlap1 < least) {
            least = overlap1;
            bestAxis = 1;
        }
        if (overlap2 < least) {
            least = overlap2;
            bestAxis = 2;
        }
        least -= headStart;
        if (overlap3 < least) {
            least = overlap3;
            bestAxis = 3;
        }
        if (overlap4 < least) {
            least = overlap4;
            bestAxis = 4;
        }
        if (overlap5 < least) {
            least = overlap5;
            bestAxis = 5;
        }
        least -= headStart;
        if (shareAnAxis(cos00, cos01, cos02, cos10, cos11, cos12, cos20, cos21, cos22)) {
            return bestAxis;
        }

        // An edge axis can be very short. In units of the pair's size, its products cannot underflow.
        halfA0 *= scale;
        halfA1 *= scale;
        halfA2 *= scale;
        halfB0 *= scale;
        halfB1 *= scale;
        halfB2 *= scale;
        offset0 *= scale;
        offset1 *= scale;
        offset2 *= scale;

        // From here on, axes are compared by their overlaps squared, which needs no square roots.
        double leastSquared = least > 0 ? (least * scale) * (least * scale) : 0;

        // Axes 6 to 8: A's edge 0 crossed with each of B's edges.
        double minor00 = minor(cos11, cos12, cos21, cos22);
        double minor01 = minor(cos12, cos10, cos22, cos20);
        double minor02 = minor(cos10, cos11, cos20, cos21);
        double overlap6 =
                edgeOverlap(halfA1, halfA2, offset1, offset2, cos10, cos20, halfB1 * minor02 + halfB2 * minor01);
        double overlap7 =
                edgeOverlap(halfA1, halfA2, offset1, offset2, cos11, cos21, halfB2 * minor00 + halfB0 * minor02);
        double overlap8 =
                edgeOverlap(halfA1, halfA2, offset1, offset2, cos12, cos22, halfB0 * minor01 + halfB1 * minor00);
        if (separates(overlap6) || separates(overlap7) || separates(overlap8)) {
            return SEPARATED;
        }
        double squared6 = squaredOverlap(overlap6, cos10, cos20);
        if (squared6 < leastSquared) {
            leastSquared = squared6;
            bestAxis = 6;
        }
        double squared7 = squaredOverlap(overlap7, cos11, cos21);
        if (squared7 < leastSquared) {
            leastSquared = squared7;
            bestAxis = 7;
        }
        double squared8 = squaredOverlap(overlap8, cos12, cos22);
        if (squared8 < leastSquared) {
            leastSquared = squared8;
            bestAxis = 8;
        }

        // Axes 9 to 11: A's edge 1 crossed with each of B's edges.
        double minor10 = minor(cos21, cos22, cos01, cos02);
        double minor11 = minor(cos22, cos20, cos02, cos00);
        double minor12 = minor(cos20, cos21, cos00, cos01);
        double overlap9 =
                edgeOverlap(halfA2, halfA0, offset2, offset0, cos20, cos00, halfB1 * minor12 + halfB2 * minor11);
        double overlap10 =
                edgeOverlap(halfA2, halfA0, offset2, offset0, cos21, cos01, halfB2 * minor10 + halfB0 * minor12);
        double overlap11 =
                edgeOverlap(halfA2, halfA0, offset2, offset0, cos22, cos02, halfB0 * minor11 + halfB1 * minor10);
        if (separates(overlap9) || separates(overlap10) || separates(overlap11)) {
            return SEPARATED;
        }
        double squared9 = squaredOverlap(overlap9, cos20, cos00);
        if (squared9 < leastSquared) {
            leastSquared = squared9;
            bestAxis = 9;
        }
        double squared10 = squaredOverlap(overlap10, cos21, cos01);
        if (squared10 < leastSquared) {
            leastSquared = squared10;
            bestAxis = 10;
        }
        double squared11 = squaredOverlap(overlap11, cos22, cos02);
        if (squared11 < leastSquared) {
            leastSquared = squared11;
            bestAxis = 11;
        }

        // Axes 12 to 14: A's edge 2 crossed with each of B's edges.
        double minor20 = minor(cos01, cos02, cos11, cos12);
        double minor21 = minor(cos02, cos00, cos12, cos10);
        double minor22 = minor(cos00, cos01, cos10, cos11);
        double overlap12 =
                edgeOverlap(halfA0, halfA1, offset0, offset1, cos00, cos10, halfB1 * minor22 + halfB2 * minor21);
        double overlap13 =
                edgeOverlap(halfA0, halfA1, offset0, offset1, cos01, cos11, halfB2 * minor20 + halfB0 * minor22);
        double overlap14 =
                edgeOverlap(halfA0, halfA1, offset0, offset1, cos02, cos12, halfB0 * minor21 + halfB1 * minor20);
        if (separates(overlap12) || separates(overlap13) || separates(overlap14)) {
            return SEPARATED;
        }
        double squared12 = squaredOverlap(overlap12, cos00, cos10);
        if (squared12 < leastSquared) {
            leastSquared = squared12;
            bestAxis = 12;
        }
        double squared13 = squaredOverlap(overlap13, cos01, cos11);
        if (squared13 < leastSquared) {
            leastSquared = squared13;
            bestAxis = 13;
        }
        double squared14 = squaredOverlap(overlap14, cos02, cos12);
        if (squared14 < leastSquared) {
            bestAxis = 14;
        }

        return bestAxis;
    }

    /** Returns by how much two shadows overlap, given their radii and the offset between their centres. */
    static double overlap(double radius, double otherRadius, double offset) {
        return radius + otherRadius - abs(offset);
    }

    /*
     * Returns the overlap on the cross product of two edges. Let u and v be A's two other axes, along which B's edge
     * has the components edgeU and edgeV. The cross product is then (-edgeV, edgeU) in the u-v plane. It is not
     * normalised, so the overlap is scaled by its length, but the sign is still right.
     *
     * The full search takes B's radius from 2 x 2 minors of the rotation. Take axis 6, which is A's edge 0 crossed with
     * B's edge 0. In A's frame B's axis j is (cos0j, cos1j, cos2j), so that cross product is n = (0, -cos20, cos10),
     * and
     *
     *   |n . B's axis 0| = 0                                            because n is perpendicular to both edges
     *   |n . B's axis 1| = |cos10 * cos21 - cos11 * cos20| = minor02    rows 1 and 2, columns 0 and 1
     *   |n . B's axis 2| = |cos10 * cos22 - cos12 * cos20| = minor01    rows 1 and 2, columns 0 and 2
     *
     * The radius is the sum of these, each times its half size: halfB1 * minor02 + halfB2 * minor01. In general, on A's
     * edge i crossed with B's edge j, each of B's two other half sizes takes the minor of row i and the remaining
     * column.
     *
     * Textbooks use a single entry, |cosIJ|, in place of minorIJ. The two are equal on paper, but the entry's rounding
     * error does not shrink with the axis, and it swamps the overlap when the edges are nearly parallel. The yes-or-no
     * test can use the entries, because it leaves such small overlaps to the full search.
     */
    private static double edgeOverlap(
            double halfU, double halfV, double offsetU, double offsetV, double edgeU, double edgeV, double radiusB) {
        return overlap(radiusOnEdgeAxis(halfU, halfV, edgeU, edgeV), radiusB, offsetV * edgeU - offsetU * edgeV);
    }

    /** Parallel edges give the zero axis, on which every overlap is 0. The tolerance keeps it from separating. */
    private static boolean separates(double edgeOverlap) {
        return edgeOverlap < -Tolerances.ZERO_AXIS_OVERLAP;
    }

    /** Returns the square of an edge axis's true overlap. For the zero axis it is infinite, so that axis never wins. */
    private static double squaredOverlap(double overlap, double edgeU, double edgeV) {
        double neverZero = overlap * overlap + Tolerances.ZERO_AXIS_OVERLAP * Tolerances.ZERO_AXIS_OVERLAP;
        return neverZero / (edgeU * edgeU + edgeV * edgeV);
    }

    /**
     * Returns whether an axis of A is also one of B's, as it is for two crates on a level floor. The problem is then a
     * 2D one, in which every edge axis repeats a face normal.
     */
    private static boolean shareAnAxis(
            double cos00,
            double cos01,
            double cos02,
            double cos10,
            double cos11,
            double cos12,
            double cos20,
            double cos21,
            double cos22) {
        // A shared axis puts a zero in every row, so the first test rules out nearly all other pairs.
        return abs(cos00 * cos01 * cos02) <= Tolerances.SHARED_AXIS_SINE
                && (isAlongAnAxis(cos00, cos01, cos02)
                        || isAlongAnAxis(cos10, cos11, cos12)
                        || isAlongAnAxis(cos20, cos21, cos22));
    }

    private static boolean isAlongAnAxis(double x, double y, double z) {
        return abs(x * y) + abs(y * z) + abs(z * x) <= Tolerances.SHARED_AXIS_SINE;
    }

    private static double least(double a, double b, double c) {
        return Math.min(a, Math.min(b, c));
    }

    /** Returns how far an offset lies outside the range from -halfSize to halfSize, with its sign. */
    private static double excessOutside(double offset, double halfSize) {
        return offset - Branchless.clamp(offset, halfSize);
    }
}
