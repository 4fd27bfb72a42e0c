package io.github.sepaxis.internal.tree;

import static io.github.sepaxis.internal.tree.StaticTree.MAX_X;
import static io.github.sepaxis.internal.tree.StaticTree.MAX_Y;
import static io.github.sepaxis.internal.tree.StaticTree.MAX_Z;
import static io.github.sepaxis.internal.tree.StaticTree.MIN_X;
import static io.github.sepaxis.internal.tree.StaticTree.MIN_Y;
import static io.github.sepaxis.internal.tree.StaticTree.MIN_Z;
import static io.github.sepaxis.internal.tree.StaticTree.WIDTH;
import static java.lang.Math.max;

/** Finds the items within a distance of a box. A rank stands for the square of that distance. */
final class NearestWalk extends TreeWalk {
    NearestWalk(BoundsQuery query) {
        super(query);
    }

    @Override
    int rankOfLimit(double limit) {
        return rank(squareOfLimit(limit));
    }

    private double squareOfLimit(double limit) {
        double distance = limit * scale;
        return distance * distance * ROUNDING_SLACK + Double.MIN_NORMAL;
    }

    @Override
    int pushChildren(float[] nodes, int node, int oldSize) {
        int size = oldSize;
        for (int at = node; at < node + WIDTH; at++) {
            int rank = rank(squaredDistance(
                    nodes[at + MIN_X],
                    nodes[at + MIN_Y],
                    nodes[at + MIN_Z],
                    nodes[at + MAX_X],
                    nodes[at + MAX_Y],
                    nodes[at + MAX_Z]));
            size = push(nodes, at, rank, maxRank - rank, size);
        }
        sortByRank(oldSize, size);
        return size;
    }

    @Override
    boolean reaches(MutableBounds bounds) {
        return squaredDistance(bounds.minX, bounds.minY, bounds.minZ, bounds.maxX, bounds.maxY, bounds.maxZ)
                <= squareOfLimit(query.limit);
    }

    private double squaredDistance(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
        return squaredGap(minX - box.maxX, box.minX - maxX)
                + squaredGap(minY - box.maxY, box.minY - maxY)
                + squaredGap(minZ - box.maxZ, box.minZ - maxZ);
    }

    private static double squaredGap(double above, double below) {
        double gap = max(0, max(above, below));
        return gap * gap;
    }
}
