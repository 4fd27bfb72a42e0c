package io.github.sepaxis.internal.grid;

import org.jspecify.annotations.Nullable;

/** A node of the octree that has at least two children. A child may be many levels below it. */
public final class Branch extends CellNode {
    private final @Nullable CellNode[] children;

    private Branch(int level, CellNode within, @Nullable CellNode[] children) {
        super(level, within.x, within.y, within.z);
        this.children = children;
        for (CellNode child : children) {
            if (child != null) {
                include(child.minX, child.minY, child.minZ);
                include(child.maxX, child.maxY, child.maxZ);
                count += child.count;
                fingerprint += child.fingerprint;
            }
        }
    }

    /** Returns the branch above two nodes that do not overlap. */
    static Branch joining(CellNode first, CellNode second) {
        int level = first.levelSharedWith(second.x, second.y, second.z);
        @Nullable CellNode[] children = new CellNode[8];
        children[octant(level, first.x, first.y, first.z)] = first;
        children[octant(level, second.x, second.y, second.z)] = second;
        return new Branch(level, first, children);
    }

    public @Nullable CellNode child(int octant) {
        return children[octant];
    }

    /** Returns a copy with one child replaced, or the only child that is left. */
    CellNode with(int octant, @Nullable CellNode child) {
        if (child == children[octant]) {
            return this;
        }
        @Nullable CellNode[] copy = children.clone();
        copy[octant] = child;
        CellNode last = this;
        int childCount = 0;
        for (CellNode each : copy) {
            if (each != null) {
                last = each;
                childCount++;
            }
        }
        return childCount == 1 ? last : new Branch(level, this, copy);
    }

    @Override
    int block(int cellX, int cellY, int cellZ) {
        return CellTree.block(children[octant(level, cellX, cellY, cellZ)], cellX, cellY, cellZ);
    }
}
