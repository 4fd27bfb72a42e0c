package io.github.sepaxis.internal.tree;

import static io.github.sepaxis.internal.tree.StaticTree.MAX_X;
import static io.github.sepaxis.internal.tree.StaticTree.MAX_Y;
import static io.github.sepaxis.internal.tree.StaticTree.MAX_Z;
import static io.github.sepaxis.internal.tree.StaticTree.MIN_X;
import static io.github.sepaxis.internal.tree.StaticTree.MIN_Y;
import static io.github.sepaxis.internal.tree.StaticTree.MIN_Z;
import static io.github.sepaxis.internal.tree.StaticTree.WIDTH;

/** Finds the items whose bounds touch a box, in the order of their slots. All ranks are 0. */
final class OverlapWalk extends TreeWalk {
    OverlapWalk(BoundsQuery query) {
        super(query);
    }

    @Override
    int rankOfLimit(double limit) {
        return 0;
    }

    @Override
    int pushChildren(float[] nodes, int node, int oldSize) {
        int size = oldSize;
        for (int child = WIDTH - 1; child >= 0; child--) {
            int at = node + child;
            int sign = overlapSign(
                    nodes[at + MIN_X],
                    nodes[at + MIN_Y],
                    nodes[at + MIN_Z],
                    nodes[at + MAX_X],
                    nodes[at + MAX_Y],
                    nodes[at + MAX_Z]);
            size = push(nodes, at, 0, sign, size);
        }
        return size;
    }

    @Override
    boolean reaches(MutableBounds bounds) {
        return overlapSign(bounds.minX, bounds.minY, bounds.minZ, bounds.maxX, bounds.maxY, bounds.maxZ) >= 0;
    }

    /** Returns a negative number if the bounds are apart from the box on any axis. */
    private int overlapSign(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
        return rank(box.maxX - minX)
                | rank(maxX - box.minX)
                | rank(box.maxY - minY)
                | rank(maxY - box.minY)
                | rank(box.maxZ - minZ)
                | rank(maxZ - box.minZ);
    }
}
