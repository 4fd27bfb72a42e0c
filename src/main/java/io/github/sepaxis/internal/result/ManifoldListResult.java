package io.github.sepaxis.internal.result;

import io.github.sepaxis.internal.base.ParallelLoop;
import java.util.Arrays;

/**
 * The manifolds of two shapes that may have many parts, or of a batch's pairs. The list grows, and keeps its memory.
 */
public final class ManifoldListResult {
    private ManifoldResult[] manifolds = new ManifoldResult[0];
    private int[] pairIndices = new int[0];
    private int size;

    /** Whether the manifolds depend on parts that the shape does not touch, as those of a buried shape do. */
    public boolean dependsOnFarParts;

    public int size() {
        return size;
    }

    /** Returns the same object for the same index, however often the list is refilled. */
    public ManifoldResult get(int index) {
        return manifolds[index];
    }

    public void clear() {
        size = 0;
        dependsOnFarParts = false;
    }

    /** Returns the index of a manifold's pair in a batch, and otherwise 0. */
    public int pairIndex(int index) {
        return pairIndices[index];
    }

    public void truncate(int newSize) {
        size = newSize;
    }

    /** Appends a manifold for the caller to fill. */
    public ManifoldResult add() {
        return addForPair(0);
    }

    /** Does the same for one of a batch's pairs. */
    public ManifoldResult addForPair(int pairIndex) {
        if (size == manifolds.length) {
            grow();
        }
        pairIndices[size] = pairIndex;
        return manifolds[size++];
    }

    private void grow() {
        ManifoldResult[] grown = Arrays.copyOf(manifolds, 2 * size + 1);
        for (int i = size; i < grown.length; i++) {
            grown[i] = new ManifoldResult();
        }
        pairIndices = Arrays.copyOf(pairIndices, grown.length);
        manifolds = grown;
    }

    public void mirrorIf(boolean swapped) {
        for (int i = 0; i < size; i++) {
            manifolds[i].mirrorIf(swapped);
        }
    }

    /** Lets a {@link ParallelLoop} merge the manifolds of convex pairs that its threads find. */
    public static final class ListType implements ParallelLoop.ListType<ManifoldListResult> {
        @Override
        public ManifoldListResult newList() {
            return new ManifoldListResult();
        }

        @Override
        public int size(ManifoldListResult list) {
            return list.size;
        }

        @Override
        public void truncate(ManifoldListResult list, int size) {
            list.truncate(size);
        }

        @Override
        public void append(ManifoldListResult source, int from, int to, ManifoldListResult out) {
            for (int i = from; i < to; i++) {
                out.addForPair(source.pairIndices[i]).copyConvex(source.manifolds[i]);
            }
        }
    }
}
