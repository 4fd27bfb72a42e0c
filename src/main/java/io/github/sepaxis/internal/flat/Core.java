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

    /** The bits of the frame's size. Ordering a pair by them need not wait for the frames to arrive from memory. */
    private long sizeBits;

    public void setHalfSize(double x, double y, double z) {
        Frame.setVector(frame, Frame.HALF_SIZE, x, y, z);
        frame[Frame.SIZE] = x + y + z + 0.0;
        sizeBits = Double.doubleToRawLongBits(frame[Frame.SIZE]);
    }

    /** How far outside the surface rounding may put a point that was computed to lie on it. */
    public double surfaceSlack() {
        double reach =
                Math.abs(frame[Frame.CENTER]) + Math.abs(frame[Frame.CENTER + 1]) + Math.abs(frame[Frame.CENTER + 2]);
        return Tolerances.surfaceSlack(frame[Frame.SIZE], reach);
    }

    public void copyFrom(Core source) {
        System.arraycopy(source.frame, 0, frame, 0, Frame.LENGTH);
        sizeBits = source.sizeBits;
    }

    /**
     * Returns 0 if a pair is in canonical order and 1 if it must be swapped: the larger shape comes first, and every
     * other number breaks ties. It is a number because a branch on it could not be predicted.
     *
     * <p>Computing each pair in this order makes a swapped query give the same bits. Larger first makes a floor the
     * reference for the crate on it, which then needs no clipping.
     */
    public static int swapBit(Core a, Core b) {
        long lead = a.sizeBits - b.sizeBits;
        for (int i = 0; lead == 0 && i < Frame.SIZE; i++) {
            lead = Double.doubleToRawLongBits(b.frame[i] - a.frame[i]);
        }
        return (int) (lead >>> 63);
    }
}
