package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.base.IntList;
import io.github.sepaxis.internal.base.Pool;
import io.github.sepaxis.internal.level.PartGeometry;
import io.github.sepaxis.internal.tree.MutableBounds;
import io.github.sepaxis.internal.tree.TreeOverlap;
import java.util.Comparator;

/**
 * Lists the selected bodies that some bounds touch, in an order that depends on where they are. Level queries settle
 * ties by that order, so neither the order of adding nor the history of the trees shows in their results.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
final class NearbyBodies<C> {
    private static final class Entry {
        final MutableBounds bounds = new MutableBounds();
        int id;
    }

    private final BodyStore<?, C> bodies;
    private final BodySelection selection;
    private final PartGeometry<C> geometry;
    private final Comparator<Entry> byPlace = this::compareByPlace;
    private final TreeOverlap search = new TreeOverlap();
    private final MutableBounds wanted = new MutableBounds();
    private final IntList ids = new IntList();
    private final Pool<Entry> found = new Pool<>(Entry::new);
    private final C scratchA, scratchB;

    NearbyBodies(BodyStore<?, C> bodies, BodySelection selection, PartGeometry<C> geometry) {
        this.bodies = bodies;
        this.selection = selection;
        this.geometry = geometry;
        scratchA = geometry.newCore();
        scratchB = geometry.newCore();
    }

    /** Replaces the list with the bodies within a padding of some bounds, and returns how many there are. */
    int find(MutableBounds bounds, double padding) {
        selection.findTouching(search, wanted.setExpanded(bounds, padding), ids);
        found.truncate(0);
        for (int i = 0; i < ids.size; i++) {
            Entry entry = found.add();
            entry.id = ids.get(i);
            bodies.trees.loadBounds(entry.id, entry.bounds);
        }
        found.sort(byPlace);
        return found.size();
    }

    int id(int index) {
        return found.get(index).id;
    }

    private int compareByPlace(Entry a, Entry b) {
        double order = a.bounds.minX - b.bounds.minX;
        order = order != 0 ? order : a.bounds.minY - b.bounds.minY;
        order = order != 0 ? order : a.bounds.minZ - b.bounds.minZ;
        order = order != 0 ? order : a.bounds.perimeter() - b.bounds.perimeter();
        order = order != 0 ? order : geometry.compare(bodies.core(a.id, scratchA), bodies.core(b.id, scratchB));
        return order != 0 ? (int) Math.signum(order) : Long.compare(bodies.serial(a.id), bodies.serial(b.id));
    }
}
