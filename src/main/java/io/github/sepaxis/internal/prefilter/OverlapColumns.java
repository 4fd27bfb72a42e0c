package io.github.sepaxis.internal.prefilter;

import static java.lang.Math.abs;

import io.github.sepaxis.internal.geometry.BoxAxes;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.prefilter.ColumnLoops.Loop;

/**
 * Estimates in floats the overlaps of a block of pairs on all 15 axes, with a bound on their error. It is the
 * arithmetic of {@code SatBoxBox}, which explains it, written for {@link Columns}.
 */
final class OverlapColumns {
    /**
     * How far an estimate may be off, as a fraction of the pair's <i>scale</i>: the sum of its six half sizes and of
     * the magnitudes of its offset's coordinates. With u = 2^-24, a cosine is off by at most 13u and an offset by 10u,
     * and so an overlap by 36u. Dividing by an edge axis's length adds 24u. The constant is 128u, or twice their sum.
     * Below 60u the prefilter could disagree with the exact search, and the larger it is, the more pairs stay
     * undecided.
     */
    static final float MAX_ERROR = 0x1p-17f;

    /**
     * Added to the scale, so that a pair so tiny that floats lose digits on it stays undecided. If this were smaller
     * such a pair could get a wrong answer, and if larger, more would be undecided.
     */
    private static final float MIN_SCALE = 1e-30f;

    final PairColumns pairs = new PairColumns();

    /** The overlap on each axis. An edge axis is not normalised, so its overlap is scaled by its length. */
    final float[][] overlaps = Columns.newColumns(BoxAxes.COUNT);

    /** The least overlap on a face axis. */
    final float[] leastOnFaces = Columns.newColumn();

    /** How far each of those may be from the truth. */
    final float[] error = Columns.newColumn();

    /** A's axis i dotted with B's axis j. */
    private final float[][][] cosines = Columns.newMatrix();

    private final float[][] offsetAlongA = Columns.newColumns(3);

    private final ColumnLoops loops = new ColumnLoops();

    OverlapColumns() {
        pairs.addLoopsTo(loops);
        addErrorBound();
        for (int i = 0; i < 3; i++) {
            for (int j = 0; j < 3; j++) {
                loops.add(Columns.dot(pairs.axesA[i], pairs.axesB[j], cosines[i][j]));
            }
            loops.add(Columns.dot(pairs.axesA[i], pairs.offset, offsetAlongA[i]));
        }
        for (int i = 0; i < 3; i++) {
            addFaceOfA(i);
            addFaceOfB(i);
        }
        loops.add(Columns.least(overlaps, 0, overlaps[0], leastOnFaces));
        loops.add(Columns.least(overlaps, BoxAxes.FIRST_FACE_OF_B, leastOnFaces, leastOnFaces));
        for (int i = 0; i < 3; i++) {
            for (int j = 0; j < 3; j++) {
                addEdges(i, j);
            }
        }
    }

    /** Fills the columns for the pairs that have been loaded. */
    void estimate(int count) {
        loops.run(count);
    }

    /** Returns B's edge of an edge axis along A's axis u. That axis is (-edgeV, edgeU) in the u-v plane. */
    float[] edgeU(int edgeAxis) {
        return cosines[Frame.nextAxis(BoxAxes.edgeOfA(edgeAxis))][BoxAxes.edgeOfB(edgeAxis)];
    }

    float[] edgeV(int edgeAxis) {
        return cosines[Frame.previousAxis(BoxAxes.edgeOfA(edgeAxis))][BoxAxes.edgeOfB(edgeAxis)];
    }

    private void addErrorBound() {
        loops.add(Columns.fill(error, MIN_SCALE));
        loops.add(Columns.plusMagnitudes(pairs.offset, error));
        loops.add(Columns.plusMagnitudes(pairs.halfSizesA, error));
        loops.add(Columns.plusMagnitudes(pairs.halfSizesB, error));
        loops.add(Columns.multiply(error, MAX_ERROR));
    }

    private void addFaceOfA(int i) {
        float[] overlap = overlaps[i];
        loops.add(subtractMagnitude(pairs.halfSizesA[i], offsetAlongA[i], overlap));
        loops.add(plusRadius(pairs.halfSizesB, cosines[i][0], cosines[i][1], cosines[i][2], overlap));
    }

    private void addFaceOfB(int j) {
        float[] overlap = overlaps[BoxAxes.FIRST_FACE_OF_B + j];
        loops.add(Columns.dot(pairs.axesB[j], pairs.offset, overlap));
        loops.add(subtractMagnitude(pairs.halfSizesB[j], overlap, overlap));
        loops.add(plusRadius(pairs.halfSizesA, cosines[0][j], cosines[1][j], cosines[2][j], overlap));
    }

    /**
     * A's edge i crossed with B's edge j. A's other axes are u and v, and B's are p and q. For B's radius {@code
     * SatBoxBox} computes minors of the rotation. The cosines that are used here differ from those by less than the
     * error.
     */
    private void addEdges(int i, int j) {
        int u = Frame.nextAxis(i), v = Frame.nextAxis(u), p = Frame.nextAxis(j), q = Frame.nextAxis(p);
        float[] overlap = overlaps[BoxAxes.edgeAxis(i, j)], edgeU = cosines[u][j], edgeV = cosines[v][j];
        loops.add(overlapWithCenter(
                pairs.halfSizesA[u], pairs.halfSizesA[v], offsetAlongA[u], offsetAlongA[v], edgeU, edgeV, overlap));
        loops.add(plusRadius(pairs.halfSizesB[p], cosines[i][q], pairs.halfSizesB[q], cosines[i][p], overlap));
    }

    private static Loop subtractMagnitude(float[] halfSize, float[] offset, float[] out) {
        return count -> {
            for (int k = 0; k < count; k++) {
                out[k] = halfSize[k] - abs(offset[k]);
            }
        };
    }

    private static Loop plusRadius(float[][] halfSizes, float[] cos0, float[] cos1, float[] cos2, float[] sum) {
        float[] half0 = halfSizes[0], half1 = halfSizes[1], half2 = halfSizes[2];
        return count -> {
            for (int k = 0; k < count; k++) {
                sum[k] += half0[k] * abs(cos0[k]) + half1[k] * abs(cos1[k]) + half2[k] * abs(cos2[k]);
            }
        };
    }

    private static Loop plusRadius(float[] half0, float[] cos0, float[] half1, float[] cos1, float[] sum) {
        return count -> {
            for (int k = 0; k < count; k++) {
                sum[k] += half0[k] * abs(cos0[k]) + half1[k] * abs(cos1[k]);
            }
        };
    }

    /** Computes A's radius on the axis (-edgeV, edgeU), less the distance between the centres along it. */
    private static Loop overlapWithCenter(
            float[] halfU, float[] halfV, float[] offsetU, float[] offsetV, float[] edgeU, float[] edgeV, float[] out) {
        return count -> {
            for (int k = 0; k < count; k++) {
                float u = edgeU[k], v = edgeV[k];
                out[k] = halfU[k] * abs(v) + halfV[k] * abs(u) - abs(offsetV[k] * u - offsetU[k] * v);
            }
        };
    }
}
