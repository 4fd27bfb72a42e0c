package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.base.IndexSort;
import io.github.sepaxis.internal.base.IntList;
import io.github.sepaxis.internal.composite.Composite;
import io.github.sepaxis.internal.tree.MutableBounds;
import io.github.sepaxis.internal.tree.TreeOverlap;
import java.util.List;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Lists the selected bodies that a shape touches, in the order they were added.
 *
 * @param <B> the public body class
 * @param <C> the class of the cores, 2D or 3D
 */
final class OverlapSearch<B, C> {
    /** What a body must do to be listed. */
    enum Test {
        TOUCHES,

        /** It must touch, and be no mesh or chain, which have no inside. */
        CONTAINS,

        /** Only its bounds must touch, and the caller decides the rest. */
        IS_NEAR
    }

    private final BodyStore<B, C> bodies;
    private final SearchScope<C> scope;
    private final TreeOverlap search = new TreeOverlap();
    private final ConvexRegion<C> region;
    private final IntList across = new IntList(), inside = new IntList(), found = new IntList();
    private final IndexSort order = new IndexSort();
    private final IntToLongFunction serialOfId;

    OverlapSearch(BodyStore<B, C> bodies, SearchScope<C> scope) {
        this.bodies = bodies;
        this.scope = scope;
        region = new ConvexRegion<>(scope.geometry);
        serialOfId = bodies::serial;
    }

    /** Appends the bodies to a list. */
    void find(Probe<C> probe, Test test, List<B> out) {
        MutableBounds bounds = probe.reach(0);
        ConvexRegion<C> convex = probe.isConvex() ? region.set(probe.core(), bounds) : null;
        across.size = inside.size = found.size = 0;
        search.find(bodies.trees.staticTree, bounds, scope.selection.mask(), convex, across, inside);
        search.find(bodies.trees.movingTree, bounds, scope.selection.mask(), convex, across, inside);
        keepPassing(across, false, probe, test);
        keepPassing(inside, true, probe, test);

        order.sort(found, serialOfId, bodies.maxSerial());
        for (int i = 0; i < found.size; i++) {
            out.add(bodies.body(found.get(i)));
        }
    }

    private void keepPassing(IntList ids, boolean areInside, Probe<C> probe, Test test) {
        for (int i = 0; i < ids.size; i++) {
            int id = ids.get(i);
            // A shape of many parts may have none, or none that faces the probe, so even inside it is tested.
            if (scope.selection.includes(id) && ((areInside && scope.isConvex(id)) || passes(id, probe, test))) {
                found.add(id);
            }
        }
    }

    private boolean passes(int id, Probe<C> probe, Test test) {
        return switch (test) {
            case TOUCHES -> touches(id, probe);
            case CONTAINS -> hasInside(bodies.composite(id)) && touches(id, probe);
            case IS_NEAR -> true;
        };
    }

    private boolean touches(int id, Probe<C> probe) {
        return (probe.isConvex() && scope.isConvex(id))
                ? scope.geometry.intersects(probe.core(), scope.core(id))
                : scope.queries().intersects(probe.shape, scope.place(id));
    }

    private static boolean hasInside(@Nullable Composite<?> composite) {
        return composite == null || !composite.parts().isSurface();
    }
}
