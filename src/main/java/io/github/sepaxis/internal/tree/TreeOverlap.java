package io.github.sepaxis.internal.tree;

import io.github.sepaxis.internal.base.IntList;
import org.jspecify.annotations.Nullable;

/**
 * Lists the leaves of a {@link DynamicTree} that some bounds touch, in no particular order. It writes nothing to the
 * tree, so any number of threads can each run their own.
 */
public final class TreeOverlap {
    /** Where a node lies relative to a region. */
    public enum Side {
        INSIDE,
        OUTSIDE,

        /** It lies across the region's border, or that is not known. */
        ACROSS
    }

    /** Something within the bounds of a search that can settle whole subtrees. */
    public interface Region {
        Side sideOf(MutableBounds bounds);
    }

    private final MutableBounds node = new MutableBounds();

    /** Appends the items whose category shares a bit with the mask. */
    public void find(DynamicTree tree, MutableBounds bounds, long mask, IntList out) {
        find(tree, bounds, mask, null, out, out);
    }

    /** Does the same, but leaves out the items outside a region, and lists those inside it apart from the others. */
    public void find(
            DynamicTree tree,
            MutableBounds bounds,
            long mask,
            @Nullable Region region,
            IntList across,
            IntList inside) {
        if (!tree.isEmpty()) {
            descend(tree.slots, Slots.ROOT, bounds, mask, region, across, inside);
        }
    }

    private void descend(
            Slots slots,
            int slot,
            MutableBounds bounds,
            long mask,
            @Nullable Region region,
            IntList across,
            IntList inside) {
        if (!passesMask(slots, slot, mask) || !slots.load(slot, node).touches(bounds)) {
            return;
        }
        Side side = region == null ? Side.ACROSS : region.sideOf(node);
        int link = slots.link(slot);
        if (side == Side.INSIDE) {
            addAll(slots, slot, mask, inside);
        } else if (side == Side.ACROSS && link < 0) {
            across.add(~link);
        } else if (side == Side.ACROSS) {
            descend(slots, link, bounds, mask, region, across, inside);
            descend(slots, link + 1, bounds, mask, region, across, inside);
        }
    }

    private static void addAll(Slots slots, int slot, long mask, IntList out) {
        if (!passesMask(slots, slot, mask)) {
            return;
        }
        int link = slots.link(slot);
        if (link < 0) {
            out.add(~link);
        } else {
            addAll(slots, link, mask, out);
            addAll(slots, link + 1, mask, out);
        }
    }

    private static boolean passesMask(Slots slots, int slot, long mask) {
        return (slots.page(slot)[Slots.start(slot) + Slots.CATEGORY] & mask) != 0;
    }
}
