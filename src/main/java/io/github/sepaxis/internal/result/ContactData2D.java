package io.github.sepaxis.internal.result;

import io.github.sepaxis.internal.flat.Core2D;
import io.github.sepaxis.internal.ring.Separation;

/** The writable side of a 2D contact buffer. Stores {@code -0.0} as {@code 0.0}, as vectors do. */
public final class ContactData2D {
    public double normalX, normalY;
    public double pointX, pointY;
    public double penetration;

    public final Separation separation = new Separation();

    /** Takes the contact that {@link #separation} describes. Its first shape is the caller's B if swapBit is 1. */
    public void takeSeparation(Core2D first, Core2D second, int swapBit) {
        double towardsB = 1 - 2 * swapBit;
        double height = separation.contactHeight(first, second);
        normalX = towardsB * separation.normalX + 0.0;
        normalY = towardsB * separation.normalY + 0.0;
        pointX = separation.worldX(separation.u, height) + 0.0;
        pointY = separation.worldY(separation.u, height) + 0.0;
        penetration = separation.penetration > 0 ? separation.penetration : 0;
    }
}
