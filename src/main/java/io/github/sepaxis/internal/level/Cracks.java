package io.github.sepaxis.internal.level;

import static java.lang.Math.max;
import static java.lang.Math.min;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.base.Pool;
import io.github.sepaxis.internal.composite.Part;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.result.ClosestPointsResult;
import io.github.sepaxis.internal.result.HitResult;
import io.github.sepaxis.internal.solid.PlaneView;

/**
 * Stops a ray or a thin shape from slipping between flush parts, where it misses or only grazes each of them.
 *
 * <p>A path that passes close to a part is grown until it fits into no crack, and cast again, shifted sideways in
 * several directions. Beside a real rim, the shifts away from the rim are free. In a crack, none is.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
final class Cracks<C> {
    /** How far along the path, in crack widths, a hit in a crack may be from a hit on a part, and yield to it. */
    static final double UNCERTAINTY = 4;

    /** The radius, in crack widths, by which a shifted path is grown. */
    private static final double GROWTH = 0.55;

    /**
     * The length of a shift, in crack widths. In the square corner of a hole, the best of eight directions leaves both
     * sides by 0.38 of a shift, which must be more than {@link #GROWTH}.
     */
    private static final double SHIFT = 2;

    /**
     * How far along the path, in crack widths, a shift must be free. It covers paths at two degrees or more to a face.
     */
    private static final double LOOK_AHEAD = 100;

    private static final double COSINE_OF_45_DEGREES = 0.7071067811865476;

    private final PartGeometry<C> geometry;
    private final Seams<C> seams;
    private final PlaneView view = new PlaneView();
    private final HitResult shiftedHit = new HitResult();
    private final MutableVec3 point = new MutableVec3(), normal = new MutableVec3(), scratch = new MutableVec3();
    private final ClosestPointsResult closest = new ClosestPointsResult();
    private final C ball;

    Cracks(PartGeometry<C> geometry) {
        this.geometry = geometry;
        seams = new Seams<>(geometry);
        ball = geometry.newCore();
    }

    /** Returns whether a path that has missed a part is thin enough to have slipped past it through a crack. */
    static <C> boolean canSlipPast(Part<C> part, CastPath<C> path, PartGeometry<C> geometry) {
        double touching = geometry.touching(part.core, path.core);
        // A ray hits what it grazes, so for it a crack must be wider than a touch.
        return path.isRay ? part.tolerance > touching : geometry.isThin(path.core, part.tolerance + 2 * touching);
    }

    /** Returns how near a path in a crack must come to a part at the crack's side. */
    static <C> double widthBeside(Part<C> part, CastPath<C> path, PartGeometry<C> geometry) {
        return part.tolerance + 2 * geometry.touching(part.core, path.core);
    }

    /** Returns whether the path enters a crack beside a part that it has missed. If so, it fills {@code out}. */
    boolean findHit(PartSource<C> source, Part<C> missed, CastPath<C> path, HitResult out) {
        double width = widthBeside(missed, path, geometry), speed = path.motion.length();
        double lookAhead = LOOK_AHEAD * width / speed;
        if (!Arguments.isInRange(lookAhead) || !path.hitsWhenGrown(missed, width, out)) {
            return false;
        }
        seams.setSource(source);
        point.set(out.pointX, out.pointY, out.pointZ);
        normal.set(out.normalX, out.normalY, out.normalZ);
        Pool<Part<C>> around = seams.neighbours.rememberSealing(missed, point, LOOK_AHEAD * width);
        double widest = widestCrackToNeighbour(around, missed, path);
        if (widest == 0 || !findSurface(around, missed, path)) {
            return false;
        }
        double closingSpeed = -normal.dot(path.motion);

        // The grown path arrived up to one width before the path itself crosses the face's plane. A path that was
        // through that plane before then gets the latest time, so that any true hit here wins.
        double top = geometry.top(missed.core, normal), slack = width / closingSpeed;
        double crossing = (geometry.bottom(path.core, normal) - top) / closingSpeed;
        boolean crossesHere =
                crossing >= out.fraction - (out.startedInside ? slack : 0) && crossing <= out.fraction + slack;
        double fraction = crossesHere ? max(0, crossing) : out.fraction + slack;
        if ((fraction - 1) * closingSpeed > geometry.touching(missed.core, path.core)
                || hasRoom(around, path, widest, fraction, lookAhead)) {
            return false;
        }
        out.setTime(min(1, fraction), false);
        out.setNormal(normal.x, normal.y, normal.z);
        geometry.setBall(point.addScaled(normal, top - point.dot(normal)), 0, ball);
        if (geometry.closestPoints(path.at(out.fraction), ball, closest)) {
            // The hit is on the path, in the middle of the crack.
            point.set(closest.pointAX, closest.pointAY, closest.pointAZ);
        }
        out.setPoint(point.x, point.y, point.z);
        return true;
    }

    /** Returns whether the surface at the crack's mouth is this part's, and if so sets {@link #normal}. */
    private boolean findSurface(Pool<Part<C>> around, Part<C> part, CastPath<C> path) {
        if (geometry.faceCount(part.core) == 0) {
            return -normal.dot(path.motion) * LOOK_AHEAD > path.motion.length();
        }
        if (findFace(part, path, true)) {
            return true;
        }
        for (int i = 0; i < around.size(); i++) {
            Part<C> other = around.get(i);
            if (seams.holds(other, point, seams.gapTolerance(part, path.core)) && findFace(other, path, true)) {
                // That part gets its own turn.
                return false;
            }
        }
        // In a crease, each face covers the other.
        return findFace(part, path, false);
    }

    /** Looks for the face at {@link #point} that the path meets most squarely. */
    private boolean findFace(Part<C> part, CastPath<C> path, boolean mustBeExposed) {
        double slowest = path.motion.length() / LOOK_AHEAD, fastest = slowest;
        for (int face = 0, count = geometry.faceCount(part.core); face < count; face++) {
            geometry.faceNormal(part.core, face, scratch);
            double closingSpeed = -scratch.dot(path.motion);
            if (closingSpeed > fastest
                    && seams.isUsable(part, face)
                    && geometry.top(part.core, scratch) - point.dot(scratch) <= seams.gapTolerance(part, path.core)
                    && !(mustBeExposed && seams.isFaceCoveredAt(part, point, scratch, path.core))) {
                fastest = closingSpeed;
                normal.set(scratch);
            }
        }
        return fastest > slowest;
    }

    /** Returns the widest crack that there may be at {@link #point}, or 0 if the part has no flush neighbour there. */
    private double widestCrackToNeighbour(Pool<Part<C>> around, Part<C> part, CastPath<C> path) {
        // The grown path meets the part a few touching tolerances short of the crack. Far from the origin, those are
        // more than the gap tolerance.
        double distance = seams.gapTolerance(part, path.core) + UNCERTAINTY * geometry.touching(part.core, path.core);
        double widest = 0;
        for (int i = 0; i < around.size(); i++) {
            Part<C> other = around.get(i);
            if (!other.isSameAs(part) && seams.holds(other, point, distance)) {
                widest = max(widest, max(widthBeside(part, path, geometry), widthBeside(other, path, geometry)));
            }
        }
        return widest;
    }

    private boolean hasRoom(Pool<Part<C>> around, CastPath<C> path, double width, double fraction, double lookAhead) {
        view.lookAlong(scratch.set(path.motion).scale(1 / path.motion.length()), 1);
        boolean isPlanar = geometry.dimensions() == 2;
        double u = 0, v = 1;
        for (int i = 0; i < (isPlanar ? 2 : 8); i++) {
            scratch.set(view.axisU).scale(u).addScaled(view.axisV, v).scale(SHIFT * width);
            if (isFree(around, path, scratch, GROWTH * width, fraction, lookAhead)) {
                return true;
            }
            double turnedU = isPlanar ? -u : COSINE_OF_45_DEGREES * (u - v);
            v = isPlanar ? -v : COSINE_OF_45_DEGREES * (u + v);
            u = turnedU;
        }
        return false;
    }

    private boolean isFree(
            Pool<Part<C>> around,
            CastPath<C> path,
            MutableVec3 shift,
            double growth,
            double fraction,
            double lookAhead) {
        for (int i = 0; i < around.size(); i++) {
            if (path.hitsWhenShifted(around.get(i), shift, growth, lookAhead, shiftedHit)
                    && !shiftedHit.startedInside
                    && shiftedHit.fraction <= fraction + lookAhead) {
                return false;
            }
        }
        return true;
    }
}
