package io.github.sepaxis.batch;

import static io.github.sepaxis.batch.OverlapLanes.FLOATS;
import static io.github.sepaxis.batch.PrefilterRows.BOX_A;
import static io.github.sepaxis.batch.PrefilterRows.BOX_B;
import static io.github.sepaxis.batch.PrefilterRows.OFFSET;
import static io.github.sepaxis.batch.PrefilterRows.OVERLAPS;
import static io.github.sepaxis.batch.PrefilterRows.ROW;
import static io.github.sepaxis.batch.PrefilterRows.SQUARED_LENGTHS;

import io.github.sepaxis.box.SatBoxBox;
import io.github.sepaxis.internal.geometry.BoxAxes;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorSpecies;

/**
 * Gives {@link SatBoxBox}'s answer for the pairs where an estimate in floats proves it, and {@link #UNDECIDED} for the
 * rest.
 *
 * <p>A vector holds twice as many floats as doubles, and a box's float copy takes under half the memory of its frame.
 * {@link OverlapLanes} estimates the overlaps, and this class compares them with a bound on their error.
 *
 * <p>Minima are taken on the floats' bits as ints, because a float minimum takes several instructions to get NaN right.
 * Floats that are not negative have the same order as their bits. Any negative one is less than all of those in both
 * orders, and which negative one is least does not matter. That makes a batch 8% to 15% faster.
 */
final class AxisPrefilter {
    /** The answer for a pair that barely touches, or whose best axes tie. Only {@code SEPARATED} is negative. */
    static final int UNDECIDED = BoxAxes.COUNT;

    /** The answer of {@link #findIntersections} for a pair that surely overlaps. */
    private static final int HIT = 0;

    /**
     * How far an estimated overlap may be off, in units of the pair's scale and before it is divided by its axis's
     * length. With u = 2^-24, a cosine is off by at most 13u and an offset by 10u, and so an overlap by 36u. An edge
     * axis's length adds 20u, and the axis index in a sort key 32u. This is 128u. Below that sum a batch could disagree
     * with the single call, and the larger it is, the more pairs take the scalar path.
     */
    private static final float MAX_ERROR = 0x1p-17f;

    /** A sort key is an overlap with the axis's index in these lowest bits, so that a minimum also tells its axis. */
    private static final int AXIS_INDEX_MASK = 15;

    private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_PREFERRED;

    private final float[] rows = new float[PrefilterRows.ARRAY_LENGTH];

    /** Stores {@code SEPARATED}, {@link #HIT} or {@link #UNDECIDED} for pair {@code first + k} in {@code out[k]}. */
    void findIntersections(BoxStore boxes, int[] pairs, int first, int count, int[] out) {
        gather(boxes, pairs, first, count);
        OverlapLanes.estimate(rows, count);
        for (int k = 0; k < count; k += FLOATS.length()) {
            decideIntersection(rows, k, out);
        }
    }

    /** As {@link #findIntersections}, but the answer for a hit is its axis of least penetration. */
    void findLeastPenetrationAxes(BoxStore boxes, int[] pairs, int first, int count, int[] out) {
        gather(boxes, pairs, first, count);
        OverlapLanes.estimate(rows, count);
        for (int k = 0; k < count; k += FLOATS.length()) {
            decideAxis(rows, k, out);
        }
    }

    private void gather(BoxStore boxes, int[] pairs, int first, int count) {
        float[] rows = this.rows;
        double[] centers = boxes.centers;
        float[] floatCopies = boxes.floatCopies;
        for (int k = 0; k < count; k++) {
            int a = pairs[2 * (first + k)];
            int b = pairs[2 * (first + k) + 1];
            // The centres are subtracted as doubles, so a pair far from the origin loses no accuracy.
            rows[k + OFFSET] = (float) (centers[3 * b] - centers[3 * a]);
            rows[k + OFFSET + ROW] = (float) (centers[3 * b + 1] - centers[3 * a + 1]);
            rows[k + OFFSET + 2 * ROW] = (float) (centers[3 * b + 2] - centers[3 * a + 2]);
            gatherBox(floatCopies, BoxStore.FLOAT_COPY_LENGTH * a, rows, k + BOX_A);
            gatherBox(floatCopies, BoxStore.FLOAT_COPY_LENGTH * b, rows, k + BOX_B);
        }
    }

    /** This is written out because the JIT would not unroll a loop, and would check every index in it. */
    private static void gatherBox(float[] floatCopies, int at, float[] rows, int column) {
        rows[column] = floatCopies[at];
        rows[column + ROW] = floatCopies[at + 1];
        rows[column + 2 * ROW] = floatCopies[at + 2];
        rows[column + 3 * ROW] = floatCopies[at + 3];
        rows[column + 4 * ROW] = floatCopies[at + 4];
        rows[column + 5 * ROW] = floatCopies[at + 5];
        rows[column + 6 * ROW] = floatCopies[at + 6];
        rows[column + 7 * ROW] = floatCopies[at + 7];
        rows[column + 8 * ROW] = floatCopies[at + 8];
    }

    /**
     * Mirrors {@code SatBoxBox.overlapOnEveryAxis}. A pair is surely apart if an overlap is negative even with the
     * error added, and surely overlaps if all 15 are positive even with the error subtracted.
     *
     * <p>That second test fails on every resting box: two nearly parallel edges give a very short axis, whose overlap
     * is lost in the error. But turning B by an angle of that axis's length would make those edges parallel, and then
     * the face axes alone decide. Such a turn changes an overlap by at most twice that length. So a pair also surely
     * overlaps if its overlaps on all face axes are greater than that.
     */
    private static void decideIntersection(float[] rows, int k, int[] out) {
        IntVector leastOnFaces = IntVector.broadcast(INTS, Integer.MAX_VALUE);
        IntVector leastOnEdges = leastOnFaces;
        IntVector shortest = leastOnFaces;
        for (int axis = 0; axis < BoxAxes.FIRST_EDGE; axis++) {
            FloatVector overlap = FloatVector.fromArray(FLOATS, rows, k + OVERLAPS + ROW * axis);
            leastOnFaces = leastOnFaces.min(overlap.add(MAX_ERROR).reinterpretAsInts());
        }
        for (int i = 0; i < 9; i++) {
            FloatVector overlap = FloatVector.fromArray(FLOATS, rows, k + OVERLAPS + ROW * (BoxAxes.FIRST_EDGE + i));
            leastOnEdges = leastOnEdges.min(overlap.add(MAX_ERROR).reinterpretAsInts());
            shortest = shortest.min(FloatVector.fromArray(FLOATS, rows, k + SQUARED_LENGTHS + ROW * i)
                    .reinterpretAsInts());
        }
        IntVector least = leastOnFaces.min(leastOnEdges);
        FloatVector parallelBound = shortest.reinterpretAsFloats().sqrt().mul(2).add(3 * MAX_ERROR);
        VectorMask<Integer> isHit = IntVector.broadcast(INTS, Float.floatToRawIntBits(2 * MAX_ERROR))
                .lt(least)
                .or(parallelBound.reinterpretAsInts().lt(leastOnFaces));
        IntVector.broadcast(INTS, UNDECIDED)
                .blend(HIT, isHit)
                .blend(SatBoxBox.SEPARATED, least.lt(0))
                .intoArray(out, k);
    }

    /**
     * Mirrors {@code SatBoxBox.findLeastOverlap}. An axis surely wins if its overlap is greater than its own error, and
     * less than the runner-up's by more than the errors of both.
     */
    private static void decideAxis(float[] rows, int k, int[] out) {
        IntVector best = IntVector.broadcast(INTS, Integer.MAX_VALUE);
        IntVector runnerUp = best;
        IntVector shortest = best;
        for (int axis = 0; axis < BoxAxes.FIRST_EDGE; axis++) {
            FloatVector overlap = FloatVector.fromArray(FLOATS, rows, k + OVERLAPS + ROW * axis)
                    .add(MAX_ERROR);
            IntVector key = overlap.reinterpretAsInts().and(~AXIS_INDEX_MASK).or(axis);
            runnerUp = runnerUp.min(best.max(key));
            best = best.min(key);
        }
        for (int axis = BoxAxes.FIRST_EDGE; axis < BoxAxes.COUNT; axis++) {
            FloatVector length = FloatVector.fromArray(
                            FLOATS, rows, k + SQUARED_LENGTHS + ROW * (axis - BoxAxes.FIRST_EDGE))
                    .sqrt();
            FloatVector overlap = FloatVector.fromArray(FLOATS, rows, k + OVERLAPS + ROW * axis)
                    .add(MAX_ERROR);
            IntVector key = overlap.div(length)
                    .reinterpretAsInts()
                    .and(~AXIS_INDEX_MASK)
                    .or(axis);
            runnerUp = runnerUp.min(best.max(key));
            best = best.min(key);
            shortest = shortest.min(length.reinterpretAsInts());
        }
        // With the error added, a key is never too small, and too large by at most twice the error divided by its
        // axis's length.
        FloatVector keyError = FloatVector.broadcast(FLOATS, 3 * MAX_ERROR).div(shortest.reinterpretAsFloats());
        IntVector bestPlusError = best.reinterpretAsFloats().add(keyError).reinterpretAsInts();
        VectorMask<Integer> isDecided =
                bestPlusError.lt(runnerUp).and(keyError.reinterpretAsInts().lt(best));
        IntVector.broadcast(INTS, UNDECIDED)
                .blend(best.and(AXIS_INDEX_MASK), isDecided)
                .blend(SatBoxBox.SEPARATED, best.lt(0))
                .intoArray(out, k);
    }
}
