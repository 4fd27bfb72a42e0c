package io.github.sepaxis.internal.level;

import static java.lang.Math.max;
import static java.lang.Math.min;

import io.github.sepaxis.internal.base.IntList;
import io.github.sepaxis.internal.base.Pool;
import io.github.sepaxis.internal.composite.Part;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.internal.result.ContactResult;
import io.github.sepaxis.internal.result.HitResult;

/**
 * Judges a hit on one part by the joined surface. Away from a seam, the hit stands as it is.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
final class SeamHits<C> {
    /** How a hit stands. Of hits that tie, the one that comes first here wins. */
    enum Standing {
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

    /** The cosine, of 8 degrees, above which an exposed rise is gentle enough to count as part of a ledge. */
    private static final double GENTLE_COSINE = Tolerances.NEARLY_FLAT_COSINE;

    /** The sine of the angle to a face below which a path slides along it, rather than comes down on it. */
    private static final double SLIDING_SINE = 0.01;

    private final PartGeometry<C> geometry;
    private final Seams<C> seams;
    private final ContactResult pressed = new ContactResult();
    private final HitResult lifted = new HitResult();
    private final MutableVec3 point = new MutableVec3(), normal = new MutableVec3();
    private final MutableVec3 up = new MutableVec3(), lift = new MutableVec3();

    /** The indices, among the parts around the hit, of those that hold its point. The part that was hit is one. */
    private final IntList holders = new IntList();

    SeamHits(PartGeometry<C> geometry, Seams<C> seams) {
        this.geometry = geometry;
        this.seams = seams;
    }

    /** Returns how the hit stands, and replaces its normal if that is {@link Standing#REPAIRED}. */
    Standing judge(Part<C> part, CastPath<C> path, HitResult hit) {
        return judge(part, path, true, hit);
    }

    /**
     * Does the same for a hit that {@link Cracks} has found. It misses every part, but that does not make it a ledge.
     */
    Standing judgeInCrack(Part<C> part, CastPath<C> path, HitResult hit) {
        return judge(part, path, false, hit) == Standing.COVERED ? Standing.COVERED : Standing.IN_CRACK;
    }

    private Standing judge(Part<C> part, CastPath<C> path, boolean mayBeLedge, HitResult hit) {
        double gap = seams.gapTolerance(part, path.core);
        point.set(hit.pointX, hit.pointY, hit.pointZ);
        if (!hit.startedInside && !geometry.isNearRim(part.core, point, gap)) {
            if (!part.isSurface || !path.isRay) {
                takeNormalOfFace(part, path.core, hit);
            }
            return Standing.EXPOSED;
        }
        normal.set(hit.normalX, hit.normalY, hit.normalZ);
        point.addScaled(normal, geometry.top(part.core, normal) - point.dot(normal));
        Pool<Part<C>> around = seams.rememberAround(point, 2 * gap);
        if (!findHolders(around, part, gap)) {
            return Standing.EXPOSED;
        }
        boolean isTooDeepForLedge = pressesInBy(toleranceOf(around), part, path, hit);
        C mover = path.at(hit.fraction);
        int face = seams.faceAlong(part, normal);
        boolean isCovered = face == Seams.NO_FACE
                ? seams.isEdgeCovered(part, point, normal, mover)
                : seams.isFaceCoveredAt(part, point, normal, mover);
        // A ray hits whatever it touches, so only a tolerance that the user has raised lets it pass a ledge.
        boolean mayPass = !path.isRay || (isCovered && toleranceOf(around) > roundingOf(around));
        if (mayBeLedge && mayPass && !isTooDeepForLedge && isLedge(around, part, path, hit.fraction, isCovered)) {
            return Standing.LEDGE;
        }
        boolean keepsNormal = hit.startedInside || (path.isRay && part.isSurface);
        if (!isCovered) {
            if (face == Seams.NO_FACE && !keepsNormal) {
                removeTiltOfRounding(around, mover, hit);
            }
            return Standing.EXPOSED;
        }
        if (!keepsNormal && repairNormal(around, path, mover, true, hit)) {
            return Standing.REPAIRED;
        }
        // In a crease each face covers the other, although both are exposed right beside it.
        if (face != Seams.NO_FACE && seams.isFaceExposed(part, face, mover)) {
            return Standing.IN_CREASE;
        }
        return !keepsNormal && repairNormal(around, path, mover, false, hit) ? Standing.IN_CREASE : Standing.COVERED;
    }

    /** Near an edge, a cast can keep the normal that it approached along, although it has landed on a face. */
    private void takeNormalOfFace(Part<C> part, C mover, HitResult hit) {
        normal.set(hit.normalX, hit.normalY, hit.normalZ);
        if (seams.faceAlong(part, normal) != Seams.NO_FACE) {
            return;
        }
        for (int face = 0, count = geometry.faceCount(part.core); face < count; face++) {
            if (isFaceAtPoint(part, face, mover)
                    && up.dot(normal) > 0
                    && lift.set(up).addScaled(normal, -1).length() > PartContacts.EDGE_NORMAL_ERROR) {
                hit.setNormal(up.x, up.y, up.z);
            }
        }
    }

    /** Returns whether any other part holds the point. */
    private boolean findHolders(Pool<Part<C>> around, Part<C> part, double gap) {
        boolean hasNeighbour = false;
        holders.size = 0;
        for (int i = 0; i < around.size(); i++) {
            boolean isSame = around.get(i).isSameAs(part);
            if (isSame || seams.holds(around.get(i), point, gap)) {
                holders.add(i);
                hasNeighbour |= !isSame;
            }
        }
        return hasNeighbour;
    }

    private double toleranceOf(Pool<Part<C>> around) {
        double greatest = 0;
        for (int i = 0; i < holders.size; i++) {
            greatest = max(greatest, around.get(holders.get(i)).tolerance);
        }
        return greatest;
    }

    private double roundingOf(Pool<Part<C>> around) {
        double greatest = 0;
        for (int i = 0; i < holders.size; i++) {
            greatest = max(greatest, around.get(holders.get(i)).rounding);
        }
        return greatest;
    }

    /** Returns true if the path soon goes deeper into the part than any lift could undo. That spares many casts. */
    private boolean pressesInBy(double depth, Part<C> part, CastPath<C> path, HitResult hit) {
        double closingSpeed = -normal.dot(path.motion), needed = 2 * (depth + geometry.touching(part.core, path.core));
        return closingSpeed * (1 - hit.fraction) > 2 * needed
                && geometry.separate(part.core, path.at(hit.fraction + 2 * needed / closingSpeed), 0, pressed)
                && pressed.penetration > needed;
    }

    /** Returns whether lifting the path by the seam tolerance, off any face at the hit, takes it clear of the part. */
    private boolean isLedge(Pool<Part<C>> around, Part<C> part, CastPath<C> path, double fraction, boolean isCovered) {
        double tolerance = toleranceOf(around), speed = path.motion.length();
        for (int i = 0; i < holders.size; i++) {
            Part<C> holder = around.get(holders.get(i));
            for (int face = 0, count = geometry.faceCount(holder.core); face < count; face++) {
                if (isFaceAtPoint(holder, face, path.core) && (isCovered || up.dot(normal) > GENTLE_COSINE)) {
                    lift.set(up).scale(tolerance);
                    if (!path.hitsWhenShifted(part, lift, 0, 0, lifted)
                            && !isStoppedByHolder(
                                    around, path, fraction * speed + delayOfLift(path, tolerance), speed)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /** Returns how much farther a path goes before it comes down, if it is lifted along {@link #up}. */
    private double delayOfLift(CastPath<C> path, double height) {
        double closingSpeed = -up.dot(path.motion), speed = path.motion.length();
        return closingSpeed > SLIDING_SINE * speed ? height * speed / closingSpeed : height;
    }

    /** A path that comes down on a seam can be shifted off either part, but only on to the other. */
    private boolean isStoppedByHolder(Pool<Part<C>> around, CastPath<C> path, double distance, double speed) {
        for (int i = 0; i < holders.size; i++) {
            Part<C> holder = around.get(holders.get(i));
            if (path.hitsWhenShifted(holder, lift, 0, 0, lifted)
                    && lifted.fraction * speed <= distance + geometry.touching(holder.core, path.core)) {
                return true;
            }
        }
        return false;
    }

    /** A hit on an edge may be tilted too little for a neighbour to cover it. It gets the widest face's normal. */
    private void removeTiltOfRounding(Pool<Part<C>> around, C mover, HitResult hit) {
        double widest = 0, rounding = roundingOf(around);
        for (int i = 0; i < holders.size; i++) {
            Part<C> holder = around.get(holders.get(i));
            for (int face = 0, count = geometry.faceCount(holder.core); face < count; face++) {
                double width = geometry.faceWidth(holder.core, face);
                if (width > widest && isFaceAtPoint(holder, face, mover)) {
                    double tilt = lift.set(up).addScaled(normal, -1).length();
                    if (tilt <= PartContacts.EDGE_NORMAL_ERROR
                            && tilt * width <= 2 * (rounding + geometry.touching(holder.core, mover))) {
                        widest = width;
                        hit.setNormal(up.x, up.y, up.z);
                    }
                }
            }
        }
    }

    /**
     * Looks for a face at the hit that the mover is pressing on, and has not sunk into.
     *
     * @param atPoint whether the face must be exposed at the hit itself, or only somewhere in front of the mover
     */
    private boolean repairNormal(Pool<Part<C>> around, CastPath<C> path, C mover, boolean atPoint, HitResult hit) {
        double leastOverlap = Double.POSITIVE_INFINITY, tolerance = toleranceOf(around);
        boolean isRepaired = false;
        for (int i = 0; i < holders.size; i++) {
            Part<C> holder = around.get(holders.get(i));
            for (int face = 0, count = geometry.faceCount(holder.core); face < count; face++) {
                if (isFaceAtPoint(holder, face, mover) && up.dot(path.motion) < 0) {
                    double overlap = point.dot(up) - geometry.bottom(mover, up);
                    if (overlap < min(leastOverlap, max(tolerance, seams.gapTolerance(holder, mover)))
                            && (atPoint
                                    ? !seams.isFaceCoveredAt(holder, point, up, mover)
                                    : seams.isFaceExposed(holder, face, mover))) {
                        leastOverlap = overlap;
                        hit.setNormal(up.x, up.y, up.z);
                        isRepaired = true;
                    }
                }
            }
        }
        return isRepaired;
    }

    /** Sets {@link #up} to a face's normal, and returns whether the face's plane passes through the hit. */
    private boolean isFaceAtPoint(Part<C> holder, int face, C mover) {
        geometry.faceNormal(holder.core, face, up);
        return seams.isUsable(holder, face)
                && geometry.top(holder.core, up) - point.dot(up) <= seams.gapTolerance(holder, mover);
    }
}
