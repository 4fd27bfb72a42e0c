package io.github.sepaxis.testing;

/** What {@link ManifoldAssert} needs to know about two convex shapes of any kind. */
public interface PairOracle {
    Accuracy accuracy();

    /** The penetration when the shapes overlap, and minus their distance when they do not. */
    double signedDepth();

    /** How far B must move along this unit direction for a plane across it to part the shapes. */
    double overlapAlong(Xyz direction);

    /** The distance from {@code point + shift} to A's surface. The two come apart to keep far-away shapes accurate. */
    double distanceToSurfaceOfA(Xyz point, Xyz shift);

    double distanceToSurfaceOfB(Xyz point, Xyz shift);
}
