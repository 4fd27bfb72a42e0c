package io.github.sepaxis.planar.shape;

import static java.lang.Math.max;

import io.github.sepaxis.internal.base.Turns;
import io.github.sepaxis.internal.composite.Blocks;
import io.github.sepaxis.internal.composite.Composite;
import io.github.sepaxis.internal.composite.GridBounds;
import io.github.sepaxis.internal.composite.GridStore;
import io.github.sepaxis.internal.composite.PlaneCores;
import io.github.sepaxis.internal.geometry.Affine;
import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.grid.CellEdits;
import io.github.sepaxis.internal.grid.Cells;
import io.github.sepaxis.internal.tree.MutableBounds;
import io.github.sepaxis.math.Aabb2D;
import io.github.sepaxis.math.Pose2D;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * A map of tiles on a sparse grid. Cell (x, y) spans x to x + 1 cell sizes along x, and likewise along y. It holds a
 * block number: 0 is empty, and any other fills the cell, unless it was {@linkplain Builder#define defined} as a slab,
 * a slope or other convex parts.
 *
 * <pre>{@code
 * TileGrid map = TileGrid.builder(new Vec2(16, 16)).set(0, -1, BRICK).build();
 * body.setShape(map.with(0, -1, 0));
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
public final class TileGrid extends Shape2D {
    private final Blocks<Convex2D, Core2D> blocks;
    private final GridStore<Core2D> store;
    private final Composite<Core2D> composite;

    private TileGrid(Blocks<Convex2D, Core2D> blocks, GridStore<Core2D> store, double seamTolerance, Core2D pose) {
        super(Placement2D.covering(store.bounds(), pose));
        this.blocks = blocks;
        this.store = store;
        composite = new Composite<>(store).withSeamTolerance(seamTolerance);
    }

    /**
     * Returns a builder for an empty grid.
     *
     * @throws IllegalArgumentException if a side of the cell is not above 0 and at most 1e20
     */
    public static Builder builder(Vec2 cellSize) {
        Convex2D fullCell = fullCellOf(Objects.requireNonNull(cellSize, "cellSize"));
        Blocks<Convex2D, Core2D> blocks =
                new Blocks<>(new Vec3(cellSize.x(), cellSize.y(), 0), fullCell, Shape2D::core, PlaneCores.INSTANCE);
        return new TileGrid(blocks, new GridStore<>(blocks.table, null), 0, Core2D.point(0, 0, 0)).toBuilder();
    }

    /**
     * Returns a builder that starts with this grid's cells, blocks, placement and seam tolerance. It takes constant
     * time.
     */
    public Builder toBuilder() {
        return new Builder(this);
    }

    /** Returns the size of a cell. */
    public Vec2 cellSize() {
        return new Vec2(blocks.cellSize().x(), blocks.cellSize().y());
    }

    /** Returns the block in a cell. Cells beyond the range of coordinates are empty. */
    public int get(int x, int y) {
        return store.block(x, y, 0);
    }

    /** Returns a copy with another block in one cell. Use {@link #toBuilder} to change many cells. */
    public TileGrid with(int x, int y, int block) {
        return placed(store.with(x, y, 0, block), core);
    }

    /** Returns the convex parts in a cell, in world space. */
    public List<Convex2D> partsAt(int x, int y) {
        Vec2 corner = TileParts.stretched(new Vec2(x, y), cellSize());
        return blocks.partsOf(get(x, y), part -> Placement2D.place(part.translated(corner), core));
    }

    /** Returns x of the cell that a hit or a manifold names as its part. */
    public int cellX(long part) {
        return Cells.coordinate(part, 0);
    }

    /** Returns y of the cell that a hit or a manifold names as its part. */
    public int cellY(long part) {
        return Cells.coordinate(part, 1);
    }

    /** Returns whether the point is inside a part or, up to rounding, on its outline. */
    public boolean contains(Vec2 point) {
        return !store.visitCells(
                Placement2D.around(point, core),
                cell -> partsAt(cellX(cell), cellY(cell)).stream().noneMatch(part -> part.contains(point)));
    }

    /**
     * Returns a copy on which gaps and ledges between parts count as flush up to this distance. The tolerance never
     * falls below the rounding of the input, which is the default.
     *
     * @throws IllegalArgumentException if the tolerance is negative, not finite or above 1e30
     */
    public TileGrid withSeamTolerance(double tolerance) {
        return new TileGrid(blocks, store, tolerance, core);
    }

    /** Returns the greatest seam tolerance of any part. */
    public double seamTolerance() {
        return max(composite.seamTolerance(), store.maxRounding());
    }

    /** {@inheritDoc} This looks at the cells on the outside. The bounds of an empty grid are a point. */
    @Override
    public Aabb2D bounds() {
        MutableBounds bounds = GridBounds.of(store, core, new Core2D(core));
        return bounds == null
                ? Placement2D.toAabb(new MutableBounds(), core.x, core.y)
                : Placement2D.toAabb(bounds, 0, 0);
    }

    @Override
    public TileGrid translated(Vec2 offset) {
        return placed(store, movedCore(offset));
    }

    @Override
    public TileGrid transformed(Pose2D pose) {
        return placed(store, movedCore(pose));
    }

    /**
     * Gives the library's other packages the cells. It is not part of the API.
     *
     * @hidden
     */
    @Override
    @SuppressWarnings({"exports", "InvalidBlockTag"})
    public Composite<Core2D> composite() {
        return composite;
    }

    @Override
    public TileGrid scaled(double factor) {
        return (TileGrid) super.scaled(factor);
    }

    @Override
    Shape2D mapped(Affine map) {
        Affine.Split split = map.split(core.rotationMatrix());
        if (split == null) {
            return toCompound().mapped(map);
        }
        Vec3 stretch = split.stretch(), axis = split.rotation().column0();
        Vec2 size = new Vec2(
                Math.abs(stretch.x()) * cellSize().x(), stretch.y() * cellSize().y());
        Vec2 backIntoCell = new Vec2(stretch.x() < 0 ? size.x() : 0, 0), position = map.apply(new Vec2(core.x, core.y));
        Blocks<Convex2D, Core2D> newBlocks = blocks.mapped(
                new Vec3(size.x(), size.y(), 0),
                fullCellOf(size),
                part -> part.mapped(Affine.stretching(stretch)).translated(backIntoCell));
        Core2D pose = Core2D.point(0, 0, 0);
        pose.setPose(position.x(), position.y(), Turns.ofDirection(axis.x(), axis.y()));
        return Placement2D.requireInRange(new TileGrid(
                newBlocks,
                store.mapped(newBlocks.table, stretch.x() < 0),
                composite.seamTolerance() * map.maxStretch(),
                pose));
    }

    private Compound2D toCompound() {
        Blocks.requireFewEnoughToShear(store.partCount(), this);
        List<Convex2D> parts = new ArrayList<>();
        store.visitCells(store.bounds(), cell -> {
            parts.addAll(partsAt(cellX(cell), cellY(cell)));
            return true;
        });
        return Compound2D.of(parts).withSeamTolerance(composite.seamTolerance());
    }

    private static Convex2D fullCellOf(Vec2 cellSize) {
        Cells.requireSize("cellSize.x", cellSize.x());
        Cells.requireSize("cellSize.y", cellSize.y());
        return ConvexPolygon.rectangle(cellSize.times(0.5), cellSize.times(0.5));
    }

    @Override
    public String toString() {
        return "TileGrid[" + store.partCount() + " cells of " + cellSize() + ", " + bounds() + "]";
    }

    private TileGrid placed(GridStore<Core2D> newStore, Core2D pose) {
        return Placement2D.requireInRange(new TileGrid(blocks, newStore, composite.seamTolerance(), pose));
    }

    /**
     * Collects cells and definitions of blocks, in any order. It serves one thread, and may go on after {@link #build}.
     */
    public static final class Builder {
        private final TileGrid start;
        private final CellEdits edits;
        private final Map<Integer, List<Convex2D>> newDefinitions = new TreeMap<>();
        private Blocks<Convex2D, Core2D> blocks;

        private Builder(TileGrid start) {
            this.start = start;
            edits = new CellEdits(start.store.root);
            blocks = start.blocks;
        }

        /**
         * Defines a block as convex parts. They are given in the square from 0 to 1, and stretch with the cell. A block
         * without parts keeps its number in the grid, and touches nothing.
         *
         * @throws IllegalArgumentException if the block is not from 1 to 65,535, if a part sticks out of the square, or
         *     if it is round and the cells are not square
         */
        public Builder define(int block, List<? extends Convex2D> parts) {
            Cells.requireBlock(block, 1);
            newDefinitions.put(block, TileParts.stretched(parts, start.cellSize()));
            return this;
        }

        /** Puts a block into a cell. Block 0 empties it. */
        public Builder set(int x, int y, int block) {
            edits.set(x, y, 0, block);
            return this;
        }

        /** Returns the grid as it is now. */
        public TileGrid build() {
            blocks = blocks.with(newDefinitions);
            newDefinitions.clear();
            GridStore<Core2D> store = new GridStore<>(blocks.table, edits.apply());
            return Placement2D.requireInRange(new TileGrid(blocks, store, start.composite.seamTolerance(), start.core));
        }
    }
}
