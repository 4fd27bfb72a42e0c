package io.github.sepaxis.internal.cast;

import static io.github.sepaxis.internal.geometry.Frame.CENTER;
import static io.github.sepaxis.internal.geometry.Frame.HALF_SIZE;
import static io.github.sepaxis.internal.geometry.Frame.dot;
import static java.lang.Math.abs;

import io.github.sepaxis.internal.geometry.BoxAxes;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.geometry.Tolerances;

/**
 * The swept separating axis test for two boxes, which is exact and takes no iteration.
 *
 * <p>Six axes across the motion tell whether its line passes through at all, and more than grazes. The 15 of the static
 * test then tell when. Symbols are those of {@code SatBoxBox}, and v is the motion. Both t and v are
 * given along A's axes and then along B's.
 */
final class BoxSweep {
    final Entry entry = new Entry();

    /** From A to B, in world axes. */
    final MutableVec3 normal = new MutableVec3();

    /** Where the numbers along B's axes start in {@link #t} and {@link #v}. */
    private static final int OF_B = BoxAxes.FIRST_FACE_OF_B;

    private final double[] r = new double[9];
    private final double[] t = new double[6], v = new double[6];
    private double touch;

    /** Returns false for a miss. Otherwise the boxes meet, or overlap from the start if the entry has no axis. */
    boolean sweep(double[] a, double[] b, double mx, double my, double mz, double touchTolerance) {
        touch = touchTolerance;
        double dx = b[CENTER] - a[CENTER], dy = b[CENTER + 1] - a[CENTER + 1], dz = b[CENTER + 2] - a[CENTER + 2];
        relate(a, b, 0, dx, dy, dz, mx, my, mz);
        relate(a, b, 1, dx, dy, dz, mx, my, mz);
        relate(a, b, 2, dx, dy, dz, mx, my, mz);
        double scale = Tolerances.unitScale(abs(mx) + abs(my) + abs(mz));
        if (passesBeside(a, b, 0, 3, 1, scale) || passesBeside(b, a, OF_B, 1, 3, scale)) {
            return false;
        }
        entry.start(touch);
        if (!(offerFaces(a, b, 0, 3, 1) && offerFaces(b, a, OF_B, 1, 3))
                || !(offerEdges(a, b, 0, 1, 2) && offerEdges(a, b, 1, 2, 0) && offerEdges(a, b, 2, 0, 1))) {
            return false;
        }
        if (entry.axis != Entry.NO_AXIS) {
            findNormal(a, b, entry.axis);
            normal.scale(-Math.copySign(1, normal.x * mx + normal.y * my + normal.z * mz));
        }
        return true;
    }

    private void relate(
            double[] a, double[] b, int i, double dx, double dy, double dz, double mx, double my, double mz) {
        int at = Frame.axis(i);
        double ax = a[at], ay = a[at + 1], az = a[at + 2], bx = b[at], by = b[at + 1], bz = b[at + 2];
        t[i] = ax * dx + ay * dy + az * dz;
        v[i] = ax * mx + ay * my + az * mz;
        t[OF_B + i] = bx * dx + by * dy + bz * dz;
        v[OF_B + i] = bx * mx + by * my + bz * mz;
        r[3 * i] = dot(b, Frame.AXIS_0, ax, ay, az);
        r[3 * i + 1] = dot(b, Frame.AXIS_1, ax, ay, az);
        r[3 * i + 2] = dot(b, Frame.AXIS_2, ax, ay, az);
    }

    /**
     * Tries the motion crossed with each edge of one box. Its own axes are {@code down} apart in r, and the other box's
     * {@code across}.
     */
    private boolean passesBeside(double[] own, double[] other, int first, int down, int across, double scale) {
        return passesBeside(own, other, first, down, across, scale, 1, 2)
                || passesBeside(own, other, first, down, across, scale, 2, 0)
                || passesBeside(own, other, first, down, across, scale, 0, 1);
    }

    /** In the box's own frame the axis is (0, -vw, vu). */
    private boolean passesBeside(
            double[] own, double[] other, int first, int down, int across, double scale, int u, int w) {
        double vu = v[first + u] * scale, vw = v[first + w] * scale;
        int rowU = u * down, rowW = w * down;
        double overlap = own[HALF_SIZE + u] * abs(vw)
                + own[HALF_SIZE + w] * abs(vu)
                + radius(
                        other,
                        vu * r[rowW] - vw * r[rowU],
                        vu * r[rowW + across] - vw * r[rowU + across],
                        vu * r[rowW + 2 * across] - vw * r[rowU + 2 * across])
                - abs(vu * t[first + w] - vw * t[first + u]);
        double length = abs(vu) + abs(vw);
        return overlap <= touch * length && length * length > Tolerances.VANISHING_AXIS;
    }

    private boolean offerFaces(double[] own, double[] other, int first, int down, int across) {
        for (int i = 0; i < 3; i++) {
            int row = i * down;
            double radii = own[HALF_SIZE + i] + radius(other, r[row], r[row + across], r[row + 2 * across]);
            if (!offer(first + i, t[first + i], radii, v[first + i])) {
                return false;
            }
        }
        return true;
    }

    /** Takes A's edge i, with u and w its other axes, against each edge of B. */
    private boolean offerEdges(double[] a, double[] b, int i, int u, int w) {
        double u0 = r[3 * u], u1 = r[3 * u + 1], u2 = r[3 * u + 2], w0 = r[3 * w], w1 = r[3 * w + 1], w2 = r[3 * w + 2];
        double minor0 = abs(u1 * w2 - w1 * u2), minor1 = abs(u2 * w0 - w2 * u0), minor2 = abs(u0 * w1 - w0 * u1);
        double b0 = b[HALF_SIZE], b1 = b[HALF_SIZE + 1], b2 = b[HALF_SIZE + 2];
        int axis = BoxAxes.FIRST_EDGE + 3 * i;
        return offerEdge(axis, a, u, w, u0, w0, b1 * minor2 + b2 * minor1)
                && offerEdge(axis + 1, a, u, w, u1, w1, b2 * minor0 + b0 * minor2)
                && offerEdge(axis + 2, a, u, w, u2, w2, b0 * minor1 + b1 * minor0);
    }

    private boolean offerEdge(int axis, double[] a, int u, int w, double eu, double ew, double radiusOfB) {
        double radii = a[HALF_SIZE + u] * abs(ew) + a[HALF_SIZE + w] * abs(eu) + radiusOfB;
        double offset = t[w] * eu - t[u] * ew, speed = v[w] * eu - v[u] * ew;
        // Most axes overlap well at the latest entry so far, and need no root.
        if (abs(offset + speed * entry.fraction) - radii < -touch) {
            return true;
        }
        double lengthSquared = eu * eu + ew * ew, perLength = 1 / Math.sqrt(lengthSquared);
        return lengthSquared <= Tolerances.VANISHING_AXIS
                || offer(axis, offset * perLength, radii * perLength, speed * perLength);
    }

    /** An axis has a gap on the side that B is leaving by, which never closes, and one on the side it comes from. */
    private boolean offer(int axis, double offset, double radii, double speed) {
        double ahead = offset * Math.copySign(1, speed);
        if ((speed == 0 ? abs(offset) : ahead) - radii >= -touch) {
            return false;
        }
        return entry.offer(axis, -ahead - radii, abs(speed));
    }

    private void findNormal(double[] a, double[] b, int axis) {
        if (axis < BoxAxes.FIRST_EDGE) {
            int ofB = BoxAxes.isFaceOfB(axis) ? 1 : 0;
            normal.set(ofB == 0 ? a : b, Frame.axis(axis - BoxAxes.FIRST_FACE_OF_B * ofB));
            return;
        }
        int i = (axis - BoxAxes.FIRST_EDGE) / 3, j = axis - BoxAxes.FIRST_EDGE - 3 * i;
        int u = Frame.nextAxis(i), w = Frame.nextAxis(u), atU = Frame.axis(u), atW = Frame.axis(w);
        double eu = r[3 * u + j], ew = r[3 * w + j];
        normal.set(eu * a[atW] - ew * a[atU], eu * a[atW + 1] - ew * a[atU + 1], eu * a[atW + 2] - ew * a[atU + 2])
                .normalize();
    }

    /** A box's radius on an axis with these components along its own. */
    private static double radius(double[] box, double along0, double along1, double along2) {
        return box[HALF_SIZE] * abs(along0) + box[HALF_SIZE + 1] * abs(along1) + box[HALF_SIZE + 2] * abs(along2);
    }
}
