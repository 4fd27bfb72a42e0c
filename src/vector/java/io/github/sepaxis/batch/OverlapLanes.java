package io.github.sepaxis.batch;

import static io.github.sepaxis.batch.SieveRows.ALONG_A;
import static io.github.sepaxis.batch.SieveRows.ALONG_STRIDE;
import static io.github.sepaxis.batch.SieveRows.AXES;
import static io.github.sepaxis.batch.SieveRows.BOX_A;
import static io.github.sepaxis.batch.SieveRows.BOX_B;
import static io.github.sepaxis.batch.SieveRows.COSINES;
import static io.github.sepaxis.batch.SieveRows.HALF;
import static io.github.sepaxis.batch.SieveRows.LENGTHS;
import static io.github.sepaxis.batch.SieveRows.OFFSET;
import static io.github.sepaxis.batch.SieveRows.OVERLAPS;
import static io.github.sepaxis.batch.SieveRows.ROW;

import io.github.sepaxis.internal.geometry.BoxAxes;
import io.github.sepaxis.internal.geometry.Frame;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * Estimates the overlaps of a block of pairs on all 15 axes, in floats. Symbols are those of {@code SatBoxBox}.
 *
 * <p>Lengths are in units of the pair's span: the sum of its half sizes and of the offset's coordinates.
 */
final class OverlapLanes {
    static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;

    /** Added to the span. Pairs so tiny that floats lose digits on them get overlaps near zero, and stay unsure. */
    private static final float LEAST_SPAN = 1e-30f;

    private OverlapLanes() {}

    static void estimate(float[] rows, int count) {
        divideBySpan(rows, count);
        completeAxes(rows, count, BOX_A + AXES);
        completeAxes(rows, count, BOX_B + AXES);
        for (int axis = 0; axis < 3; axis++) {
            onFaceOfA(rows, count, axis);
        }
        for (int axis = 0; axis < 3; axis++) {
            onFaceOfB(rows, count, axis);
            acrossEdgeOfA(rows, count, axis);
        }
    }

    private static void divideBySpan(float[] rows, int count) {
        for (int k = 0; k < count; k += FLOATS.length()) {
            FloatVector dx = FloatVector.fromArray(FLOATS, rows, k + OFFSET);
            FloatVector dy = FloatVector.fromArray(FLOATS, rows, k + OFFSET + ROW);
            FloatVector dz = FloatVector.fromArray(FLOATS, rows, k + OFFSET + 2 * ROW);
            FloatVector a0 = FloatVector.fromArray(FLOATS, rows, k + BOX_A);
            FloatVector a1 = FloatVector.fromArray(FLOATS, rows, k + BOX_A + ROW);
            FloatVector a2 = FloatVector.fromArray(FLOATS, rows, k + BOX_A + 2 * ROW);
            FloatVector b0 = FloatVector.fromArray(FLOATS, rows, k + BOX_B);
            FloatVector b1 = FloatVector.fromArray(FLOATS, rows, k + BOX_B + ROW);
            FloatVector b2 = FloatVector.fromArray(FLOATS, rows, k + BOX_B + 2 * ROW);
            FloatVector span = dx.abs()
                    .add(dy.abs())
                    .add(dz.abs())
                    .add(a0.add(a1).add(a2).add(b0.add(b1).add(b2)));
            FloatVector scale = FloatVector.broadcast(FLOATS, 1f).div(span.add(LEAST_SPAN));
            dx.mul(scale).intoArray(rows, k + OFFSET);
            dy.mul(scale).intoArray(rows, k + OFFSET + ROW);
            dz.mul(scale).intoArray(rows, k + OFFSET + 2 * ROW);
            b0.mul(scale).intoArray(rows, k + BOX_B);
            b1.mul(scale).intoArray(rows, k + BOX_B + ROW);
            b2.mul(scale).intoArray(rows, k + BOX_B + 2 * ROW);
            a0.mul(scale).intoArray(rows, k + ALONG_A + HALF);
            a1.mul(scale).intoArray(rows, k + ALONG_A + HALF + ALONG_STRIDE);
            a2.mul(scale).intoArray(rows, k + ALONG_A + HALF + 2 * ALONG_STRIDE);
        }
    }

    /** The third axis is the cross product of the others, which is cheaper than gathering it. */
    private static void completeAxes(float[] rows, int count, int axes) {
        for (int k = 0; k < count; k += FLOATS.length()) {
            FloatVector ux = FloatVector.fromArray(FLOATS, rows, k + axes);
            FloatVector uy = FloatVector.fromArray(FLOATS, rows, k + axes + ROW);
            FloatVector uz = FloatVector.fromArray(FLOATS, rows, k + axes + 2 * ROW);
            FloatVector vx = FloatVector.fromArray(FLOATS, rows, k + axes + 3 * ROW);
            FloatVector vy = FloatVector.fromArray(FLOATS, rows, k + axes + 4 * ROW);
            FloatVector vz = FloatVector.fromArray(FLOATS, rows, k + axes + 5 * ROW);
            uy.mul(vz).sub(uz.mul(vy)).intoArray(rows, k + axes + 6 * ROW);
            uz.mul(vx).sub(ux.mul(vz)).intoArray(rows, k + axes + 7 * ROW);
            ux.mul(vy).sub(uy.mul(vx)).intoArray(rows, k + axes + 8 * ROW);
        }
    }

    private static void onFaceOfA(float[] rows, int count, int i) {
        int axis = BOX_A + AXES + 3 * ROW * i;
        int along = ALONG_A + ALONG_STRIDE * i;
        for (int k = 0; k < count; k += FLOATS.length()) {
            FloatVector nx = FloatVector.fromArray(FLOATS, rows, k + axis);
            FloatVector ny = FloatVector.fromArray(FLOATS, rows, k + axis + ROW);
            FloatVector nz = FloatVector.fromArray(FLOATS, rows, k + axis + 2 * ROW);
            FloatVector t = nx.mul(FloatVector.fromArray(FLOATS, rows, k + OFFSET))
                    .add(ny.mul(FloatVector.fromArray(FLOATS, rows, k + OFFSET + ROW)))
                    .add(nz.mul(FloatVector.fromArray(FLOATS, rows, k + OFFSET + 2 * ROW)));
            FloatVector r0 = nx.mul(FloatVector.fromArray(FLOATS, rows, k + BOX_B + AXES))
                    .add(ny.mul(FloatVector.fromArray(FLOATS, rows, k + BOX_B + AXES + ROW)))
                    .add(nz.mul(FloatVector.fromArray(FLOATS, rows, k + BOX_B + AXES + 2 * ROW)));
            FloatVector r1 = nx.mul(FloatVector.fromArray(FLOATS, rows, k + BOX_B + AXES + 3 * ROW))
                    .add(ny.mul(FloatVector.fromArray(FLOATS, rows, k + BOX_B + AXES + 4 * ROW)))
                    .add(nz.mul(FloatVector.fromArray(FLOATS, rows, k + BOX_B + AXES + 5 * ROW)));
            FloatVector r2 = nx.mul(FloatVector.fromArray(FLOATS, rows, k + BOX_B + AXES + 6 * ROW))
                    .add(ny.mul(FloatVector.fromArray(FLOATS, rows, k + BOX_B + AXES + 7 * ROW)))
                    .add(nz.mul(FloatVector.fromArray(FLOATS, rows, k + BOX_B + AXES + 8 * ROW)));
            FloatVector a = FloatVector.fromArray(FLOATS, rows, k + along + HALF);
            FloatVector b0 = FloatVector.fromArray(FLOATS, rows, k + BOX_B);
            FloatVector b1 = FloatVector.fromArray(FLOATS, rows, k + BOX_B + ROW);
            FloatVector b2 = FloatVector.fromArray(FLOATS, rows, k + BOX_B + 2 * ROW);
            t.intoArray(rows, k + along);
            r0.intoArray(rows, k + along + COSINES);
            r1.intoArray(rows, k + along + COSINES + ROW);
            r2.intoArray(rows, k + along + COSINES + 2 * ROW);
            FloatVector radiusB = b0.mul(r0.abs()).add(b1.mul(r1.abs())).add(b2.mul(r2.abs()));
            a.add(radiusB).sub(t.abs()).intoArray(rows, k + OVERLAPS + ROW * i);
        }
    }

    private static void onFaceOfB(float[] rows, int count, int j) {
        int axis = BOX_B + AXES + 3 * ROW * j;
        int cosine = ALONG_A + COSINES + ROW * j;
        for (int k = 0; k < count; k += FLOATS.length()) {
            FloatVector nx = FloatVector.fromArray(FLOATS, rows, k + axis);
            FloatVector ny = FloatVector.fromArray(FLOATS, rows, k + axis + ROW);
            FloatVector nz = FloatVector.fromArray(FLOATS, rows, k + axis + 2 * ROW);
            FloatVector t = nx.mul(FloatVector.fromArray(FLOATS, rows, k + OFFSET))
                    .add(ny.mul(FloatVector.fromArray(FLOATS, rows, k + OFFSET + ROW)))
                    .add(nz.mul(FloatVector.fromArray(FLOATS, rows, k + OFFSET + 2 * ROW)));
            FloatVector r0 = FloatVector.fromArray(FLOATS, rows, k + cosine);
            FloatVector r1 = FloatVector.fromArray(FLOATS, rows, k + cosine + ALONG_STRIDE);
            FloatVector r2 = FloatVector.fromArray(FLOATS, rows, k + cosine + 2 * ALONG_STRIDE);
            FloatVector a0 = FloatVector.fromArray(FLOATS, rows, k + ALONG_A + HALF);
            FloatVector a1 = FloatVector.fromArray(FLOATS, rows, k + ALONG_A + HALF + ALONG_STRIDE);
            FloatVector a2 = FloatVector.fromArray(FLOATS, rows, k + ALONG_A + HALF + 2 * ALONG_STRIDE);
            FloatVector b = FloatVector.fromArray(FLOATS, rows, k + BOX_B + ROW * j);
            FloatVector radiusA = a0.mul(r0.abs()).add(a1.mul(r1.abs())).add(a2.mul(r2.abs()));
            b.add(radiusA).sub(t.abs()).intoArray(rows, k + OVERLAPS + ROW * (BoxAxes.FIRST_FACE_OF_B + j));
        }
    }

    /** Takes the cosines wj for the minors: the error that this brings is within what the sieve allows for anyway. */
    private static void acrossEdgeOfA(float[] rows, int count, int i) {
        int w = ALONG_A + ALONG_STRIDE * i;
        int u = ALONG_A + ALONG_STRIDE * Frame.nextAxis(i);
        int v = ALONG_A + ALONG_STRIDE * Frame.nextAxis(Frame.nextAxis(i));
        int overlaps = OVERLAPS + ROW * (BoxAxes.FIRST_EDGE + 3 * i);
        int lengths = LENGTHS + 3 * ROW * i;
        for (int k = 0; k < count; k += FLOATS.length()) {
            FloatVector b0 = FloatVector.fromArray(FLOATS, rows, k + BOX_B);
            FloatVector b1 = FloatVector.fromArray(FLOATS, rows, k + BOX_B + ROW);
            FloatVector b2 = FloatVector.fromArray(FLOATS, rows, k + BOX_B + 2 * ROW);
            FloatVector w0 =
                    FloatVector.fromArray(FLOATS, rows, k + w + COSINES).abs();
            FloatVector w1 =
                    FloatVector.fromArray(FLOATS, rows, k + w + COSINES + ROW).abs();
            FloatVector w2 = FloatVector.fromArray(FLOATS, rows, k + w + COSINES + 2 * ROW)
                    .abs();
            FloatVector tu = FloatVector.fromArray(FLOATS, rows, k + u);
            FloatVector au = FloatVector.fromArray(FLOATS, rows, k + u + HALF);
            FloatVector tv = FloatVector.fromArray(FLOATS, rows, k + v);
            FloatVector av = FloatVector.fromArray(FLOATS, rows, k + v + HALF);

            FloatVector u0 = FloatVector.fromArray(FLOATS, rows, k + u + COSINES);
            FloatVector v0 = FloatVector.fromArray(FLOATS, rows, k + v + COSINES);
            FloatVector radii0 =
                    au.mul(v0.abs()).add(av.mul(u0.abs())).add(b1.mul(w2).add(b2.mul(w1)));
            radii0.sub(tv.mul(u0).sub(tu.mul(v0)).abs()).intoArray(rows, k + overlaps);
            u0.mul(u0).add(v0.mul(v0)).intoArray(rows, k + lengths);

            FloatVector u1 = FloatVector.fromArray(FLOATS, rows, k + u + COSINES + ROW);
            FloatVector v1 = FloatVector.fromArray(FLOATS, rows, k + v + COSINES + ROW);
            FloatVector radii1 =
                    au.mul(v1.abs()).add(av.mul(u1.abs())).add(b2.mul(w0).add(b0.mul(w2)));
            radii1.sub(tv.mul(u1).sub(tu.mul(v1)).abs()).intoArray(rows, k + overlaps + ROW);
            u1.mul(u1).add(v1.mul(v1)).intoArray(rows, k + lengths + ROW);

            FloatVector u2 = FloatVector.fromArray(FLOATS, rows, k + u + COSINES + 2 * ROW);
            FloatVector v2 = FloatVector.fromArray(FLOATS, rows, k + v + COSINES + 2 * ROW);
            FloatVector radii2 =
                    au.mul(v2.abs()).add(av.mul(u2.abs())).add(b0.mul(w1).add(b1.mul(w0)));
            radii2.sub(tv.mul(u2).sub(tu.mul(v2)).abs()).intoArray(rows, k + overlaps + 2 * ROW);
            u2.mul(u2).add(v2.mul(v2)).intoArray(rows, k + lengths + 2 * ROW);
        }
    }
}
