package io.github.sepaxis.internal.composite;

import io.github.sepaxis.internal.base.Arguments;

/**
 * A shape of many parts, without its pose.
 *
 * @param parts the parts, which copies with other settings share
 * @param isOneSided whether triangles or segments collide only on their front
 * @param seamTolerance the tolerance that the user asked for, or 0. The rounding of the input is its lower limit
 * @param <C> the class of the cores, 2D or 3D
 */
public record Composite<C>(PartStore<C> parts, boolean isOneSided, double seamTolerance) {
    public Composite(PartStore<C> parts) {
        this(parts, false, 0);
    }

    public Composite<C> oneSided() {
        return new Composite<>(parts, true, seamTolerance);
    }

    public Composite<C> withSeamTolerance(double tolerance) {
        return new Composite<>(parts, isOneSided, Arguments.requireSize("tolerance", tolerance));
    }

    /** Returns the sum of the half extents of the bounds, as a core's size is. */
    public double size() {
        return parts.bounds().perimeter() / 2;
    }
}
