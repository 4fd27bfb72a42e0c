package io.github.sepaxis.internal.level;

/** What the joined surface makes of a hit on one part. Of hits that tie, the kind that comes first here wins. */
enum HitKind {
    /** It is on the real surface. */
    EXPOSED,

    /** It was on a covered face or edge, and now has the normal of the surface there. */
    REPAIRED,

    /** It misses every part, and enters a crack between them. */
    IN_CRACK,

    /** It is where exposed faces meet in a crease, and has the normal of one of them. */
    IN_CREASE,

    /** It is on a covered face or edge. */
    COVERED,

    /** It is on a ledge lower than the seam tolerance, and does not count. */
    LEDGE
}
