package io.github.sepaxis.internal.tree;

import static io.github.sepaxis.internal.tree.StaticTree.CHILD_LENGTH;
import static io.github.sepaxis.internal.tree.StaticTree.LINK;
import static io.github.sepaxis.internal.tree.StaticTree.MAX;
import static io.github.sepaxis.internal.tree.StaticTree.NODE_LENGTH;
import static java.lang.Math.max;

/** Finds the items whose bounds are near a box. A rank is a squared distance in tree coordinates. */
final class NearestWalk extends TreeWalk {
    NearestWalk(BoundsQuery query) {
        super(query);
    }

    @Override
    double rankOfLimit(double limit) {
        double distance = limit * scale;
        return distance * distance * RANK_SLACK + Double.MIN_NORMAL;
    }

    @Override
    void pushChildren(int[] nodes, int node) {
        for (int at = node; at < node + NODE_LENGTH; at += CHILD_LENGTH) {
            double rank = squaredGap(coordinate(nodes, at) - box.maxX, box.minX - coordinate(nodes, at + MAX))
                    + squaredGap(coordinate(nodes, at + 1) - box.maxY, box.minY - coordinate(nodes, at + MAX + 1))
                    + squaredGap(coordinate(nodes, at + 2) - box.maxZ, box.minZ - coordinate(nodes, at + MAX + 2));
            if (rank <= maxRank) {
                push(nodes[at + LINK], rank);
            }
        }
    }

    @Override
    boolean reaches(MutableBounds bounds) {
        double rank = squaredGap(bounds.minX - box.maxX, box.minX - bounds.maxX)
                + squaredGap(bounds.minY - box.maxY, box.minY - bounds.maxY)
                + squaredGap(bounds.minZ - box.maxZ, box.minZ - bounds.maxZ);
        return rank <= maxRank;
    }

    private static double squaredGap(double above, double below) {
        double gap = max(0, max(above, below));
        return gap * gap;
    }
}
