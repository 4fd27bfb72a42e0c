package io.github.sepaxis.internal.grid;

import org.jspecify.annotations.Nullable;

/**
 * Reads, edits and compares octrees of cells. Null is the empty tree. An edit shares all nodes that it leaves alone.
 */
public final class CellTree {
    /** Takes a box of cells, whose greatest coordinates are part of it. */
    public interface BoxVisitor {
        void visit(int minX, int minY, int minZ, int maxX, int maxY, int maxZ);
    }

    private CellTree() {}

    public static int block(@Nullable CellNode node, int x, int y, int z) {
        return node != null && node.covers(x, y, z) ? node.block(x, y, z) : Cells.EMPTY;
    }

    /** Returns a copy of the blocks of the chunk around a cell. */
    static char[] blocksAround(@Nullable CellNode root, int x, int y, int z) {
        CellNode node = root;
        while (node instanceof Branch branch && branch.covers(x, y, z)) {
            node = branch.child(CellNode.octant(branch.level, x, y, z));
        }
        char[] blocks = new char[Chunk.CELL_COUNT];
        if (node instanceof Chunk chunk && chunk.covers(x, y, z)) {
            for (int cell = 0; cell < blocks.length; cell++) {
                blocks[cell] = (char) chunk.block(cell);
            }
        }
        return blocks;
    }

    /** Returns a tree in which the chunk around a cell is replaced, or removed if the new one is null. */
    static @Nullable CellNode withChunk(@Nullable CellNode node, int x, int y, int z, @Nullable Chunk chunk) {
        if (node == null) {
            return chunk;
        }
        if (!node.covers(x, y, z)) {
            return chunk == null ? node : Branch.joining(node, chunk);
        }
        if (node instanceof Branch branch) {
            int octant = CellNode.octant(branch.level, x, y, z);
            return branch.with(octant, withChunk(branch.child(octant), x, y, z, chunk));
        }
        return chunk;
    }

    /** Visits boxes that hold every cell in which two trees differ. Nodes that they share cost nothing. */
    public static void visitDifferences(@Nullable CellNode a, @Nullable CellNode b, BoxVisitor visitor) {
        if (a == b) {
            return;
        }
        if (a != null && b != null && a.level < b.level) {
            visitDifferences(b, a, visitor);
        } else if (a == null || b == null || !a.covers(b.x, b.y, b.z)) {
            visitWhole(a, visitor);
            visitWhole(b, visitor);
        } else if (a instanceof Branch branch) {
            int octantOfB = CellNode.octant(a.level, b.x, b.y, b.z);
            for (int octant = 0; octant < 8; octant++) {
                CellNode other = a.level == b.level ? ((Branch) b).child(octant) : octant == octantOfB ? b : null;
                visitDifferences(branch.child(octant), other, visitor);
            }
        } else {
            visitDifferentCells((Chunk) a, (Chunk) b, visitor);
        }
    }

    private static void visitWhole(@Nullable CellNode node, BoxVisitor visitor) {
        if (node != null) {
            visitor.visit(node.minX, node.minY, node.minZ, node.maxX, node.maxY, node.maxZ);
        }
    }

    private static void visitDifferentCells(Chunk a, Chunk b, BoxVisitor visitor) {
        int changes = 0, last = 0;
        for (int cell = 0; cell < Chunk.CELL_COUNT; cell++) {
            if (a.block(cell) != b.block(cell)) {
                changes++;
                last = cell;
            }
        }
        if (changes == 1) {
            int x = a.x + Chunk.offset(last, 0), y = a.y + Chunk.offset(last, 1), z = a.z + Chunk.offset(last, 2);
            visitor.visit(x, y, z, x, y, z);
        } else if (changes > 1) {
            visitWhole(a, visitor);
            visitWhole(b, visitor);
        }
    }
}
