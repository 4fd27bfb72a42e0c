package io.github.sepaxis.internal.tree;

import static io.github.sepaxis.internal.tree.StaticTree.CHILD_LENGTH;
import static io.github.sepaxis.internal.tree.StaticTree.LINK;
import static io.github.sepaxis.internal.tree.StaticTree.MAX;
import static io.github.sepaxis.internal.tree.StaticTree.NODE_LENGTH;

/** Finds the items whose bounds touch a box, in the order of their slots. All ranks are 0. */
final class OverlapWalk extends TreeWalk {
    OverlapWalk(BoundsQuery query) {
        super(query);
    }

    @Override
    double rankOfLimit(double limit) {
        return 0;
    }

    @Override
    void pushChildren(int[] nodes, int node) {
        for (int at = node + NODE_LENGTH - CHILD_LENGTH; at >= node; at -= CHILD_LENGTH) {
            if (touches(
                    coordinate(nodes, at),
                    coordinate(nodes, at + 1),
                    coordinate(nodes, at + 2),
                    coordinate(nodes, at + MAX),
                    coordinate(nodes, at + MAX + 1),
                    coordinate(nodes, at + MAX + 2))) {
                push(nodes[at + LINK], 0);
            }
        }
    }

    @Override
    boolean reaches(MutableBounds bounds) {
        return touches(bounds.minX, bounds.minY, bounds.minZ, bounds.maxX, bounds.maxY, bounds.maxZ);
    }

    private boolean touches(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
        return minX <= box.maxX
                && maxX >= box.minX
                && minZ <= box.maxZ
                && maxZ >= box.minZ
                && minY <= box.maxY
                && maxY >= box.minY;
    }
}
