package io.github.sepaxis.internal.tree;

/** A run of slots that will become one child in a {@link StaticTree}. */
final class ItemGroup {
    /** The bounds of the items, as a {@link SortableBox}. */
    final int[] box = new int[SortableBox.LENGTH];

    /** The first slot, and the one after the last. */
    int from, to;

    int size() {
        return to - from;
    }

    void copyFrom(ItemGroup source) {
        from = source.from;
        to = source.to;
        System.arraycopy(source.box, 0, box, 0, SortableBox.LENGTH);
    }
}
