package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.base.IntList;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.level.PlacedShape;
import io.github.sepaxis.internal.tree.MutableBounds;
import io.github.sepaxis.internal.tree.TreeCast;
import io.github.sepaxis.internal.tree.TreeOverlap;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Which of a world's bodies make up a level: those that a query may find, or those that a body may rest on. */
final class BodySelection implements PlacedShape.Filter {
    static final long ALL_CATEGORIES = -1;

    private final BodyStore<?, ?> bodies;
    private long mask = ALL_CATEGORIES;
    private int leftOut = BodyStore.NONE, alsoLeftOut = BodyStore.NONE;
    private boolean isForContacts, includesSensors;
    private @Nullable IntPredicate filter;
    private PlacedShape.@Nullable Filter partFilter;

    BodySelection(BodyStore<?, ?> bodies) {
        this.bodies = bodies;
    }

    /** Selects the bodies whose category shares a bit with a mask, except one, which may be {@link BodyStore#NONE}. */
    void selectByMask(long newMask, int skip, boolean withSensors, @Nullable IntPredicate newFilter) {
        mask = newMask;
        leftOut = skip;
        alsoLeftOut = BodyStore.NONE;
        includesSensors = withSensors;
        filter = newFilter;
        partFilter = null;
        isForContacts = false;
    }

    /** Selects the static, solid bodies that a moving body may collide with. */
    void selectLevelOf(int mover) {
        selectByMask(bodies.mask(mover), mover, false, null);
        isForContacts = true;
    }

    void leaveOut(int id) {
        alsoLeftOut = id;
    }

    void filterParts(PlacedShape.@Nullable Filter newFilter) {
        partFilter = newFilter;
    }

    void leaveOutSensors() {
        includesSensors = false;
    }

    long mask() {
        return mask;
    }

    /** Starts a cast that leaves out what the mask does. Its user must still ask {@link #includes}. */
    void start(TreeCast cast, MutableBounds bounds, double padding, MutableVec3 motion) {
        cast.start(bounds, padding, motion, mask, !isForContacts);
    }

    /** Replaces a list by the selected bodies that some bounds touch, in no particular order. */
    void findTouching(TreeOverlap search, MutableBounds bounds, IntList out) {
        out.size = 0;
        search.find(bodies.trees.staticTree, bounds, mask, out);
        if (!isForContacts) {
            search.find(bodies.trees.movingTree, bounds, mask, out);
        }
        int kept = 0;
        for (int i = 0; i < out.size; i++) {
            if (includes(out.get(i))) {
                out.values[kept++] = out.get(i);
            }
        }
        out.size = kept;
    }

    /** Returns whether a body that has passed the mask is selected. */
    boolean includes(int id) {
        return id != leftOut
                && id != alsoLeftOut
                && (includesSensors || !bodies.hasFlag(id, BodyStore.SENSOR))
                && (!isForContacts || (bodies.category(leftOut) & bodies.mask(id)) != 0)
                && (filter == null || filter.test(id))
                && (partFilter == null || bodies.hasFlag(id, BodyStore.HAS_PARTS) || partFilter.includesPart(id, 0));
    }

    @Override
    public boolean includesPart(int body, long part) {
        return partFilter == null || partFilter.includesPart(body, part);
    }
}
