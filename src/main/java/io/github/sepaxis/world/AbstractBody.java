package io.github.sepaxis.world;

import io.github.sepaxis.internal.world.Bodies;
import io.github.sepaxis.internal.world.Bounds;
import org.jspecify.annotations.Nullable;

/** What a body is in any number of dimensions: an owner, a filter, and a place in a world. */
abstract class AbstractBody<T extends @Nullable Object> {
    static final int REMOVED = -1;

    /** Its number in {@link #bodies}, or {@link #REMOVED}. */
    int number;

    private final T owner;
    private final boolean isStatic;
    private boolean isSensor;
    private long category = 1;
    private long mask = CollisionWorld.ALL_CATEGORIES;

    AbstractBody(T owner, boolean isStatic) {
        this.owner = owner;
        this.isStatic = isStatic;
    }

    abstract Bodies<?> bodies();

    /** Returns the bounds of the placed shape, in the world's scratch. */
    abstract Bounds bounds();

    /** Returns the object that was given when the body was added. */
    public T owner() {
        return owner;
    }

    /** Returns whether it was added as static. Two static bodies are never reported, though either may be moved. */
    public boolean isStatic() {
        return isStatic;
    }

    /** Returns whether it has been removed. It can then still be read, but no longer changed. */
    public boolean isRemoved() {
        return number == REMOVED;
    }

    /** Returns whether it is a sensor. */
    public boolean isSensor() {
        return isSensor;
    }

    /** Makes it a sensor or solid. A sensor's pairs get only {@code enter} and {@code exit}, and ignore the margin. */
    public void setSensor(boolean sensor) {
        requirePresent();
        isSensor = sensor;
        bodies().setSensor(number, sensor);
    }

    /** Returns the bits that say what it is. At first that is 1. */
    public long category() {
        return category;
    }

    /** Returns the bits that say what it meets. At first all are set. */
    public long mask() {
        return mask;
    }

    /** Sets the filter. Two bodies meet only if each one's mask shares a bit with the other's category. */
    public void setFilter(long category, long mask) {
        requirePresent();
        if (category != this.category || mask != this.mask) {
            this.category = category;
            this.mask = mask;
            renew();
        }
    }

    @Override
    public String toString() {
        return getClass().getSimpleName() + "[" + owner + (isRemoved() ? ", removed]" : "]");
    }

    final void renew() {
        bodies().renew(number, category, mask, bounds());
    }

    final void requirePresent() {
        if (isRemoved()) {
            throw new IllegalStateException(this + " can no longer be changed: add a new body");
        }
    }

    final void removeFrom(Bodies<?> world) {
        if (bodies() != world) {
            throw new IllegalArgumentException("body is " + this + ", of another world: remove it from that one");
        }
        if (isRemoved()) {
            throw new IllegalArgumentException("body is " + this + " already: check isRemoved first");
        }
        world.remove(number);
        number = REMOVED;
    }
}
