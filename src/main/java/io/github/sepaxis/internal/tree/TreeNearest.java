package io.github.sepaxis.internal.tree;

import static io.github.sepaxis.internal.tree.Slots.MAX;
import static io.github.sepaxis.internal.tree.Slots.number;
import static java.lang.Math.max;

import java.util.function.IntToLongFunction;

/** Hands out the leaves around some bounds, nearest first. A rank is the upper bits of the square of that distance. */
public final class TreeNearest extends OrderedWalk {
    private final MutableBounds from = new MutableBounds();

    public TreeNearest(DynamicTree firstTree, DynamicTree secondTree, IntToLongFunction orderOfItem) {
        super(firstTree, secondTree, orderOfItem);
    }

    /** Begins a search around some bounds, among the leaves whose category shares a bit with the mask. */
    public void start(MutableBounds bounds, double maxDistance, long mask) {
        from.copyFrom(bounds);
        limitTo(maxDistance);
        begin(mask, true);
    }

    /** Skips whatever is farther away. The limit must never rise during a search. */
    public void limitTo(double distance) {
        maxRank = TreeWalk.rank(distance * distance * TreeWalk.ROUNDING_SLACK + Double.MIN_NORMAL);
    }

    @Override
    int rankOf(long[] page, int at) {
        return TreeWalk.rank(squaredGap(page, at, from.minX, from.maxX)
                + squaredGap(page, at + 1, from.minY, from.maxY)
                + squaredGap(page, at + 2, from.minZ, from.maxZ));
    }

    private static double squaredGap(long[] page, int at, double min, double max) {
        double gap = max(0, max(number(page, at) - max, min - number(page, at + MAX)));
        return gap * gap;
    }
}
