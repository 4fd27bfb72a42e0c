package io.github.sepaxis.internal.grid;

import io.github.sepaxis.internal.base.Hashing;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A cube of 8 by 8 by 8 cells. It keeps a list of its different blocks, and for each cell an index into that list of as
 * few bits as will do.
 *
 * <p>Cells are numbered octant by octant, as the tree above is. So a bit of {@link #occupied} is a cell, a byte is a
 * cube of two cells each way, and a long is a cube of four.
 */
public final class Chunk extends CellNode {
    public static final int LEVEL = 3;
    static final int CELL_COUNT = 1 << (3 * LEVEL);

    private final long[] occupied = new long[CELL_COUNT / Long.SIZE];
    private final char[] palette;
    private final long[] indices;
    private final int indexBits;

    private Chunk(int cellX, int cellY, int cellZ, char[] blocks) {
        super(LEVEL, cellX, cellY, cellZ);
        char[] found = new char[CELL_COUNT], indexOfCell = new char[CELL_COUNT];
        int paletteSize = 0;
        long hash = Hashing.mix(Hashing.mix(Hashing.mix(0, x), y), z);
        for (int cell = 0; cell < CELL_COUNT; cell++) {
            if (blocks[cell] != Cells.EMPTY) {
                int index = 0;
                while (index < paletteSize && found[index] != blocks[cell]) {
                    index++;
                }
                paletteSize = Math.max(paletteSize, index + 1);
                found[index] = blocks[cell];
                indexOfCell[cell] = (char) index;
                occupied[cell / Long.SIZE] |= 1L << cell;
                include(x + offset(cell, 0), y + offset(cell, 1), z + offset(cell, 2));
                count++;
            }
            hash = 31 * hash + blocks[cell];
        }
        fingerprint = Hashing.mix(hash, (double) count);
        palette = Arrays.copyOf(found, paletteSize);

        // With a power of two, no index straddles two longs.
        int bitsNeeded = Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(paletteSize, 1) - 1);
        indexBits = bitsNeeded == 0 ? 0 : Integer.highestOneBit(2 * bitsNeeded - 1);
        indices = new long[Math.max(1, CELL_COUNT * indexBits / Long.SIZE)];
        for (int cell = 0; cell < CELL_COUNT; cell++) {
            indices[cell * indexBits / Long.SIZE] |= (long) indexOfCell[cell] << (cell * indexBits);
        }
    }

    /** Returns the chunk around a cell with these blocks, or null if they are all empty. */
    static @Nullable Chunk of(int cellX, int cellY, int cellZ, char[] blocks) {
        Chunk chunk = new Chunk(cellX, cellY, cellZ, blocks);
        return chunk.count == 0 ? null : chunk;
    }

    /** Returns the number of a cell within its chunk. */
    static int cell(int cellX, int cellY, int cellZ) {
        return spread(cellX) | (spread(cellY) << 1) | (spread(cellZ) << 2);
    }

    /** Returns how far a cell is from the chunk's lowest along an axis. */
    static int offset(int cell, int axis) {
        int bits = cell >> axis;
        return (bits & 1) | ((bits >> 2) & 2) | ((bits >> 4) & 4);
    }

    /** Returns whether any cell is filled in the cube of level 0, 1 or 2 that starts at this cell. */
    public boolean isOccupied(int cubeLevel, int firstCell) {
        return ((occupied[firstCell / Long.SIZE] >>> firstCell) << (Long.SIZE - (1 << (3 * cubeLevel)))) != 0;
    }

    public int block(int cell) {
        if (!isOccupied(0, cell)) {
            return Cells.EMPTY;
        }
        return palette[(int) (indices[cell * indexBits / Long.SIZE] >>> (cell * indexBits)) & ((1 << indexBits) - 1)];
    }

    @Override
    int block(int cellX, int cellY, int cellZ) {
        return block(cell(cellX, cellY, cellZ));
    }

    private static int spread(int coordinate) {
        return (coordinate & 1) | ((coordinate & 2) << 2) | ((coordinate & 4) << 4);
    }
}
