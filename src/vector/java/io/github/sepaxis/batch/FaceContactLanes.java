package io.github.sepaxis.batch;

import io.github.sepaxis.internal.geometry.BoxAxes;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.Frame;
import jdk.incubator.vector.DoubleVector;

/**
 * {@code FaceVertexContactBuilder} on lanes, where the deepest vertex is clear. Keep the operations in step with it.
 */
final class FaceContactLanes extends ContactLanes {
    private static final int FACE_AXIS = OWN_ROWS;
    private static final int FACE_HALF = FACE_AXIS + 3 * ROW;
    private static final int AXES = FACE_HALF + ROW;
    private static final int HALVES = AXES + 9 * ROW;

    FaceContactLanes() {
        super(HALVES + 3 * ROW);
    }

    @Override
    int swapBit(Core a, Core b, int axisIndex) {
        return BoxAxes.isFaceOfB(axisIndex) ? 1 : 0;
    }

    @Override
    void gather(double[] rows, int k, double[] reference, double[] incident, int axis) {
        copyVector(reference, Frame.axis(axis), rows, k + FACE_AXIS);
        rows[k + FACE_HALF] = reference[Frame.HALF_SIZE + axis];
        copyVector(incident, Frame.AXIS_0, rows, k + AXES);
        copyVector(incident, Frame.AXIS_1, rows, k + AXES + 3 * ROW);
        copyVector(incident, Frame.AXIS_2, rows, k + AXES + 6 * ROW);
        copyVector(incident, Frame.HALF_SIZE, rows, k + HALVES);
    }

    @Override
    void compute(double[] rows, int count) {
        for (int k = 0; k < count; k += DOUBLES.length()) {
            DoubleVector dx = DoubleVector.fromArray(DOUBLES, rows, k + OFFSET);
            DoubleVector dy = DoubleVector.fromArray(DOUBLES, rows, k + OFFSET + ROW);
            DoubleVector dz = DoubleVector.fromArray(DOUBLES, rows, k + OFFSET + 2 * ROW);
            DoubleVector wx = DoubleVector.fromArray(DOUBLES, rows, k + FACE_AXIS);
            DoubleVector wy = DoubleVector.fromArray(DOUBLES, rows, k + FACE_AXIS + ROW);
            DoubleVector wz = DoubleVector.fromArray(DOUBLES, rows, k + FACE_AXIS + 2 * ROW);
            DoubleVector offset = wx.mul(dx).add(wy.mul(dy)).add(wz.mul(dz));
            DoubleVector nonZero = offset.add(offset).add(Double.MIN_VALUE);
            DoubleVector side = nonZero.div(nonZero.abs());
            DoubleVector nx = side.mul(wx), ny = side.mul(wy), nz = side.mul(wz);

            DoubleVector px = DoubleVector.fromArray(DOUBLES, rows, k + AXES);
            DoubleVector py = DoubleVector.fromArray(DOUBLES, rows, k + AXES + ROW);
            DoubleVector pz = DoubleVector.fromArray(DOUBLES, rows, k + AXES + 2 * ROW);
            DoubleVector h0 = DoubleVector.fromArray(DOUBLES, rows, k + HALVES);
            DoubleVector c0 = px.mul(nx).add(py.mul(ny)).add(pz.mul(nz));
            DoubleVector s0 = h0.mul(c0.div(c0.abs()));
            DoubleVector qx = DoubleVector.fromArray(DOUBLES, rows, k + AXES + 3 * ROW);
            DoubleVector qy = DoubleVector.fromArray(DOUBLES, rows, k + AXES + 4 * ROW);
            DoubleVector qz = DoubleVector.fromArray(DOUBLES, rows, k + AXES + 5 * ROW);
            DoubleVector h1 = DoubleVector.fromArray(DOUBLES, rows, k + HALVES + ROW);
            DoubleVector c1 = qx.mul(nx).add(qy.mul(ny)).add(qz.mul(nz));
            DoubleVector s1 = h1.mul(c1.div(c1.abs()));
            DoubleVector rx = DoubleVector.fromArray(DOUBLES, rows, k + AXES + 6 * ROW);
            DoubleVector ry = DoubleVector.fromArray(DOUBLES, rows, k + AXES + 7 * ROW);
            DoubleVector rz = DoubleVector.fromArray(DOUBLES, rows, k + AXES + 8 * ROW);
            DoubleVector h2 = DoubleVector.fromArray(DOUBLES, rows, k + HALVES + 2 * ROW);
            DoubleVector c2 = rx.mul(nx).add(ry.mul(ny)).add(rz.mul(nz));
            DoubleVector s2 = h2.mul(c2.div(c2.abs()));

            DoubleVector radius = h0.mul(c0.abs()).add(h1.mul(c1.abs())).add(h2.mul(c2.abs()));
            DoubleVector.fromArray(DOUBLES, rows, k + FACE_HALF)
                    .add(radius)
                    .sub(offset.abs())
                    .intoArray(rows, k + PENETRATION);
            nx.intoArray(rows, k + NORMAL);
            ny.intoArray(rows, k + NORMAL + ROW);
            nz.intoArray(rows, k + NORMAL + 2 * ROW);
            dx.sub(px.mul(s0).add(qx.mul(s1)).add(rx.mul(s2))).intoArray(rows, k + POINT);
            dy.sub(py.mul(s0).add(qy.mul(s1)).add(ry.mul(s2))).intoArray(rows, k + POINT + ROW);
            dz.sub(pz.mul(s0).add(qz.mul(s1)).add(rz.mul(s2))).intoArray(rows, k + POINT + 2 * ROW);
        }
    }
}
