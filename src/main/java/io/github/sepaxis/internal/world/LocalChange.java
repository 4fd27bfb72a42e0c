package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.base.IntList;
import io.github.sepaxis.internal.composite.Composite;
import io.github.sepaxis.internal.level.PlacedShape;
import io.github.sepaxis.internal.tree.MutableBounds;
import io.github.sepaxis.internal.tree.TreeOverlap;
import java.util.function.Consumer;

/**
 * Takes the places at which a static body's parts have changed, and marks the other bodies there to be tested again.
 * The trees need not be up to date for that, since a body whose leaf is stale is tested again anyway.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
final class LocalChange<C> implements Consumer<MutableBounds> {
    private final BodyStore<?, C> bodies;
    private final int edited;
    private final PlacedShape<C> shape;
    private final MutableBounds place = new MutableBounds(), neighbour = new MutableBounds();
    private final TreeOverlap search = new TreeOverlap();
    private final IntList moving = new IntList(), neighbours = new IntList();

    private LocalChange(BodyStore<?, C> bodies, int edited) {
        this.bodies = bodies;
        this.edited = edited;
        shape = bodies.place(edited, new PlacedShape<>(bodies.trees.bounds.geometry));
    }

    /** Returns false if the change is not local, or the body has grown, so that all its pairs must be tested again. */
    static <C> boolean markBodiesNearEdits(BodyStore<?, C> bodies, int id, Composite<C> earlier, Composite<C> later) {
        return bodies.trees.hasLeaf(id)
                && earlier.seamTolerance() == later.seamTolerance()
                && bodies.trees.loadBounds(id, new MutableBounds()).contains(bodies.trees.bounds.of(id))
                && later.parts().visitChangesSince(earlier.parts(), new LocalChange<>(bodies, id));
    }

    /** The bounds are in the edited shape's own frame. */
    @Override
    public void accept(MutableBounds changed) {
        shape.toWorld(changed, place);
        markMovingAt(place.setExpanded(place, bodies.margin()));
        if (bodies.isSeamless()) {
            // The change may bury or expose the faces of other static bodies.
            search.find(bodies.trees.staticTree, place, BodySelection.ALL_CATEGORIES, neighbours);
            while (neighbours.size > 0) {
                int id = neighbours.pop();
                if (id != edited) {
                    markMovingAt(bodies.trees.loadBounds(id, neighbour));
                }
            }
        }
    }

    private void markMovingAt(MutableBounds bounds) {
        search.find(bodies.trees.movingTree, bounds, BodySelection.ALL_CATEGORIES, moving);
        while (moving.size > 0) {
            bodies.markChanged(moving.pop());
        }
    }
}
