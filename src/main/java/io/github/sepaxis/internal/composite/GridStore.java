package io.github.sepaxis.internal.composite;

import static java.lang.Math.abs;

import io.github.sepaxis.internal.build.mesh.InputRounding;
import io.github.sepaxis.internal.grid.Branch;
import io.github.sepaxis.internal.grid.CellEdits;
import io.github.sepaxis.internal.grid.CellNode;
import io.github.sepaxis.internal.grid.CellTree;
import io.github.sepaxis.internal.grid.Cells;
import io.github.sepaxis.internal.grid.Chunk;
import io.github.sepaxis.internal.tree.BoundsQuery;
import io.github.sepaxis.internal.tree.BoxTest;
import io.github.sepaxis.internal.tree.MutableBounds;
import io.github.sepaxis.math.Vec3;
import java.util.function.Consumer;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The parts of a voxel grid or a tile grid. A key is a cell, as {@link Cells} packs it, and a piece is one of the
 * {@link BlockTable}'s.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
public final class GridStore<C> implements PartStore<C> {
    public final BlockTable<C> blocks;
    public final @Nullable CellNode root;
    private final MutableBounds bounds = new MutableBounds();

    public GridStore(BlockTable<C> blocks, @Nullable CellNode root) {
        this.blocks = blocks;
        this.root = root;
        if (root != null) {
            measure(root.minX, root.minY, root.minZ, root.maxX, root.maxY, root.maxZ, bounds);
        }
    }

    /** Returns {@link Cells#EMPTY} for a cell that is out of range. */
    public int block(int x, int y, int z) {
        return Cells.isInRange(x) && Cells.isInRange(y) && Cells.isInRange(z)
                ? CellTree.block(root, x, y, z)
                : Cells.EMPTY;
    }

    /**
     * Returns a store with one cell changed, or this one if the cell has that block already. It checks its arguments.
     */
    public GridStore<C> with(int x, int y, int z, int block) {
        CellEdits edits = new CellEdits(root);
        edits.set(x, y, z, block);
        return block(x, y, z) == block ? this : new GridStore<>(blocks, edits.apply());
    }

    /** Returns the same cells with other blocks. In a mirror image, cell x becomes cell {@code -1 - x}. */
    public GridStore<C> mapped(BlockTable<C> newBlocks, boolean isMirrored) {
        if (!isMirrored) {
            return new GridStore<>(newBlocks, root);
        }
        CellEdits edits = new CellEdits(null);
        visitCells(bounds, cell -> {
            int x = Cells.coordinate(cell, 0), y = Cells.coordinate(cell, 1), z = Cells.coordinate(cell, 2);
            edits.set(-1 - x, y, z, block(x, y, z));
            return true;
        });
        return new GridStore<>(newBlocks, edits.apply());
    }

    /** Returns whether a cell is wholly filled by one part. */
    public boolean isFull(int x, int y, int z) {
        int block = block(x, y, z);
        return block != Cells.EMPTY && blocks.firstPiece(block) == BlockTable.FULL_CELL;
    }

    /** Visits the key of each cell that has parts and that some bounds touch, until the visitor returns false. */
    public boolean visitCells(MutableBounds around, LongPredicate visitor) {
        BoundsQuery query = new BoundsQuery();
        query.bounds.setExpanded(around, maxRounding());
        query.limit = BoundsQuery.GO_ON;
        visitOverlapping(query, new BoundsQuery.Visitor() {
            private long last = -1;

            @Override
            public double visit(long key) {
                boolean isNew = key != last;
                last = key;
                return !isNew || visitor.test(key) ? BoundsQuery.GO_ON : BoundsQuery.STOP;
            }
        });
        return query.limit != BoundsQuery.STOP;
    }

    @Override
    public boolean visitChangesSince(PartStore<C> earlier, Consumer<MutableBounds> visitor) {
        if (!(earlier instanceof GridStore<C> other) || other.blocks != blocks) {
            return false;
        }
        // A cell also decides which faces of its neighbours are exposed.
        MutableBounds changed = new MutableBounds();
        CellTree.visitDifferences(
                other.root,
                root,
                (minX, minY, minZ, maxX, maxY, maxZ) ->
                        visitor.accept(measure(minX - 1, minY - 1, minZ - 1, maxX + 1, maxY + 1, maxZ + 1, changed)));
        return true;
    }

    private MutableBounds measure(int minX, int minY, int minZ, int maxX, int maxY, int maxZ, MutableBounds out) {
        Vec3 size = blocks.cellSize;
        return out.set(
                minX * size.x(),
                minY * size.y(),
                minZ * size.z(),
                (maxX + 1) * size.x(),
                (maxY + 1) * size.y(),
                (maxZ + 1) * size.z());
    }

    @Override
    public MutableBounds bounds() {
        return bounds;
    }

    /** Counts each cell as one part. */
    @Override
    public long partCount() {
        return root == null ? 0 : root.count;
    }

    @Override
    public long fingerprint() {
        return blocks.fingerprint + (root == null ? 0 : root.fingerprint);
    }

    @Override
    public double maxRounding() {
        double farthest = abs(bounds.minX) + abs(bounds.minY) + abs(bounds.minZ) + bounds.perimeter();
        return blocks.rounding + InputRounding.DOUBLE * farthest;
    }

    @Override
    public void visitOverlapping(BoundsQuery query, BoundsQuery.Visitor visitor) {
        visitNode(root, query, query.boxTest(BoxTest.Search.OVERLAP), visitor);
    }

    @Override
    public void visitAlong(BoundsQuery query, BoundsQuery.Visitor visitor) {
        visitNode(root, query, query.boxTest(BoxTest.Search.CAST), visitor);
    }

    @Override
    public void visitNearest(BoundsQuery query, BoundsQuery.Visitor visitor) {
        visitNode(root, query, query.boxTest(BoxTest.Search.NEAREST), visitor);
    }

    @Override
    public void load(long key, int piece, C pose, Part<C> out) {
        Vec3 size = blocks.cellSize;
        double x = Cells.coordinate(key, 0) * size.x(), y = Cells.coordinate(key, 1) * size.y();
        double z = Cells.coordinate(key, 2) * size.z();
        blocks.cores.shift(blocks.pieces.get(piece), x, y, z, out.scratch);
        blocks.cores.place(out.scratch, pose, out.scratch);
        out.index = key;
        out.piece = piece;
        out.rounding = blocks.rounding + InputRounding.DOUBLE * (abs(x) + abs(y) + abs(z));
    }

    /** This and the other visits return false if the search is over. */
    private boolean visitNode(@Nullable CellNode node, BoundsQuery query, BoxTest test, BoundsQuery.Visitor visitor) {
        if (node == null
                || !reaches(test, node.minX, node.minY, node.minZ, node.maxX + 1, node.maxY + 1, node.maxZ + 1)) {
            return true;
        }
        if (node instanceof Chunk chunk) {
            return visitOctants(chunk, Chunk.LEVEL, 0, chunk.x, chunk.y, chunk.z, query, test, visitor);
        }
        int first = firstOctant(test, node.level, node.x, node.y, node.z);
        for (int i = 0; i < 8; i++) {
            if (!visitNode(((Branch) node).child(i ^ first), query, test, visitor)) {
                return false;
            }
        }
        return true;
    }

    /** Visits the eighths of a cube within a chunk. The cube starts at the given cell, which is at (x, y, z). */
    private boolean visitOctants(
            Chunk chunk,
            int level,
            int firstCell,
            int x,
            int y,
            int z,
            BoundsQuery query,
            BoxTest test,
            BoundsQuery.Visitor visitor) {
        int first = firstOctant(test, level, x, y, z), width = 1 << (level - 1);
        for (int i = 0; i < 8; i++) {
            int octant = i ^ first, cell = firstCell + (octant << (3 * (level - 1)));
            int atX = x + (octant & 1) * width, atY = y + ((octant >> 1) & 1) * width, atZ = z + (octant >> 2) * width;
            if (chunk.isOccupied(level - 1, cell)
                    && reaches(test, atX, atY, atZ, atX + width, atY + width, atZ + width)) {
                boolean goesOn = level == 1
                        ? visitCell(chunk.block(cell), atX, atY, atZ, query, test, visitor)
                        : visitOctants(chunk, level - 1, cell, atX, atY, atZ, query, test, visitor);
                if (!goesOn) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean visitCell(
            int block, int cellX, int cellY, int cellZ, BoundsQuery query, BoxTest test, BoundsQuery.Visitor visitor) {
        Vec3 size = blocks.cellSize;
        double x = cellX * size.x(), y = cellY * size.y(), z = cellZ * size.z();
        for (int piece = blocks.firstPiece(block), end = blocks.endPiece(block); piece < end; piece++) {
            MutableBounds own = blocks.bounds.get(piece);
            boolean isReached = piece == BlockTable.FULL_CELL
                    || test.reaches(x + own.minX, y + own.minY, z + own.minZ, x + own.maxX, y + own.maxY, z + own.maxZ);
            if (isReached && !query.visitPiece(visitor, Cells.key(cellX, cellY, cellZ), piece)) {
                return false;
            }
        }
        return true;
    }

    private boolean reaches(BoxTest test, int minX, int minY, int minZ, int endX, int endY, int endZ) {
        Vec3 size = blocks.cellSize;
        return test.reaches(
                minX * size.x(), minY * size.y(), minZ * size.z(), endX * size.x(), endY * size.y(), endZ * size.z());
    }

    private int firstOctant(BoxTest test, int level, int x, int y, int z) {
        Vec3 size = blocks.cellSize;
        int half = 1 << (level - 1);
        return test.firstOctant((x + half) * size.x(), (y + half) * size.y(), (z + half) * size.z());
    }
}
