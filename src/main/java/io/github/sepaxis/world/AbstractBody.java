package io.github.sepaxis.world;

import io.github.sepaxis.internal.world.BodyStore;
import org.jspecify.annotations.Nullable;

/**
 * What 2D and 3D bodies share: an owner, a filter and an id. The subclasses declare the public methods themselves,
 * because reflection and compatibility checkers miss methods that are inherited from a class that is not public.
 */
abstract class AbstractBody<T extends @Nullable Object> {
    static final int REMOVED = BodyStore.NONE;

    /** A shape that stays in range when it is moved this far needs no range check for any position below that. */
    static final double SAFE_DISTANCE = 1e29;

    /** Its id in {@link #store}, or {@link #REMOVED}. */
    int id = REMOVED;

    /** Its place in the order of adding, which it gets back when a snapshot undoes its removal. */
    long serial;

    /** These two belong to the {@link History}. */
    boolean isTracked;

    int historyIndex;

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

    abstract History<?> history();

    /** Writes the shape and the pose to the store, under the present id. */
    abstract void storeShape();

    abstract void saveShapeAndPose(BodyState out);

    /** Takes a saved shape and pose without telling the store, and returns whether they differ from its own. */
    abstract boolean loadShapeAndPose(BodyState state);

    /** Rejects the pose that some numbers describe, as {@code setPose} would. */
    abstract void checkPose(double[] numbers, int start);

    /** Takes a pose that has passed {@link #checkPose}. */
    abstract void takePose(double[] numbers, int start);

    /** Takes the id that the store has just given it, and writes all about itself there. */
    final void enterStore(int newId) {
        id = newId;
        serial = store().serial(id);
        storeShape();
        store().setFilter(id, category, mask);
        store().setSensor(id, isSensor);
    }

    final void leaveStore() {
        store().remove(id);
        id = REMOVED;
    }

    /** Must be called before anything that a snapshot covers is changed. */
    final void beforeChange() {
        if (!isTracked) {
            history().beforeChangeOfSettled(this);
        }
    }

    final void changeSensor(boolean sensor) {
        requireNotRemoved();
        if (sensor != isSensor) {
            beforeChange();
            isSensor = sensor;
            store().setSensor(id, sensor);
        }
    }

    final void changeFilter(long newCategory, long newMask) {
        requireNotRemoved();
        if (newCategory != category || newMask != mask) {
            beforeChange();
            category = newCategory;
            mask = newMask;
            store().setFilter(id, category, mask);
        }
    }

    final void save(BodyState out) {
        out.category = category;
        out.mask = mask;
        out.isSensor = isSensor;
        saveShapeAndPose(out);
    }

    /** Takes a saved state without telling the store, and returns whether it differs from its own. */
    final boolean load(BodyState state) {
        boolean differs = category != state.category || mask != state.mask || isSensor != state.isSensor;
        category = state.category;
        mask = state.mask;
        isSensor = state.isSensor;
        return loadShapeAndPose(state) || differs;
    }

    @Override
    public String toString() {
        return getClass().getSimpleName() + "[" + owner + (id == REMOVED ? ", removed]" : "]");
    }

    final void requireNotRemoved() {
        if (id == REMOVED) {
            throw new IllegalStateException(this + " can no longer be changed: add a new body");
        }
    }

    /** Returns the id that a query must skip. A removed body, or one of another world, cannot be found anyway. */
    final int idIn(BodyStore<?, ?> worldStore) {
        return store() == worldStore ? id : BodyStore.NONE;
    }

    /** Rejects a body of another world. */
    final void requireOf(BodyStore<?, ?> worldStore) {
        if (store() != worldStore) {
            throw new IllegalArgumentException("body is " + this + ", of another world: use it with that one");
        }
    }

    /** Rejects a body that was passed to a world which it is not in, and otherwise returns its id. */
    final int requireIn(BodyStore<?, ?> worldStore) {
        requireOf(worldStore);
        if (id == REMOVED) {
            throw new IllegalArgumentException("body is " + this + ": check isRemoved first, also after a restore");
        }
        return id;
    }
}
