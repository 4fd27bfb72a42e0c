package io.github.sepaxis.internal.tree;

import static io.github.sepaxis.internal.tree.StaticTree.LEAF_SIZE;
import static io.github.sepaxis.internal.tree.StaticTree.LINK;
import static io.github.sepaxis.internal.tree.StaticTree.NODE_LENGTH;
import static io.github.sepaxis.internal.tree.StaticTree.WIDTH;

import io.github.sepaxis.internal.base.ArrayGrowth;
import java.util.Arrays;

/** Builds a {@link StaticTree} from the top down. A node's items are split in two until there are four groups. */
final class StaticTreeBuilder {
    /** Deeper than this, groups are simply halved, so that no input can make the tree much deeper. */
    private static final int MAX_HEURISTIC_DEPTH = 24;

    /** Halving leaves at most half of a node's items to each child, so 27 more levels are enough for any tree. */
    static final int MAX_DEPTH = MAX_HEURISTIC_DEPTH + 27;

    private final int[] items;
    private final MutableBounds bounds = new MutableBounds();
    private final TreeCoordinates coordinates;
    private final ItemSplitter splitter;

    /** The children of the node that is being built at each depth. */
    private final ItemGroup[] groups = new ItemGroup[WIDTH * MAX_DEPTH];

    private float[] nodes;
    private int length;

    StaticTreeBuilder(int[] items, ItemBounds byItem) {
        this.items = items;
        MutableBounds item = new MutableBounds();
        for (int slot = 0; slot < items.length; slot++) {
            byItem.measure(items[slot], slot == 0 ? bounds : item);
            if (slot > 0) {
                bounds.include(item);
            }
        }
        coordinates = new TreeCoordinates(bounds);
        int[] boxes = new int[SortableBox.LENGTH * items.length];
        for (int slot = 0; slot < items.length; slot++) {
            byItem.measure(items[slot], item);
            coordinates.convert(item, item);
            SortableBox.setAround(item, boxes, SortableBox.LENGTH * slot);
        }
        splitter = new ItemSplitter(items, boxes);
        nodes = new float[NODE_LENGTH * (1 + items.length / 7)];
    }

    StaticTree build() {
        ItemGroup all = new ItemGroup();
        splitter.setGroup(all, 0, items.length);
        addNode(all, 0);
        return new StaticTree(Arrays.copyOf(nodes, length), items, items.length, coordinates, bounds);
    }

    /** Adds a node and everything below it, and returns the link to it. */
    private int addNode(ItemGroup group, int depth) {
        int node = length, first = WIDTH * depth;
        length += NODE_LENGTH;
        if (length > nodes.length) {
            nodes = Arrays.copyOf(nodes, ArrayGrowth.beyond(length));
        }
        divide(group, first, depth < MAX_HEURISTIC_DEPTH);
        for (int child = 0; child < WIDTH; child++) {
            ItemGroup part = groups[first + child];
            int link = part.size() > LEAF_SIZE ? addNode(part, depth + 1) : StaticTree.leafLink(part.from, part.size());
            SortableBox.toFloats(part.box, nodes, node + child, WIDTH);
            nodes[node + LINK + child] = Float.intBitsToFloat(link);
        }
        return StaticTree.nodeLink(node);
    }

    /** Fills four groups, starting at {@code first}. Those that are not needed become empty. */
    private void divide(ItemGroup group, int first, boolean usesHeuristic) {
        for (int at = first; at < first + WIDTH; at++) {
            if (groups[at] == null) {
                groups[at] = new ItemGroup();
            }
            splitter.setGroup(groups[at], 0, 0);
        }
        groups[first].copyFrom(group);
        for (int next = first + 1; next < first + WIDTH; next++) {
            ItemGroup largest = groups[first];
            for (int at = first + 1; at < next; at++) {
                largest = groups[at].size() > largest.size() ? groups[at] : largest;
            }
            // A node has room for four children anyway, and smaller leaves are tighter.
            if (largest.size() > LEAF_SIZE / 2) {
                splitter.split(largest, groups[next], usesHeuristic);
            }
        }
    }
}
