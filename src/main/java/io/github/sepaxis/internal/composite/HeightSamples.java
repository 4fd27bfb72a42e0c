package io.github.sepaxis.internal.composite;

import static java.lang.Math.max;
import static java.lang.Math.min;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.base.Hashing;

/**
 * The unscaled samples of a height field, as floats or as unsigned 16-bit numbers. A pyramid holds the highest sample
 * of each square of 4, 8, 16 and more cells, so that a search can skip the ground that it passes over.
 */
public final class HeightSamples {
    /** The most samples that a field can have. Twice its cells must fit into an int. */
    private static final int MAX_COUNT = 1 << 30;

    /**
     * The finest level stored. From here up the pyramid takes 1/3 byte a sample, and one level finer would take 4/3.
     */
    static final int FIRST_LEVEL = 2;

    public final int columns, rows;
    final boolean isFloat;
    final float lowest, highest;
    final long fingerprint;

    private final float[] floats;
    private final short[] shorts;

    /** For each level from {@link #FIRST_LEVEL} on, its squares row by row. */
    private final float[][] pyramid;

    public static HeightSamples of(float[] heights, int columns, int rows) {
        requireLayout(heights.length, columns, rows);
        return new HeightSamples(heights.clone(), new short[0], columns, rows);
    }

    public static HeightSamples of(short[] heights, int columns, int rows) {
        requireLayout(heights.length, columns, rows);
        return new HeightSamples(new float[0], heights.clone(), columns, rows);
    }

    /** Returns a copy with the columns in reverse order. */
    HeightSamples mirrored() {
        float[] newFloats = new float[floats.length];
        short[] newShorts = new short[shorts.length];
        for (int at = 0; at < columns * rows; at++) {
            int opposite = at + (columns - 1) - 2 * (at % columns);
            if (isFloat) {
                newFloats[at] = floats[opposite];
            } else {
                newShorts[at] = shorts[opposite];
            }
        }
        return new HeightSamples(newFloats, newShorts, columns, rows);
    }

    private static void requireLayout(int length, int columns, int rows) {
        if (columns < 2 || rows < 2) {
            throw Arguments.invalid(
                    columns < 2 ? "columns" : "rows", columns < 2 ? columns : rows, "use at least 2 samples each way");
        }
        long count = (long) columns * rows;
        if (count > MAX_COUNT) {
            throw Arguments.invalid("columns * rows", count, "use at most " + MAX_COUNT + " samples in one field");
        }
        if (length != count) {
            throw Arguments.invalid("heights.length", length, "give columns * rows samples, which is " + count);
        }
    }

    private HeightSamples(float[] floats, short[] shorts, int columns, int rows) {
        this.floats = floats;
        this.shorts = shorts;
        this.columns = columns;
        this.rows = rows;
        isFloat = floats.length > 0;

        float low = Float.POSITIVE_INFINITY, high = Float.NEGATIVE_INFINITY;
        long hash = columns;
        for (int at = 0; at < columns * rows; at++) {
            float sample = get(at);
            if (!Arguments.isInRange(sample)) {
                throw Arguments.outOfRange("the height in column " + at % columns + " of row " + at / columns, sample);
            }
            low = min(low, sample);
            high = max(high, sample);
            hash = Hashing.mix(hash, sample);
        }
        lowest = low;
        highest = high;
        fingerprint = hash;

        pyramid = new float[max(FIRST_LEVEL, levelCovering(max(columns, rows) - 1)) + 1 - FIRST_LEVEL][];
        for (int level = FIRST_LEVEL; level - FIRST_LEVEL < pyramid.length; level++) {
            pyramid[level - FIRST_LEVEL] = buildLevel(level);
        }
    }

    /** Returns the lowest level whose squares are at least this many cells wide. */
    static int levelCovering(int cells) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(cells - 1);
    }

    float get(int column, int row) {
        return get(row * columns + column);
    }

    /** Returns the highest sample of a square of {@code 1 << level} cells each way. The level is in the pyramid. */
    float highestIn(int level, int squareX, int squareZ) {
        return pyramid[level - FIRST_LEVEL][squareZ * squares(columns, level) + squareX];
    }

    private float get(int at) {
        return isFloat ? floats[at] : shorts[at] & 0xFFFF;
    }

    private float[] buildLevel(int level) {
        int width = squares(columns, level);
        float[] highs = new float[width * squares(rows, level)];
        for (int at = 0; at < highs.length; at++) {
            highs[at] = level == FIRST_LEVEL
                    ? highestSample(at % width, at / width)
                    : highestChild(level, at % width, at / width);
        }
        return highs;
    }

    private float highestSample(int squareX, int squareZ) {
        float high = lowest;
        for (int row = squareZ << FIRST_LEVEL; row <= min((squareZ + 1) << FIRST_LEVEL, rows - 1); row++) {
            for (int column = squareX << FIRST_LEVEL;
                    column <= min((squareX + 1) << FIRST_LEVEL, columns - 1);
                    column++) {
                high = max(high, get(column, row));
            }
        }
        return high;
    }

    private float highestChild(int level, int squareX, int squareZ) {
        int nextX = min(2 * squareX + 1, squares(columns, level - 1) - 1),
                nextZ = min(2 * squareZ + 1, squares(rows, level - 1) - 1);
        return max(
                max(highestIn(level - 1, 2 * squareX, 2 * squareZ), highestIn(level - 1, nextX, 2 * squareZ)),
                max(highestIn(level - 1, 2 * squareX, nextZ), highestIn(level - 1, nextX, nextZ)));
    }

    private static int squares(int samples, int level) {
        return ((samples - 2) >> level) + 1;
    }
}
