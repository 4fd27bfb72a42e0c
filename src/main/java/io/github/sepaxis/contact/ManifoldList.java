package io.github.sepaxis.contact;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.result.ManifoldListResult;
import io.github.sepaxis.internal.solid.Workspace;
import java.util.ArrayList;
import java.util.List;

/**
 * A reusable list of manifolds, for shapes that can touch in several places. A crate in a corner of a room gets one for
 * the floor and one for each wall, and a batch gets one for each pair that touches. The list grows as needed, and a
 * miss leaves it empty. Keep one for each thread.
 *
 * @since 0.2.0
 */
public final class ManifoldList {
    private final ManifoldListResult data = new ManifoldListResult();
    private final Workspace workspace = new Workspace();
    private final List<Manifold> views = new ArrayList<>();

    /** Makes an empty list. */
    public ManifoldList() {}

    /** Returns the number of manifolds. */
    public int size() {
        return data.size();
    }

    /** Returns whether there are no manifolds. */
    public boolean isEmpty() {
        return data.size() == 0;
    }

    /**
     * Returns a manifold, which has at least one point. It belongs to this list, and the next query overwrites it.
     *
     * @throws IndexOutOfBoundsException if the index is not from 0 to {@code size() - 1}
     */
    public Manifold get(int index) {
        Arguments.requireIndex("index", index, data.size());
        while (views.size() <= index) {
            views.add(new Manifold(data.get(views.size())));
        }
        return views.get(index);
    }

    /**
     * Returns the index {@code p} of the pair for which {@code BoxBatch.manifolds} found a manifold. Its boxes are
     * {@code pairs[2 * p]} and {@code pairs[2 * p + 1]}. After a query on two shapes, it is 0.
     *
     * @throws IndexOutOfBoundsException if the index is not from 0 to {@code size() - 1}
     */
    public int pairIndex(int index) {
        return data.pairIndex(Arguments.requireIndex("index", index, data.size()));
    }

    /**
     * Hands the numbers to the library's other packages. Not API.
     *
     * @hidden
     */
    @SuppressWarnings({"exports", "InvalidBlockTag"})
    public ManifoldListResult data() {
        return data;
    }

    /**
     * Hands the scratch memory to the library's other packages. Not API.
     *
     * @hidden
     */
    @SuppressWarnings({"exports", "InvalidBlockTag"})
    public Workspace workspace() {
        return workspace;
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder("ManifoldList[");
        for (int i = 0; i < size(); i++) {
            text.append(i > 0 ? ", " : "").append(get(i));
        }
        return text.append(']').toString();
    }
}
