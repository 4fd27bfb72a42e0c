package io.github.sepaxis.batch;

import static io.github.sepaxis.batch.OverlapLanes.FLOATS;
import static io.github.sepaxis.batch.SieveRows.BOX_A;
import static io.github.sepaxis.batch.SieveRows.BOX_B;
import static io.github.sepaxis.batch.SieveRows.LENGTHS;
import static io.github.sepaxis.batch.SieveRows.OFFSET;
import static io.github.sepaxis.batch.SieveRows.OVERLAPS;
import static io.github.sepaxis.batch.SieveRows.ROW;

import io.github.sepaxis.box.SatBoxBox;
import io.github.sepaxis.internal.geometry.BoxAxes;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorSpecies;

/**
 * Gives {@link SatBoxBox}'s answer for the pairs where an estimate in floats proves it, and {@link #UNSURE} for the
 * rest.
 *
 * <p>Floats fill twice the lanes of doubles, and a box's sketch is under half the memory of its frame. Minima are taken
 * on the floats' bits: those order the same way while none is negative, and a negative one wins either way.
 */
final class AxisSieve {
    /** The answer for pairs that barely touch or whose axes tie. Not negative, like every answer that may be a hit. */
    static final int UNSURE = BoxAxes.COUNT;

    /**
     * How far an estimated overlap may be off, in units of the span and before dividing by the axis's length. With u as
     * 2^-24, a cosine is off by at most 13u, an offset by 10u, and so an overlap by 36u; an edge axis's length adds
     * 20u, and the index in a rank 32u. This is 128u.
     */
    private static final float ERROR = 0x1p-17f;

    private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_PREFERRED;
    private static final int INDEX_BITS = 15;

    private final float[] rows = new float[SieveRows.SIZE];

    /** Stores {@code SEPARATED}, {@link #UNSURE}, or 0 for a hit, for pair {@code first + k} in {@code answers[k]}. */
    void findVerdicts(Slots slots, int[] pairs, int first, int count, int[] answers) {
        gather(slots, pairs, first, count);
        OverlapLanes.estimate(rows, count);
        for (int k = 0; k < count; k += FLOATS.length()) {
            judge(rows, k, answers);
        }
    }

    /** As {@link #findVerdicts}, with the axis of least penetration for a hit. */
    void findAxes(Slots slots, int[] pairs, int first, int count, int[] answers) {
        gather(slots, pairs, first, count);
        OverlapLanes.estimate(rows, count);
        for (int k = 0; k < count; k += FLOATS.length()) {
            rank(rows, k, answers);
        }
    }

    private void gather(Slots slots, int[] pairs, int first, int count) {
        float[] rows = this.rows;
        double[] centers = slots.centers;
        float[] sketches = slots.sketches;
        for (int k = 0; k < count; k++) {
            int a = pairs[2 * (first + k)];
            int b = pairs[2 * (first + k) + 1];
            // Subtracted as doubles, so that pairs far from the origin are no less sure.
            rows[k + OFFSET] = (float) (centers[3 * b] - centers[3 * a]);
            rows[k + OFFSET + ROW] = (float) (centers[3 * b + 1] - centers[3 * a + 1]);
            rows[k + OFFSET + 2 * ROW] = (float) (centers[3 * b + 2] - centers[3 * a + 2]);
            copySketch(sketches, Slots.SKETCH_LENGTH * a, rows, k + BOX_A);
            copySketch(sketches, Slots.SKETCH_LENGTH * b, rows, k + BOX_B);
        }
    }

    /** Written out, because as a loop it is not unrolled and checks every index. */
    private static void copySketch(float[] sketches, int at, float[] rows, int column) {
        rows[column] = sketches[at];
        rows[column + ROW] = sketches[at + 1];
        rows[column + 2 * ROW] = sketches[at + 2];
        rows[column + 3 * ROW] = sketches[at + 3];
        rows[column + 4 * ROW] = sketches[at + 4];
        rows[column + 5 * ROW] = sketches[at + 5];
        rows[column + 6 * ROW] = sketches[at + 6];
        rows[column + 7 * ROW] = sketches[at + 7];
        rows[column + 8 * ROW] = sketches[at + 8];
    }

    /*
     * A short edge axis never clears the error, yet resting boxes all have one. Turning B by that axis's length would
     * make the edges parallel, and then the faces alone would decide; the turn moves overlaps by at most twice that
     * length.
     */
    private static void judge(float[] rows, int k, int[] answers) {
        IntVector face = IntVector.broadcast(INTS, Integer.MAX_VALUE);
        IntVector edge = face;
        IntVector shortest = face;
        for (int axis = 0; axis < BoxAxes.FIRST_EDGE; axis++) {
            FloatVector overlap = FloatVector.fromArray(FLOATS, rows, k + OVERLAPS + ROW * axis);
            face = face.min(overlap.add(ERROR).reinterpretAsInts());
        }
        for (int i = 0; i < 9; i++) {
            FloatVector overlap = FloatVector.fromArray(FLOATS, rows, k + OVERLAPS + ROW * (BoxAxes.FIRST_EDGE + i));
            edge = edge.min(overlap.add(ERROR).reinterpretAsInts());
            shortest = shortest.min(
                    FloatVector.fromArray(FLOATS, rows, k + LENGTHS + ROW * i).reinterpretAsInts());
        }
        IntVector least = face.min(edge);
        FloatVector turn = shortest.reinterpretAsFloats().sqrt().mul(2).add(3 * ERROR);
        VectorMask<Integer> hit = IntVector.broadcast(INTS, Float.floatToRawIntBits(2 * ERROR))
                .lt(least)
                .or(turn.reinterpretAsInts().lt(face));
        IntVector.broadcast(INTS, UNSURE)
                .blend(0, hit)
                .blend(SatBoxBox.SEPARATED, least.lt(0))
                .intoArray(answers, k);
    }

    /** An axis is the sure winner if it clears the error itself, and leads the runner-up by the errors of both. */
    private static void rank(float[] rows, int k, int[] answers) {
        IntVector best = IntVector.broadcast(INTS, Integer.MAX_VALUE);
        IntVector second = best;
        IntVector shortest = best;
        for (int axis = 0; axis < BoxAxes.FIRST_EDGE; axis++) {
            FloatVector overlap = FloatVector.fromArray(FLOATS, rows, k + OVERLAPS + ROW * axis)
                    .add(ERROR);
            IntVector rank = overlap.reinterpretAsInts().and(~INDEX_BITS).or(axis);
            second = second.min(best.max(rank));
            best = best.min(rank);
        }
        for (int axis = BoxAxes.FIRST_EDGE; axis < BoxAxes.COUNT; axis++) {
            FloatVector length = FloatVector.fromArray(FLOATS, rows, k + LENGTHS + ROW * (axis - BoxAxes.FIRST_EDGE))
                    .sqrt();
            FloatVector overlap = FloatVector.fromArray(FLOATS, rows, k + OVERLAPS + ROW * axis)
                    .add(ERROR);
            IntVector rank =
                    overlap.div(length).reinterpretAsInts().and(~INDEX_BITS).or(axis);
            second = second.min(best.max(rank));
            best = best.min(rank);
            shortest = shortest.min(length.reinterpretAsInts());
        }
        // Each rank is now too large by up to twice the error over its axis's length.
        FloatVector doubt = FloatVector.broadcast(FLOATS, 3 * ERROR).div(shortest.reinterpretAsFloats());
        IntVector clear = best.reinterpretAsFloats().add(doubt).reinterpretAsInts();
        VectorMask<Integer> sure =
                clear.lt(second).and(doubt.reinterpretAsInts().lt(best));
        IntVector.broadcast(INTS, UNSURE)
                .blend(best.and(INDEX_BITS), sure)
                .blend(SatBoxBox.SEPARATED, best.lt(0))
                .intoArray(answers, k);
    }
}
