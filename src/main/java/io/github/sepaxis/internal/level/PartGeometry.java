package io.github.sepaxis.internal.level;

import io.github.sepaxis.internal.composite.Part;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.geometry.PatchPoints;
import io.github.sepaxis.internal.result.ClosestPointsResult;
import io.github.sepaxis.internal.result.ContactResult;
import io.github.sepaxis.internal.result.HitResult;
import io.github.sepaxis.internal.tree.BoundsKind;
import io.github.sepaxis.internal.tree.MutableBounds;

/**
 * Everything that queries on levels need to know about convex cores. All that differs between 2D and 3D is behind this
 * interface. In 2D every z is 0, and a face is an edge. An instance owns scratch memory, and serves one thread.
 *
 * <p>Positions and directions are in the world, and a core's radius always counts.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
public interface PartGeometry<C> {
    /** Returns 2 or 3. */
    int dimensions();

    /** Returns a core that the caller may overwrite. */
    C newCore();

    /** Makes {@code out} a sphere or a circle. */
    void setBall(MutableVec3 center, double radius, C out);

    /** Makes {@code out} the box or the rectangle that fills some bounds. */
    void setBox(MutableBounds bounds, C out);

    /** Makes {@code out} a line segment along a unit direction. */
    void setSegment(MutableVec3 center, MutableVec3 direction, double halfLength, C out);

    /** Makes {@code out} a moved copy of a core, with more radius around it. */
    void copy(C source, MutableVec3 shift, double addedRadius, C out);

    /** Returns the length that tolerances are relative to. */
    double size(C core);

    /** Returns whether a 3D core is a convex shape no thicker than this, which others can meet edge on. */
    boolean isFlat(C core, double thickness);

    /** Returns how far the surface lies around the core's points. */
    double radius(C core);

    /** Returns the gap or overlap up to which two cores count as touching. */
    double touching(C a, C b);

    /** Returns how far the rounding of a convex shape's input may have moved its surface. */
    double inputRounding(C core);

    /** Returns how far a nearly straight vertex may stand out of a side on which the core rests as if it were flat. */
    double bulge(C core);

    /** Returns 0 for cores with equal numbers, and otherwise a number that changes its sign when they are swapped. */
    double compare(C a, C b);

    void bounds(C core, MutableBounds out);

    /** Returns what the core's bounds say about it. */
    default BoundsKind boundsKind(C core) {
        return BoundsKind.LOOSE;
    }

    /** Writes the core's position and rotation as the centre and the axes of a {@link Frame}. */
    void pose(C core, double[] frame);

    /** Returns the greatest height of the core along a unit direction. */
    double top(C core, MutableVec3 direction);

    /** Returns the least height of the core along a unit direction. */
    double bottom(C core, MutableVec3 direction);

    /** Writes one of the points at which the core is lowest along a unit direction. */
    void lowestPoint(C core, MutableVec3 direction, MutableVec3 out);

    /** Returns whether the core is a point, a line or a sheet, or no thicker than the given thickness. */
    boolean isThin(C core, double thickness);

    /**
     * Returns whether a point of the core's surface is within a distance of where a face ends. A wrong yes only costs
     * time. A round core has no such places.
     */
    boolean isNearEdge(C core, MutableVec3 point, double distance);

    /**
     * Returns the number of flat faces. Those of a triangle or of a chain's segment are its front and then its back.
     */
    int faceCount(C core);

    /** Writes a face's outward unit normal. */
    void faceNormal(C core, int face, MutableVec3 out);

    /** Returns about how wide a face is where it is narrowest. */
    double faceWidth(C core, int face);

    int cornerCount(C core, int face);

    /** Writes a corner of a face. The corners are in order around it. */
    void corner(C core, int face, int corner, MutableVec3 out);

    boolean intersects(C a, C b);

    /** Returns whether a point is within a distance of the core. */
    boolean isNear(C core, MutableVec3 point, double distance);

    /**
     * Returns whether the cores are within the margin, and if so fills {@code out}. Its normal points from A to B, its
     * penetration is negative for a gap, and its point is one of the deepest, somewhere between the two surfaces.
     */
    boolean separate(C a, C b, double margin, ContactResult out);

    /** Returns whether the cores are apart, and if so fills {@code out}. */
    boolean closestPoints(C a, C b, ClosestPointsResult out);

    /** Casts a ray. On a part of a surface, the hit's normal is that of the face which looks at the ray. */
    boolean raycast(MutableVec3 from, MutableVec3 motion, Part<C> part, HitResult out);

    /**
     * Sweeps one core against a still one. The hit's normal points out of the still one.
     *
     * @param motionError the closing speed up to which touching shapes are only sliding
     * @param maxFraction the time after which a hit is of no interest, and may or may not be reported
     */
    boolean sweep(C mover, MutableVec3 motion, C still, double motionError, double maxFraction, HitResult out);

    /**
     * Adds the corners of the body's lowest face, edge or vertex, clipped to a face of the part, however far above that
     * face they are. The points lie on the face. It adds none if the body's feature lies beside the face.
     */
    void clipToFace(C part, int face, C body, PatchPoints out);

    /**
     * Does the same along the normal of a contact that is on an edge or a corner of the part, if there is a quick way.
     * Returns whether there was.
     */
    default boolean clipAlong(C part, MutableVec3 normal, C body, PatchPoints out) {
        return false;
    }

    /** Adds the points of the pair's manifold, moved on to the part's surface. */
    void addManifold(C part, C body, double margin, PatchPoints out);

    /** Writes a core as it is at the motion's present time. */
    void move(C source, SteadyMotion motion, C out);

    int vertexCount(C core);

    /** Writes the offset from a point to a vertex of the core, without its radius. */
    void vertex(C core, int vertex, MutableVec3 from, MutableVec3 out);
}
