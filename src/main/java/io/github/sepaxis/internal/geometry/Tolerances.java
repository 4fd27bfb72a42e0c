package io.github.sepaxis.internal.geometry;

/**
 * The tolerances that several algorithms share. One that a single algorithm uses is declared beside it.
 *
 * <p>Each is an angle or a fraction of the pair's {@linkplain Frame#SIZE size}, never a length, so results are as good
 * at any scale. They are chosen within the promised accuracy: 1e-11 of the size for a penetration, and 1e-8 for a
 * point.
 */
public final class Tolerances {
    /**
     * By how much an edge axis must beat a face, and the smaller shape's face the larger's. If smaller, rounding lets
     * an edge axis win on a crate that rests flat. If larger, it uses up the error allowed to a penetration.
     */
    public static final double AXIS_PREFERENCE = 1e-12;

    /**
     * How far a contact point may lie beside its face or edge. If smaller, faces that graze each other on a preferred
     * axis share no point. If larger, it uses up the error allowed to a point.
     */
    public static final double POINT_SLACK = 1e-10;

    /**
     * The sine below which two features count as parallel, and touch in the middle of what they share. If smaller,
     * rounding sends a resting contact from corner to corner. If larger, that middle is off by more than a point may
     * be.
     */
    public static final double PARALLEL_SINE = 1e-9;

    /**
     * The difference in depth, as a fraction of the size, within which corners are equally deep. It is what a tilt of
     * {@link #PARALLEL_SINE} adds up to across a face. If smaller, a flat contact loses corners. If larger, its point
     * is off by more than the 1e-8 allowed.
     */
    public static final double EQUAL_DEPTH = 2e-9;

    /**
     * The sine below which two boxes share an axis, so that their edge axes are skipped. If smaller, rounding hides
     * the shared axis, which only costs time. If larger, a skipped axis could have won by more than {@link
     * #AXIS_PREFERENCE}.
     */
    public static final double SHARED_AXIS_SINE = 1e-14;

    /**
     * How much shallower than the penetration the deepest corner of a clipped patch may be. The winning axis can be
     * twice {@link #AXIS_PREFERENCE} worse than the best, and this leaves as much again for rounding. If larger, a
     * patch on a wrong axis would be accepted.
     */
    public static final double DEPTH_SLACK = 4 * AXIS_PREFERENCE;

    /**
     * The cosine of 8 degrees. Edges that cross within this angle of lying flat get a manifold of several points. If
     * larger, a rocking box hops from one single point to another. A smaller one only costs time.
     */
    public static final double NEARLY_FLAT_COSINE = 0.99;

    /**
     * How near to a vertex a manifold's point takes that vertex's feature id, as a fraction of half the smaller face's
     * width. If smaller, jitter changes the ids of equal stacked boxes. If larger, distinct corners get one id. It is
     * not a round number, so that no level's layout sits exactly on the boundary.
     */
    public static final double VERTEX_SNAP = 0.0737;

    /**
     * The distance within which corners of a patch are merged. If smaller, rounding leaves duplicate points. If
     * larger, merging them loses depth.
     */
    public static final double SAME_CORNER = 1e-13;

    /**
     * The distance within which two points of a finished manifold are one. It must exceed how far {@link #POINT_SLACK}
     * can move them apart. If larger, a tiny shape on a huge one loses points.
     */
    public static final double SAME_POINT = 1e-9;

    /**
     * The slope up to which an edge counts as level when hill climbing to a support vertex. If smaller, rounding could
     * send the climb round in a circle. If larger, it stops short of the top.
     */
    public static final double LEVEL_SLOPE = 1e-15;

    /**
     * The distance below which a gap counts as touching. If smaller, the gap's direction is mostly rounding and makes
     * a wrong normal. If larger, shapes that are measurably apart would hit.
     */
    public static final double NO_GAP = 1e-14;

    /**
     * The squared length below which the cross product of two unit edges is not used as an axis. If smaller, products
     * with it come close to underflowing. If larger, long and nearly parallel beams hit although they are apart.
     */
    public static final double VANISHING_AXIS = 1e-60;

    /**
     * The overlap on an edge axis, before dividing by the axis's length, that counts as zero. It keeps the zero axis
     * of parallel edges from separating or winning. If smaller, its square comes close to underflowing. If larger, it
     * changes the overlap on an axis of length {@link #VANISHING_AXIS} by more than 1e-15.
     */
    public static final double ZERO_AXIS_OVERLAP = 1e-45;

    /**
     * The deepest dent that a convex outline may have, as a fraction of its bounds diagonal. If smaller, outlines whose
     * coordinates an editor has rounded would be rejected. If larger, real concavities would be filled in silently. The
     * documented limit is 1e-4, and the last digit keeps rounding from rejecting a dent of exactly that depth.
     */
    public static final double DENT = 1.000001e-4;

    /** The rounding error that a rotation and a translation may leave in a coordinate, relative to its magnitude. */
    public static final double COORDINATE_ROUNDING = 4e-16;

    private static final long EXPONENT_BITS = 0x7FF0_0000_0000_0000L;

    /** Subtracting a number's exponent bits from these negates its exponent. */
    private static final long NEGATED_EXPONENT_BASE = 0x7FE0_0000_0000_0000L;

    private Tolerances() {}

    /**
     * Returns how far outside a shape rounding may put a point that was computed to lie on its surface.
     */
    public static double surfaceSlack(double size, double distanceFromOrigin) {
        return 1e-14 * size + 1e-15 * distanceFromOrigin;
    }

    /**
     * Returns the power of two that brings a size into [1, 2). Lengths multiplied by it are exact, can be compared
     * with the tolerances directly, and can be squared however tiny the shapes are.
     */
    public static double unitScale(double size) {
        return Double.longBitsToDouble(NEGATED_EXPONENT_BASE - (Double.doubleToRawLongBits(size) & EXPONENT_BITS));
    }
}
