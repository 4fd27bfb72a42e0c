package io.github.sepaxis.internal.geometry;

/** Every tolerance of the contact queries. Each is an angle or a fraction of the pair's size, never a length. */
public final class Tolerances {
    /**
     * By how much of the size a later family of axes must beat an earlier one. Smaller, and rounding lets an edge axis
     * win on a crate that rests flat; larger, and it uses up the 1e-11 by which a penetration may be off.
     */
    public static final double AXIS_PREFERENCE = 1e-12;

    /**
     * How far, as a fraction of the size, a contact point may lie beside its face or edge. It must exceed what {@link
     * #AXIS_PREFERENCE} can cause, or grazing faces share no point, and stay below the 1e-8 by which a point may be
     * off.
     */
    public static final double POINT_SLACK = 1e-10;

    /**
     * The sine below which features count as parallel and get the middle of what they share. Smaller, and rounding
     * sends a resting contact from corner to corner; larger, and that middle misses the 1e-8 allowed to a point.
     */
    public static final double PARALLEL_SINE = 1e-9;

    /**
     * The difference in depth, as a fraction of the size, within which corners are equally deep. It is what a tilt of
     * {@link #PARALLEL_SINE} adds up to across a face. Smaller, and a flat contact loses corners; larger, and its point
     * is off by more than the 1e-8 allowed.
     */
    public static final double EQUAL_DEPTH = 2e-9;

    /** The sine below which two boxes share an axis, and their edge axes cannot reach {@link #AXIS_PREFERENCE}. */
    public static final double SHARED_AXIS_SINE = 1e-14;

    /** How far a clipped patch may fall short of the least penetration, given that a preferred axis may have won. */
    public static final double DEPTH_SLACK = 4 * AXIS_PREFERENCE;

    /**
     * The cosine, of 8 degrees, beyond which crossing edges are so near to lying flat that a manifold looks for further
     * points. Larger, and a rocking box hops between single points; smaller only costs time.
     */
    public static final double NEARLY_FLAT_COSINE = 0.99;

    /**
     * Within this fraction of the smaller face's half width, a manifold's point is named after a vertex. Smaller, and
     * jitter renames the corners of equal stacked boxes. It is no round number, so that no layout sits on the boundary.
     */
    public static final double VERTEX_SNAP = 0.0737;

    /** Corners of a patch that are this close are one. Larger, and merging them would lose depth. */
    public static final double SAME_CORNER = 1e-13;

    /**
     * The slope up to which an edge counts as level when climbing. Smaller, and rounding could lead round in a circle.
     */
    public static final double LEVEL_SLOPE = 1e-15;

    /** The distance, relative to a pair's span, below which a gap has no reliable direction and counts as touching. */
    public static final double NO_GAP = 1e-14;

    /** The squared length below which a cross product of unit edges has no direction. Larger ones separate beams. */
    public static final double VANISHING_AXIS = 1e-60;

    /**
     * What an edge axis's overlap, not yet divided by the axis's length, may be off by. It keeps a zero axis from
     * separating or winning without a branch, and moves no overlap by over 1e-15 down to {@link #VANISHING_AXIS}.
     */
    public static final double ZERO_AXIS_OVERLAP = 1e-45;

    /**
     * The deepest dent that a convex outline may have, as a fraction of its bounds diagonal. If smaller, outlines whose
     * coordinates an editor has rounded would be rejected. If larger, real concavities would be filled in silently. The
     * documented limit is 1e-4, and the last digit keeps rounding from rejecting a dent of exactly that depth.
     */
    public static final double DENT = 1.000001e-4;

    /** What a rotation and a translation may leave a coordinate off by, relative to its magnitude. */
    public static final double COORDINATE_ROUNDING = 4e-16;

    private static final long EXPONENT_BITS = 0x7FF0_0000_0000_0000L;

    /** Subtracting a number's exponent bits from these negates its exponent. */
    private static final long NEGATED_EXPONENT_BASE = 0x7FE0_0000_0000_0000L;

    private Tolerances() {}

    /** How far outside a shape rounding may put a point of its surface, given its size and distance from the origin. */
    public static double surfaceSlack(double size, double reach) {
        return 1e-14 * size + 1e-15 * reach;
    }

    /**
     * Returns the power of two that brings a size into [1, 2). Lengths multiplied by it are exact, can be compared with
     * the tolerances directly, and can be squared however tiny the shapes are.
     */
    public static double unitScale(double size) {
        return Double.longBitsToDouble(NEGATED_EXPONENT_BASE - (Double.doubleToRawLongBits(size) & EXPONENT_BITS));
    }
}
