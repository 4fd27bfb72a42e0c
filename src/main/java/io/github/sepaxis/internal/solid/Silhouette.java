package io.github.sepaxis.internal.solid;

import static io.github.sepaxis.internal.geometry.Frame.CENTER;
import static io.github.sepaxis.internal.geometry.Frame.SIZE;
import static java.lang.Math.abs;
import static java.lang.Math.sqrt;

import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.geometry.SupportPoint;
import io.github.sepaxis.internal.geometry.Tolerances;

/**
 * Tells a hit from a graze by looking along the motion. If the silhouettes of the shapes overlap by no more than the
 * touching tolerance, the shapes miss or only graze each other, however long the motion is. The penetration could not
 * decide this, because a point passes through a flat wall without ever penetrating it.
 *
 * <p>The silhouettes overlap that much if the silhouette of the Minkowski difference A - B contains a circle of that
 * radius around the origin. Its outline is known only through support points. Four of them make a polygon inside it.
 * Each side of the polygon that cuts the circle is then split at the support point beyond it, until the polygon
 * contains the circle or a support point proves that the outline does not.
 *
 * <p>Points of the outline are held in the x and y of a vector, in the units of the view.
 */
final class Silhouette {
    /** Each split quarters the bulge of a round outline beyond a side, so this many leave far less than rounding. */
    private static final int MAX_SPLITS = 48;

    /**
     * The length, as a fraction of the touching tolerance, below which a side or a bulge is not split. If smaller, the
     * search chases rounding errors. A larger value blurs the border between a hit and a graze.
     */
    private static final double RESOLUTION = 0.1;

    private final PlaneView view = new PlaneView();
    private final MutableVec3 direction = new MutableVec3(), outlinePoint = new MutableVec3(), line = new MutableVec3();
    private final SupportPoint supportA = new SupportPoint(), supportB = new SupportPoint();

    /** Returns whether the silhouettes overlap by more than the tolerance. The motion must not be zero. */
    boolean overlaps(Core a, Core b, double dx, double dy, double dz, double touching) {
        double radius = lookAlong(a, dx, dy, dz, touching);
        MutableVec3 point = outlinePoint;
        if (support(a, b, 1, 0, point) <= radius) {
            return false;
        }
        double rightU = point.x, rightV = point.y;
        if (support(a, b, -1, 0, point) <= radius) {
            return false;
        }
        double leftU = point.x, leftV = point.y;
        if (support(a, b, 0, 1, point) <= radius) {
            return false;
        }
        double topU = point.x, topV = point.y;
        if (support(a, b, 0, -1, point) <= radius) {
            return false;
        }
        double bottomU = point.x, bottomV = point.y;
        return clearsCircle(a, b, rightU, rightV, topU, topV, radius, 0)
                && clearsCircle(a, b, topU, topV, leftU, leftV, radius, 0)
                && clearsCircle(a, b, leftU, leftV, bottomU, bottomV, radius, 0)
                && clearsCircle(a, b, bottomU, bottomV, rightU, rightV, radius, 0);
    }

    /**
     * Returns whether both shapes and their motion lie in one plane, and their silhouettes, which are then lines,
     * overlap by more than the tolerance.
     */
    boolean overlapsInOnePlane(Core a, Core b, double dx, double dy, double dz, double touching) {
        double radius = lookAlong(a, dx, dy, dz, touching);
        double widthU = support(a, b, 1, 0, outlinePoint) + support(a, b, -1, 0, outlinePoint);
        double widthV = support(a, b, 0, 1, outlinePoint) + support(a, b, 0, -1, outlinePoint);
        double u = widthU >= widthV ? 1 : 0, v = 1 - u;
        support(a, b, u, v, line);
        support(a, b, -u, -v, outlinePoint);
        if (line.addScaled(outlinePoint, -1).length() <= radius) {
            return false;
        }
        line.normalize();
        return abs(support(a, b, -line.y, line.x, outlinePoint)) <= radius
                && abs(support(a, b, line.y, -line.x, outlinePoint)) <= radius
                && support(a, b, line.x, line.y, outlinePoint) > radius
                && support(a, b, -line.x, -line.y, outlinePoint) > radius;
    }

    /** Returns the touching tolerance in the units of the view. */
    private double lookAlong(Core a, double dx, double dy, double dz, double touching) {
        direction.set(dx, dy, dz).scale(Tolerances.unitScale(abs(dx) + abs(dy) + abs(dz)));
        view.lookAlong(direction.normalize(), a.frame[SIZE] + touching);
        return touching * view.scale;
    }

    /** Returns whether the outline, counter-clockwise from one of its points to another, stays outside the circle. */
    private boolean clearsCircle(
            Core a, Core b, double fromU, double fromV, double toU, double toV, double radius, int splits) {
        double length = sqrt((toU - fromU) * (toU - fromU) + (toV - fromV) * (toV - fromV));
        double resolution = RESOLUTION * radius;
        if (length <= resolution || splits == MAX_SPLITS) {
            return true;
        }
        double outwardU = (toV - fromV) / length, outwardV = (fromU - toU) / length;
        double distanceOfSide = outwardU * fromU + outwardV * fromV;
        if (distanceOfSide > radius) {
            return true;
        }
        double distanceOfOutline = support(a, b, outwardU, outwardV, outlinePoint);
        if (distanceOfOutline <= radius) {
            return false;
        }
        double middleU = outlinePoint.x, middleV = outlinePoint.y;
        return distanceOfOutline - distanceOfSide <= resolution
                || (clearsCircle(a, b, fromU, fromV, middleU, middleV, radius, splits + 1)
                        && clearsCircle(a, b, middleU, middleV, toU, toV, radius, splits + 1));
    }

    /** Writes the outline's support point in a unit direction, and returns how far along that direction it lies. */
    private double support(Core a, Core b, double directionU, double directionV, MutableVec3 out) {
        direction.set(view.axisU).scale(directionU).addScaled(view.axisV, directionV);
        supportA.find(a, direction.x, direction.y, direction.z);
        supportB.find(b, -direction.x, -direction.y, -direction.z);
        out.set(
                a.frame[CENTER] - b.frame[CENTER] + supportA.x - supportB.x,
                a.frame[CENTER + 1] - b.frame[CENTER + 1] + supportA.y - supportB.y,
                a.frame[CENTER + 2] - b.frame[CENTER + 2] + supportA.z - supportB.z);
        double radii = a.radius + b.radius;
        out.set(
                view.scale * (out.dot(view.axisU) + radii * directionU),
                view.scale * (out.dot(view.axisV) + radii * directionV),
                0);
        return directionU * out.x + directionV * out.y;
    }
}
