package io.github.sepaxis.internal.grid;

import static java.lang.Math.max;
import static java.lang.Math.min;

/**
 * A cube of cells in a sparse octree that never changes: a {@link Chunk}, or a {@link Branch} above several. No node is
 * empty, and no branch has only one child, so the tree's depth depends on what it holds and not on where that is.
 */
public abstract class CellNode {
    /** The cube is {@code 1 << level} cells wide. */
    public final int level;

    /** The cube's lowest cell. */
    public final int x, y, z;

    /** The least and the greatest coordinates of the cells that are not empty. Only constructors change them. */
    public int minX = Integer.MAX_VALUE, minY = Integer.MAX_VALUE, minZ = Integer.MAX_VALUE;

    public int maxX = Integer.MIN_VALUE, maxY = Integer.MIN_VALUE, maxZ = Integer.MIN_VALUE;

    /** How many cells are not empty, and a hash of them that does not depend on the order of edits. */
    public long count, fingerprint;

    CellNode(int level, int cellX, int cellY, int cellZ) {
        this.level = level;
        x = start(cellX, level);
        y = start(cellY, level);
        z = start(cellZ, level);
    }

    /** Returns the block of a cell within this cube. */
    abstract int block(int cellX, int cellY, int cellZ);

    final boolean covers(int cellX, int cellY, int cellZ) {
        return (((cellX - x) | (cellY - y) | (cellZ - z)) >>> level) == 0;
    }

    /** Returns the level of the smallest cube that holds both this one and a cell outside it. */
    final int levelSharedWith(int cellX, int cellY, int cellZ) {
        int differences = (offset(cellX) ^ offset(x)) | (offset(cellY) ^ offset(y)) | (offset(cellZ) ^ offset(z));
        return Integer.SIZE - Integer.numberOfLeadingZeros(differences);
    }

    /** Returns which eighth of a cube of this level holds a cell. Bits 0, 1 and 2 are for x, y and z. */
    static int octant(int level, int cellX, int cellY, int cellZ) {
        int bit = level - 1;
        return ((offset(cellX) >> bit) & 1) | (((offset(cellY) >> bit) & 1) << 1) | (((offset(cellZ) >> bit) & 1) << 2);
    }

    final void include(int cellX, int cellY, int cellZ) {
        minX = min(minX, cellX);
        minY = min(minY, cellY);
        minZ = min(minZ, cellZ);
        maxX = max(maxX, cellX);
        maxY = max(maxY, cellY);
        maxZ = max(maxZ, cellZ);
    }

    private static int start(int coordinate, int level) {
        return ((offset(coordinate) >> level) << level) + Cells.MIN_COORDINATE;
    }

    private static int offset(int coordinate) {
        return coordinate - Cells.MIN_COORDINATE;
    }
}
