package io.github.sepaxis.batch;

import static io.github.sepaxis.batch.ContactLanes.Species.DOUBLES;

import io.github.sepaxis.internal.geometry.BoxAxes;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.Frame;
import jdk.incubator.vector.DoubleVector;

/**
 * {@code FaceVertexContactBuilder} on SIMD lanes, for the hits in which one vertex is clearly the deepest. The first
 * box is the reference box, which owns the face, and the second is the incident box.
 *
 * <p>Steps are numbered as in the scalar builder. The operations and their order must stay the same as there, or the
 * results would differ in the last bit.
 */
final class FaceContactLanes extends ContactLanes {
    private static final int FACE_AXIS = SUBCLASS_ROWS;
    private static final int FACE_HALF_SIZE = FACE_AXIS + 3 * ROW;
    private static final int INCIDENT_AXES = FACE_HALF_SIZE + ROW;
    private static final int INCIDENT_HALF_SIZES = INCIDENT_AXES + 9 * ROW;

    FaceContactLanes() {
        super(INCIDENT_HALF_SIZES + 3 * ROW);
    }

    @Override
    boolean isSwapped(Core a, Core b, int axisIndex) {
        return BoxAxes.isFaceOfB(axisIndex);
    }

    @Override
    void gather(double[] rows, int k, double[] reference, double[] incident, int axis) {
        copyVector(reference, Frame.axis(axis), rows, k + FACE_AXIS);
        rows[k + FACE_HALF_SIZE] = reference[Frame.HALF_SIZE + axis];
        copyVector(incident, Frame.AXIS_0, rows, k + INCIDENT_AXES);
        copyVector(incident, Frame.AXIS_1, rows, k + INCIDENT_AXES + 3 * ROW);
        copyVector(incident, Frame.AXIS_2, rows, k + INCIDENT_AXES + 6 * ROW);
        copyVector(incident, Frame.HALF_SIZE, rows, k + INCIDENT_HALF_SIZES);
    }

    @Override
    void compute(double[] rows, int count) {
        for (int k = 0; k < count; k += DOUBLES.length()) {
            // Step 1: the normal, which is the face's axis turned towards the incident box.
            DoubleVector offsetX = DoubleVector.fromArray(DOUBLES, rows, k + OFFSET);
            DoubleVector offsetY = DoubleVector.fromArray(DOUBLES, rows, k + OFFSET + ROW);
            DoubleVector offsetZ = DoubleVector.fromArray(DOUBLES, rows, k + OFFSET + 2 * ROW);
            DoubleVector axisX = DoubleVector.fromArray(DOUBLES, rows, k + FACE_AXIS);
            DoubleVector axisY = DoubleVector.fromArray(DOUBLES, rows, k + FACE_AXIS + ROW);
            DoubleVector axisZ = DoubleVector.fromArray(DOUBLES, rows, k + FACE_AXIS + 2 * ROW);
            DoubleVector offsetOnAxis =
                    axisX.mul(offsetX).add(axisY.mul(offsetY)).add(axisZ.mul(offsetZ));
            DoubleVector nonZero = offsetOnAxis.add(offsetOnAxis).add(Double.MIN_VALUE);
            DoubleVector side = nonZero.div(nonZero.abs());
            DoubleVector normalX = side.mul(axisX), normalY = side.mul(axisY), normalZ = side.mul(axisZ);

            // The cosines for step 2, and the steps against the normal that give the deepest vertex in step 3.
            DoubleVector axis0X = DoubleVector.fromArray(DOUBLES, rows, k + INCIDENT_AXES);
            DoubleVector axis0Y = DoubleVector.fromArray(DOUBLES, rows, k + INCIDENT_AXES + ROW);
            DoubleVector axis0Z = DoubleVector.fromArray(DOUBLES, rows, k + INCIDENT_AXES + 2 * ROW);
            DoubleVector half0 = DoubleVector.fromArray(DOUBLES, rows, k + INCIDENT_HALF_SIZES);
            DoubleVector cos0 = axis0X.mul(normalX).add(axis0Y.mul(normalY)).add(axis0Z.mul(normalZ));
            DoubleVector step0 = half0.mul(cos0.div(cos0.abs()));
            DoubleVector axis1X = DoubleVector.fromArray(DOUBLES, rows, k + INCIDENT_AXES + 3 * ROW);
            DoubleVector axis1Y = DoubleVector.fromArray(DOUBLES, rows, k + INCIDENT_AXES + 4 * ROW);
            DoubleVector axis1Z = DoubleVector.fromArray(DOUBLES, rows, k + INCIDENT_AXES + 5 * ROW);
            DoubleVector half1 = DoubleVector.fromArray(DOUBLES, rows, k + INCIDENT_HALF_SIZES + ROW);
            DoubleVector cos1 = axis1X.mul(normalX).add(axis1Y.mul(normalY)).add(axis1Z.mul(normalZ));
            DoubleVector step1 = half1.mul(cos1.div(cos1.abs()));
            DoubleVector axis2X = DoubleVector.fromArray(DOUBLES, rows, k + INCIDENT_AXES + 6 * ROW);
            DoubleVector axis2Y = DoubleVector.fromArray(DOUBLES, rows, k + INCIDENT_AXES + 7 * ROW);
            DoubleVector axis2Z = DoubleVector.fromArray(DOUBLES, rows, k + INCIDENT_AXES + 8 * ROW);
            DoubleVector half2 = DoubleVector.fromArray(DOUBLES, rows, k + INCIDENT_HALF_SIZES + 2 * ROW);
            DoubleVector cos2 = axis2X.mul(normalX).add(axis2Y.mul(normalY)).add(axis2Z.mul(normalZ));
            DoubleVector step2 = half2.mul(cos2.div(cos2.abs()));

            // Steps 2 and 3: the penetration and the deepest vertex. With no overhang (step 4), that is the point.
            DoubleVector incidentRadius =
                    half0.mul(cos0.abs()).add(half1.mul(cos1.abs())).add(half2.mul(cos2.abs()));
            DoubleVector.fromArray(DOUBLES, rows, k + FACE_HALF_SIZE)
                    .add(incidentRadius)
                    .sub(offsetOnAxis.abs())
                    .intoArray(rows, k + PENETRATION);
            normalX.intoArray(rows, k + NORMAL);
            normalY.intoArray(rows, k + NORMAL + ROW);
            normalZ.intoArray(rows, k + NORMAL + 2 * ROW);
            offsetX.sub(axis0X.mul(step0).add(axis1X.mul(step1)).add(axis2X.mul(step2)))
                    .intoArray(rows, k + POINT);
            offsetY.sub(axis0Y.mul(step0).add(axis1Y.mul(step1)).add(axis2Y.mul(step2)))
                    .intoArray(rows, k + POINT + ROW);
            offsetZ.sub(axis0Z.mul(step0).add(axis1Z.mul(step1)).add(axis2Z.mul(step2)))
                    .intoArray(rows, k + POINT + 2 * ROW);
        }
    }
}
