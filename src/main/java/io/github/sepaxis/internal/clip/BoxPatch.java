package io.github.sepaxis.internal.clip;

import static io.github.sepaxis.internal.flat.Frame.CENTER;
import static io.github.sepaxis.internal.flat.Frame.HALF_SIZE;
import static io.github.sepaxis.internal.flat.Frame.SIZE;

import io.github.sepaxis.internal.flat.Frame;
import io.github.sepaxis.internal.flat.Tolerances;

/**
 * What two boxes share as seen along a normal: the incident box's facing side, clipped to the reference box's.
 *
 * <p>The normal runs from the reference box to the incident one and need not be a face's. Each corner of the incident
 * face slides along it onto the reference face, where it has coordinates (u, v); how far it slid is its depth.
 */
public final class BoxPatch {
    private final Patch patch = new Patch();

    private double[] reference = new double[0];
    private double normalX;
    private double normalY;
    private double normalZ;
    private double scale;

    // The reference face: its axis, the two axes that span it, and its signed distance from the centre.
    private int axisW;
    private int axisU;
    private int axisV;
    private double faceW;

    /** Rows of (u, v, depth): the incident face's centre and its two half sides. */
    private final double[] face = new double[9];

    /** Picks the two faces that look at each other along a unit normal. */
    public void aim(double[] reference, double[] incident, double normalX, double normalY, double normalZ) {
        this.reference = reference;
        this.normalX = normalX;
        this.normalY = normalY;
        this.normalZ = normalZ;
        scale = Tolerances.unitScale(Math.max(reference[SIZE], incident[SIZE]));
        axisW = axisMostAlongNormal(reference);
        axisU = Frame.next(axisW);
        axisV = Frame.next(axisU);
        faceW = Math.copySign(reference[HALF_SIZE + axisW], alongNormal(reference, axisW));

        int facing = axisMostAlongNormal(incident);
        int at = Frame.axis(facing);
        double toFace = -Math.copySign(incident[HALF_SIZE + facing], alongNormal(incident, facing));
        project(
                0,
                incident[CENTER] - reference[CENTER] + toFace * incident[at],
                incident[CENTER + 1] - reference[CENTER + 1] + toFace * incident[at + 1],
                incident[CENTER + 2] - reference[CENTER + 2] + toFace * incident[at + 2],
                faceW);
        projectHalfSide(3, incident, Frame.next(facing));
        projectHalfSide(6, incident, Frame.next(Frame.next(facing)));
    }

    /**
     * Clips the faces, and returns whether the patch reaches the given penetration. It does whenever that is the least
     * one, though faces that only graze may need the slack of a second try.
     */
    public boolean clipReaching(double penetration) {
        double wanted = penetration * scale - Tolerances.POINT_SLACK;
        return clip(0) >= wanted || clip(Tolerances.POINT_SLACK) >= wanted;
    }

    /** Reduces a patch that is not empty to one corner, the middle of its deepest part. */
    public void collapseToDeepestMiddle() {
        patch.keepAtLeast(patch.deepest() - 2 * Tolerances.PARALLEL_SINE);
        patch.collapseToMiddle();
    }

    /** Returns world coordinate 0, 1 or 2 of a corner, midway between the two surfaces. */
    public double midway(int corner, int coordinate) {
        double normal = coordinate == 0 ? normalX : coordinate == 1 ? normalY : normalZ;
        double offset = patch.u(corner) * reference[Frame.axis(axisU) + coordinate]
                + patch.v(corner) * reference[Frame.axis(axisV) + coordinate]
                - 0.5 * patch.depth(corner) * normal;
        return reference[CENTER + coordinate] + (offset / scale + faceW * reference[Frame.axis(axisW) + coordinate]);
    }

    /** Clips to the reference face grown by the slack, and returns the greatest depth left. */
    private double clip(double slack) {
        patch.clear();
        addCorner(1, 1);
        addCorner(-1, 1);
        addCorner(-1, -1);
        addCorner(1, -1);
        clipToSlab(1, 0, face[0], Math.abs(face[3]) + Math.abs(face[6]), reference[HALF_SIZE + axisU] * scale + slack);
        clipToSlab(0, 1, face[1], Math.abs(face[4]) + Math.abs(face[7]), reference[HALF_SIZE + axisV] * scale + slack);
        return patch.deepest();
    }

    private void clipToSlab(double normalU, double normalV, double center, double reach, double limit) {
        if (center + reach > limit) {
            patch.clip(normalU, normalV, limit);
        }
        if (reach - center > limit) {
            patch.clip(-normalU, -normalV, limit);
        }
    }

    private void addCorner(double first, double second) {
        patch.add(
                face[0] + first * face[3] + second * face[6],
                face[1] + first * face[4] + second * face[7],
                face[2] + first * face[5] + second * face[8]);
    }

    private void projectHalfSide(int row, double[] box, int axis) {
        int at = Frame.axis(axis);
        double half = box[HALF_SIZE + axis];
        project(row, half * box[at], half * box[at + 1], half * box[at + 2], 0);
    }

    /** Slides (x, y, z) along the normal until its w coordinate is {@code level}. */
    private void project(int row, double x, double y, double z, double level) {
        double depth = (level - Frame.dot(reference, Frame.axis(axisW), x, y, z)) / alongNormal(reference, axisW);
        face[row] = scale * (Frame.dot(reference, Frame.axis(axisU), x, y, z) + depth * alongNormal(reference, axisU));
        face[row + 1] =
                scale * (Frame.dot(reference, Frame.axis(axisV), x, y, z) + depth * alongNormal(reference, axisV));
        face[row + 2] = scale * depth;
    }

    private double alongNormal(double[] box, int axis) {
        return Frame.dot(box, Frame.axis(axis), normalX, normalY, normalZ);
    }

    private int axisMostAlongNormal(double[] box) {
        double along0 = Math.abs(alongNormal(box, 0));
        double along1 = Math.abs(alongNormal(box, 1));
        double along2 = Math.abs(alongNormal(box, 2));
        return along2 > Math.max(along0, along1) ? 2 : along1 > along0 ? 1 : 0;
    }
}
