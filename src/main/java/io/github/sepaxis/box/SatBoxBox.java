package io.github.sepaxis.box;

import static io.github.sepaxis.internal.flat.Frame.AXIS_0;
import static io.github.sepaxis.internal.flat.Frame.AXIS_1;
import static io.github.sepaxis.internal.flat.Frame.AXIS_2;
import static io.github.sepaxis.internal.flat.Frame.CENTER;
import static io.github.sepaxis.internal.flat.Frame.HALF_SIZE;
import static io.github.sepaxis.internal.flat.Frame.SIZE;
import static io.github.sepaxis.internal.flat.Frame.dot;
import static java.lang.Math.abs;

import io.github.sepaxis.internal.flat.AxisRank;
import io.github.sepaxis.internal.flat.BoxAxes;
import io.github.sepaxis.internal.flat.Frame;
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
        int swap = Frame.orderBit(frameA, frameB);
        int axis = search(swap == 0 ? frameA : frameB, swap == 0 ? frameB : frameA);
        return axis == SEPARATED ? SEPARATED : BoxAxes.swappedIf(swap, axis);
    }

    /*
     * Symbols: rij is A's axis i dotted with B's axis j, so the rotation of B in A's frame; ti is the offset from A to B
     * along A's axis i; ai and bj are half sizes.
     *
     * There is one exit after the faces and one after the edges, not one an axis: which axis separates is unpredictable,
     * and a mispredicted branch costs more than the arithmetic it would save. The SIMD kernel repeats these operations in
     * this order, and must be changed with them.
     */
    private static int search(double[] a, double[] b) {
        double dx = b[CENTER] - a[CENTER];
        double dy = b[CENTER + 1] - a[CENTER + 1];
        double dz = b[CENTER + 2] - a[CENTER + 2];
        double a0 = a[HALF_SIZE], a1 = a[HALF_SIZE + 1], a2 = a[HALF_SIZE + 2];
        double b0 = b[HALF_SIZE], b1 = b[HALF_SIZE + 1], b2 = b[HALF_SIZE + 2];
        double r00 = dot(a, AXIS_0, b, AXIS_0), r01 = dot(a, AXIS_0, b, AXIS_1), r02 = dot(a, AXIS_0, b, AXIS_2);
        double r10 = dot(a, AXIS_1, b, AXIS_0), r11 = dot(a, AXIS_1, b, AXIS_1), r12 = dot(a, AXIS_1, b, AXIS_2);
        double r20 = dot(a, AXIS_2, b, AXIS_0), r21 = dot(a, AXIS_2, b, AXIS_1), r22 = dot(a, AXIS_2, b, AXIS_2);
        double t0 = dot(a, AXIS_0, dx, dy, dz), t1 = dot(a, AXIS_1, dx, dy, dz), t2 = dot(a, AXIS_2, dx, dy, dz);

        long faceOfA = AxisRank.least(
                AxisRank.of(overlapOnFaceAxis(a0, t0, b0, r00, b1, r01, b2, r02), 0),
                AxisRank.of(overlapOnFaceAxis(a1, t1, b0, r10, b1, r11, b2, r12), 1),
                AxisRank.of(overlapOnFaceAxis(a2, t2, b0, r20, b1, r21, b2, r22), 2));
        long faceOfB = AxisRank.least(
                AxisRank.of(overlapOnFaceAxis(b0, dot(b, AXIS_0, dx, dy, dz), a0, r00, a1, r10, a2, r20), 3),
                AxisRank.of(overlapOnFaceAxis(b1, dot(b, AXIS_1, dx, dy, dz), a0, r01, a1, r11, a2, r21), 4),
                AxisRank.of(overlapOnFaceAxis(b2, dot(b, AXIS_2, dx, dy, dz), a0, r02, a1, r12, a2, r22), 5));
        if ((faceOfA | faceOfB) < 0) {
            return SEPARATED;
        }

        // Edge overlaps are compared squared, which spares nine square roots but needs lengths near 1.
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
        long edge = AxisRank.least(
                leastAcrossEdge(6, a1, t1, r10, r11, r12, a2, t2, r20, r21, r22, b0, b1, b2),
                leastAcrossEdge(9, a2, t2, r20, r21, r22, a0, t0, r00, r01, r02, b0, b1, b2),
                leastAcrossEdge(12, a0, t0, r00, r01, r02, a1, t1, r10, r11, r12, b0, b1, b2));
        if (edge < 0) {
            return SEPARATED;
        }
        long face = AxisRank.least(squaredWithLead(faceOfA, scale, 2), squaredWithLead(faceOfB, scale, 1));
        return AxisRank.axisIndex(AxisRank.least(face, edge));
    }

    /** The two radii less the distance between the centres, where the other box's half size hk has cosine ck. */
    static double overlapOnFaceAxis(
            double halfSize, double offset, double h0, double c0, double h1, double c1, double h2, double c2) {
        return halfSize + (h0 * abs(c0) + h1 * abs(c1) + h2 * abs(c2)) - abs(offset);
    }

    /*
     * Ranks the three axes across one edge of A. With u and v as A's other two axes, and uj and vj as their rows of r,
     * the axis across B's edge j is (-vj, uj) in the u-v plane.
     *
     * B's radius on it takes the 2 x 2 minors mk of those rows. The usual shortcut puts the third row in their place,
     * which is the same on paper, but its rounding error does not shrink with the axis when edges are nearly parallel.
     */
    private static long leastAcrossEdge(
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
        double m0 = abs(u1 * v2 - u2 * v1);
        double m1 = abs(u2 * v0 - u0 * v2);
        double m2 = abs(u0 * v1 - u1 * v0);
        return AxisRank.least(
                AxisRank.of(squaredOverlapOnEdgeAxis(au, tu, u0, av, tv, v0, b1 * m2 + b2 * m1), firstIndex),
                AxisRank.of(squaredOverlapOnEdgeAxis(au, tu, u1, av, tv, v1, b2 * m0 + b0 * m2), firstIndex + 1),
                AxisRank.of(squaredOverlapOnEdgeAxis(au, tu, u2, av, tv, v2, b0 * m1 + b1 * m0), firstIndex + 2));
    }

    /** Keeps the overlap's sign, and is infinite for the zero axis of parallel edges, which separates nothing. */
    private static double squaredOverlapOnEdgeAxis(
            double au, double tu, double u, double av, double tv, double v, double radiusB) {
        double overlap = au * abs(v) + av * abs(u) + radiusB - abs(tv * u - tu * v);
        return (overlap * abs(overlap) + Tolerances.ZERO_AXIS_GUARD) / (u * u + v * v);
    }

    /** Makes a face's rank comparable with an edge's, with a lead over the families of axes that come after it. */
    private static long squaredWithLead(long face, double scale, int laterFamilies) {
        double overlap = AxisRank.overlap(face) * scale - laterFamilies * Tolerances.AXIS_PREFERENCE;
        double twiceIfPositive = overlap + abs(overlap);
        return AxisRank.of(0.25 * twiceIfPositive * twiceIfPositive, AxisRank.axisIndex(face));
    }
}
