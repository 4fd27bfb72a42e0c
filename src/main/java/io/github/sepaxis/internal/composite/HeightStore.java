package io.github.sepaxis.internal.composite;

import static io.github.sepaxis.internal.geometry.Frame.CENTER;
import static java.lang.Math.abs;
import static java.lang.Math.max;
import static java.lang.Math.min;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.base.Hashing;
import io.github.sepaxis.internal.build.mesh.InputRounding;
import io.github.sepaxis.internal.geometry.Affine;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.tree.BoundsQuery;
import io.github.sepaxis.internal.tree.BoxTest;
import io.github.sepaxis.internal.tree.MutableBounds;
import io.github.sepaxis.math.Vec3;
import java.util.BitSet;

/**
 * The parts of a height field. A key is a cell, counted row by row, and each cell has two triangles.
 *
 * <p>The ground beneath a triangle is a prism. But a shape that has a point outside the ground can reach it only
 * through the surface or a wall, so away from walls the triangle alone gives the same answers, several times as fast.
 * {@link HeightSearch} chooses, and says so in the piece.
 */
public final class HeightStore implements PartStore<Core> {
    /**
     * The bits of a piece: which of the cell's triangles it is, whether it is a prism, and whether it is met from
     * below.
     */
    static final int SECOND_TRIANGLE = 1, PRISM = 2, FROM_BELOW = 4;

    /** The least thickness, as a fraction of a cell's width, so that no prism has an edge of no length. */
    private static final double MIN_THICKNESS = 1e-9;

    public final HeightSamples samples;
    public final Vec3 scale;
    public final double thickness;
    public final boolean isFlipped;

    final int cellsX, cellsZ;

    /** The bits of the cells that are holes. It is never changed. */
    private final BitSet holes;

    private final MutableBounds bounds = new MutableBounds();
    private final long partCount, fingerprint;

    public HeightStore(HeightSamples samples, Vec3 scale) {
        this(samples, scale, scale.x(), false, new BitSet());
    }

    private HeightStore(HeightSamples samples, Vec3 scale, double thickness, boolean isFlipped, BitSet holes) {
        this.samples = samples;
        this.scale = scale;
        this.thickness = thickness;
        this.isFlipped = isFlipped;
        this.holes = holes;
        cellsX = samples.columns - 1;
        cellsZ = samples.rows - 1;
        double bottom = samples.lowest * scale.y() - max(thickness, MIN_THICKNESS * scale.x());
        bounds.set(0, bottom, 0, cellsX * scale.x(), samples.highest * scale.y(), cellsZ * scale.z());
        Arguments.requireVector("the field's far corner", bounds.maxX, bounds.maxY, bounds.maxZ);
        Arguments.requireNumber("the field's bottom", bottom);
        partCount = 2L * (cellsX * cellsZ - holes.cardinality());
        fingerprint = Hashing.mix(
                samples.fingerprint,
                new double[] {scale.x(), scale.y(), scale.z(), thickness, isFlipped ? 1 : 0, holes.hashCode()});
    }

    public HeightStore withThickness(double newThickness) {
        return new HeightStore(samples, scale, newThickness, isFlipped, holes);
    }

    /**
     * Returns a copy that is scaled along its axes. If x is negative, its columns are reversed, and still start at 0.
     */
    public HeightStore stretched(Vec3 factors) {
        Vec3 newScale = Affine.diagonal(factors.abs()).times(scale);
        if (factors.x() > 0) {
            return new HeightStore(samples, newScale, thickness * factors.y(), isFlipped, holes);
        }
        BitSet newHoles = new BitSet();
        for (int cell = holes.nextSetBit(0); cell >= 0; cell = holes.nextSetBit(cell + 1)) {
            newHoles.set(cell + (cellsX - 1) - 2 * (cell % cellsX));
        }
        return new HeightStore(samples.mirrored(), newScale, thickness * factors.y(), !isFlipped, newHoles);
    }

    public HeightStore withFlippedDiagonals() {
        return new HeightStore(samples, scale, thickness, true, holes);
    }

    /** The new store keeps the set, so the caller must not change it. */
    public HeightStore withHoles(BitSet newHoles) {
        return new HeightStore(samples, scale, thickness, isFlipped, newHoles);
    }

    public boolean isHole(int x, int z) {
        return holes.get(z * cellsX + x);
    }

    boolean hasHoles() {
        return !holes.isEmpty();
    }

    public double height(int column, int row) {
        return samples.get(column, row) * scale.y();
    }

    /**
     * Returns the height of the surface at a place in the field's own frame, or negative infinity if there is no ground
     * there.
     */
    double surfaceAt(double x, double z) {
        if (x < 0 || z < 0 || x > bounds.maxX || z > bounds.maxZ) {
            return Double.NEGATIVE_INFINITY;
        }
        int cellX = cellX(x), cellZ = cellZ(z);
        if (isHole(cellX, cellZ)) {
            return Double.NEGATIVE_INFINITY;
        }
        double u = x / scale.x() - cellX, v = z / scale.z() - cellZ;
        int half = (isFlipped ? 1 - u : u) + v > 1 ? 1 : 0, column = cornerColumn(half), row = half;
        double corner = height(cellX + column, cellZ + row);
        return corner
                + abs(u - column) * (height(cellX + 1 - column, cellZ + row) - corner)
                + abs(v - row) * (height(cellX + column, cellZ + 1 - row) - corner);
    }

    /** Returns whether a point in the field's own frame is in the ground, or within the slack of it. */
    public boolean contains(double x, double y, double z, double slack) {
        double highest = Double.NEGATIVE_INFINITY;
        for (int corner = 0; corner < 4; corner++) {
            highest = max(
                    highest, surfaceAt(x + ((corner & 1) == 0 ? -slack : slack), z + (corner < 2 ? -slack : slack)));
        }
        return y >= bounds.minY - slack && y <= highest + slack;
    }

    /** Returns the column, within its cell, of a triangle's right angle. Its row is the triangle's number, 0 or 1. */
    int cornerColumn(int half) {
        return isFlipped ? 1 - half : half;
    }

    /** Returns the column of the cell at x, clamped to the field. */
    int cellX(double x) {
        return max(0, min((int) (x / scale.x()), cellsX - 1));
    }

    int cellZ(double z) {
        return max(0, min((int) (z / scale.z()), cellsZ - 1));
    }

    @Override
    public MutableBounds bounds() {
        return bounds;
    }

    @Override
    public long partCount() {
        return partCount;
    }

    @Override
    public long fingerprint() {
        return fingerprint;
    }

    @Override
    public double maxRounding() {
        return rounding(max(bounds.maxX, bounds.maxZ), max(abs(bounds.maxY), abs(samples.lowest * scale.y())));
    }

    /** Only the heights were rounded to floats. The grid lines come from indices. */
    private double rounding(double farthest, double tallest) {
        return InputRounding.DOUBLE * max(farthest, tallest)
                + (samples.isFloat ? InputRounding.ofFloats(tallest, scale.x() + scale.z()) : 0);
    }

    @Override
    public void visitOverlapping(BoundsQuery query, BoundsQuery.Visitor visitor) {
        HeightSearch.run(this, query, query.boxTest(BoxTest.Search.OVERLAP), visitor);
    }

    @Override
    public void visitAlong(BoundsQuery query, BoundsQuery.Visitor visitor) {
        HeightSearch.run(this, query, query.boxTest(BoxTest.Search.CAST), visitor);
    }

    @Override
    public void visitNearest(BoundsQuery query, BoundsQuery.Visitor visitor) {
        HeightSearch.run(this, query, query.boxTest(BoxTest.Search.NEAREST), visitor);
    }

    @Override
    public void load(long key, int piece, Core pose, Part<Core> out) {
        // Corner A has the right angle. B and C follow it counter-clockwise, as seen from above.
        int half = piece & SECOND_TRIANGLE, cellZ = (int) key / cellsX, cellX = (int) key - cellZ * cellsX;
        int columnA = cellX + cornerColumn(half), rowA = cellZ + half;
        int otherColumn = 2 * cellX + 1 - columnA, otherRow = 2 * cellZ + 1 - rowA;
        int columnB = isFlipped ? otherColumn : columnA, rowB = isFlipped ? rowA : otherRow;
        int columnC = isFlipped ? columnA : otherColumn, rowC = isFlipped ? otherRow : rowA;
        double ax = columnA * scale.x(), ay = height(columnA, rowA), az = rowA * scale.z();
        double bx = columnB * scale.x(), by = height(columnB, rowB), bz = rowB * scale.z();
        double cx = columnC * scale.x(), cy = height(columnC, rowC), cz = rowC * scale.z();

        out.index = key;
        out.piece = half;
        out.rounding =
                rounding(max((cellX + 1) * scale.x(), (cellZ + 1) * scale.z()), max(abs(ay), max(abs(by), abs(cy))));
        out.isSurface = (piece & PRISM) == 0;
        out.isGround = (piece & FROM_BELOW) == 0;

        double[] frame = pose.frame;
        Core core = out.scratch;
        if (out.isSurface) {
            PlacedTriangle.set(frame, ax, ay, az, bx, by, bz, cx, cy, cz, core);
        } else {
            System.arraycopy(frame, 0, core.frame, 0, Frame.HALF_SIZE);
            for (int axis = 0; axis < 3; axis++) {
                core.frame[CENTER + axis] = PlacedTriangle.place(frame, axis, ax, ay, az);
            }
            core.setPrism(bx - ax, by - ay, bz - az, cx - ax, cy - ay, cz - az, bounds.minY - ay);
        }
    }
}
