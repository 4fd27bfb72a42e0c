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
import org.jspecify.annotations.Nullable;

/**
 * Stops a ray or a thin shape from slipping between flush parts, where it misses or only grazes each of them.
 *
 * <p>A path that passes close to a part is cast again, shifted sideways in several directions by a little more than the
 * seam tolerance. Beside a real rim, the shifts away from the rim are free. In a crack, only those along the crack are.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
final class Cracks<C> {
    /**
     * The length of a shift, in gaps. Of eight directions, two that are next to each other span at least 0.71 of a
     * shift across any line, so with 1.5 they cannot both fit into a crack.
     */
    private static final double SHIFT = 1.5;

    /** How far along the path, in gaps, the crack is looked for. This covers paths that meet it at a degree or more. */
    private static final double REACH = 100;

    /**
     * The first direction, 0.3 radians from the view's axis, so that none runs along the walls of an ordinary level.
     */
    private static final double FIRST_COSINE = 0.955336489125606, FIRST_SINE = 0.29552020666133955;

    private static final double COSINE_OF_45_DEGREES = 0.7071067811865476;

    private final PartGeometry<C> geometry;
    private final Seams<C> seams;
    private final PlaneView view = new PlaneView();
    private final HitResult hit = new HitResult(), nearest = new HitResult();
    private final ClosestPointsResult closest = new ClosestPointsResult();
    private final MutableVec3 point = new MutableVec3(), normal = new MutableVec3(), shift = new MutableVec3();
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

    /**
     * Returns the part that stops the path, if it enters a crack beside a part that it has missed, and then fills
     * {@code out}. The returned part is valid until the next call.
     */
    @Nullable
    Part<C> findHit(PartSource<C> source, Part<C> missed, CastPath<C> path, HitResult out) {
        double gap = widthBeside(missed, path, geometry);
        double speed = path.motion.length();
        if (!Arguments.isInRange(REACH * gap / speed) || !path.hitsWhenGrown(missed, gap, hit)) {
            return null;
        }
        seams.of(source);
        Pool<Part<C>> around =
                seams.rememberSealing(missed, point.set(hit.pointX, hit.pointY, hit.pointZ), REACH * gap);
        view.lookAlong(normal.set(path.motion).scale(1 / speed), 1);
        boolean isPlanar = geometry.dimensions() == 2;
        int directions = isPlanar ? 2 : 8, free = 0;
        double u = isPlanar ? 0 : FIRST_COSINE, v = isPlanar ? 1 : FIRST_SINE, fastest = 0;
        Part<C> stopper = null;
        for (int i = 0; i < directions; i++) {
            shift.set(view.axisU).scale(u).addScaled(view.axisV, v).scale(SHIFT * gap);
            Part<C> part = castShifted(around, path, REACH * gap / speed);
            if (part == null) {
                free |= 1 << i;
            } else if (closingSpeed(path) > fastest && shiftBack(around, part, path, gap)) {
                // The most head-on hit is on the surface, and not on a wall of the crack.
                fastest = closingSpeed(path);
                stopper = part;
                out.copyFrom(nearest);
            }
            double turnedU = isPlanar ? -u : COSINE_OF_45_DEGREES * (u - v);
            v = isPlanar ? -v : COSINE_OF_45_DEGREES * (u + v);
            u = turnedU;
        }
        boolean hasRoom = isPlanar ? free != 0 : (free & ((free >> 1) | (free << (directions - 1)))) != 0;
        return hasRoom ? null : stopper;
    }

    /** Returns the first part that the shifted path runs into, and puts the hit into {@link #nearest}. */
    private @Nullable Part<C> castShifted(Pool<Part<C>> around, CastPath<C> path, double extension) {
        Part<C> first = null;
        for (int i = 0; i < around.size(); i++) {
            if (path.hitsWhenShifted(around.get(i), shift, extension, hit)
                    && !hit.startedInside
                    && (first == null || hit.fraction < nearest.fraction)) {
                first = around.get(i);
                nearest.copyFrom(hit);
            }
        }
        return first;
    }

    private double closingSpeed(CastPath<C> path) {
        return -normal.set(nearest.normalX, nearest.normalY, nearest.normalZ).dot(path.motion);
    }

    /**
     * Moves the hit to where the real path crosses its plane. Returns whether that is in a crack, within the motion.
     */
    private boolean shiftBack(Pool<Part<C>> around, Part<C> part, CastPath<C> path, double gap) {
        double closingSpeed = closingSpeed(path);
        double delay = -normal.dot(shift) / closingSpeed, fraction = nearest.fraction + delay;
        double slack = geometry.touching(part.core, path.core) / closingSpeed;
        point.set(nearest.pointX, nearest.pointY, nearest.pointZ)
                .addScaled(shift, -1)
                .addScaled(path.motion, delay);
        if (!(fraction >= -slack && fraction <= 1 + slack)) {
            return false;
        }
        nearest.setTime(max(0, min(1, fraction)), false);
        nearest.setPoint(point.x, point.y, point.z);
        return isInCrack(around, part, path, gap);
    }

    /** Returns whether {@link #point} is next to a place on the part that another part is flush with. */
    private boolean isInCrack(Pool<Part<C>> around, Part<C> part, CastPath<C> path, double gap) {
        geometry.setBall(point, 0, ball);
        if (geometry.closestPoints(part.core, ball, closest)) {
            if (closest.distance > gap) {
                return false;
            }
            point.set(closest.pointAX, closest.pointAY, closest.pointAZ);
        }
        double flush = seams.gapTolerance(part, path.core);
        for (int i = 0; i < around.size(); i++) {
            if (around.get(i) != part && seams.holds(around.get(i), point, flush)) {
                return true;
            }
        }
        return false;
    }
}
