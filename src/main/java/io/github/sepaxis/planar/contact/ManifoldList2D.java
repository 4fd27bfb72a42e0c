package io.github.sepaxis.planar.contact;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.plane.Workspace2D;
import io.github.sepaxis.internal.result.ManifoldListResult;
import java.util.ArrayList;
import java.util.List;

/**
 * A reusable list of manifolds, for shapes that can touch in several places. A crate in a corner of a room gets one for
 * the floor and one for each wall. The list grows as needed, and a miss leaves it empty. Keep one for each thread.
 *
 * @since 0.2.0
 */
public final class ManifoldList2D {
    private final ManifoldListResult data = new ManifoldListResult();
    private final Workspace2D workspace = new Workspace2D();
    private final List<Manifold2D> views = new ArrayList<>();

    /** Makes an empty list. */
    public ManifoldList2D() {}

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
    public Manifold2D get(int index) {
        Arguments.requireIndex("index", index, data.size());
        while (views.size() <= index) {
            views.add(new Manifold2D(data.get(views.size())));
        }
        return views.get(index);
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
    public Workspace2D workspace() {
        return workspace;
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder("ManifoldList2D[");
        for (int i = 0; i < size(); i++) {
            text.append(i > 0 ? ", " : "").append(get(i));
        }
        return text.append(']').toString();
    }
}
