package io.github.sepaxis.internal.level;

import static java.lang.Math.abs;
import static java.lang.Math.max;
import static java.lang.Math.min;

import io.github.sepaxis.internal.composite.Part;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.result.HitResult;
import org.jspecify.annotations.Nullable;

/**
 * Judges a hit on one part by the joined surface, and gives it that surface's normal. Away from a seam, the hit stands
 * as it is.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
final class SeamHits<C> {
    /**
     * A face opposes a path only above this sine. With less, sliding along its normal would leave the path as it is.
     */
    private static final double OPPOSING_SINE = 1e-12;

    /** How many seam tolerances from a crease a face is looked at. With few, the crease's other side still holds it. */
    private static final double BESIDE = 16;

    private final PartGeometry<C> geometry;
    private final Seams<C> seams;
    private final Holders<C> holders;
    private final Ledges<C> ledges;
    private final C grown;
    private final MutableVec3 normal = new MutableVec3(), up = new MutableVec3(), difference = new MutableVec3();

    /** The neighbour whose face has given the last hit its normal, or null if the hit has kept its own. */
    private @Nullable Part<C> lender;

    SeamHits(PartGeometry<C> geometry, Seams<C> seams) {
        this.geometry = geometry;
        this.seams = seams;
        grown = geometry.newCore();
        holders = new Holders<>(geometry, seams);
        ledges = new Ledges<>(geometry, seams, holders);
    }

    /** Returns the kind of the hit, and may replace its normal. */
    HitKind judge(Part<C> part, CastPath<C> path, HitResult hit) {
        return judge(part, path, true, hit);
    }

    /**
     * Does the same for a hit that {@link Cracks} has found. It misses every part, but that does not make it a ledge.
     */
    HitKind judgeInCrack(Part<C> part, CastPath<C> path, HitResult hit) {
        return judge(part, path, false, hit) == HitKind.COVERED ? HitKind.COVERED : HitKind.IN_CRACK;
    }

    /**
     * Returns the part that the last hit should name, given the one that it was found on. That one may be buried, as in
     * an inside corner. The result is valid until the next hit.
     */
    Part<C> exposedPart(Part<C> part) {
        return lender == null ? part : lender;
    }

    /**
     * Replaces a covered normal, as {@link #judge(Part, CastPath, HitResult)} does, for a hit that is known to count.
     * The path must start at the hit.
     */
    void uncoverNormal(Part<C> part, CastPath<C> path, HitResult hit) {
        lender = null;
        holders.point.set(hit.pointX, hit.pointY, hit.pointZ);
        normal.set(hit.normalX, hit.normalY, hit.normalZ);
        if (holders.find(part, seams.gapTolerance(part, path.core))
                && isCovered(part, seams.faceAlong(part, normal), path.core)
                && !repairNormal(path, path.core, true, hit)) {
            repairNormal(path, path.core, false, hit);
        }
    }

    private HitKind judge(Part<C> part, CastPath<C> path, boolean mayBeLedge, HitResult hit) {
        lender = null;
        double gap = seams.gapTolerance(part, path.core);
        boolean keepsNormal = hit.startedInside || (path.isRay && part.isSurface);
        MutableVec3 point = holders.point.set(hit.pointX, hit.pointY, hit.pointZ);
        normal.set(hit.normalX, hit.normalY, hit.normalZ);
        boolean startsOnSolid = path.isRay && hit.fraction == 0 && !keepsNormal;
        if (!hit.startedInside && !startsOnSolid && !geometry.isNearEdge(part.core, point, gap)) {
            if (!keepsNormal) {
                takeNormalOfFace(part, path.core, hit);
            }
            return HitKind.EXPOSED;
        }
        point.addScaled(normal, geometry.top(part.core, normal) - point.dot(normal));
        // From very far away, rounding is wider than the parts, and all of them would hold the point.
        if (geometry.touching(part.core, path.core) > geometry.size(part.core) || !holders.find(part, gap)) {
            return HitKind.EXPOSED;
        }

        int face = seams.faceAlong(part, normal);
        boolean isCovered = isCovered(part, face, path.at(hit.fraction));
        // A ray hits whatever it touches, so only a tolerance that the user has raised lets it pass a ledge.
        boolean mayPass = !path.isRay || (isCovered && holders.tolerance > holders.rounding);
        if (mayBeLedge && mayPass && ledges.isLedge(part, path, hit.fraction, normal, isCovered)) {
            return HitKind.LEDGE;
        }

        C mover = path.at(hit.fraction);
        if (isCovered && !path.isRay && !hit.startedInside && slidesInPlaneOf(part, mover)) {
            return HitKind.LEDGE;
        }
        if (!isCovered) {
            if (face == Seams.NO_FACE && !keepsNormal) {
                removeTiltOfRounding(mover, hit);
            }
            return HitKind.EXPOSED;
        }
        if (startsOnSolid && !isAnyFaceExposed(mover, gap)) {
            // It starts on a face between two parts, and so within the joined solid.
            hit.setTime(0, true);
            return HitKind.COVERED;
        }
        if (!keepsNormal && repairNormal(path, mover, true, hit)) {
            return HitKind.REPAIRED;
        }
        // In a crease each face covers the other, although both are exposed right beside it.
        if (face != Seams.NO_FACE && isExposedBeside(part, face, mover, gap)) {
            return HitKind.IN_CREASE;
        }
        return !keepsNormal && repairNormal(path, mover, false, hit) ? HitKind.IN_CREASE : HitKind.COVERED;
    }

    private boolean isCovered(Part<C> part, int face, C mover) {
        return face == Seams.NO_FACE
                ? seams.isEdgeCovered(part, holders.point, normal, mover)
                : seams.isFaceCoveredAt(part, holders.point, normal, mover);
    }

    /** Flat shapes in one plane meet edge on. At a seam, the mover is on the surface already, and slides on. */
    private boolean slidesInPlaneOf(Part<C> part, C mover) {
        double touching = geometry.touching(part.core, mover);
        int count = geometry.isFlat(part.core, touching) ? geometry.faceCount(part.core) : 0;
        for (int face = 0; face < count; face++) {
            geometry.faceNormal(part.core, face, up);
            double above = geometry.top(mover, up) - geometry.bottom(part.core, up);
            double below = geometry.top(part.core, up) - geometry.bottom(mover, up);
            if (max(above, below) <= touching) {
                return abs(up.dot(normal)) < Ledges.SLIDING_SINE;
            }
        }
        return false;
    }

    /** A ray covers no area of the face, so the mover is grown until it reaches past whatever meets the face there. */
    private boolean isExposedBeside(Part<C> part, int face, C mover, double gap) {
        geometry.copy(mover, difference.set(0, 0, 0), BESIDE * max(gap, holders.tolerance), grown);
        return seams.isFaceExposed(part, face, grown);
    }

    private boolean isAnyFaceExposed(C mover, double gap) {
        for (int i = 0; i < holders.size(); i++) {
            Part<C> holder = holders.get(i);
            if (geometry.faceCount(holder.core) == 0) {
                // A round part leaves a groove beside whatever it touches.
                return true;
            }
            for (int face = 0, count = geometry.faceCount(holder.core); face < count; face++) {
                if (holders.isFaceAtPoint(holder, face, mover, up) && isExposedBeside(holder, face, mover, gap)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Near an edge, a cast can keep the normal that it approached along, although it has landed on a face. */
    private void takeNormalOfFace(Part<C> part, C mover, HitResult hit) {
        if (seams.faceAlong(part, normal) != Seams.NO_FACE) {
            return;
        }
        for (int face = 0, count = geometry.faceCount(part.core); face < count; face++) {
            if (holders.isFaceAtPoint(part, face, mover, up)
                    && up.dot(normal) > 0
                    && tilt() > PartContacts.EDGE_NORMAL_ERROR) {
                hit.setNormal(up.x, up.y, up.z);
            }
        }
    }

    /** A hit on an edge may be tilted too little for a neighbour to cover it. It gets the widest face's normal. */
    private void removeTiltOfRounding(C mover, HitResult hit) {
        double widest = 0;
        for (int i = 0; i < holders.size(); i++) {
            Part<C> holder = holders.get(i);
            for (int face = 0, count = geometry.faceCount(holder.core); face < count; face++) {
                double width = geometry.faceWidth(holder.core, face);
                if (width > widest
                        && holders.isFaceAtPoint(holder, face, mover, up)
                        && tilt() <= PartContacts.EDGE_NORMAL_ERROR
                        && tilt() * width <= 2 * (holders.rounding + geometry.touching(holder.core, mover))) {
                    widest = width;
                    hit.setNormal(up.x, up.y, up.z);
                }
            }
        }
    }

    /**
     * Looks for a face at the hit that the mover is pressing on, and has not sunk into.
     *
     * @param atPoint whether the face must be exposed at the hit itself. Otherwise it is a side of a crease, and does
     *     not count if the mover only slides along it: then the other side has stopped it.
     */
    private boolean repairNormal(CastPath<C> path, C mover, boolean atPoint, HitResult hit) {
        double leastOverlap = Double.POSITIVE_INFINITY;
        double leastSpeed = (atPoint ? OPPOSING_SINE : Ledges.SLIDING_SINE) * path.motion.length();
        for (int i = 0; i < holders.size(); i++) {
            Part<C> holder = holders.get(i);
            for (int face = 0, count = geometry.faceCount(holder.core); face < count; face++) {
                if (holders.isFaceAtPoint(holder, face, mover, up) && -up.dot(path.motion) > leastSpeed) {
                    double overlap = holders.point.dot(up) - geometry.bottom(mover, up);
                    if (overlap < min(leastOverlap, max(holders.tolerance, seams.gapTolerance(holder, mover)))
                            && (atPoint
                                    ? !seams.isFaceCoveredAt(holder, holders.point, up, mover)
                                    : seams.isFaceExposed(holder, face, mover))) {
                        leastOverlap = overlap;
                        lender = holder;
                        hit.setNormal(up.x, up.y, up.z);
                    }
                }
            }
        }
        return leastOverlap < Double.POSITIVE_INFINITY;
    }

    /** Returns about the angle, in radians, between the face's normal and the hit's. */
    private double tilt() {
        return difference.set(up).addScaled(normal, -1).length();
    }
}
