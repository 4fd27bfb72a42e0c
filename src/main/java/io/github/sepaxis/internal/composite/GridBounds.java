package io.github.sepaxis.internal.composite;

import io.github.sepaxis.internal.grid.Branch;
import io.github.sepaxis.internal.grid.CellNode;
import io.github.sepaxis.internal.grid.CellTree;
import io.github.sepaxis.internal.grid.Cells;
import io.github.sepaxis.internal.tree.MutableBounds;
import org.jspecify.annotations.Nullable;

/**
 * Measures the exact bounds of a placed grid. It skips every node that cannot widen the bounds so far, and so looks at
 * few cells beyond those on the outside.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
public final class GridBounds<C> {
    private final GridStore<C> store;
    private final C pose;
    private final Part<C> part;
    private final MutableBounds all = new MutableBounds(), one = new MutableBounds();
    private boolean isEmpty = true;

    private GridBounds(GridStore<C> store, C pose, C scratch) {
        this.store = store;
        this.pose = pose;
        part = new Part<>(scratch);
    }

    /** Returns the bounds, or null if the grid has no parts. */
    public static <C> @Nullable MutableBounds of(GridStore<C> store, C pose, C scratch) {
        GridBounds<C> bounds = new GridBounds<>(store, pose, scratch);
        bounds.include(store.root);
        return bounds.isEmpty ? null : bounds.all;
    }

    private void include(@Nullable CellNode node) {
        if (node == null || (!isEmpty && holdsCornersOf(node))) {
            return;
        }
        if (node instanceof Branch branch) {
            // Opposite corners come first, because they widen the bounds most.
            for (int i = 0; i < 8; i++) {
                include(branch.child(i % 2 == 0 ? i / 2 : 7 - i / 2));
            }
            return;
        }
        for (int z = node.minZ; z <= node.maxZ; z++) {
            for (int y = node.minY; y <= node.maxY; y++) {
                for (int x = node.minX; x <= node.maxX; x++) {
                    includeCell(x, y, z, CellTree.block(node, x, y, z));
                }
            }
        }
    }

    private void includeCell(int x, int y, int z, int block) {
        for (int piece = store.blocks.firstPiece(block);
                block != Cells.EMPTY && piece < store.blocks.endPiece(block);
                piece++) {
            measure(x, y, z, piece);
            if (isEmpty) {
                all.copyFrom(one);
                isEmpty = false;
            }
            all.include(one);
        }
    }

    private boolean holdsCornersOf(CellNode node) {
        for (int corner = 0; corner < 8; corner++) {
            int x = (corner & 1) == 0 ? node.minX : node.maxX, y = (corner & 2) == 0 ? node.minY : node.maxY;
            if (!all.contains(measure(x, y, (corner & 4) == 0 ? node.minZ : node.maxZ, BlockTable.FULL_CELL))) {
                return false;
            }
        }
        return true;
    }

    private MutableBounds measure(int x, int y, int z, int piece) {
        store.load(Cells.key(x, y, z), piece, pose, part);
        store.blocks.cores.measure(part.scratch, one);
        return one;
    }
}
