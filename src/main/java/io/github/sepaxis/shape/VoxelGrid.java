package io.github.sepaxis.shape;

import static java.lang.Math.max;

import io.github.sepaxis.internal.composite.Blocks;
import io.github.sepaxis.internal.composite.Composite;
import io.github.sepaxis.internal.composite.GridBounds;
import io.github.sepaxis.internal.composite.GridStore;
import io.github.sepaxis.internal.composite.SolidCores;
import io.github.sepaxis.internal.geometry.Affine;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.grid.CellEdits;
import io.github.sepaxis.internal.grid.Cells;
import io.github.sepaxis.internal.tree.MutableBounds;
import io.github.sepaxis.math.Aabb;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * A world of blocks on a sparse grid. Cell (x, y, z) spans x to x + 1 cell sizes along x, and likewise along y and z.
 * It holds a block number: 0 is empty, and any other fills the cell, unless it was {@linkplain Builder#define defined}
 * as a slab, a slope or other convex parts.
 *
 * <pre>{@code
 * VoxelGrid grid = VoxelGrid.builder(new Vec3(1, 1, 1)).set(0, -1, 0, STONE).build();
 * body.setShape(grid.with(0, 0, 0, STONE));
 * }</pre>
 *
 * <p>A grid never changes. An edit returns a new one, which shares everything but the cells near the edit. Results name
 * a cell: see {@link #cellX}.
 *
 * <p>Coordinates run from -1,048,576 to 1,048,575, and block numbers from 0 to 65,535. Setting any other throws {@link
 * IllegalArgumentException}.
 *
 * @since 0.2.0
 */
public final class VoxelGrid extends Shape {
    private final Blocks<Convex, Core> blocks;
    private final GridStore<Core> store;
    private final Composite<Core> composite;

    private VoxelGrid(Blocks<Convex, Core> blocks, GridStore<Core> store, double seamTolerance, Placement placement) {
        this.blocks = blocks;
        this.store = store;
        composite = new Composite<>(store).withSeamTolerance(seamTolerance);
        placement.writeTo(core, store.bounds());
    }

    /**
     * Returns a builder for an empty grid.
     *
     * @throws IllegalArgumentException if a side of the cell is not above 0 and at most 1e20
     */
    public static Builder builder(Vec3 cellSize) {
        Convex fullCell = fullCellOf(Objects.requireNonNull(cellSize, "cellSize"));
        Blocks<Convex, Core> blocks = new Blocks<>(cellSize, fullCell, Shape::core, SolidCores.INSTANCE);
        return new VoxelGrid(blocks, new GridStore<>(blocks.table, null), 0, Placement.IDENTITY).toBuilder();
    }

    /**
     * Returns a builder that starts with this grid's cells, blocks, placement and seam tolerance. It takes constant
     * time.
     */
    public Builder toBuilder() {
        return new Builder(this);
    }

    /** Returns the size of a cell. */
    public Vec3 cellSize() {
        return blocks.cellSize();
    }

    /** Returns the block in a cell. Cells beyond the range of coordinates are empty. */
    public int get(int x, int y, int z) {
        return store.block(x, y, z);
    }

    /** Returns a copy with another block in one cell. Use {@link #toBuilder} to change many cells. */
    public VoxelGrid with(int x, int y, int z, int block) {
        return placed(store.with(x, y, z, block), Placement.of(this));
    }

    /** Returns the convex parts in a cell, in world space. */
    public List<Convex> partsAt(int x, int y, int z) {
        Vec3 corner = BlockParts.stretched(new Vec3(x, y, z), cellSize());
        return blocks.partsOf(get(x, y, z), part -> Placement.of(this).place(part.translated(corner)));
    }

    /** Returns x of the cell that a hit or a manifold names as its part. */
    public int cellX(long part) {
        return Cells.coordinate(part, 0);
    }

    /** Returns y of the cell that a hit or a manifold names as its part. */
    public int cellY(long part) {
        return Cells.coordinate(part, 1);
    }

    /** Returns z of the cell that a hit or a manifold names as its part. */
    public int cellZ(long part) {
        return Cells.coordinate(part, 2);
    }

    /** Returns whether the point is inside a part or on its surface, allowing for rounding error. */
    public boolean contains(Vec3 point) {
        Vec3 local = Placement.of(this).toLocal(point);
        MutableBounds around =
                new MutableBounds().set(local.x(), local.y(), local.z(), local.x(), local.y(), local.z());
        return !store.visitCells(
                around.setExpanded(around, 4 * core.surfaceSlack()),
                cell -> partsAt(cellX(cell), cellY(cell), cellZ(cell)).stream()
                        .noneMatch(part -> part.contains(point)));
    }

    /**
     * Returns a copy on which gaps and ledges between parts count as flush up to this distance. The tolerance never
     * falls below the rounding of the input, which is the default.
     *
     * @throws IllegalArgumentException if the tolerance is negative, not finite or above 1e30
     */
    public VoxelGrid withSeamTolerance(double tolerance) {
        return new VoxelGrid(blocks, store, tolerance, Placement.of(this));
    }

    /** Returns the greatest seam tolerance of any part. */
    public double seamTolerance() {
        return max(composite.seamTolerance(), store.maxRounding());
    }

    /** {@inheritDoc} This looks at the cells on the outside. The bounds of an empty grid are a point. */
    @Override
    public Aabb bounds() {
        MutableBounds bounds = GridBounds.of(store, core, new Core());
        return bounds == null ? Placement.of(this).shifted(new MutableBounds()) : Placement.IDENTITY.shifted(bounds);
    }

    @Override
    public VoxelGrid translated(Vec3 offset) {
        return placed(store, Placement.of(this).translated(offset));
    }

    @Override
    public VoxelGrid transformed(Pose pose) {
        return placed(store, Placement.of(this).transformed(pose));
    }

    /**
     * Gives the library's other packages the cells. It is not part of the API.
     *
     * @hidden
     */
    @Override
    @SuppressWarnings({"exports", "InvalidBlockTag"})
    public Composite<Core> composite() {
        return composite;
    }

    @Override
    public VoxelGrid scaled(double factor) {
        return (VoxelGrid) super.scaled(factor);
    }

    @Override
    Shape mapped(Affine map) {
        Affine.Split split = map.split(Placement.of(this).rotation());
        if (split == null) {
            return toCompound().mapped(map);
        }
        boolean isMirrored = split.stretch().x() < 0;
        Vec3 size = Affine.diagonal(split.stretch().abs()).times(cellSize());
        Vec3 backIntoCell = new Vec3(isMirrored ? size.x() : 0, 0, 0);
        Blocks<Convex, Core> newBlocks = blocks.mapped(
                size,
                fullCellOf(size),
                part -> part.mapped(Affine.stretching(split.stretch())).translated(backIntoCell));
        return Placement.requireInRange(new VoxelGrid(
                newBlocks,
                store.mapped(newBlocks.table, isMirrored),
                composite.seamTolerance() * map.maxStretch(),
                new Placement(map.apply(Placement.of(this).position()), split.rotation())));
    }

    private Compound toCompound() {
        Blocks.requireFewEnoughToShear(store.partCount(), this);
        List<Convex> parts = new ArrayList<>();
        store.visitCells(store.bounds(), cell -> {
            parts.addAll(partsAt(cellX(cell), cellY(cell), cellZ(cell)));
            return true;
        });
        return Compound.of(parts).withSeamTolerance(composite.seamTolerance());
    }

    private static Convex fullCellOf(Vec3 cellSize) {
        Cells.requireSize("cellSize.x", cellSize.x());
        Cells.requireSize("cellSize.y", cellSize.y());
        Cells.requireSize("cellSize.z", cellSize.z());
        return OrientedBox.of(cellSize.times(0.5), Mat3.IDENTITY, cellSize.times(0.5));
    }

    @Override
    public String toString() {
        return "VoxelGrid[" + store.partCount() + " cells of " + cellSize() + ", " + bounds() + "]";
    }

    private VoxelGrid placed(GridStore<Core> newStore, Placement placement) {
        return Placement.requireInRange(new VoxelGrid(blocks, newStore, composite.seamTolerance(), placement));
    }

    /**
     * Collects cells and definitions of blocks, in any order. It serves one thread, and may go on after {@link #build}.
     */
    public static final class Builder {
        private final VoxelGrid start;
        private final CellEdits edits;
        private final Map<Integer, List<Convex>> newDefinitions = new TreeMap<>();
        private Blocks<Convex, Core> blocks;

        private Builder(VoxelGrid start) {
            this.start = start;
            edits = new CellEdits(start.store.root);
            blocks = start.blocks;
        }

        /**
         * Defines a block as convex parts. They are given in the cube from 0 to 1, and stretch with the cell. A block
         * without parts keeps its number in the grid, and touches nothing.
         *
         * @throws IllegalArgumentException if the block is not from 1 to 65,535, if a part sticks out of the cube, or
         *     if it is round and the cells are not cubic
         */
        public Builder define(int block, List<? extends Convex> parts) {
            Cells.requireBlock(block, 1);
            newDefinitions.put(block, BlockParts.stretched(parts, blocks.cellSize()));
            return this;
        }

        /** Puts a block into a cell. Block 0 empties it. */
        public Builder set(int x, int y, int z, int block) {
            edits.set(x, y, z, block);
            return this;
        }

        /** Returns the grid as it is now. */
        public VoxelGrid build() {
            blocks = blocks.with(newDefinitions);
            newDefinitions.clear();
            GridStore<Core> store = new GridStore<>(blocks.table, edits.apply());
            return Placement.requireInRange(
                    new VoxelGrid(blocks, store, start.composite.seamTolerance(), Placement.of(start)));
        }
    }
}
