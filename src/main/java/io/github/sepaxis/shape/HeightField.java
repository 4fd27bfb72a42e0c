package io.github.sepaxis.shape;

import static java.lang.Math.max;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.composite.Blocks;
import io.github.sepaxis.internal.composite.Composite;
import io.github.sepaxis.internal.composite.HeightSamples;
import io.github.sepaxis.internal.composite.HeightStore;
import io.github.sepaxis.internal.geometry.Affine;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.VectorArguments;
import io.github.sepaxis.math.Aabb;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;

/**
 * Terrain whose height is sampled on a regular grid. Sample (i, j) is {@code heights[j * columns + i]}, and lies at
 * {@code (i * scale.x, height * scale.y, j * scale.z)}. Cell (i, j) is the two triangles between it and sample (i + 1,
 * j + 1).
 *
 * <pre>{@code
 * HeightField hills = HeightField.of(heights, 257, 257, new Vec3(2, 0.1, 2));
 * }</pre>
 *
 * <p>The field is solid, from its surface down to a little below its lowest sample, so a shape that has sunk in comes
 * up. Results name a cell: see {@link #cellX} and {@link #cellZ}.
 *
 * <p>The factory methods copy the array. They throw {@link IllegalArgumentException} if there are fewer than 2 columns
 * or rows or more than 2^30 samples, if the array's length is not their product, if the scale along x or z is not
 * positive or that along y is negative, or if a number is not finite or above 1e30.
 *
 * @since 0.2.0
 */
public final class HeightField extends Shape {
    private final HeightStore store;
    private final Composite<Core> composite;

    private HeightField(HeightStore store, double seamTolerance, Placement placement) {
        this.store = store;
        composite = new Composite<>(store).withSeamTolerance(seamTolerance);
        placement.writeTo(core, store.bounds());
    }

    /** Returns the field of these samples, given row by row. */
    public static HeightField of(float[] heights, int columns, int rows, Vec3 scale) {
        requireScale(scale);
        return of(HeightSamples.of(Objects.requireNonNull(heights, "heights"), columns, rows), scale);
    }

    /** As {@link #of(float[], int, int, Vec3)}, for 16-bit samples. They are read as unsigned, from 0 to 65,535. */
    public static HeightField of(short[] heights, int columns, int rows, Vec3 scale) {
        requireScale(scale);
        return of(HeightSamples.of(Objects.requireNonNull(heights, "heights"), columns, rows), scale);
    }

    private static HeightField of(HeightSamples samples, Vec3 scale) {
        return new HeightField(new HeightStore(samples, scale), 0, Placement.IDENTITY);
    }

    private static void requireScale(Vec3 scale) {
        VectorArguments.require("scale", scale);
        if (scale.x() <= 0 || scale.y() < 0 || scale.z() <= 0) {
            throw Arguments.invalid("scale", scale, "make x and z positive, and y not negative");
        }
    }

    /** Returns the number of samples along x. */
    public int columns() {
        return store.samples.columns;
    }

    /** Returns the number of samples along z. */
    public int rows() {
        return store.samples.rows;
    }

    /** Returns where a sample is in the world. */
    public Vec3 sample(int column, int row) {
        Arguments.requireIndex("column", column, columns());
        Arguments.requireIndex("row", row, rows());
        return toWorld(column, store.height(column, row), row);
    }

    /** Returns the column of the cell that a hit or a manifold names as its part. */
    public int cellX(long part) {
        return requireCell(part) % (columns() - 1);
    }

    /** Returns the row of the cell that a hit or a manifold names as its part. */
    public int cellZ(long part) {
        return requireCell(part) / (columns() - 1);
    }

    /**
     * Returns a copy whose holes are these cells, in place of any earlier ones. A hole goes right through, and has
     * walls.
     *
     * @param holes one entry for each cell, where cell (i, j) is at {@code j * (columns - 1) + i}
     * @throws IllegalArgumentException if the array's length is not the number of cells
     */
    public HeightField withHoles(boolean[] holes) {
        if (Objects.requireNonNull(holes, "holes").length != cellCount()) {
            throw Arguments.invalid(
                    "holes.length", holes.length, "give (columns - 1) * (rows - 1) entries, which is " + cellCount());
        }
        BitSet bits = new BitSet();
        for (int cell = holes.length - 1; cell >= 0; cell--) {
            bits.set(cell, holes[cell]);
        }
        return with(store.withHoles(bits));
    }

    /** Returns whether a cell is a hole. */
    public boolean isHole(int cellX, int cellZ) {
        return store.isHole(
                Arguments.requireIndex("cellX", cellX, columns() - 1),
                Arguments.requireIndex("cellZ", cellZ, rows() - 1));
    }

    /**
     * Returns a copy in which each cell's diagonal joins sample (i, j) to (i + 1, j + 1). By default it joins (i + 1,
     * j) to (i, j + 1). Choose the one that your renderer draws.
     */
    public HeightField withFlippedDiagonals() {
        return with(store.withFlippedDiagonals());
    }

    /** Returns whether each cell's diagonal joins sample (i, j) to (i + 1, j + 1). */
    public boolean hasFlippedDiagonals() {
        return store.isFlipped;
    }

    /**
     * Returns a copy that is solid down to this far below its lowest sample. The default is the width of a cell along
     * x.
     *
     * @throws IllegalArgumentException if the thickness is negative, not finite or above 1e30
     */
    public HeightField withThickness(double thickness) {
        return with(store.withThickness(Arguments.requireSize("thickness", thickness)));
    }

    /** Returns how far below its lowest sample the field is solid. */
    public double thickness() {
        return store.thickness;
    }

    /**
     * Returns a copy on which ledges and gaps to a neighbour count as flush up to this distance. The tolerance never
     * falls below the rounding of the input, which is the default.
     *
     * @throws IllegalArgumentException if the tolerance is negative, not finite or above 1e30
     */
    public HeightField withSeamTolerance(double tolerance) {
        return new HeightField(store, tolerance, Placement.of(this));
    }

    /** Returns the greatest seam tolerance anywhere on the field. */
    public double seamTolerance() {
        return max(composite.seamTolerance(), store.maxRounding());
    }

    /** Returns whether the point is in the ground or on its surface, allowing for rounding error. */
    public boolean contains(Vec3 point) {
        Vec3 local = Placement.of(this).toLocal(point);
        return store.contains(local.x(), local.y(), local.z(), core.surfaceSlack());
    }

    /** {@inheritDoc} Holes do not shrink them. For a field that has been turned, this looks at every sample. */
    @Override
    public Aabb bounds() {
        Placement placement = Placement.of(this);
        if (!placement.isTurned()) {
            return placement.shifted(store.bounds());
        }
        Vec3 least = sample(0, 0), greatest = least;
        for (int row = 0; row < rows(); row++) {
            for (int column = 0; column < columns(); column++) {
                Vec3 top = sample(column, row), bottom = toWorld(column, store.bounds().minY, row);
                least = least.min(top).min(bottom);
                greatest = greatest.max(top).max(bottom);
            }
        }
        return Aabb.unchecked(least, greatest);
    }

    @Override
    public HeightField translated(Vec3 offset) {
        return Placement.requireInRange(new HeightField(
                store, composite.seamTolerance(), Placement.of(this).translated(offset)));
    }

    @Override
    public HeightField transformed(Pose pose) {
        return Placement.requireInRange(new HeightField(
                store, composite.seamTolerance(), Placement.of(this).transformed(pose)));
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
    public HeightField scaled(double factor) {
        return (HeightField) super.scaled(factor);
    }

    @Override
    Shape mapped(Affine map) {
        Affine.Split split = map.split(Placement.of(this).rotation());
        if (split == null) {
            return toCompound().mapped(map);
        }
        // A mirrored field starts at what was its last column.
        Vec3 corner = toWorld(split.stretch().x() < 0 ? columns() - 1 : 0, 0, 0);
        return Placement.requireInRange(new HeightField(
                store.stretched(split.stretch()),
                composite.seamTolerance() * map.maxStretch(),
                new Placement(map.apply(corner), split.rotation())));
    }

    /** Returns the prism under each triangle. */
    private Compound toCompound() {
        Blocks.requireFewEnoughToShear(store.partCount(), this);
        List<Convex> prisms = new ArrayList<>();
        for (int half = 0; half < 2 * cellCount(); half++) {
            int cellX = cellX(half / 2), cellZ = cellZ(half / 2);
            List<Vec3> corners = new ArrayList<>();
            for (int corner = 0; corner < 4 && !isHole(cellX, cellZ); corner++) {
                int right = corner % 2, far = corner / 2;
                boolean isOnDiagonal = (right == far) == hasFlippedDiagonals();
                if (isOnDiagonal || far == half % 2) {
                    corners.add(sample(cellX + right, cellZ + far));
                    corners.add(toWorld(cellX + right, store.bounds().minY, cellZ + far));
                }
            }
            if (!corners.isEmpty()) {
                prisms.add(ConvexHull.of(corners));
            }
        }
        return Compound.of(prisms).withSeamTolerance(seamTolerance());
    }

    @Override
    public String toString() {
        return "HeightField[" + columns() + " x " + rows() + " samples, " + bounds() + "]";
    }

    private HeightField with(HeightStore newStore) {
        return Placement.requireInRange(new HeightField(newStore, composite.seamTolerance(), Placement.of(this)));
    }

    private Vec3 toWorld(int column, double height, int row) {
        Placement placement = Placement.of(this);
        return placement
                .rotation()
                .times(new Vec3(column * store.scale.x(), height, row * store.scale.z()))
                .plus(placement.position());
    }

    private int cellCount() {
        return (columns() - 1) * (rows() - 1);
    }

    private int requireCell(long part) {
        if (part < 0 || part >= cellCount()) {
            throw Arguments.invalid("part", part, "pass a part of this field, from 0 to " + (cellCount() - 1));
        }
        return (int) part;
    }
}
