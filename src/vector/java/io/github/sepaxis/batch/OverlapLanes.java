package io.github.sepaxis.batch;

import static io.github.sepaxis.batch.PrefilterRows.ALONG_A;
import static io.github.sepaxis.batch.PrefilterRows.ALONG_STRIDE;
import static io.github.sepaxis.batch.PrefilterRows.AXES;
import static io.github.sepaxis.batch.PrefilterRows.BOX_A;
import static io.github.sepaxis.batch.PrefilterRows.BOX_B;
import static io.github.sepaxis.batch.PrefilterRows.COSINES;
import static io.github.sepaxis.batch.PrefilterRows.HALF_SIZE;
import static io.github.sepaxis.batch.PrefilterRows.OFFSET;
import static io.github.sepaxis.batch.PrefilterRows.OVERLAPS;
import static io.github.sepaxis.batch.PrefilterRows.ROW;
import static io.github.sepaxis.batch.PrefilterRows.SQUARED_LENGTHS;

import io.github.sepaxis.internal.geometry.BoxAxes;
import io.github.sepaxis.internal.geometry.Frame;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * Estimates in floats the overlaps of a block of pairs on all 15 axes. It mirrors {@code SatBoxBox.overlap}: on
 * each axis, the overlap is A's radius plus B's radius minus the distance between their centres.
 *
 * <p>Lengths are divided by the pair's <i>scale</i>, which is the sum of its six half sizes and of the magnitudes of
 * the offset's coordinates. Then one bound on the error holds for pairs of any size.
 */
final class OverlapLanes {
    static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;

    /**
     * Added to the scale. A pair so tiny that floats lose digits on it then gets overlaps near zero, and stays
     * undecided. If this were smaller such a pair could get a wrong answer, and if larger, more would be undecided.
     */
    private static final float MIN_SCALE = 1e-30f;

    private OverlapLanes() {}

    static void estimate(float[] rows, int count) {
        divideByScale(rows, count);
        computeThirdAxis(rows, count, BOX_A + AXES);
        computeThirdAxis(rows, count, BOX_B + AXES);
        for (int axis = 0; axis < 3; axis++) {
            overlapOnFaceAxisOfA(rows, count, axis);
        }
        for (int axis = 0; axis < 3; axis++) {
            overlapOnFaceAxisOfB(rows, count, axis);
            overlapsOnEdgeAxes(rows, count, axis);
        }
    }

    private static void divideByScale(float[] rows, int count) {
        for (int k = 0; k < count; k += FLOATS.length()) {
            FloatVector offsetX = FloatVector.fromArray(FLOATS, rows, k + OFFSET);
            FloatVector offsetY = FloatVector.fromArray(FLOATS, rows, k + OFFSET + ROW);
            FloatVector offsetZ = FloatVector.fromArray(FLOATS, rows, k + OFFSET + 2 * ROW);
            FloatVector halfA0 = FloatVector.fromArray(FLOATS, rows, k + BOX_A);
            FloatVector halfA1 = FloatVector.fromArray(FLOATS, rows, k + BOX_A + ROW);
            FloatVector halfA2 = FloatVector.fromArray(FLOATS, rows, k + BOX_A + 2 * ROW);
            FloatVector halfB0 = FloatVector.fromArray(FLOATS, rows, k + BOX_B);
            FloatVector halfB1 = FloatVector.fromArray(FLOATS, rows, k + BOX_B + ROW);
            FloatVector halfB2 = FloatVector.fromArray(FLOATS, rows, k + BOX_B + 2 * ROW);
            FloatVector scale = offsetX.abs()
                    .add(offsetY.abs())
                    .add(offsetZ.abs())
                    .add(halfA0.add(halfA1).add(halfA2).add(halfB0.add(halfB1).add(halfB2)));
            FloatVector inverseScale = FloatVector.broadcast(FLOATS, 1f).div(scale.add(MIN_SCALE));
            offsetX.mul(inverseScale).intoArray(rows, k + OFFSET);
            offsetY.mul(inverseScale).intoArray(rows, k + OFFSET + ROW);
            offsetZ.mul(inverseScale).intoArray(rows, k + OFFSET + 2 * ROW);
            halfB0.mul(inverseScale).intoArray(rows, k + BOX_B);
            halfB1.mul(inverseScale).intoArray(rows, k + BOX_B + ROW);
            halfB2.mul(inverseScale).intoArray(rows, k + BOX_B + 2 * ROW);
            halfA0.mul(inverseScale).intoArray(rows, k + ALONG_A + HALF_SIZE);
            halfA1.mul(inverseScale).intoArray(rows, k + ALONG_A + HALF_SIZE + ALONG_STRIDE);
            halfA2.mul(inverseScale).intoArray(rows, k + ALONG_A + HALF_SIZE + 2 * ALONG_STRIDE);
        }
    }

    /** The third axis is the cross product of the others, and computing it is cheaper than gathering it. */
    private static void computeThirdAxis(float[] rows, int count, int axes) {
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

    /** Face axis i of A. Also stores the offset along it and its cosines with B's axes, for the other axes to use. */
    private static void overlapOnFaceAxisOfA(float[] rows, int count, int i) {
        int axis = BOX_A + AXES + 3 * ROW * i;
        int along = ALONG_A + ALONG_STRIDE * i;
        for (int k = 0; k < count; k += FLOATS.length()) {
            FloatVector axisX = FloatVector.fromArray(FLOATS, rows, k + axis);
            FloatVector axisY = FloatVector.fromArray(FLOATS, rows, k + axis + ROW);
            FloatVector axisZ = FloatVector.fromArray(FLOATS, rows, k + axis + 2 * ROW);
            FloatVector offsetOnAxis = axisX.mul(FloatVector.fromArray(FLOATS, rows, k + OFFSET))
                    .add(axisY.mul(FloatVector.fromArray(FLOATS, rows, k + OFFSET + ROW)))
                    .add(axisZ.mul(FloatVector.fromArray(FLOATS, rows, k + OFFSET + 2 * ROW)));
            FloatVector cosine0 = axisX.mul(FloatVector.fromArray(FLOATS, rows, k + BOX_B + AXES))
                    .add(axisY.mul(FloatVector.fromArray(FLOATS, rows, k + BOX_B + AXES + ROW)))
                    .add(axisZ.mul(FloatVector.fromArray(FLOATS, rows, k + BOX_B + AXES + 2 * ROW)));
            FloatVector cosine1 = axisX.mul(FloatVector.fromArray(FLOATS, rows, k + BOX_B + AXES + 3 * ROW))
                    .add(axisY.mul(FloatVector.fromArray(FLOATS, rows, k + BOX_B + AXES + 4 * ROW)))
                    .add(axisZ.mul(FloatVector.fromArray(FLOATS, rows, k + BOX_B + AXES + 5 * ROW)));
            FloatVector cosine2 = axisX.mul(FloatVector.fromArray(FLOATS, rows, k + BOX_B + AXES + 6 * ROW))
                    .add(axisY.mul(FloatVector.fromArray(FLOATS, rows, k + BOX_B + AXES + 7 * ROW)))
                    .add(axisZ.mul(FloatVector.fromArray(FLOATS, rows, k + BOX_B + AXES + 8 * ROW)));
            FloatVector halfA = FloatVector.fromArray(FLOATS, rows, k + along + HALF_SIZE);
            FloatVector halfB0 = FloatVector.fromArray(FLOATS, rows, k + BOX_B);
            FloatVector halfB1 = FloatVector.fromArray(FLOATS, rows, k + BOX_B + ROW);
            FloatVector halfB2 = FloatVector.fromArray(FLOATS, rows, k + BOX_B + 2 * ROW);
            offsetOnAxis.intoArray(rows, k + along);
            cosine0.intoArray(rows, k + along + COSINES);
            cosine1.intoArray(rows, k + along + COSINES + ROW);
            cosine2.intoArray(rows, k + along + COSINES + 2 * ROW);
            FloatVector radiusB =
                    halfB0.mul(cosine0.abs()).add(halfB1.mul(cosine1.abs())).add(halfB2.mul(cosine2.abs()));
            halfA.add(radiusB).sub(offsetOnAxis.abs()).intoArray(rows, k + OVERLAPS + ROW * i);
        }
    }

    /** Face axis j of B. Its cosines with A's axes are the same nine numbers, read the other way. */
    private static void overlapOnFaceAxisOfB(float[] rows, int count, int j) {
        int axis = BOX_B + AXES + 3 * ROW * j;
        int cosine = ALONG_A + COSINES + ROW * j;
        for (int k = 0; k < count; k += FLOATS.length()) {
            FloatVector axisX = FloatVector.fromArray(FLOATS, rows, k + axis);
            FloatVector axisY = FloatVector.fromArray(FLOATS, rows, k + axis + ROW);
            FloatVector axisZ = FloatVector.fromArray(FLOATS, rows, k + axis + 2 * ROW);
            FloatVector offsetOnAxis = axisX.mul(FloatVector.fromArray(FLOATS, rows, k + OFFSET))
                    .add(axisY.mul(FloatVector.fromArray(FLOATS, rows, k + OFFSET + ROW)))
                    .add(axisZ.mul(FloatVector.fromArray(FLOATS, rows, k + OFFSET + 2 * ROW)));
            FloatVector cosine0 = FloatVector.fromArray(FLOATS, rows, k + cosine);
            FloatVector cosine1 = FloatVector.fromArray(FLOATS, rows, k + cosine + ALONG_STRIDE);
            FloatVector cosine2 = FloatVector.fromArray(FLOATS, rows, k + cosine + 2 * ALONG_STRIDE);
            FloatVector halfA0 = FloatVector.fromArray(FLOATS, rows, k + ALONG_A + HALF_SIZE);
            FloatVector halfA1 = FloatVector.fromArray(FLOATS, rows, k + ALONG_A + HALF_SIZE + ALONG_STRIDE);
            FloatVector halfA2 = FloatVector.fromArray(FLOATS, rows, k + ALONG_A + HALF_SIZE + 2 * ALONG_STRIDE);
            FloatVector halfB = FloatVector.fromArray(FLOATS, rows, k + BOX_B + ROW * j);
            FloatVector radiusA =
                    halfA0.mul(cosine0.abs()).add(halfA1.mul(cosine1.abs())).add(halfA2.mul(cosine2.abs()));
            halfB.add(radiusA)
                    .sub(offsetOnAxis.abs())
                    .intoArray(rows, k + OVERLAPS + ROW * (BoxAxes.FIRST_FACE_OF_B + j));
        }
    }

    /**
     * The three axes that cross A's edge i with each edge of B. With w along that edge of A, and u and v along A's
     * other axes, the axis for an edge of B is (0, -edgeV, edgeU).
     *
     * <p>For B's radius {@code SatBoxBox} computes 2 x 2 minors of the rotation. In an exact rotation each equals a
     * cosine with w, up to its sign. Those cosines are used here, and the difference is within the prefilter's error.
     */
    private static void overlapsOnEdgeAxes(float[] rows, int count, int i) {
        int w = ALONG_A + ALONG_STRIDE * i;
        int u = ALONG_A + ALONG_STRIDE * Frame.nextAxis(i);
        int v = ALONG_A + ALONG_STRIDE * Frame.nextAxis(Frame.nextAxis(i));
        int overlaps = OVERLAPS + ROW * (BoxAxes.FIRST_EDGE + 3 * i);
        int lengths = SQUARED_LENGTHS + 3 * ROW * i;
        for (int k = 0; k < count; k += FLOATS.length()) {
            FloatVector halfB0 = FloatVector.fromArray(FLOATS, rows, k + BOX_B);
            FloatVector halfB1 = FloatVector.fromArray(FLOATS, rows, k + BOX_B + ROW);
            FloatVector halfB2 = FloatVector.fromArray(FLOATS, rows, k + BOX_B + 2 * ROW);
            FloatVector minor0 =
                    FloatVector.fromArray(FLOATS, rows, k + w + COSINES).abs();
            FloatVector minor1 =
                    FloatVector.fromArray(FLOATS, rows, k + w + COSINES + ROW).abs();
            FloatVector minor2 = FloatVector.fromArray(FLOATS, rows, k + w + COSINES + 2 * ROW)
                    .abs();
            FloatVector offsetU = FloatVector.fromArray(FLOATS, rows, k + u);
            FloatVector halfAU = FloatVector.fromArray(FLOATS, rows, k + u + HALF_SIZE);
            FloatVector offsetV = FloatVector.fromArray(FLOATS, rows, k + v);
            FloatVector halfAV = FloatVector.fromArray(FLOATS, rows, k + v + HALF_SIZE);

            FloatVector edge0U = FloatVector.fromArray(FLOATS, rows, k + u + COSINES);
            FloatVector edge0V = FloatVector.fromArray(FLOATS, rows, k + v + COSINES);
            FloatVector radii0 = halfAU.mul(edge0V.abs())
                    .add(halfAV.mul(edge0U.abs()))
                    .add(halfB1.mul(minor2).add(halfB2.mul(minor1)));
            radii0.sub(offsetV.mul(edge0U).sub(offsetU.mul(edge0V)).abs()).intoArray(rows, k + overlaps);
            edge0U.mul(edge0U).add(edge0V.mul(edge0V)).intoArray(rows, k + lengths);

            FloatVector edge1U = FloatVector.fromArray(FLOATS, rows, k + u + COSINES + ROW);
            FloatVector edge1V = FloatVector.fromArray(FLOATS, rows, k + v + COSINES + ROW);
            FloatVector radii1 = halfAU.mul(edge1V.abs())
                    .add(halfAV.mul(edge1U.abs()))
                    .add(halfB2.mul(minor0).add(halfB0.mul(minor2)));
            radii1.sub(offsetV.mul(edge1U).sub(offsetU.mul(edge1V)).abs()).intoArray(rows, k + overlaps + ROW);
            edge1U.mul(edge1U).add(edge1V.mul(edge1V)).intoArray(rows, k + lengths + ROW);

            FloatVector edge2U = FloatVector.fromArray(FLOATS, rows, k + u + COSINES + 2 * ROW);
            FloatVector edge2V = FloatVector.fromArray(FLOATS, rows, k + v + COSINES + 2 * ROW);
            FloatVector radii2 = halfAU.mul(edge2V.abs())
                    .add(halfAV.mul(edge2U.abs()))
                    .add(halfB0.mul(minor1).add(halfB1.mul(minor0)));
            radii2.sub(offsetV.mul(edge2U).sub(offsetU.mul(edge2V)).abs()).intoArray(rows, k + overlaps + 2 * ROW);
            edge2U.mul(edge2U).add(edge2V.mul(edge2V)).intoArray(rows, k + lengths + 2 * ROW);
        }
    }
}
