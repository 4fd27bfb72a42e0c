package io.github.sepaxis.box;

import static io.github.sepaxis.box.AxisRank.least;
import static io.github.sepaxis.box.AxisRank.rank;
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
import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.shape.OrientedBox;

/**
 * Searches the 15 axes that can separate two boxes for the one on which they overlap least.
 *
 * <p>Axes 0-2 are A's face normals, 3-5 are B's, and {@code 6 + 3i + j} is {@code a.axis(i)} crossed with {@code
 * b.axis(j)}. Within 1e-12 of the pair's size, faces win over edges and the larger box's faces over the smaller's.
 */
public final class SatBoxBox {
    /** The answer for boxes that are apart. */
    public static final int SEPARATED = -1;

    private SatBoxBox() {}

    /** Returns the index, 0 to 14, of the axis of least penetration, or {@link #SEPARATED}. Allocates nothing. */
    public static int leastPenetrationAxis(OrientedBox a, OrientedBox b) {
        double[] frameA = a.core().frame;
        double[] frameB = b.core().frame;
        int swap = Core.swapBit(a.core(), b.core());
        int axis = search(swap == 0 ? frameA : frameB, swap == 0 ? frameB : frameA, true);
        return axis == SEPARATED ? SEPARATED : BoxAxes.swappedIf(swap, axis);
    }

    /** Returns whether no axis separates the boxes, without finding out which is least. */
    static boolean overlapOnEveryAxis(OrientedBox a, OrientedBox b) {
        double[] frameA = a.core().frame;
        double[] frameB = b.core().frame;
        int swap = Core.swapBit(a.core(), b.core());
        return search(swap == 0 ? frameA : frameB, swap == 0 ? frameB : frameA, false) != SEPARATED;
    }

    /*
     * rij   A's axis i dotted with B's axis j: the rotation of B in A's frame
     * ti    the offset from A to B along A's axis i
     * ai bj half sizes
     * fk    the overlap on face axis k
     *
     * One method, because its thirty numbers stay in registers and on the stack; any split needs scratch memory.
     */
    static int search(double[] a, double[] b, boolean findLeast) {
        double dx = b[CENTER] - a[CENTER], dy = b[CENTER + 1] - a[CENTER + 1], dz = b[CENTER + 2] - a[CENTER + 2];
        double a0 = a[HALF_SIZE], a1 = a[HALF_SIZE + 1], a2 = a[HALF_SIZE + 2];
        double b0 = b[HALF_SIZE], b1 = b[HALF_SIZE + 1], b2 = b[HALF_SIZE + 2];

        double r00 = dot(a, AXIS_0, b, AXIS_0), r01 = dot(a, AXIS_0, b, AXIS_1), r02 = dot(a, AXIS_0, b, AXIS_2);
        double t0 = dot(a, AXIS_0, dx, dy, dz);
        double f0 = overlapOnFaceAxis(a0, t0, b0, r00, b1, r01, b2, r02);
        if (f0 < 0) {
            return SEPARATED;
        }
        double r10 = dot(a, AXIS_1, b, AXIS_0), r11 = dot(a, AXIS_1, b, AXIS_1), r12 = dot(a, AXIS_1, b, AXIS_2);
        double t1 = dot(a, AXIS_1, dx, dy, dz);
        double f1 = overlapOnFaceAxis(a1, t1, b0, r10, b1, r11, b2, r12);
        if (f1 < 0) {
            return SEPARATED;
        }
        double r20 = dot(a, AXIS_2, b, AXIS_0), r21 = dot(a, AXIS_2, b, AXIS_1), r22 = dot(a, AXIS_2, b, AXIS_2);
        double t2 = dot(a, AXIS_2, dx, dy, dz);
        double f2 = overlapOnFaceAxis(a2, t2, b0, r20, b1, r21, b2, r22);
        if (f2 < 0) {
            return SEPARATED;
        }
        if (!findLeast) {
            // Often the point of A nearest to B's centre is well inside B, which spares the other twelve axes.
            double p0 = beyond(t0, a0), p1 = beyond(t1, a1), p2 = beyond(t2, a2);
            double slack = Tolerances.POINT_SLACK * a[SIZE] + Double.MIN_NORMAL;
            if (areAllNegative(
                    abs(p0 * r00 + p1 * r10 + p2 * r20) + slack - b0,
                    abs(p0 * r01 + p1 * r11 + p2 * r21) + slack - b1,
                    abs(p0 * r02 + p1 * r12 + p2 * r22) + slack - b2)) {
                return 0;
            }
        }
        double f3 = overlapOnFaceAxis(b0, dot(b, AXIS_0, dx, dy, dz), a0, r00, a1, r10, a2, r20);
        double f4 = overlapOnFaceAxis(b1, dot(b, AXIS_1, dx, dy, dz), a0, r01, a1, r11, a2, r21);
        double f5 = overlapOnFaceAxis(b2, dot(b, AXIS_2, dx, dy, dz), a0, r02, a1, r12, a2, r22);
        if (f3 < 0 || f4 < 0 || f5 < 0) {
            return SEPARATED;
        }

        // From here lengths are in units of the pair's size, so that no product with a short axis underflows.
        double scale = Tolerances.unitScale(a[SIZE]);
        long faceOfA = findLeast ? withLead(least(rank(f0, 0), rank(f1, 1), rank(f2, 2)), scale, 2) : 0;
        long faceOfB = findLeast ? withLead(least(rank(f3, 3), rank(f4, 4), rank(f5, 5)), scale, 1) : 0;
        // Boxes that share an axis, as on a level floor, pose a 2D problem in which every edge axis repeats a face's.
        if (abs(r00 * r01 * r02) <= Tolerances.SHARED_AXIS_SINE
                && (isAlongAnAxis(r00, r01, r02) || isAlongAnAxis(r10, r11, r12) || isAlongAnAxis(r20, r21, r22))) {
            return AxisRank.axisIndex(Branchless.lesser(faceOfA, faceOfB));
        }
        a0 *= scale;
        a1 *= scale;
        a2 *= scale;
        b0 *= scale;
        b1 *= scale;
        b2 *= scale;
        t0 *= scale;
        t1 *= scale;
        t2 *= scale;
        long edge0 = acrossEdge(findLeast, 6, a1, t1, r10, r11, r12, a2, t2, r20, r21, r22, b0, b1, b2);
        if (edge0 == SEPARATED) {
            return SEPARATED;
        }
        long edge1 = acrossEdge(findLeast, 9, a2, t2, r20, r21, r22, a0, t0, r00, r01, r02, b0, b1, b2);
        if (edge1 == SEPARATED) {
            return SEPARATED;
        }
        long edge2 = acrossEdge(findLeast, 12, a0, t0, r00, r01, r02, a1, t1, r10, r11, r12, b0, b1, b2);
        if (edge2 == SEPARATED) {
            return SEPARATED;
        }
        return AxisRank.axisIndex(least(faceOfA, faceOfB, least(edge0, edge1, edge2)));
    }

    /*
     * Tests, and if asked ranks, the three axes across one edge of A. With u and v as A's other two axes, and uj and vj
     * as their rows of r, the axis across B's edge j is (-vj, uj) in the u-v plane. Overlaps are times that axis's
     * length.
     *
     * B's radius takes the 2 x 2 minors mk of those rows. The usual shortcut puts the third row in their place, which
     * is the same on paper, but its rounding error does not shrink with the axis when edges are nearly parallel.
     */
    private static long acrossEdge(
            boolean findLeast,
            int firstIndex,
            double au,
            double tu,
            double u0,
            double u1,
            double u2,
            double av,
            double tv,
            double v0,
            double v1,
            double v2,
            double b0,
            double b1,
            double b2) {
        double m0 = abs(u1 * v2 - u2 * v1), m1 = abs(u2 * v0 - u0 * v2), m2 = abs(u0 * v1 - u1 * v0);
        double e0 = overlapOnEdgeAxis(au, tu, u0, av, tv, v0, b1 * m2 + b2 * m1);
        double e1 = overlapOnEdgeAxis(au, tu, u1, av, tv, v1, b2 * m0 + b0 * m2);
        double e2 = overlapOnEdgeAxis(au, tu, u2, av, tv, v2, b0 * m1 + b1 * m0);
        if (separates(e0) || separates(e1) || separates(e2)) {
            return SEPARATED;
        }
        return findLeast
                ? least(
                        edgeRank(e0, u0, v0, firstIndex),
                        edgeRank(e1, u1, v1, firstIndex + 1),
                        edgeRank(e2, u2, v2, firstIndex + 2))
                : 0;
    }

    /** The two radii less the distance between the centres, where the other box's half size hk has cosine ck. */
    static double overlapOnFaceAxis(
            double halfSize, double offset, double h0, double c0, double h1, double c1, double h2, double c2) {
        return halfSize + (h0 * abs(c0) + h1 * abs(c1) + h2 * abs(c2)) - abs(offset);
    }

    /** The same on the axis (-v, u), where B's edge runs along (u, v) in the plane of A's two other axes. */
    private static double overlapOnEdgeAxis(
            double au, double tu, double u, double av, double tv, double v, double radiusB) {
        return au * abs(v) + av * abs(u) + radiusB - abs(tv * u - tu * v);
    }

    /** How far the offset reaches past -halfSize or halfSize, with its sign. */
    private static double beyond(double offset, double halfSize) {
        return offset - 0.5 * (abs(offset + halfSize) - abs(offset - halfSize));
    }

    private static boolean areAllNegative(double x, double y, double z) {
        return (Double.doubleToRawLongBits(x) & Double.doubleToRawLongBits(y) & Double.doubleToRawLongBits(z)) < 0;
    }

    private static boolean isAlongAnAxis(double x, double y, double z) {
        return abs(x * y) + abs(y * z) + abs(z * x) <= Tolerances.SHARED_AXIS_SINE;
    }

    private static boolean separates(double edgeOverlap) {
        return edgeOverlap < -Tolerances.ZERO_AXIS_OVERLAP;
    }

    /** Ranks by the squared overlap, which spares nine square roots. A zero axis gets infinity. */
    private static long edgeRank(double overlap, double u, double v, int axisIndex) {
        double guard = Tolerances.ZERO_AXIS_OVERLAP * Tolerances.ZERO_AXIS_OVERLAP;
        return rank((overlap * overlap + guard) / (u * u + v * v), axisIndex);
    }

    /** Makes a face's rank comparable with an edge's, with a lead over each family of axes that comes after it. */
    private static long withLead(long face, double scale, int laterFamilies) {
        double overlap = AxisRank.overlap(face) * scale - laterFamilies * Tolerances.AXIS_PREFERENCE;
        return rank(overlap > 0 ? overlap * overlap : 0, AxisRank.axisIndex(face));
    }
}
