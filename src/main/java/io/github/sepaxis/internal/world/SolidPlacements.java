package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.base.PagedDoubles;
import io.github.sepaxis.internal.base.PagedObjects;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.Frame;

/** The {@link Placements} of 3D: a table of {@link Frame}s. All that there is to know about a box is in its row. */
public final class SolidPlacements implements Placements<Core> {
    private final PagedDoubles frames = new PagedDoubles(Frame.ARRAY_LENGTH);

    /** The core of each body's shape, or null for a box. */
    private final PagedObjects<Core> shapes = new PagedObjects<>();

    @Override
    public void reserve(int idCount) {
        frames.reserve(idCount);
        shapes.reserve(idCount);
    }

    @Override
    public Core core(int id, Core scratch) {
        scratch.setPlaced(shapes.getOrNull(id), page(id), start(id));
        return scratch;
    }

    @Override
    public void release(int id) {
        shapes.set(id, null);
    }

    /** Gives a body a shape, where that shape is. */
    public void setShape(int id, Core shape) {
        shapes.set(id, shape.isBox() ? null : shape);
        System.arraycopy(shape.frame, 0, page(id), start(id), Frame.ARRAY_LENGTH);
    }

    /** Returns the array that holds a body's frame. */
    public double[] page(int id) {
        return frames.page(id);
    }

    /** Returns where in its page a body's frame starts. */
    public static int start(int id) {
        return PagedDoubles.start(id, Frame.ARRAY_LENGTH);
    }

    boolean isBox(int id) {
        return shapes.getOrNull(id) == null;
    }
}
