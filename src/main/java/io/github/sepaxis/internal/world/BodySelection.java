package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.tree.MutableBounds;
import io.github.sepaxis.internal.tree.TreeCast;

/** Which of a world's bodies make up a level: those that a query may find, or those that a body may rest on. */
final class BodySelection {
    private final BodyStore<?, ?> bodies;
    private long mask;
    private int leftOut = BodyStore.NONE;
    private boolean isForContacts;

    BodySelection(BodyStore<?, ?> bodies) {
        this.bodies = bodies;
    }

    /** Selects the bodies whose category shares a bit with a mask, except one, which may be {@link BodyStore#NONE}. */
    void selectByMask(long newMask, int skip) {
        mask = newMask;
        leftOut = skip;
        isForContacts = false;
    }

    /** Selects the static, solid bodies that a moving body may collide with. */
    void selectLevelOf(int mover) {
        mask = bodies.mask(mover);
        leftOut = mover;
        isForContacts = true;
    }

    /** Starts a cast that leaves out what the mask does. Its visitor must still ask {@link #includes}. */
    void start(TreeCast cast, MutableBounds bounds, double padding, double motionX, double motionY, double motionZ) {
        cast.start(bounds, padding, motionX, motionY, motionZ, mask);
    }

    /** Runs a cast through the trees that can hold selected bodies. */
    void traverse(TreeCast cast) {
        cast.traverse(bodies.trees.staticTree);
        if (!isForContacts) {
            cast.traverse(bodies.trees.movingTree);
        }
    }

    /** Returns whether a body that a cast has found is selected. */
    boolean includes(int id) {
        return isForContacts
                ? !bodies.hasFlag(id, BodyStore.SENSOR) && bodies.filtersAccept(id, leftOut)
                : id != leftOut;
    }
}
