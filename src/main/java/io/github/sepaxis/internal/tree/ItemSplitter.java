package io.github.sepaxis.internal.tree;

import static io.github.sepaxis.internal.tree.SortableBox.LENGTH;
import static java.lang.Math.max;
import static java.lang.Math.min;

import io.github.sepaxis.internal.base.Branchless;

/**
 * Splits a group of items in two by the surface area heuristic. The items are sorted into bins by their centres, and
 * the split is the boundary between bins with the least sum of area times item count over its two sides.
 */
final class ItemSplitter {
    private static final int MAX_BINS = 16;

    /** Each item's number and box. They are reordered together, so that every pass reads memory in order. */
    private final int[] items, boxes;

    private final int[] binBoxes = new int[LENGTH * MAX_BINS], binSizes = new int[MAX_BINS];
    private final int[] sideBox = new int[LENGTH];
    private final double[] costsAbove = new double[MAX_BINS];

    // How centres map to bins.
    private int axis, binCount;
    private double binStart, binsPerUnit;

    ItemSplitter(int[] items, int[] boxes) {
        this.items = items;
        this.boxes = boxes;
    }

    void setGroup(ItemGroup group, int from, int to) {
        group.from = from;
        group.to = to;
        SortableBox.setEmpty(group.box, 0);
        for (int slot = from; slot < to; slot++) {
            SortableBox.include(group.box, 0, boxes, LENGTH * slot);
        }
    }

    /** Moves some but not all of a group's items to {@code upper}. Without the heuristic, it moves half of them. */
    void split(ItemGroup group, ItemGroup upper, boolean usesHeuristic) {
        if (!usesHeuristic || !chooseBins(group)) {
            int middle = group.from + group.size() / 2;
            setGroup(upper, middle, group.to);
            setGroup(group, group.from, middle);
            return;
        }
        fillBins(group);
        int boundary = cheapestBoundary();
        upper.to = group.to;
        upper.from = partition(group, boundary);
        group.to = upper.from;
        joinBins(0, boundary, group.box);
        joinBins(boundary, binCount, upper.box);
    }

    /** Lays the bins along the axis on which the centres spread most. Returns false if all centres are equal. */
    private boolean chooseBins(ItemGroup group) {
        double minX = Double.POSITIVE_INFINITY, minY = minX, minZ = minX, maxX = -minX, maxY = maxX, maxZ = maxX;
        for (int at = LENGTH * group.from; at < LENGTH * group.to; at += LENGTH) {
            double x = SortableBox.doubledCenter(boxes, at, 0);
            double y = SortableBox.doubledCenter(boxes, at, 1);
            double z = SortableBox.doubledCenter(boxes, at, 2);
            minX = x < minX ? x : minX;
            minY = y < minY ? y : minY;
            minZ = z < minZ ? z : minZ;
            maxX = x > maxX ? x : maxX;
            maxY = y > maxY ? y : maxY;
            maxZ = z > maxZ ? z : maxZ;
        }
        axis = Branchless.indexOfGreatest(maxX - minX, maxY - minY, maxZ - minZ);
        double spread = max(maxX - minX, max(maxY - minY, maxZ - minZ));
        binCount = min(MAX_BINS, group.size());
        binStart = axis == 0 ? minX : axis == 1 ? minY : minZ;
        binsPerUnit = binCount / spread;
        return spread > 0;
    }

    private int binOf(int slot) {
        return min(
                binCount - 1, (int) ((SortableBox.doubledCenter(boxes, LENGTH * slot, axis) - binStart) * binsPerUnit));
    }

    private void fillBins(ItemGroup group) {
        for (int bin = 0; bin < binCount; bin++) {
            binSizes[bin] = 0;
            SortableBox.setEmpty(binBoxes, LENGTH * bin);
        }
        for (int slot = group.from; slot < group.to; slot++) {
            int bin = binOf(slot);
            binSizes[bin]++;
            SortableBox.include(binBoxes, LENGTH * bin, boxes, LENGTH * slot);
        }
    }

    /** Returns the first bin of the upper side. Neither side is empty, since the first and last bins are not. */
    private int cheapestBoundary() {
        SortableBox.setEmpty(sideBox, 0);
        int sizeAbove = 0;
        for (int bin = binCount - 1; bin > 0; bin--) {
            SortableBox.include(sideBox, 0, binBoxes, LENGTH * bin);
            sizeAbove += binSizes[bin];
            costsAbove[bin] = sizeAbove * area(sideBox);
        }
        SortableBox.setEmpty(sideBox, 0);
        int sizeBelow = 0, best = 1;
        double leastCost = Double.POSITIVE_INFINITY;
        for (int bin = 1; bin < binCount; bin++) {
            SortableBox.include(sideBox, 0, binBoxes, LENGTH * (bin - 1));
            sizeBelow += binSizes[bin - 1];
            double cost = sizeBelow * area(sideBox) + costsAbove[bin];
            if (cost < leastCost) {
                leastCost = cost;
                best = bin;
            }
        }
        return best;
    }

    /** Returns half the surface area, and a little for length, so that items on one line are split evenly too. */
    private static double area(int[] box) {
        double x = SortableBox.extent(box, 0), y = SortableBox.extent(box, 1), z = SortableBox.extent(box, 2);
        double length = x + y + z;
        return x * y + y * z + z * x + length * length / 64;
    }

    /** Moves the items of the bins below the boundary to the front, and returns the slot after them. */
    private int partition(ItemGroup group, int boundary) {
        int low = group.from, high = group.to - 1;
        while (true) {
            while (binOf(low) < boundary) {
                low++;
            }
            while (binOf(high) >= boundary) {
                high--;
            }
            if (low > high) {
                return low;
            }
            swap(items, low, high);
            for (int i = 0; i < LENGTH; i++) {
                swap(boxes, LENGTH * low + i, LENGTH * high + i);
            }
            low++;
            high--;
        }
    }

    private void joinBins(int from, int to, int[] box) {
        SortableBox.setEmpty(box, 0);
        for (int bin = from; bin < to; bin++) {
            SortableBox.include(box, 0, binBoxes, LENGTH * bin);
        }
    }

    private static void swap(int[] array, int i, int j) {
        int value = array[i];
        array[i] = array[j];
        array[j] = value;
    }
}
