package io.github.sepaxis.internal.result;

import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.plane.Separation2D;

/** The writable side of a 2D contact buffer. Stores {@code -0.0} as {@code 0.0}, as vectors do. */
public final class ContactData2D {
    public double normalX, normalY;
    public double pointX, pointY;
    public double penetration;

    public final Separation2D separation = new Separation2D();

    /** Takes the contact that {@link #separation} describes. Its first shape is the caller's B if swapBit is 1. */
    public void takeSeparation(Core2D first, Core2D second, int swapBit) {
        Separation2D s = separation;
        double height = s.contactHeight(first, second);
        set(s.normalX, s.normalY, swapBit, s.worldX(s.middleU, height), s.worldY(s.middleU, height), s.penetration);
    }

    /** Reverses the normal if {@code swapBit} is 1, and takes a depth that rounding has made negative as 0. */
    public void set(double nx, double ny, int swapBit, double x, double y, double depth) {
        double towardsB = 1 - 2 * swapBit;
        normalX = towardsB * nx + 0.0;
        normalY = towardsB * ny + 0.0;
        pointX = x + 0.0;
        pointY = y + 0.0;
        penetration = 0.5 * (depth + Math.abs(depth));
    }
}
