package io.github.sepaxis.internal.build.hull;

/** The tolerances of hull building. The size is the diagonal of the input points' bounds. */
final class HullTolerances {
    /**
     * How far merging faces may move the surface, as a fraction of the size. If larger, a hull would miss its
     * documented accuracy. If smaller, more faces that are meant to be flat would stay split into triangles.
     */
    static final double MERGE_DISTANCE = 1e-6;

    /**
     * The noise to expect in an input coordinate, in units in the last place. If smaller, the faces of a rotated mesh
     * would be split. If larger, a mesh far from the origin would lose real detail.
     */
    static final double NOISE_ULPS = 4;

    /**
     * How far a vertex of a finished face may be from the face's plane, as a fraction of the size. If larger, the error
     * would show in penetration depths. If smaller, rounding alone would exceed it.
     */
    static final double PLANARITY = 4e-14;

    /**
     * Points within this distance of a line, as a fraction of the size, are always rejected as collinear. If smaller,
     * the plane of a hull could be determined mostly by rounding. If larger, valid needles would be rejected.
     */
    static final double MIN_LINE_WIDTH = 1e-12;

    /**
     * Points farther than this from a line, as a fraction of the size, are never rejected as collinear, however noisy
     * their coordinates. If larger, a thin box far from the origin would be mistaken for a line. If smaller, a noisy
     * line would become a hull.
     */
    static final double MAX_LINE_WIDTH = 1e-5;

    /**
     * No tolerance exceeds this fraction of the hull's thickness, or of its width if it is flat. If larger, merging
     * could collapse a thin hull. If smaller, the faces of thin hulls would stay split.
     */
    static final double MAX_FRACTION_OF_EXTENT = 1.0 / 32;

    /**
     * A group of triangles is a face only if the points around it lie at least this many times deeper below its plane
     * than its own points do. On an evenly tessellated curved surface the ratio is at most 3, so a smaller value would
     * shave flat spots into such a surface. A larger one would leave noisy faces split.
     */
    static final double CREASE_RATIO = 4;

    /**
     * The sine of the smallest turn that counts as a corner of a face. If smaller, rounding would decide whether a
     * corner is convex. If larger, faces with very blunt corners would stay split.
     */
    static final double MIN_TURN_SINE = 1e-14;

    private HullTolerances() {}
}
