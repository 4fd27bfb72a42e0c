package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.level.PartGeometry;
import io.github.sepaxis.internal.level.PlacedShape;
import io.github.sepaxis.internal.tree.BoundsQuery;
import io.github.sepaxis.internal.tree.DynamicTree;
import io.github.sepaxis.internal.tree.MutableBounds;
import io.github.sepaxis.internal.tree.TreeCast;
import java.util.function.Consumer;

/**
 * Takes the places at which a static body's parts have changed, and marks the other bodies there to be tested again.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
final class LocalChange<C> implements Consumer<MutableBounds> {
    private final BodyStore<?, C> bodies;
    private final int edited;
    private final PlacedShape<C> shape;
    private final MutableBounds place = new MutableBounds(), neighbour = new MutableBounds();
    private final TreeCast marking = new TreeCast(this::mark), spreading = new TreeCast(this::markBodiesAt);

    LocalChange(BodyStore<?, C> bodies, int edited, PartGeometry<C> geometry) {
        this.bodies = bodies;
        this.edited = edited;
        shape = bodies.place(edited, new PlacedShape<>(geometry));
    }

    /** The bounds are in the edited shape's own frame. */
    @Override
    public void accept(MutableBounds changed) {
        shape.toWorld(changed, place);
        place.setExpanded(place, bodies.margin());
        search(marking, place, bodies.trees.movingTree);
        if (bodies.isSeamless()) {
            // The change may bury or expose the faces of other static bodies.
            search(spreading, place, bodies.trees.staticTree);
        }
    }

    private double mark(int id) {
        bodies.markChanged(id, BodyStore.CHANGED);
        return BoundsQuery.GO_ON;
    }

    private double markBodiesAt(int id) {
        if (id != edited) {
            bodies.trees.loadTightBounds(id, neighbour);
            search(marking, neighbour, bodies.trees.movingTree);
        }
        return BoundsQuery.GO_ON;
    }

    private static void search(TreeCast cast, MutableBounds bounds, DynamicTree tree) {
        cast.start(bounds, 0, 0, 0, 0, -1);
        cast.traverse(tree);
    }
}
