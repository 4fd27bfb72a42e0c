package io.github.sepaxis.internal.grid;

import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Collects edits to an octree of cells, and rebuilds each chunk that they touch only once. */
public final class CellEdits {
    private static final int WITHIN_CHUNK = (1 << Chunk.LEVEL) - 1;

    /**
     * The blocks of the edited chunks, by the key of each one's lowest cell. It is a tree map, so keys with equal
     * hashes cannot slow it.
     */
    private final Map<Long, char[]> chunks = new TreeMap<>();

    private @Nullable CellNode root;

    // Edits come in runs, so the last chunk is kept at hand.
    private long lastKey;
    private char @Nullable [] lastBlocks;

    public CellEdits(@Nullable CellNode root) {
        this.root = root;
    }

    /** Checks its arguments. */
    public void set(int x, int y, int z, int block) {
        Cells.requireInRange(x, y, z);
        Cells.requireBlock(block, Cells.EMPTY);
        long key = Cells.key(x & ~WITHIN_CHUNK, y & ~WITHIN_CHUNK, z & ~WITHIN_CHUNK);
        if (lastBlocks == null || key != lastKey) {
            lastKey = key;
            lastBlocks = chunks.computeIfAbsent(key, absent -> CellTree.blocksAround(root, x, y, z));
        }
        lastBlocks[Chunk.cell(x, y, z)] = (char) block;
    }

    /** Returns the tree with all edits so far. */
    public @Nullable CellNode apply() {
        for (Map.Entry<Long, char[]> chunk : chunks.entrySet()) {
            long key = chunk.getKey();
            int x = Cells.coordinate(key, 0), y = Cells.coordinate(key, 1), z = Cells.coordinate(key, 2);
            root = CellTree.withChunk(root, x, y, z, Chunk.of(x, y, z, chunk.getValue()));
        }
        chunks.clear();
        lastBlocks = null;
        return root;
    }
}
