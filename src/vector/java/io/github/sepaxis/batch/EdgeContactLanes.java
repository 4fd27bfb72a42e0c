package io.github.sepaxis.batch;

import static io.github.sepaxis.batch.ContactLanes.Species.DOUBLES;

import io.github.sepaxis.internal.geometry.BoxAxes;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.PairOrder;
import jdk.incubator.vector.DoubleVector;

/**
 * {@code EdgeEdgeContactBuilder} on SIMD lanes, for the hits in which the two edges clearly cross. A and B are the
 * boxes in canonical order. Of A's axes, w runs along its edge and u and v are the others. B's other axes are p and q.
 *
 * <p>Steps are numbered as in the scalar builder, which has the derivation. The operations and their order must stay
 * the same as there, or the results would differ in the last bit.
 */
final class EdgeContactLanes extends ContactLanes {
    // Unit vectors in world coordinates, three rows each.
    private static final int AXIS_W = SUBCLASS_ROWS;
    private static final int AXIS_U = AXIS_W + 3 * ROW;
    private static final int AXIS_V = AXIS_U + 3 * ROW;
    private static final int EDGE_B = AXIS_V + 3 * ROW;
    private static final int AXIS_P = EDGE_B + 3 * ROW;
    private static final int AXIS_Q = AXIS_P + 3 * ROW;

    private static final int HALF_U = AXIS_Q + 3 * ROW;
    private static final int HALF_V = HALF_U + ROW;
    private static final int HALF_P = HALF_V + ROW;
    private static final int HALF_Q = HALF_P + ROW;

    // What step 1 leaves for later: B's edge and the normal in A's frame, and 1 over the sine between the edges.
    private static final int EDGE_W = HALF_Q + ROW;
    private static final int EDGE_U = EDGE_W + ROW;
    private static final int EDGE_V = EDGE_U + ROW;
    private static final int INVERSE_SINE = EDGE_V + ROW;
    private static final int NORMAL_U = INVERSE_SINE + ROW;
    private static final int NORMAL_V = NORMAL_U + ROW;

    EdgeContactLanes() {
        super(NORMAL_V + ROW);
    }

    @Override
    boolean isSwapped(Core a, Core b, int axisIndex) {
        return PairOrder.isSwapped(a, b);
    }

    @Override
    void gather(double[] rows, int k, double[] a, double[] b, int axisIndex) {
        int axisW = BoxAxes.edgeOfA(axisIndex), axisU = Frame.nextAxis(axisW), axisV = Frame.nextAxis(axisU);
        int edgeAxisB = BoxAxes.edgeOfB(axisIndex), axisP = Frame.nextAxis(edgeAxisB), axisQ = Frame.nextAxis(axisP);
        copyVector(a, Frame.axis(axisW), rows, k + AXIS_W);
        copyVector(a, Frame.axis(axisU), rows, k + AXIS_U);
        copyVector(a, Frame.axis(axisV), rows, k + AXIS_V);
        copyVector(b, Frame.axis(edgeAxisB), rows, k + EDGE_B);
        copyVector(b, Frame.axis(axisP), rows, k + AXIS_P);
        copyVector(b, Frame.axis(axisQ), rows, k + AXIS_Q);
        rows[k + HALF_U] = a[Frame.HALF_SIZE + axisU];
        rows[k + HALF_V] = a[Frame.HALF_SIZE + axisV];
        rows[k + HALF_P] = b[Frame.HALF_SIZE + axisP];
        rows[k + HALF_Q] = b[Frame.HALF_SIZE + axisQ];
    }

    @Override
    void compute(double[] rows, int count) {
        findNormal(rows, count);
        findSupportingEdgeOfB(rows, count);
        findPenetrationAndPoint(rows, count);
    }

    /** Step 1: the normal, which is (-edgeV, edgeU) in A's frame, normalised and turned towards B. */
    private static void findNormal(double[] rows, int count) {
        for (int k = 0; k < count; k += DOUBLES.length()) {
            DoubleVector edgeX = DoubleVector.fromArray(DOUBLES, rows, k + EDGE_B);
            DoubleVector edgeY = DoubleVector.fromArray(DOUBLES, rows, k + EDGE_B + ROW);
            DoubleVector edgeZ = DoubleVector.fromArray(DOUBLES, rows, k + EDGE_B + 2 * ROW);
            DoubleVector wx = DoubleVector.fromArray(DOUBLES, rows, k + AXIS_W);
            DoubleVector wy = DoubleVector.fromArray(DOUBLES, rows, k + AXIS_W + ROW);
            DoubleVector wz = DoubleVector.fromArray(DOUBLES, rows, k + AXIS_W + 2 * ROW);
            DoubleVector ux = DoubleVector.fromArray(DOUBLES, rows, k + AXIS_U);
            DoubleVector uy = DoubleVector.fromArray(DOUBLES, rows, k + AXIS_U + ROW);
            DoubleVector uz = DoubleVector.fromArray(DOUBLES, rows, k + AXIS_U + 2 * ROW);
            DoubleVector vx = DoubleVector.fromArray(DOUBLES, rows, k + AXIS_V);
            DoubleVector vy = DoubleVector.fromArray(DOUBLES, rows, k + AXIS_V + ROW);
            DoubleVector vz = DoubleVector.fromArray(DOUBLES, rows, k + AXIS_V + 2 * ROW);
            DoubleVector offsetX = DoubleVector.fromArray(DOUBLES, rows, k + OFFSET);
            DoubleVector offsetY = DoubleVector.fromArray(DOUBLES, rows, k + OFFSET + ROW);
            DoubleVector offsetZ = DoubleVector.fromArray(DOUBLES, rows, k + OFFSET + 2 * ROW);
            DoubleVector edgeU = ux.mul(edgeX).add(uy.mul(edgeY)).add(uz.mul(edgeZ));
            DoubleVector edgeV = vx.mul(edgeX).add(vy.mul(edgeY)).add(vz.mul(edgeZ));
            DoubleVector inverseSine = DoubleVector.broadcast(DOUBLES, 1)
                    .div(edgeU.mul(edgeU).add(edgeV.mul(edgeV)).sqrt());
            DoubleVector unitU = edgeU.mul(inverseSine);
            DoubleVector unitV = edgeV.mul(inverseSine);
            DoubleVector offsetU = ux.mul(offsetX).add(uy.mul(offsetY)).add(uz.mul(offsetZ));
            DoubleVector offsetV = vx.mul(offsetX).add(vy.mul(offsetY)).add(vz.mul(offsetZ));
            DoubleVector offsetOnAxis = offsetV.mul(unitU).sub(offsetU.mul(unitV));
            DoubleVector nonZero = offsetOnAxis.add(offsetOnAxis).add(Double.MIN_VALUE);
            DoubleVector side = nonZero.div(nonZero.abs());
            DoubleVector normalU = side.neg().mul(unitV);
            DoubleVector normalV = side.mul(unitU);
            normalU.mul(ux).add(normalV.mul(vx)).intoArray(rows, k + NORMAL);
            normalU.mul(uy).add(normalV.mul(vy)).intoArray(rows, k + NORMAL + ROW);
            normalU.mul(uz).add(normalV.mul(vz)).intoArray(rows, k + NORMAL + 2 * ROW);
            wx.mul(edgeX).add(wy.mul(edgeY)).add(wz.mul(edgeZ)).intoArray(rows, k + EDGE_W);
            edgeU.intoArray(rows, k + EDGE_U);
            edgeV.intoArray(rows, k + EDGE_V);
            inverseSine.intoArray(rows, k + INVERSE_SINE);
            normalU.intoArray(rows, k + NORMAL_U);
            normalV.intoArray(rows, k + NORMAL_V);
        }
    }

    /**
     * Step 2 for B: its supporting edge is the one farthest against the normal. The
     * offset rows are overwritten with that edge's middle, relative to A's centre.
     */
    private static void findSupportingEdgeOfB(double[] rows, int count) {
        for (int k = 0; k < count; k += DOUBLES.length()) {
            DoubleVector normalX = DoubleVector.fromArray(DOUBLES, rows, k + NORMAL);
            DoubleVector normalY = DoubleVector.fromArray(DOUBLES, rows, k + NORMAL + ROW);
            DoubleVector normalZ = DoubleVector.fromArray(DOUBLES, rows, k + NORMAL + 2 * ROW);
            DoubleVector px = DoubleVector.fromArray(DOUBLES, rows, k + AXIS_P);
            DoubleVector py = DoubleVector.fromArray(DOUBLES, rows, k + AXIS_P + ROW);
            DoubleVector pz = DoubleVector.fromArray(DOUBLES, rows, k + AXIS_P + 2 * ROW);
            DoubleVector qx = DoubleVector.fromArray(DOUBLES, rows, k + AXIS_Q);
            DoubleVector qy = DoubleVector.fromArray(DOUBLES, rows, k + AXIS_Q + ROW);
            DoubleVector qz = DoubleVector.fromArray(DOUBLES, rows, k + AXIS_Q + 2 * ROW);
            DoubleVector halfP = DoubleVector.fromArray(DOUBLES, rows, k + HALF_P);
            DoubleVector halfQ = DoubleVector.fromArray(DOUBLES, rows, k + HALF_Q);
            DoubleVector normalP = px.mul(normalX).add(py.mul(normalY)).add(pz.mul(normalZ));
            DoubleVector stepP = halfP.mul(normalP.div(normalP.abs()));
            DoubleVector normalQ = qx.mul(normalX).add(qy.mul(normalY)).add(qz.mul(normalZ));
            DoubleVector stepQ = halfQ.mul(normalQ.div(normalQ.abs()));
            DoubleVector offsetX = DoubleVector.fromArray(DOUBLES, rows, k + OFFSET);
            DoubleVector offsetY = DoubleVector.fromArray(DOUBLES, rows, k + OFFSET + ROW);
            DoubleVector offsetZ = DoubleVector.fromArray(DOUBLES, rows, k + OFFSET + 2 * ROW);
            offsetX.sub(stepP.mul(px)).sub(stepQ.mul(qx)).intoArray(rows, k + OFFSET);
            offsetY.sub(stepP.mul(py)).sub(stepQ.mul(qy)).intoArray(rows, k + OFFSET + ROW);
            offsetZ.sub(stepP.mul(pz)).sub(stepQ.mul(qz)).intoArray(rows, k + OFFSET + 2 * ROW);
        }
    }

    private static void findPenetrationAndPoint(double[] rows, int count) {
        for (int k = 0; k < count; k += DOUBLES.length()) {
            DoubleVector edgeW = DoubleVector.fromArray(DOUBLES, rows, k + EDGE_W);
            DoubleVector edgeU = DoubleVector.fromArray(DOUBLES, rows, k + EDGE_U);
            DoubleVector edgeV = DoubleVector.fromArray(DOUBLES, rows, k + EDGE_V);
            DoubleVector inverseSine = DoubleVector.fromArray(DOUBLES, rows, k + INVERSE_SINE);
            DoubleVector normalU = DoubleVector.fromArray(DOUBLES, rows, k + NORMAL_U);
            DoubleVector normalV = DoubleVector.fromArray(DOUBLES, rows, k + NORMAL_V);

            // Step 2 for A: the middle of its supporting edge.
            DoubleVector halfU = DoubleVector.fromArray(DOUBLES, rows, k + HALF_U);
            DoubleVector halfV = DoubleVector.fromArray(DOUBLES, rows, k + HALF_V);
            DoubleVector middleAU = halfU.mul(normalU.div(normalU.abs()));
            DoubleVector middleAV = halfV.mul(normalV.div(normalV.abs()));
            DoubleVector middleBX = DoubleVector.fromArray(DOUBLES, rows, k + OFFSET);
            DoubleVector middleBY = DoubleVector.fromArray(DOUBLES, rows, k + OFFSET + ROW);
            DoubleVector middleBZ = DoubleVector.fromArray(DOUBLES, rows, k + OFFSET + 2 * ROW);
            DoubleVector wx = DoubleVector.fromArray(DOUBLES, rows, k + AXIS_W);
            DoubleVector wy = DoubleVector.fromArray(DOUBLES, rows, k + AXIS_W + ROW);
            DoubleVector wz = DoubleVector.fromArray(DOUBLES, rows, k + AXIS_W + 2 * ROW);
            DoubleVector ux = DoubleVector.fromArray(DOUBLES, rows, k + AXIS_U);
            DoubleVector uy = DoubleVector.fromArray(DOUBLES, rows, k + AXIS_U + ROW);
            DoubleVector uz = DoubleVector.fromArray(DOUBLES, rows, k + AXIS_U + 2 * ROW);
            DoubleVector vx = DoubleVector.fromArray(DOUBLES, rows, k + AXIS_V);
            DoubleVector vy = DoubleVector.fromArray(DOUBLES, rows, k + AXIS_V + ROW);
            DoubleVector vz = DoubleVector.fromArray(DOUBLES, rows, k + AXIS_V + 2 * ROW);

            // Step 3: the penetration. The vector gap runs from the midpoint of A's edge to that of B's.
            DoubleVector gapW = wx.mul(middleBX).add(wy.mul(middleBY)).add(wz.mul(middleBZ));
            DoubleVector gapU =
                    ux.mul(middleBX).add(uy.mul(middleBY)).add(uz.mul(middleBZ)).sub(middleAU);
            DoubleVector gapV =
                    vx.mul(middleBX).add(vy.mul(middleBY)).add(vz.mul(middleBZ)).sub(middleAV);
            gapU.mul(normalU).add(gapV.mul(normalV)).neg().intoArray(rows, k + PENETRATION);

            // Step 4: the closest points of the two lines, which here always lie on the edges.
            DoubleVector alongB = gapU.mul(edgeU.mul(inverseSine))
                    .add(gapV.mul(edgeV.mul(inverseSine)))
                    .neg()
                    .mul(inverseSine);

            // Step 5: the point, midway between them and back in world coordinates.
            DoubleVector pointW = gapW.add(alongB.mul(edgeW));
            DoubleVector pointU = middleAU.add(gapU.add(alongB.mul(edgeU)).mul(0.5));
            DoubleVector pointV = middleAV.add(gapV.add(alongB.mul(edgeV)).mul(0.5));
            pointW.mul(wx).add(pointU.mul(ux)).add(pointV.mul(vx)).intoArray(rows, k + POINT);
            pointW.mul(wy).add(pointU.mul(uy)).add(pointV.mul(vy)).intoArray(rows, k + POINT + ROW);
            pointW.mul(wz).add(pointU.mul(uz)).add(pointV.mul(vz)).intoArray(rows, k + POINT + 2 * ROW);
        }
    }
}
