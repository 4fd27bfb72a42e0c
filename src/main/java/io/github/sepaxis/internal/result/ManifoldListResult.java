package io.github.sepaxis.internal.result;

import java.util.Arrays;

/** The manifolds of two shapes, of which at least one may have many parts. The list grows, and keeps its memory. */
public final class ManifoldListResult {
    private ManifoldResult[] manifolds = new ManifoldResult[0];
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

    /** Appends a manifold for the caller to fill. */
    public ManifoldResult add() {
        if (size == manifolds.length) {
            manifolds = Arrays.copyOf(manifolds, 2 * size + 1);
            for (int i = size; i < manifolds.length; i++) {
                manifolds[i] = new ManifoldResult();
            }
        }
        return manifolds[size++];
    }

    public void mirrorIf(boolean swapped) {
        for (int i = 0; i < size; i++) {
            manifolds[i].mirrorIf(swapped);
        }
    }
}
