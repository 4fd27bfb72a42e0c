package io.github.sepaxis.batch;

import io.github.sepaxis.internal.geometry.BoxAxes;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.PairOrder;
import jdk.incubator.vector.DoubleVector;

/** {@code EdgeEdgeContactBuilder} on lanes, where the edges clearly cross. Keep the operations in step with it. */
final class EdgeContactLanes extends ContactLanes {
    private static final int W = OWN_ROWS;
    private static final int U = W + 3 * ROW;
    private static final int V = U + 3 * ROW;
    private static final int E = V + 3 * ROW;
    private static final int P = E + 3 * ROW;
    private static final int Q = P + 3 * ROW;

    /** The half sizes along u, v, p and q. */
    private static final int HALVES = Q + 3 * ROW;

    /** What the first stage hands to the second: ew, eu, ev, inverseLength, nu and nv. */
    private static final int LOCAL = HALVES + 4 * ROW;

    EdgeContactLanes() {
        super(LOCAL + 6 * ROW);
    }

    @Override
    int swapBit(Core a, Core b, int axisIndex) {
        return PairOrder.isSwapped(a, b) ? 1 : 0;
    }

    @Override
    void gather(double[] rows, int k, double[] a, double[] b, int axisIndex) {
        int edges = axisIndex - BoxAxes.FIRST_EDGE;
        int axisW = edges / 3, axisU = Frame.nextAxis(axisW), axisV = Frame.nextAxis(axisU);
        int edgeB = edges - 3 * axisW, axisP = Frame.nextAxis(edgeB), axisQ = Frame.nextAxis(axisP);
        copyVector(a, Frame.axis(axisW), rows, k + W);
        copyVector(a, Frame.axis(axisU), rows, k + U);
        copyVector(a, Frame.axis(axisV), rows, k + V);
        copyVector(b, Frame.axis(edgeB), rows, k + E);
        copyVector(b, Frame.axis(axisP), rows, k + P);
        copyVector(b, Frame.axis(axisQ), rows, k + Q);
        rows[k + HALVES] = a[Frame.HALF_SIZE + axisU];
        rows[k + HALVES + ROW] = a[Frame.HALF_SIZE + axisV];
        rows[k + HALVES + 2 * ROW] = b[Frame.HALF_SIZE + axisP];
        rows[k + HALVES + 3 * ROW] = b[Frame.HALF_SIZE + axisQ];
    }

    @Override
    void compute(double[] rows, int count) {
        findNormal(rows, count);
        findEdgeOfB(rows, count);
        findPoint(rows, count);
    }

    private static void findNormal(double[] rows, int count) {
        for (int k = 0; k < count; k += DOUBLES.length()) {
            DoubleVector ex = DoubleVector.fromArray(DOUBLES, rows, k + E);
            DoubleVector ey = DoubleVector.fromArray(DOUBLES, rows, k + E + ROW);
            DoubleVector ez = DoubleVector.fromArray(DOUBLES, rows, k + E + 2 * ROW);
            DoubleVector wx = DoubleVector.fromArray(DOUBLES, rows, k + W);
            DoubleVector wy = DoubleVector.fromArray(DOUBLES, rows, k + W + ROW);
            DoubleVector wz = DoubleVector.fromArray(DOUBLES, rows, k + W + 2 * ROW);
            DoubleVector ux = DoubleVector.fromArray(DOUBLES, rows, k + U);
            DoubleVector uy = DoubleVector.fromArray(DOUBLES, rows, k + U + ROW);
            DoubleVector uz = DoubleVector.fromArray(DOUBLES, rows, k + U + 2 * ROW);
            DoubleVector vx = DoubleVector.fromArray(DOUBLES, rows, k + V);
            DoubleVector vy = DoubleVector.fromArray(DOUBLES, rows, k + V + ROW);
            DoubleVector vz = DoubleVector.fromArray(DOUBLES, rows, k + V + 2 * ROW);
            DoubleVector dx = DoubleVector.fromArray(DOUBLES, rows, k + OFFSET);
            DoubleVector dy = DoubleVector.fromArray(DOUBLES, rows, k + OFFSET + ROW);
            DoubleVector dz = DoubleVector.fromArray(DOUBLES, rows, k + OFFSET + 2 * ROW);
            DoubleVector eu = ux.mul(ex).add(uy.mul(ey)).add(uz.mul(ez));
            DoubleVector ev = vx.mul(ex).add(vy.mul(ey)).add(vz.mul(ez));
            DoubleVector inverseLength = DoubleVector.broadcast(DOUBLES, 1)
                    .div(eu.mul(eu).add(ev.mul(ev)).sqrt());
            DoubleVector unitU = eu.mul(inverseLength);
            DoubleVector unitV = ev.mul(inverseLength);
            DoubleVector tu = ux.mul(dx).add(uy.mul(dy)).add(uz.mul(dz));
            DoubleVector tv = vx.mul(dx).add(vy.mul(dy)).add(vz.mul(dz));
            DoubleVector offset = tv.mul(unitU).sub(tu.mul(unitV));
            DoubleVector nonZero = offset.add(offset).add(Double.MIN_VALUE);
            DoubleVector side = nonZero.div(nonZero.abs());
            DoubleVector nu = side.neg().mul(unitV);
            DoubleVector nv = side.mul(unitU);
            nu.mul(ux).add(nv.mul(vx)).intoArray(rows, k + NORMAL);
            nu.mul(uy).add(nv.mul(vy)).intoArray(rows, k + NORMAL + ROW);
            nu.mul(uz).add(nv.mul(vz)).intoArray(rows, k + NORMAL + 2 * ROW);
            wx.mul(ex).add(wy.mul(ey)).add(wz.mul(ez)).intoArray(rows, k + LOCAL);
            eu.intoArray(rows, k + LOCAL + ROW);
            ev.intoArray(rows, k + LOCAL + 2 * ROW);
            inverseLength.intoArray(rows, k + LOCAL + 3 * ROW);
            nu.intoArray(rows, k + LOCAL + 4 * ROW);
            nv.intoArray(rows, k + LOCAL + 5 * ROW);
        }
    }

    /** Replaces the offset by the one from the centre of a to the middle of the edge of b. */
    private static void findEdgeOfB(double[] rows, int count) {
        for (int k = 0; k < count; k += DOUBLES.length()) {
            DoubleVector nx = DoubleVector.fromArray(DOUBLES, rows, k + NORMAL);
            DoubleVector ny = DoubleVector.fromArray(DOUBLES, rows, k + NORMAL + ROW);
            DoubleVector nz = DoubleVector.fromArray(DOUBLES, rows, k + NORMAL + 2 * ROW);
            DoubleVector px = DoubleVector.fromArray(DOUBLES, rows, k + P);
            DoubleVector py = DoubleVector.fromArray(DOUBLES, rows, k + P + ROW);
            DoubleVector pz = DoubleVector.fromArray(DOUBLES, rows, k + P + 2 * ROW);
            DoubleVector qx = DoubleVector.fromArray(DOUBLES, rows, k + Q);
            DoubleVector qy = DoubleVector.fromArray(DOUBLES, rows, k + Q + ROW);
            DoubleVector qz = DoubleVector.fromArray(DOUBLES, rows, k + Q + 2 * ROW);
            DoubleVector hp = DoubleVector.fromArray(DOUBLES, rows, k + HALVES + 2 * ROW);
            DoubleVector hq = DoubleVector.fromArray(DOUBLES, rows, k + HALVES + 3 * ROW);
            DoubleVector cp = px.mul(nx).add(py.mul(ny)).add(pz.mul(nz));
            DoubleVector bp = hp.mul(cp.div(cp.abs()));
            DoubleVector cq = qx.mul(nx).add(qy.mul(ny)).add(qz.mul(nz));
            DoubleVector bq = hq.mul(cq.div(cq.abs()));
            DoubleVector dx = DoubleVector.fromArray(DOUBLES, rows, k + OFFSET);
            DoubleVector dy = DoubleVector.fromArray(DOUBLES, rows, k + OFFSET + ROW);
            DoubleVector dz = DoubleVector.fromArray(DOUBLES, rows, k + OFFSET + 2 * ROW);
            dx.sub(bp.mul(px)).sub(bq.mul(qx)).intoArray(rows, k + OFFSET);
            dy.sub(bp.mul(py)).sub(bq.mul(qy)).intoArray(rows, k + OFFSET + ROW);
            dz.sub(bp.mul(pz)).sub(bq.mul(qz)).intoArray(rows, k + OFFSET + 2 * ROW);
        }
    }

    private static void findPoint(double[] rows, int count) {
        for (int k = 0; k < count; k += DOUBLES.length()) {
            DoubleVector ew = DoubleVector.fromArray(DOUBLES, rows, k + LOCAL);
            DoubleVector eu = DoubleVector.fromArray(DOUBLES, rows, k + LOCAL + ROW);
            DoubleVector ev = DoubleVector.fromArray(DOUBLES, rows, k + LOCAL + 2 * ROW);
            DoubleVector inverseLength = DoubleVector.fromArray(DOUBLES, rows, k + LOCAL + 3 * ROW);
            DoubleVector nu = DoubleVector.fromArray(DOUBLES, rows, k + LOCAL + 4 * ROW);
            DoubleVector nv = DoubleVector.fromArray(DOUBLES, rows, k + LOCAL + 5 * ROW);
            DoubleVector hu = DoubleVector.fromArray(DOUBLES, rows, k + HALVES);
            DoubleVector hv = DoubleVector.fromArray(DOUBLES, rows, k + HALVES + ROW);
            DoubleVector au = hu.mul(nu.div(nu.abs()));
            DoubleVector av = hv.mul(nv.div(nv.abs()));
            DoubleVector mx = DoubleVector.fromArray(DOUBLES, rows, k + OFFSET);
            DoubleVector my = DoubleVector.fromArray(DOUBLES, rows, k + OFFSET + ROW);
            DoubleVector mz = DoubleVector.fromArray(DOUBLES, rows, k + OFFSET + 2 * ROW);
            DoubleVector wx = DoubleVector.fromArray(DOUBLES, rows, k + W);
            DoubleVector wy = DoubleVector.fromArray(DOUBLES, rows, k + W + ROW);
            DoubleVector wz = DoubleVector.fromArray(DOUBLES, rows, k + W + 2 * ROW);
            DoubleVector ux = DoubleVector.fromArray(DOUBLES, rows, k + U);
            DoubleVector uy = DoubleVector.fromArray(DOUBLES, rows, k + U + ROW);
            DoubleVector uz = DoubleVector.fromArray(DOUBLES, rows, k + U + 2 * ROW);
            DoubleVector vx = DoubleVector.fromArray(DOUBLES, rows, k + V);
            DoubleVector vy = DoubleVector.fromArray(DOUBLES, rows, k + V + ROW);
            DoubleVector vz = DoubleVector.fromArray(DOUBLES, rows, k + V + 2 * ROW);
            DoubleVector gw = wx.mul(mx).add(wy.mul(my)).add(wz.mul(mz));
            DoubleVector gu = ux.mul(mx).add(uy.mul(my)).add(uz.mul(mz)).sub(au);
            DoubleVector gv = vx.mul(mx).add(vy.mul(my)).add(vz.mul(mz)).sub(av);
            gu.mul(nu).add(gv.mul(nv)).neg().intoArray(rows, k + PENETRATION);
            DoubleVector alongB = gu.mul(eu.mul(inverseLength))
                    .add(gv.mul(ev.mul(inverseLength)))
                    .neg()
                    .mul(inverseLength);
            DoubleVector pw = gw.add(alongB.mul(ew));
            DoubleVector pu = au.add(gu.add(alongB.mul(eu)).mul(0.5));
            DoubleVector pv = av.add(gv.add(alongB.mul(ev)).mul(0.5));
            pw.mul(wx).add(pu.mul(ux)).add(pv.mul(vx)).intoArray(rows, k + POINT);
            pw.mul(wy).add(pu.mul(uy)).add(pv.mul(vy)).intoArray(rows, k + POINT + ROW);
            pw.mul(wz).add(pu.mul(uz)).add(pv.mul(vz)).intoArray(rows, k + POINT + 2 * ROW);
        }
    }
}
