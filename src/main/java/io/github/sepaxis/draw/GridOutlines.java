package io.github.sepaxis.draw;

import io.github.sepaxis.internal.composite.GridStore;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.planar.shape.Convex2D;
import io.github.sepaxis.planar.shape.TileGrid;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.shape.HeightField;
import io.github.sepaxis.shape.TriangleMesh;
import io.github.sepaxis.shape.VoxelGrid;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Turns height fields and grids into shapes that can be drawn directly. */
final class GridOutlines {
    private GridOutlines() {}

    /** Returns the triangles on top of a field, in world space. */
    static TriangleMesh surfaceOf(HeightField field) {
        int columns = field.columns();
        DoubleStream.Builder positions = DoubleStream.builder();
        IntStream.Builder indices = IntStream.builder();
        for (int row = 0; row < field.rows(); row++) {
            for (int column = 0; column < columns; column++) {
                Vec3 sample = field.sample(column, row);
                positions.add(sample.x()).add(sample.y()).add(sample.z());
                if (column > 0 && row > 0 && !field.isHole(column - 1, row - 1)) {
                    int last = row * columns + column, first = last - columns - 1;
                    boolean isFlipped = field.hasFlippedDiagonals();
                    indices.add(first).add(last - 1).add(isFlipped ? last : first + 1);
                    indices.add(last).add(first + 1).add(isFlipped ? first : last - 1);
                }
            }
        }
        return TriangleMesh.of(positions.build().toArray(), indices.build().toArray());
    }

    /** Leaves out the cells that full blocks hide on all six sides. */
    static void visitVisibleParts(VoxelGrid grid, Consumer<Convex> visitor) {
        GridStore<?> store = (GridStore<?>) grid.composite().parts();
        store.visitCells(store.bounds(), cell -> {
            int x = grid.cellX(cell), y = grid.cellY(cell), z = grid.cellZ(cell);
            boolean isHidden = store.isFull(x, y + 1, z)
                    && store.isFull(x, y - 1, z)
                    && store.isFull(x + 1, y, z)
                    && store.isFull(x - 1, y, z)
                    && store.isFull(x, y, z + 1)
                    && store.isFull(x, y, z - 1);
            if (!isHidden) {
                grid.partsAt(x, y, z).forEach(visitor);
            }
            return true;
        });
    }

    static void visitParts(TileGrid grid, Consumer<Convex2D> visitor) {
        GridStore<?> store = (GridStore<?>) grid.composite().parts();
        store.visitCells(store.bounds(), cell -> {
            grid.partsAt(grid.cellX(cell), grid.cellY(cell)).forEach(visitor);
            return true;
        });
    }
}
