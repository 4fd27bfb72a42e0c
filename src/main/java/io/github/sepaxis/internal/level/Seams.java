package io.github.sepaxis.internal.level;

import static java.lang.Math.max;

import io.github.sepaxis.internal.base.Pool;
import io.github.sepaxis.internal.cast.CastTolerances;
import io.github.sepaxis.internal.composite.Part;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.geometry.PatchPoints;
import io.github.sepaxis.internal.geometry.Tolerances;

/**
 * Tells the real surface of a shape from the faces and edges that exist only because it was cut into parts.
 *
 * <p>There is one rule, and it needs no shared vertices, so it works across T-junctions and between separate bodies. A
 * point of a part is <i>covered</i> along a normal if a neighbouring part holds that point and reaches farther along
 * the normal. The surface then goes on in that direction, so it cannot push that way there. A contact that does is a
 * <i>ghost</i>.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
final class Seams<C> {
    static final int NO_FACE = -1;

    /** How far beside its feature, as a fraction of the size, the narrow phase may put a contact point. */
    static final double POINT_ERROR = 4 * Tolerances.POINT_SLACK;

    /** The squared difference up to which a unit normal is a face's own. */
    private static final double SAME_NORMAL = Tolerances.PARALLEL_SINE * Tolerances.PARALLEL_SINE;

    /**
     * A face that is narrower than this many times its rounding has a normal that is mostly rounding, and is no face.
     */
    private static final double MIN_FACE_WIDTH = 4;

    /** A neighbour's face counts as the floor beside a ledge if it is within 26 degrees of the contact's normal. */
    private static final double LEDGE_COSINE = 0.9;

    final Neighbours<C> neighbours;

    private final PartGeometry<C> geometry;
    private final FaceSamples<C> samples;
    private final MutableVec3 faceNormal = new MutableVec3(), sample = new MutableVec3();

    Seams(PartGeometry<C> geometry) {
        this.geometry = geometry;
        neighbours = new Neighbours<>(geometry);
        samples = new FaceSamples<>(geometry);
    }

    /** Returns more than any tolerance here adds to a part's own, for shapes of this size this far from the origin. */
    static double maxSlack(double size, double distanceFromOrigin) {
        return 2 * POINT_ERROR * size + 4 * CastTolerances.touching(size, distanceFromOrigin);
    }

    /** Starts on another shape. */
    void setSource(PartSource<C> source) {
        neighbours.setSource(source);
    }

    boolean exist() {
        return neighbours.source().hasSeams();
    }

    /** Returns how near a point on a part, where it meets another core, a flush neighbour is sure to come. */
    double gapTolerance(Part<C> part, C other) {
        return part.tolerance
                + geometry.touching(part.core, other)
                + POINT_ERROR * max(geometry.size(part.core), geometry.size(other));
    }

    /** Returns whether a neighbour comes within a distance of a point, or within its own seam tolerance if larger. */
    boolean holds(Part<C> neighbour, MutableVec3 point, double distance) {
        return geometry.isNear(neighbour.core, point, max(distance, neighbour.tolerance));
    }

    /** Returns the face whose normal this is, or {@link #NO_FACE}. */
    int faceAlong(Part<C> part, MutableVec3 normal) {
        for (int face = 0, count = geometry.faceCount(part.core); face < count; face++) {
            geometry.faceNormal(part.core, face, faceNormal);
            if (faceNormal.addScaled(normal, -1).dot(faceNormal) <= SAME_NORMAL && isUsable(part, face)) {
                return face;
            }
        }
        return NO_FACE;
    }

    /** Returns false for a sliver's faces, for the back of a one-sided part, and for the underside of the ground. */
    boolean isUsable(Part<C> part, int face) {
        return !((part.isOneSided || part.isGround) && face == 1)
                && geometry.faceWidth(part.core, face) >= MIN_FACE_WIDTH * part.rounding;
    }

    /** Returns whether a normal would push a shape out through the underside of the ground. */
    boolean pushesUnderground(Part<C> part, MutableVec3 normal) {
        if (!part.isGround) {
            return false;
        }
        geometry.faceNormal(part.core, 1, faceNormal);
        return faceNormal.dot(normal) > (part.isSurface ? 0 : Tolerances.NEARLY_FLAT_COSINE);
    }

    /**
     * Returns whether a contact on an edge or a vertex is a ghost. However little a neighbour rises along the normal,
     * it shows that the normal is tilted. So here only rounding is allowed for, and not a raised seam tolerance.
     */
    boolean isEdgeCovered(Part<C> part, MutableVec3 point, MutableVec3 normal, C other) {
        return isCovered(part, point, normal, other, false);
    }

    /** Returns whether a face is covered at one point, by more than a ledge. */
    boolean isFaceCoveredAt(Part<C> part, MutableVec3 point, MutableVec3 normal, C other) {
        return isCovered(part, point, normal, other, true);
    }

    /**
     * Returns whether a face is uncovered anywhere in front of another core. Judging it by the contact point alone
     * would make a low step vanish, when a body that has sunk into the floor meets it below floor level.
     */
    boolean isFaceExposed(Part<C> part, int face, C other) {
        geometry.faceNormal(part.core, face, faceNormal);
        PatchPoints points = samples.find(part.core, face, faceNormal, other);
        for (int i = points.size() - 1; i >= 0; i--) {
            if (!isCovered(part, points.position(i, sample), faceNormal, other, true)) {
                return true;
            }
        }
        return false;
    }

    /**
     * Returns whether a point is on a part's face, and uncovered. Neighbours can cover all of the few points that
     * {@link #isFaceExposed} tries, and still leave the place of a contact bare.
     */
    boolean isFaceExposedAt(Part<C> part, MutableVec3 point, MutableVec3 normal, C other) {
        return !isCovered(part, point, normal, other, true)
                && geometry.isNear(part.core, point, geometry.touching(part.core, other));
    }

    private boolean isCovered(Part<C> part, MutableVec3 point, MutableVec3 normal, C other, boolean ignoresLedges) {
        double distance = gapTolerance(part, other), top = geometry.top(part.core, normal);
        Pool<Part<C>> around = neighbours.partsAround(point, distance);
        for (int i = 0; i < around.size(); i++) {
            Part<C> neighbour = around.get(i);
            double rise = geometry.top(neighbour.core, normal) - top;
            if (!ignoresLedges && max(part.tolerance, neighbour.tolerance) > max(part.rounding, neighbour.rounding)) {
                rise += ledgeAbove(neighbour, point, normal, distance);
            }
            double allowed =
                    ignoresLedges ? max(part.tolerance, neighbour.tolerance) : max(part.rounding, neighbour.rounding);
            if (rise > allowed
                    && rise > allowed + geometry.touching(part.core, neighbour.core)
                    && holds(neighbour, point, distance)) {
                return true;
            }
        }
        return false;
    }

    /** Returns how far a point is above a neighbour's face that counts as level with it, or 0 if there is none. */
    private double ledgeAbove(Part<C> neighbour, MutableVec3 point, MutableVec3 normal, double tolerance) {
        for (int face = 0, count = geometry.faceCount(neighbour.core); face < count; face++) {
            geometry.faceNormal(neighbour.core, face, faceNormal);
            double cosine = faceNormal.dot(normal);
            if (cosine > LEDGE_COSINE && isUsable(neighbour, face)) {
                double height = point.dot(faceNormal) - geometry.top(neighbour.core, faceNormal);
                return height > 0 && height <= max(tolerance, neighbour.tolerance) ? height * cosine : 0;
            }
        }
        return 0;
    }
}
