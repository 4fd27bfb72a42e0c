package io.github.sepaxis.internal.level;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.composite.Part;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.internal.result.ContactResult;
import io.github.sepaxis.internal.result.HitResult;

/**
 * Tells whether a hit at a seam is only on a ledge lower than the seam tolerance. It is if lifting the path by that
 * much, off one of the faces at the seam, takes it clear.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
final class Ledges<C> {
    /** The sine of the angle to a face below which a path slides along it, rather than comes down on it. */
    static final double SLIDING_SINE = 0.01;

    /** The cosine, of 8 degrees, above which an exposed rise may be a flat face that rounding has tilted. */
    private static final double GENTLE_COSINE = Tolerances.NEARLY_FLAT_COSINE;

    private final PartGeometry<C> geometry;
    private final Seams<C> seams;
    private final Holders<C> holders;
    private final ContactResult pressed = new ContactResult();
    private final HitResult lifted = new HitResult();
    private final MutableVec3 up = new MutableVec3(), lift = new MutableVec3();

    Ledges(PartGeometry<C> geometry, Seams<C> seams, Holders<C> holders) {
        this.geometry = geometry;
        this.seams = seams;
        this.holders = holders;
    }

    /** The holders must be those of this hit. On the exposed surface, only rounding is forgiven. */
    boolean isLedge(Part<C> part, CastPath<C> path, double fraction, MutableVec3 normal, boolean isCovered) {
        double height = isCovered ? holders.tolerance : holders.rounding;
        if (pressesInBy(height, part, path, fraction, normal) || landsThin(part, path, fraction)) {
            return false;
        }
        for (int i = 0; i < holders.size(); i++) {
            Part<C> holder = holders.get(i);
            for (int face = 0, count = geometry.faceCount(holder.core); face < count; face++) {
                if (holders.isFaceAtPoint(holder, face, path.core, up)
                        && (isCovered || up.dot(normal) > GENTLE_COSINE)
                        && !path.hitsWhenShifted(part, lift.set(up).scale(height), 0, 0, lifted)
                        && !landsOnSeam(path, fraction, height)) {
                    return true;
                }
            }
        }
        return false;
    }

    /**
     * Returns whether a thin shape comes down on an exposed face. A lift off a buried face beside it would take the
     * shape into the seam, where it only grazes each part, and so make a ledge of the floor itself.
     */
    private boolean landsThin(Part<C> part, CastPath<C> path, double fraction) {
        if (path.isRay || holders.tolerance > holders.rounding || !Cracks.canSlipPast(part, path, geometry)) {
            return false;
        }
        for (int face = 0, count = geometry.faceCount(part.core); face < count; face++) {
            if (holders.isFaceAtPoint(part, face, path.core, up)
                    && -up.dot(path.motion) > SLIDING_SINE * path.motion.length()
                    && !seams.isFaceCoveredAt(part, holders.point, up, path.at(fraction))) {
                return true;
            }
        }
        return false;
    }

    /** Returns true if the path soon goes deeper into the part than any lift could undo. That spares many casts. */
    private boolean pressesInBy(double depth, Part<C> part, CastPath<C> path, double fraction, MutableVec3 normal) {
        double closingSpeed = -normal.dot(path.motion), needed = 2 * (depth + geometry.touching(part.core, path.core));
        return closingSpeed * (1 - fraction) > 2 * needed
                && geometry.separate(part.core, path.at(fraction + 2 * needed / closingSpeed), 0, pressed)
                && pressed.penetration > needed;
    }

    /**
     * Returns whether the lifted path still hits a part at the seam. Then it is landing on the surface, and not passing
     * a ledge. A path that comes down is followed beyond its end, for as long as it needs to lose the height again.
     */
    private boolean landsOnSeam(CastPath<C> path, double fraction, double height) {
        double closingSpeed = -up.dot(path.motion), speed = path.motion.length();
        boolean comesDown = closingSpeed > SLIDING_SINE * speed;
        double delay = comesDown ? height * speed / closingSpeed : height;
        double extension = comesDown && Arguments.isInRange(delay / speed) ? 2 * delay / speed : 0;
        for (int i = 0; i < holders.size(); i++) {
            Part<C> holder = holders.get(i);
            if (path.hitsWhenShifted(holder, lift, 0, extension, lifted)
                    && (lifted.fraction - fraction) * speed <= delay + geometry.touching(holder.core, path.core)) {
                return true;
            }
        }
        return false;
    }
}
