package io.github.sepaxis.internal.flat;

/**
 * The flat data of a convex shape.
 *
 * <p>A shape that a user can see never changes. A batch keeps private shapes as its slots and overwrites their cores,
 * so that slots go through the same colliders as any other shape.
 */
public final class Core {
    /** Laid out as {@link Frame} says. */
    public final double[] frame = new double[Frame.LENGTH];
}
