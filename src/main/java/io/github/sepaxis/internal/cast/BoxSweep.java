package io.github.sepaxis.internal.cast;

import static io.github.sepaxis.internal.flat.Frame.CENTER;
import static io.github.sepaxis.internal.flat.Frame.HALF_SIZE;
import static io.github.sepaxis.internal.flat.Frame.dot;
import static java.lang.Math.abs;

import io.github.sepaxis.internal.convex.Vector;
import io.github.sepaxis.internal.flat.BoxAxes;
import io.github.sepaxis.internal.flat.Frame;
import io.github.sepaxis.internal.flat.Tolerances;

/**
 * The swept separating axis test for two boxes, which is exact and takes no iteration.
 *
 * <p>Six axes across the motion tell whether its line passes through at all, and more than grazes. The 15 of the static
 * test then tell when. Symbols are those of {@code SatBoxBox}, and v is the motion along A's axes.
 */
final class BoxSweep {
    final Entry entry = new Entry();

    /** From A to B, in world axes. */
    final Vector normal = new Vector();

    private final double[] r = new double[9];
    private final double[] t = new double[3], v = new double[3];
    private double touch;

    /** Returns false for a miss. Otherwise the boxes meet, or overlap from the start if the entry has no axis. */
    boolean sweep(double[] a, double[] b, double mx, double my, double mz, double touchTolerance) {
        touch = touchTolerance;
        double dx = b[CENTER] - a[CENTER], dy = b[CENTER + 1] - a[CENTER + 1], dz = b[CENTER + 2] - a[CENTER + 2];
        double span = abs(mx) + abs(my) + abs(mz), scale = Tolerances.unitScale(span);
        if (span > 0
                && (passesBeside(a, b, dx, dy, dz, mx * scale, my * scale, mz * scale)
                        || passesBeside(b, a, dx, dy, dz, mx * scale, my * scale, mz * scale))) {
            return false;
        }
        entry.start(touch);
        for (int i = 0; i < 3; i++) {
            int at = Frame.axis(i);
            t[i] = dot(a, at, dx, dy, dz);
            v[i] = dot(a, at, mx, my, mz);
            r[3 * i] = dot(a, at, b, Frame.AXIS_0);
            r[3 * i + 1] = dot(a, at, b, Frame.AXIS_1);
            r[3 * i + 2] = dot(a, at, b, Frame.AXIS_2);
            if (!offer(i, t[i], a[HALF_SIZE + i] + radius(b, r[3 * i], r[3 * i + 1], r[3 * i + 2]), v[i])) {
                return false;
            }
        }
        for (int j = 0; j < 3; j++) {
            int at = Frame.axis(j);
            double radii = b[HALF_SIZE + j] + radius(a, r[j], r[3 + j], r[6 + j]);
            if (!offer(BoxAxes.FIRST_FACE_OF_B + j, dot(b, at, dx, dy, dz), radii, dot(b, at, mx, my, mz))) {
                return false;
            }
        }
        if (!(offerEdges(a, b, 0) && offerEdges(a, b, 1) && offerEdges(a, b, 2))) {
            return false;
        }
        if (entry.axis != Entry.NO_AXIS) {
            findNormal(a, b, entry.axis);
            normal.scale(-Math.copySign(1, normal.x * mx + normal.y * my + normal.z * mz));
        }
        return true;
    }

    /** Tries the motion crossed with each edge of one box. In that box's frame such an axis is (0, -mv, mu). */
    private boolean passesBeside(
            double[] own, double[] other, double dx, double dy, double dz, double mx, double my, double mz) {
        for (int w = 0; w < 3; w++) {
            int axisU = Frame.next(w), axisV = Frame.next(axisU), u = Frame.axis(axisU), v = Frame.axis(axisV);
            double mu = dot(own, u, mx, my, mz), mv = dot(own, v, mx, my, mz);
            double x = mu * own[v] - mv * own[u],
                    y = mu * own[v + 1] - mv * own[u + 1],
                    z = mu * own[v + 2] - mv * own[u + 2];
            double overlap = own[HALF_SIZE + axisU] * abs(mv)
                    + own[HALF_SIZE + axisV] * abs(mu)
                    + radius(
                            other,
                            dot(other, Frame.AXIS_0, x, y, z),
                            dot(other, Frame.AXIS_1, x, y, z),
                            dot(other, Frame.AXIS_2, x, y, z))
                    - abs(dx * x + dy * y + dz * z);
            double length = abs(mu) + abs(mv);
            if (overlap <= touch * length && length * length > Tolerances.VANISHING_AXIS) {
                return true;
            }
        }
        return false;
    }

    private boolean offerEdges(double[] a, double[] b, int i) {
        int u = Frame.next(i), w = Frame.next(u);
        for (int j = 0; j < 3; j++) {
            int p = Frame.next(j), q = Frame.next(p);
            double eu = r[3 * u + j], ew = r[3 * w + j];
            double radii = a[HALF_SIZE + u] * abs(ew)
                    + a[HALF_SIZE + w] * abs(eu)
                    + b[HALF_SIZE + p] * abs(eu * r[3 * w + p] - ew * r[3 * u + p])
                    + b[HALF_SIZE + q] * abs(eu * r[3 * w + q] - ew * r[3 * u + q]);
            double offset = t[w] * eu - t[u] * ew, speed = v[w] * eu - v[u] * ew;
            // Most axes overlap well at the latest entry so far, and need no root.
            double lengthSquared = eu * eu + ew * ew;
            if (abs(offset + speed * entry.fraction) - radii >= -touch && lengthSquared > Tolerances.VANISHING_AXIS) {
                double perLength = 1 / Math.sqrt(lengthSquared);
                if (!offer(BoxAxes.FIRST_EDGE + 3 * i + j, offset * perLength, radii * perLength, speed * perLength)) {
                    return false;
                }
            }
        }
        return true;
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
            int ofB = BoxAxes.isFaceOfB(axis);
            normal.set(ofB == 0 ? a : b, Frame.axis(axis - BoxAxes.FIRST_FACE_OF_B * ofB));
            return;
        }
        int i = (axis - BoxAxes.FIRST_EDGE) / 3, j = axis - BoxAxes.FIRST_EDGE - 3 * i;
        int u = Frame.next(i), w = Frame.next(u), atU = Frame.axis(u), atW = Frame.axis(w);
        double eu = r[3 * u + j], ew = r[3 * w + j];
        normal.set(eu * a[atW] - ew * a[atU], eu * a[atW + 1] - ew * a[atU + 1], eu * a[atW + 2] - ew * a[atU + 2])
                .normalize();
    }

    /**
     * Finds the point where a vertex meets a face, with B's centre as given. Returns false if something lies flat, the vertex
     * is not clearly within the face, or edges meet.
     */
    boolean findVertex(double[] a, double[] b, Vector out) {
        if (entry.axis >= BoxAxes.FIRST_EDGE) {
            return false;
        }
        int ofB = BoxAxes.isFaceOfB(entry.axis);
        double[] reference = ofB == 0 ? a : b, incident = ofB == 0 ? b : a;
        out.set(normal).scale(2 * ofB - 1).toLocal(incident);
        if (abs(out.x * out.y * out.z) <= Tolerances.PARALLEL_SINE) {
            return false;
        }
        out.set(
                        Math.copySign(incident[HALF_SIZE], out.x),
                        Math.copySign(incident[HALF_SIZE + 1], out.y),
                        Math.copySign(incident[HALF_SIZE + 2], out.z))
                .toWorld(incident);
        out.set(out.x + incident[CENTER], out.y + incident[CENTER + 1], out.z + incident[CENTER + 2]);
        double x = out.x - reference[CENTER], y = out.y - reference[CENTER + 1], z = out.z - reference[CENTER + 2];
        int u = Frame.next(entry.axis - BoxAxes.FIRST_FACE_OF_B * ofB), w = Frame.next(u);
        return abs(dot(reference, Frame.axis(u), x, y, z)) <= reference[HALF_SIZE + u]
                && abs(dot(reference, Frame.axis(w), x, y, z)) <= reference[HALF_SIZE + w];
    }

    /** A box's radius on an axis with these components along its own. */
    private static double radius(double[] box, double along0, double along1, double along2) {
        return box[HALF_SIZE] * abs(along0) + box[HALF_SIZE + 1] * abs(along1) + box[HALF_SIZE + 2] * abs(along2);
    }
}
