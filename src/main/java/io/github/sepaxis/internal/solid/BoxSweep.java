package io.github.sepaxis.internal.solid;

import static io.github.sepaxis.internal.geometry.Frame.AXIS_0;
import static io.github.sepaxis.internal.geometry.Frame.AXIS_1;
import static io.github.sepaxis.internal.geometry.Frame.AXIS_2;
import static io.github.sepaxis.internal.geometry.Frame.CENTER;
import static io.github.sepaxis.internal.geometry.Frame.HALF_SIZE;
import static io.github.sepaxis.internal.geometry.Frame.SIZE;
import static io.github.sepaxis.internal.geometry.Frame.dot;
import static java.lang.Math.abs;
import static java.lang.Math.copySign;
import static java.lang.Math.sqrt;

import io.github.sepaxis.internal.cast.CastTolerances;
import io.github.sepaxis.internal.cast.TimeOfEntry;
import io.github.sepaxis.internal.geometry.BoxAxes;
import io.github.sepaxis.internal.geometry.BoxProjection;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.internal.result.HitResult;

/**
 * The swept separating axis test for two boxes, which is exact and needs no iteration.
 *
 * <p>A box that moves along a line sweeps out a prism. Besides faces of the box, the prism has sides that are spanned
 * by the motion and an edge. So the motion crossed with each edge of either box gives six axes that tell whether the
 * line of motion passes through the other box at all, and by more than a graze. If it does, the 15 axes of {@code
 * SatBoxBox} tell when: the gap on each changes at a steady rate, and the boxes meet when the last gap closes.
 *
 * <p>Throughout, u and v are the two axes of a box that follow the one under test.
 */
public final class BoxSweep {
    /** The result of a sweep that misses. */
    public static final int MISS = -2;

    /** The result of a sweep whose boxes overlap from the start. */
    public static final int STARTS_INSIDE = TimeOfEntry.NO_AXIS;

    // Where each box's three components start in the offset and the motion. These are also its face axes' indices.
    private static final int IN_A = 0, IN_B = BoxAxes.FIRST_FACE_OF_B;

    // How far apart the entries for consecutive axes of each box are in the rotation.
    private static final int STRIDE_OF_A = 3, STRIDE_OF_B = 1;

    /** Entry {@code 3i + j} is the dot product of A's axis i and B's axis j. */
    private final double[] rotationOfBInA = new double[9];

    /** The vector from A's centre to B's, and B's motion, each along A's three axes and then along B's. */
    private final double[] offset = new double[6], motion = new double[6];

    private final TimeOfEntry entry = new TimeOfEntry();
    private final MutableVec3 normal = new MutableVec3();

    /**
     * Returns the index of the axis on which the boxes meet, and sets the time and the normal. Or it returns {@link
     * #MISS} or {@link #STARTS_INSIDE}, and sets nothing.
     *
     * @param motionError the closing speed up to which touching boxes are only sliding
     */
    public int sweep(Core coreA, Core coreB, double dx, double dy, double dz, double motionError, HitResult out) {
        double[] a = coreA.frame, b = coreB.frame;
        double touching = CastTolerances.touching(coreA, coreB);
        projectOntoAxes(a, b, 0, dx, dy, dz);
        projectOntoAxes(a, b, 1, dx, dy, dz);
        projectOntoAxes(a, b, 2, dx, dy, dz);

        double motionScale = Tolerances.unitScale(abs(dx) + abs(dy) + abs(dz));
        if (passesBeside(a, b, IN_A, STRIDE_OF_A, STRIDE_OF_B, motionScale, touching)
                || passesBeside(b, a, IN_B, STRIDE_OF_B, STRIDE_OF_A, motionScale, touching)) {
            return MISS;
        }

        entry.reset(touching);
        boolean everyGapCloses = addFaceAxes(a, b, IN_A, STRIDE_OF_A, STRIDE_OF_B, touching)
                && addFaceAxes(b, a, IN_B, STRIDE_OF_B, STRIDE_OF_A, touching)
                && addEdgeAxes(a, b, 0, 1, 2, touching)
                && addEdgeAxes(a, b, 1, 2, 0, touching)
                && addEdgeAxes(a, b, 2, 0, 1, touching);
        if (!everyGapCloses) {
            return MISS;
        }
        return entry.axis() == TimeOfEntry.NO_AXIS ? STARTS_INSIDE : writeHit(a, b, dx, dy, dz, motionError, out);
    }

    /** Fills in the rotation's row i, and the components along axis i of both boxes. */
    private void projectOntoAxes(double[] a, double[] b, int i, double dx, double dy, double dz) {
        double x = b[CENTER] - a[CENTER], y = b[CENTER + 1] - a[CENTER + 1], z = b[CENTER + 2] - a[CENTER + 2];
        int axis = Frame.axis(i);
        double ax = a[axis], ay = a[axis + 1], az = a[axis + 2], bx = b[axis], by = b[axis + 1], bz = b[axis + 2];
        offset[IN_A + i] = ax * x + ay * y + az * z;
        motion[IN_A + i] = ax * dx + ay * dy + az * dz;
        offset[IN_B + i] = bx * x + by * y + bz * z;
        motion[IN_B + i] = bx * dx + by * dy + bz * dz;
        rotationOfBInA[3 * i] = dot(b, AXIS_0, ax, ay, az);
        rotationOfBInA[3 * i + 1] = dot(b, AXIS_1, ax, ay, az);
        rotationOfBInA[3 * i + 2] = dot(b, AXIS_2, ax, ay, az);
    }

    /** Returns whether the motion crossed with an edge of {@code box} shows a miss or a graze. */
    private boolean passesBeside(
            double[] box, double[] other, int inBox, int stride, int otherStride, double scale, double touching) {
        return passesBesideEdge(box, other, inBox, stride, otherStride, scale, touching, 1, 2)
                || passesBesideEdge(box, other, inBox, stride, otherStride, scale, touching, 2, 0)
                || passesBesideEdge(box, other, inBox, stride, otherStride, scale, touching, 0, 1);
    }

    /** The axis is (-motionV, motionU) along u and v. It is not normalised, so the tolerance is scaled to match. */
    private boolean passesBesideEdge(
            double[] box,
            double[] other,
            int inBox,
            int stride,
            int otherStride,
            double scale,
            double touching,
            int u,
            int v) {
        double[] rotation = rotationOfBInA;
        double motionU = motion[inBox + u] * scale, motionV = motion[inBox + v] * scale;
        int rowU = u * stride, rowV = v * stride;
        double radiusOfBox = BoxProjection.radiusOnEdgeAxis(box[HALF_SIZE + u], box[HALF_SIZE + v], motionU, motionV);
        double radiusOfOther = BoxProjection.radius(
                other,
                motionU * rotation[rowV] - motionV * rotation[rowU],
                motionU * rotation[rowV + otherStride] - motionV * rotation[rowU + otherStride],
                motionU * rotation[rowV + 2 * otherStride] - motionV * rotation[rowU + 2 * otherStride]);
        double overlap = radiusOfBox + radiusOfOther - abs(motionU * offset[inBox + v] - motionV * offset[inBox + u]);
        double length = abs(motionU) + abs(motionV);
        return overlap <= touching * length && length * length > Tolerances.VANISHING_AXIS;
    }

    /** Adds the three face normals of {@code box}. Like the other adding methods, it returns false for a miss. */
    private boolean addFaceAxes(double[] box, double[] other, int inBox, int stride, int otherStride, double touching) {
        double[] rotation = rotationOfBInA;
        for (int i = 0; i < 3; i++) {
            int row = i * stride;
            double radiusOfOther = BoxProjection.radius(
                    other, rotation[row], rotation[row + otherStride], rotation[row + 2 * otherStride]);
            double radii = box[HALF_SIZE + i] + radiusOfOther;
            if (!addAxis(inBox + i, offset[inBox + i], radii, motion[inBox + i], touching)) {
                return false;
            }
        }
        return true;
    }

    /** Adds A's edge i crossed with each edge of B. B's radius comes from minors, as {@code SatBoxBox} explains. */
    private boolean addEdgeAxes(double[] a, double[] b, int i, int u, int v, double touching) {
        double[] rotation = rotationOfBInA;
        double u0 = rotation[3 * u], u1 = rotation[3 * u + 1], u2 = rotation[3 * u + 2];
        double v0 = rotation[3 * v], v1 = rotation[3 * v + 1], v2 = rotation[3 * v + 2];
        double minor0 = BoxProjection.minor(u1, v1, u2, v2);
        double minor1 = BoxProjection.minor(u2, v2, u0, v0);
        double minor2 = BoxProjection.minor(u0, v0, u1, v1);
        double halfB0 = b[HALF_SIZE], halfB1 = b[HALF_SIZE + 1], halfB2 = b[HALF_SIZE + 2];
        int axisIndex = BoxAxes.FIRST_EDGE + 3 * i;
        return addEdgeAxis(axisIndex, a, u, v, u0, v0, halfB1 * minor2 + halfB2 * minor1, touching)
                && addEdgeAxis(axisIndex + 1, a, u, v, u1, v1, halfB2 * minor0 + halfB0 * minor2, touching)
                && addEdgeAxis(axisIndex + 2, a, u, v, u2, v2, halfB0 * minor1 + halfB1 * minor0, touching);
    }

    /** B's edge is (edgeU, edgeV) along u and v, so the axis is (-edgeV, edgeU). */
    private boolean addEdgeAxis(
            int axisIndex, double[] a, int u, int v, double edgeU, double edgeV, double radiusOfB, double touching) {
        double radii = BoxProjection.radiusOnEdgeAxis(a[HALF_SIZE + u], a[HALF_SIZE + v], edgeU, edgeV) + radiusOfB;
        double centerOfB = offset[v] * edgeU - offset[u] * edgeV, speed = motion[v] * edgeU - motion[u] * edgeV;
        // Most axes overlap clearly at the latest entry so far, and can be dropped before they are normalised.
        if (abs(centerOfB + speed * entry.fraction()) - radii < -touching) {
            return true;
        }
        double lengthSquared = edgeU * edgeU + edgeV * edgeV, inverseLength = 1 / sqrt(lengthSquared);
        return lengthSquared <= Tolerances.VANISHING_AXIS
                || addAxis(
                        axisIndex, centerOfB * inverseLength, radii * inverseLength, speed * inverseLength, touching);
    }

    /** Takes the position of B's centre on a unit axis through A's centre, and B's speed along that axis. */
    private boolean addAxis(int axisIndex, double centerOfB, double radii, double speed, double touching) {
        double pastA = centerOfB * copySign(1, speed);
        boolean isClearAndNotApproaching = (speed == 0 ? abs(centerOfB) : pastA) - radii >= -touching;
        return !isClearAndNotApproaching && entry.add(axisIndex, -pastA - radii, abs(speed));
    }

    private int writeHit(double[] a, double[] b, double dx, double dy, double dz, double motionError, HitResult out) {
        int axisIndex = entry.axis();
        findAxis(a, b, axisIndex, normal);
        double speed = normal.x * dx + normal.y * dy + normal.z * dz, againstMotion = -copySign(1, speed);
        if (entry.fraction() == 0 && abs(speed) <= motionError) {
            return MISS;
        }
        out.setTime(CastTolerances.stopShort(entry.fraction(), motionError, a[SIZE]), false);
        out.setNormal(againstMotion * normal.x, againstMotion * normal.y, againstMotion * normal.z);
        return axisIndex;
    }

    /** Writes the unit axis in world coordinates, pointing either way. */
    private void findAxis(double[] a, double[] b, int axisIndex, MutableVec3 out) {
        if (BoxAxes.isFaceAxis(axisIndex)) {
            out.set(BoxAxes.isFaceOfB(axisIndex) ? b : a, Frame.axis(BoxAxes.axisOfFace(axisIndex)));
            return;
        }
        int u = Frame.nextAxis(BoxAxes.edgeOfA(axisIndex)), v = Frame.nextAxis(u), edgeOfB = BoxAxes.edgeOfB(axisIndex);
        int axisU = Frame.axis(u), axisV = Frame.axis(v);
        double edgeU = rotationOfBInA[3 * u + edgeOfB], edgeV = rotationOfBInA[3 * v + edgeOfB];
        out.set(
                        edgeU * a[axisV] - edgeV * a[axisU],
                        edgeU * a[axisV + 1] - edgeV * a[axisU + 1],
                        edgeU * a[axisV + 2] - edgeV * a[axisU + 2])
                .normalize();
    }
}
