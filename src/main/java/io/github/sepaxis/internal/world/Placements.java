package io.github.sepaxis.internal.world;

/**
 * The cores of a world's bodies at their poses, by id. For a shape of many parts, the core is only where they are.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
public interface Placements<C> {
    /** Makes room for the ids from 0 to {@code idCount - 1}. */
    void reserve(int idCount);

    /** Returns a body's core, which must not be changed. It may be {@code scratch}, which is then overwritten. */
    C core(int id, C scratch);

    /** Lets go of a removed body's shape. */
    void release(int id);
}
