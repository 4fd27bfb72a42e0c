package io.github.sepaxis.internal.level;

import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.result.PatchPoints;

/**
 * The contact of one part of a level with one part of a body. Its points are a range of a shared {@link PatchPoints}.
 */
final class PartContact {
    final MutableVec3 normal = new MutableVec3();

    /** The deepest point, on the level's surface. */
    final MutableVec3 point = new MutableVec3();

    /** The depth at that point, which is negative for a gap. */
    double depth;

    int firstPoint, endPoint, deepestPoint;

    /** The order in which the contacts were found, which settles every tie. */
    int serial;

    int levelBody;
    long levelPart, bodyPart;

    /** How far rounding in the narrow phase may have changed a depth. */
    double accuracy;

    /** The seam tolerance of the pair. */
    double tolerance;

    /** How much deeper than the ends of a side its nearly straight vertices may be. */
    double bulge;

    /** How far apart two of its points must be to count as two. */
    double resolution;

    /** How far rounding may have tilted the normal, in radians. */
    double normalError;

    /** Whether the normal is that of a face of the level's part. */
    boolean isOnFace;

    /** Whether it replaces a ghost, and so is not the pair's own shortest way apart. */
    boolean isRebuilt;

    /** Whether moving the body along the normal by the depth takes all of its part out from behind the plane. */
    boolean clearsPlane;

    /** Whether it is on a real face of one shape, but a ghost of the other. It may join a plane, but not make one. */
    boolean onlyAddsPoints;

    boolean isHidden;

    /** The first of the contacts that lie on the same plane. Its normal stands for all of them. */
    PartContact plane = this;

    /** For the first contact of a plane, how many on that plane can hide others. {@link HiddenContacts} counts them. */
    int hiders;

    /** Marks it as a contact that {@linkplain #onlyAddsPoints only adds points}. */
    void demote() {
        onlyAddsPoints = true;
        clearsPlane = false;
    }
}
