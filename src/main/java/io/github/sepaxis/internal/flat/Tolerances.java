package io.github.sepaxis.internal.flat;

/** Every tolerance of the contact queries. Each is an angle or a fraction of the pair's size, never a length. */
public final class Tolerances {
    /**
     * By how much of the size a later family of axes must beat an earlier one. Smaller, and rounding lets an edge axis
     * win on a crate that rests flat; larger, and it uses up the 1e-11 by which a penetration may be off.
     */
    public static final double AXIS_PREFERENCE = 1e-12;

    /**
     * How far, as a fraction of the size, a contact point may lie beside its face or edge. It must exceed what {@link
     * #AXIS_PREFERENCE} can cause, or grazing faces share no point, and stay below the 1e-8 by which a point may be off.
     */
    public static final double POINT_SLACK = 1e-10;

    /**
     * The sine below which features count as parallel and get the middle of what they share. Smaller, and rounding
     * sends a resting contact from corner to corner; larger, and that middle misses the 1e-8 allowed to a point.
     */
    public static final double PARALLEL_SINE = 1e-9;

    /** The squared length below which a cross product of unit edges has no direction. Larger ones separate beams. */
    public static final double VANISHING_AXIS = 1e-60;

    /**
     * What an edge axis's overlap, not yet divided by the axis's length, may be off by. It keeps a zero axis from
     * separating or winning without a branch, and moves no overlap by over 1e-15 down to {@link #VANISHING_AXIS}.
     */
    public static final double ZERO_AXIS_OVERLAP = 1e-45;

    private static final long EXPONENT_BITS = 0x7FF0_0000_0000_0000L;

    /** Subtracting a number's exponent bits from these negates its exponent. */
    private static final long NEGATED_EXPONENT_BASE = 0x7FE0_0000_0000_0000L;

    private Tolerances() {}

    /**
     * Returns the power of two that brings a size into [1, 2). Lengths multiplied by it are exact, can be compared with
     * the tolerances directly, and can be squared however tiny the shapes are.
     */
    public static double unitScale(double size) {
        return Double.longBitsToDouble(NEGATED_EXPONENT_BASE - (Double.doubleToRawLongBits(size) & EXPONENT_BITS));
    }
}
