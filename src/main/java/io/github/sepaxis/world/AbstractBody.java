package io.github.sepaxis.world;

import io.github.sepaxis.internal.world.Bodies;
import io.github.sepaxis.internal.world.Bounds;
import org.jspecify.annotations.Nullable;

/**
 * What a body is in any number of dimensions: an owner, a filter, and a place in a world. The subclasses declare the
 * public methods themselves, since reflection and compatibility checkers miss those of a class that is not public.
 */
abstract class AbstractBody<T extends @Nullable Object> {
    static final int REMOVED = -1;

    /** Its number in {@link #bodies}, or {@link #REMOVED}. */
    int number;

    final T owner;
    final boolean isStatic;
    boolean isSensor;
    long category = 1;
    long mask = CollisionWorld.ALL_CATEGORIES;

    AbstractBody(T owner, boolean isStatic) {
        this.owner = owner;
        this.isStatic = isStatic;
    }

    abstract Bodies<?> bodies();

    /** Returns the bounds of the placed shape, in the world's scratch. */
    abstract Bounds bounds();

    final void changeSensor(boolean sensor) {
        requirePresent();
        isSensor = sensor;
        bodies().setSensor(number, sensor);
    }

    final void changeFilter(long newCategory, long newMask) {
        requirePresent();
        if (newCategory != category || newMask != mask) {
            category = newCategory;
            mask = newMask;
            renew();
        }
    }

    @Override
    public String toString() {
        return getClass().getSimpleName() + "[" + owner + (number == REMOVED ? ", removed]" : "]");
    }

    final void renew() {
        bodies().renew(number, category, mask, bounds());
    }

    final void requirePresent() {
        if (number == REMOVED) {
            throw new IllegalStateException(this + " can no longer be changed: add a new body");
        }
    }

    final void removeFrom(Bodies<?> world) {
        if (bodies() != world) {
            throw new IllegalArgumentException("body is " + this + ", of another world: remove it from that one");
        }
        if (number == REMOVED) {
            throw new IllegalArgumentException("body is " + this + " already: check isRemoved first");
        }
        world.remove(number);
        number = REMOVED;
    }
}
