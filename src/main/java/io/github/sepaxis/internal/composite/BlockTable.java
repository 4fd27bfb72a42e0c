package io.github.sepaxis.internal.composite;

import static java.lang.Math.max;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.tree.MutableBounds;
import io.github.sepaxis.math.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;

/**
 * The convex pieces of a grid's blocks, placed in the cell at the origin. Piece 0 fills the cell, and stands for every
 * block that was not defined.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
public final class BlockTable<C> {
    static final int FULL_CELL = 0;

    /** How far a part may stick out of the unit cube, which allows for corners that were worked out in floats. */
    private static final double MAX_OVERHANG = 1e-6;

    /** The size of a cell. In 2D its z is 0. */
    final Vec3 cellSize;

    final Cores<C> cores;
    final List<C> pieces = new ArrayList<>();
    final List<MutableBounds> bounds = new ArrayList<>();

    /** The greatest rounding of any piece, before it is moved to its cell. */
    final double rounding;

    final long fingerprint;

    /** For each block up to the highest that is defined, its first piece and the one after its last. */
    private final int[] ranges;

    public BlockTable(Vec3 cellSize, C fullCell, SortedMap<Integer, List<C>> definitions, Cores<C> cores) {
        this.cellSize = cellSize;
        this.cores = cores;
        pieces.add(fullCell);
        ranges = new int[definitions.isEmpty() ? 0 : 2 * (definitions.lastKey() + 1)];
        for (int block = 0; 2 * block < ranges.length; block++) {
            List<C> parts = definitions.get(block);
            ranges[2 * block] = parts == null ? FULL_CELL : pieces.size();
            ranges[2 * block + 1] = parts == null ? FULL_CELL + 1 : pieces.size() + parts.size();
            if (parts != null) {
                pieces.addAll(parts);
            }
        }

        double greatest = 0;
        long hash = Arrays.hashCode(ranges);
        for (C piece : pieces) {
            MutableBounds measured = new MutableBounds();
            cores.measure(piece, measured);
            bounds.add(measured);
            greatest = max(greatest, cores.rounding(piece) + overhang(measured, cellSize));
            hash = cores.mixInto(hash, piece);
        }
        rounding = greatest;
        fingerprint = hash;
    }

    /** Rejects a part of a block that does not lie within the unit cube, or in 2D the unit square. */
    public static <C> void requireInUnitCell(int index, Object part, C core, Cores<C> cores) {
        MutableBounds measured = new MutableBounds();
        cores.measure(core, measured);
        if (overhang(measured, new Vec3(1, 1, 1)) > MAX_OVERHANG) {
            throw Arguments.invalid("part " + index, part, "keep each of its coordinates between 0 and 1");
        }
    }

    private static double overhang(MutableBounds bounds, Vec3 size) {
        double below = max(-bounds.minX, max(-bounds.minY, -bounds.minZ));
        return max(max(0, below), max(bounds.maxX - size.x(), max(bounds.maxY - size.y(), bounds.maxZ - size.z())));
    }

    int firstPiece(int block) {
        return 2 * block < ranges.length ? ranges[2 * block] : FULL_CELL;
    }

    int endPiece(int block) {
        return 2 * block < ranges.length ? ranges[2 * block + 1] : FULL_CELL + 1;
    }
}
