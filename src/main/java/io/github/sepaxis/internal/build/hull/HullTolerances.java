package io.github.sepaxis.internal.build.hull;

/** The tolerances of hull building. Size is the bounds' diagonal, and reach the distance from the origin. */
final class HullTolerances {
    /** How far merging may move a hull, by size. The accuracy that the library promises allows no more. */
    static final double MOVE = 1e-6;

    /** Noise in coordinates, in units of their last place at the reach. Less splits the faces of rotated meshes. */
    static final double ROUNDINGS = 4;

    /** How far a finished face may be from planar, by size. More shows in depths; less is lost in rounding. */
    static final double PLANAR = 4e-14;

    /** Points are collinear if narrower than this, by size. Below it their plane is mostly rounding. */
    static final double COLLINEAR = 1e-12;

    /** Rounding excuses no more width than this, by size, or a distant box would pass for a line. */
    static final double WIDEST_LINE = 1e-5;

    /** No tolerance exceeds this share of a hull's least extent, or merging could collapse the hull. */
    static final double SHARE_OF_EXTENT = 1.0 / 32;

    /**
     * What surrounds a face lies at least this many times deeper below its plane than its own points do. On an evenly
     * tessellated curve the ratio is at most 3, so a smaller value would shave facets into curved surfaces.
     */
    static final double CREASE = 4;

    /** The least sine of the turn at a polygon's corner. Below it the sign is rounding. */
    static final double LEAST_TURN = 1e-14;

    private HullTolerances() {}
}
