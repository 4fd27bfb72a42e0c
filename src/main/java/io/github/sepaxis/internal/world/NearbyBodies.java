package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.base.Pool;
import io.github.sepaxis.internal.level.PartGeometry;
import io.github.sepaxis.internal.tree.BoundsQuery;
import io.github.sepaxis.internal.tree.MutableBounds;
import io.github.sepaxis.internal.tree.PackedBounds;
import io.github.sepaxis.internal.tree.TreeCast;
import java.util.Comparator;

/**
 * Lists the selected bodies that some bounds touch, in an order that depends on where they are. Level queries settle
 * ties by that order, so neither the order of adding nor the history of the trees shows in their results.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
final class NearbyBodies<C> {
    /** An id, as an object that a {@link Pool} can sort. */
    private static final class Entry {
        int id;
    }

    private final BodyStore<?, C> bodies;
    private final BodySelection selection;
    private final PartGeometry<C> geometry;
    private final Comparator<Entry> byPlace = this::compareByPlace;
    private final TreeCast cast = new TreeCast(this::addIfTouching);
    private final MutableBounds wanted = new MutableBounds();
    private final Pool<Entry> found = new Pool<>(Entry::new);

    NearbyBodies(BodyStore<?, C> bodies, BodySelection selection, PartGeometry<C> geometry) {
        this.bodies = bodies;
        this.selection = selection;
        this.geometry = geometry;
    }

    /** Replaces the list with the bodies within a padding of some bounds, and returns how many there are. */
    int find(MutableBounds bounds, double padding) {
        found.truncate(0);
        selection.start(cast, wanted.setExpanded(bounds, padding), 0, 0, 0, 0);
        selection.traverse(cast);
        found.sort(byPlace);
        return found.size();
    }

    int id(int index) {
        return found.get(index).id;
    }

    private double addIfTouching(int id) {
        // How much larger a proxy is than its body depends on the body's past, which must not matter.
        if (selection.includes(id) && bodies.trees.tightBoundsTouch(id, wanted)) {
            found.add().id = id;
        }
        return BoundsQuery.GO_ON;
    }

    private int compareByPlace(Entry a, Entry b) {
        float[] bounds = bodies.trees.tightBounds;
        for (int i = 0; i < PackedBounds.STRIDE; i++) {
            int order = Float.compare(bounds[PackedBounds.STRIDE * a.id + i], bounds[PackedBounds.STRIDE * b.id + i]);
            if (order != 0) {
                return order;
            }
        }
        double order = geometry.compare(bodies.core(a.id), bodies.core(b.id));
        return order != 0 ? (int) Math.signum(order) : Long.compare(bodies.serial(a.id), bodies.serial(b.id));
    }
}
