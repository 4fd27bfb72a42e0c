package io.github.sepaxis.world;

import io.github.sepaxis.internal.tree.MutableBounds;
import io.github.sepaxis.internal.world.BodyStore;
import org.jspecify.annotations.Nullable;

/**
 * What 2D and 3D bodies share: an owner, a filter and an id. The subclasses declare the public methods themselves,
 * because reflection and compatibility checkers miss methods that are inherited from a class that is not public.
 */
abstract class AbstractBody<T extends @Nullable Object> {
    static final int REMOVED = BodyStore.NONE;

    /** Its id in {@link #store}, or {@link #REMOVED}. */
    int id;

    final T owner;
    final boolean isStatic;
    boolean isSensor;
    long category = 1;
    long mask = CollisionWorld.ALL_CATEGORIES;

    AbstractBody(T owner, boolean isStatic) {
        this.owner = owner;
        this.isStatic = isStatic;
    }

    abstract BodyStore<?, ?> store();

    /**
     * Returns the bounds of the placed shape. They are in the world's scratch memory, and valid until the next call.
     */
    abstract MutableBounds computeBounds();

    final void changeSensor(boolean sensor) {
        requireNotRemoved();
        isSensor = sensor;
        store().setSensor(id, sensor);
    }

    final void changeFilter(long newCategory, long newMask) {
        requireNotRemoved();
        if (newCategory != category || newMask != mask) {
            category = newCategory;
            mask = newMask;
            replaceProxy();
        }
    }

    @Override
    public String toString() {
        return getClass().getSimpleName() + "[" + owner + (id == REMOVED ? ", removed]" : "]");
    }

    final void replaceProxy() {
        store().replaceProxy(id, category, mask, computeBounds());
    }

    final void requireNotRemoved() {
        if (id == REMOVED) {
            throw new IllegalStateException(this + " can no longer be changed: add a new body");
        }
    }

    /** Returns the id that a query must skip. A removed body, or one of another world, cannot be found anyway. */
    static int idIn(BodyStore<?, ?> worldStore, @Nullable AbstractBody<?> body) {
        return body == null || body.store() != worldStore ? BodyStore.NONE : body.id;
    }

    final void removeFrom(BodyStore<?, ?> worldStore) {
        if (store() != worldStore) {
            throw new IllegalArgumentException("body is " + this + ", of another world: remove it from that one");
        }
        if (id == REMOVED) {
            throw new IllegalArgumentException("body is " + this + " already: check isRemoved first");
        }
        worldStore.remove(id);
        id = REMOVED;
    }
}
