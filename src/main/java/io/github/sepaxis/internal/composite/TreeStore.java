package io.github.sepaxis.internal.composite;

import io.github.sepaxis.internal.tree.BoundsQuery;
import io.github.sepaxis.internal.tree.ItemBounds;
import io.github.sepaxis.internal.tree.MutableBounds;
import io.github.sepaxis.internal.tree.StaticTree;

/**
 * A store whose parts are in a {@link StaticTree}. Its keys are the tree's slots, from 0 to {@code partCount() - 1},
 * and it measures its parts by slot.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
public abstract class TreeStore<C> implements PartStore<C>, ItemBounds {
    final StaticTree tree;

    TreeStore(StaticTree tree) {
        this.tree = tree;
    }

    /** Returns the caller's own number for the part with this key. */
    public int index(long key) {
        return tree.item((int) key);
    }

    @Override
    public MutableBounds bounds() {
        return tree.bounds();
    }

    @Override
    public final long partCount() {
        return tree.size();
    }

    @Override
    public void visitOverlapping(BoundsQuery query, BoundsQuery.Visitor visitor) {
        tree.visitOverlapping(query, this, visitor);
    }

    @Override
    public void visitAlong(BoundsQuery query, BoundsQuery.Visitor visitor) {
        tree.visitAlong(query, this, visitor);
    }

    @Override
    public void visitNearest(BoundsQuery query, BoundsQuery.Visitor visitor) {
        tree.visitNearest(query, this, visitor);
    }
}
