package io.github.sepaxis.internal.level;

import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.geometry.PatchPoints;

/**
 * The contact of one part of a level with one part of a body. Its points are a range of a shared {@link PatchPoints}.
 */
final class PartContact {
    final MutableVec3 normal = new MutableVec3();

    /** The deepest point, on the level's surface. */
    final MutableVec3 point = new MutableVec3();

    /** The depth at that point, which is negative for a gap. */
    double depth;

    /** How far the body's part extends in front of that point, along the normal. */
    double bodyHeight;

    int firstPoint, endPoint, deepestPoint;

    /** For a contact on the edge of a triangle or a segment, its corners follow the points, up to this index. */
    int endCorner;

    /** Whether its points are the corners of a convex outline, in order. */
    boolean isOutline;

    /** The order in which the contacts were found, which settles every tie. */
    int serial;

    /** In a world, the id of the body that the level's part belongs to. */
    int worldBody;

    /** That body's place in the order of adding. Unlike its id, this does not depend on the world's past. */
    long worldBodyOrder;

    long levelPart, bodyPart;

    /** How far rounding in the narrow phase may have changed a depth. */
    double accuracy;

    /** The seam tolerance of the pair. */
    double tolerance;

    /** How far beside its true place clipping may have put one of its points. */
    double pointError;

    /** How much deeper than the ends of a side its nearly straight vertices may be. */
    double bulge;

    /** How far apart two of its points must be to count as two. */
    double resolution;

    /** How far rounding may have tilted the normal, in radians. */
    double normalError;

    /**
     * How far it may be tilted against a plane that it joins. A raised seam tolerance makes this more than its error.
     */
    double toleratedTilt;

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

    /** For the first contact of a plane, the greatest depth on that plane. */
    double planeDepth;

    /** Marks it as a contact that {@linkplain #onlyAddsPoints only adds points}. */
    void demote() {
        onlyAddsPoints = true;
        clearsPlane = false;
    }
}
