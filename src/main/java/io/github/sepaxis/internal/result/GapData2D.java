package io.github.sepaxis.internal.result;

import io.github.sepaxis.internal.plane.Separation2D;

/** The writable side of a 2D closest-points buffer. Stores {@code -0.0} as {@code 0.0}, as vectors do. */
public final class GapData2D {
    public double pointAX, pointAY;
    public double pointBX, pointBY;
    public double normalX, normalY;
    public double distance;

    public final Separation2D separation = new Separation2D();

    /** Takes the gap that {@link #separation} describes. Its first shape is the caller's B if swapBit is 1. */
    public void takeSeparation(double width, int swapBit) {
        double towardsB = 1 - 2 * swapBit;
        double heightOfA = separation.heightOfA + swapBit * width;
        double heightOfB = separation.heightOfA + (1 - swapBit) * width;
        normalX = towardsB * separation.normalX + 0.0;
        normalY = towardsB * separation.normalY + 0.0;
        pointAX = separation.worldX(separation.middleU, heightOfA) + 0.0;
        pointAY = separation.worldY(separation.middleU, heightOfA) + 0.0;
        pointBX = separation.worldX(separation.middleU, heightOfB) + 0.0;
        pointBY = separation.worldY(separation.middleU, heightOfB) + 0.0;
        distance = width;
    }
}
