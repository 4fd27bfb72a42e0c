package io.github.sepaxis.box;

import static io.github.sepaxis.box.AxisRank.least;
import static io.github.sepaxis.box.AxisRank.rank;
import static io.github.sepaxis.internal.flat.Frame.AXIS_0;
import static io.github.sepaxis.internal.flat.Frame.AXIS_1;
import static io.github.sepaxis.internal.flat.Frame.AXIS_2;
import static io.github.sepaxis.internal.flat.Frame.CENTER;
import static io.github.sepaxis.internal.flat.Frame.HALF_SIZE;
import static io.github.sepaxis.internal.flat.Frame.SIZE;
import static io.github.sepaxis.internal.flat.Frame.dot;
import static java.lang.Math.abs;

import io.github.sepaxis.internal.flat.BoxAxes;
import io.github.sepaxis.internal.flat.Core;
import io.github.sepaxis.internal.flat.Tolerances;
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
     * eij   the overlap on A's axis i crossed with B's axis j, times the length of that cross product
     *
     * One method, because its thirty numbers stay in registers and on the stack; any split needs scratch memory.
     */
    private static int search(double[] a, double[] b, boolean findLeast) {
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
        double f3 = overlapOnFaceAxis(b0, dot(b, AXIS_0, dx, dy, dz), a0, r00, a1, r10, a2, r20);
        double f4 = overlapOnFaceAxis(b1, dot(b, AXIS_1, dx, dy, dz), a0, r01, a1, r11, a2, r21);
        double f5 = overlapOnFaceAxis(b2, dot(b, AXIS_2, dx, dy, dz), a0, r02, a1, r12, a2, r22);
        if (f3 < 0 || f4 < 0 || f5 < 0) {
            return SEPARATED;
        }

        // From here lengths are in units of the pair's size, so that no product with a short axis underflows.
        double scale = Tolerances.unitScale(a[SIZE]);
        a0 *= scale;
        a1 *= scale;
        a2 *= scale;
        b0 *= scale;
        b1 *= scale;
        b2 *= scale;
        t0 *= scale;
        t1 *= scale;
        t2 *= scale;

        // On paper the minor mij is |rij|, which is the usual shortcut. But the rounding error of rij does not shrink
        // with
        // the axis when edges are nearly parallel, and that of the minor does.
        double m00 = abs(r11 * r22 - r12 * r21), m01 = abs(r12 * r20 - r10 * r22), m02 = abs(r10 * r21 - r11 * r20);
        double e00 = overlapOnEdgeAxis(a1, t1, r10, a2, t2, r20, b1 * m02 + b2 * m01);
        double e01 = overlapOnEdgeAxis(a1, t1, r11, a2, t2, r21, b2 * m00 + b0 * m02);
        double e02 = overlapOnEdgeAxis(a1, t1, r12, a2, t2, r22, b0 * m01 + b1 * m00);
        if (separates(e00) || separates(e01) || separates(e02)) {
            return SEPARATED;
        }
        double m10 = abs(r21 * r02 - r22 * r01), m11 = abs(r22 * r00 - r20 * r02), m12 = abs(r20 * r01 - r21 * r00);
        double e10 = overlapOnEdgeAxis(a2, t2, r20, a0, t0, r00, b1 * m12 + b2 * m11);
        double e11 = overlapOnEdgeAxis(a2, t2, r21, a0, t0, r01, b2 * m10 + b0 * m12);
        double e12 = overlapOnEdgeAxis(a2, t2, r22, a0, t0, r02, b0 * m11 + b1 * m10);
        if (separates(e10) || separates(e11) || separates(e12)) {
            return SEPARATED;
        }
        double m20 = abs(r01 * r12 - r02 * r11), m21 = abs(r02 * r10 - r00 * r12), m22 = abs(r00 * r11 - r01 * r10);
        double e20 = overlapOnEdgeAxis(a0, t0, r00, a1, t1, r10, b1 * m22 + b2 * m21);
        double e21 = overlapOnEdgeAxis(a0, t0, r01, a1, t1, r11, b2 * m20 + b0 * m22);
        double e22 = overlapOnEdgeAxis(a0, t0, r02, a1, t1, r12, b0 * m21 + b1 * m20);
        if (separates(e20) || separates(e21) || separates(e22)) {
            return SEPARATED;
        }
        if (!findLeast) {
            return 0;
        }

        long faceOfA = withLead(least(rank(f0, 0), rank(f1, 1), rank(f2, 2)), scale, 2);
        long faceOfB = withLead(least(rank(f3, 3), rank(f4, 4), rank(f5, 5)), scale, 1);
        long edge0 = least(edgeRank(e00, r10, r20, 6), edgeRank(e01, r11, r21, 7), edgeRank(e02, r12, r22, 8));
        long edge1 = least(edgeRank(e10, r20, r00, 9), edgeRank(e11, r21, r01, 10), edgeRank(e12, r22, r02, 11));
        long edge2 = least(edgeRank(e20, r00, r10, 12), edgeRank(e21, r01, r11, 13), edgeRank(e22, r02, r12, 14));
        return AxisRank.axisIndex(least(faceOfA, faceOfB, least(edge0, edge1, edge2)));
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
