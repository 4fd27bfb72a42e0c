package io.github.sepaxis.internal.tree;

/** Gives the bounds of numbered items on demand, so that nobody has to keep them in an array. */
@FunctionalInterface
public interface ItemBounds {
    void measure(int item, MutableBounds out);

    /** Returns false if the ray is sure to miss the item before the limit. It is asked before the item's bounds are. */
    default boolean mayMeet(int item, ShearedRay ray, double limit) {
        return true;
    }
}
