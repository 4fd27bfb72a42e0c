package io.github.sepaxis.internal.cast;

import static io.github.sepaxis.internal.geometry.Frame.AXIS_0;
import static io.github.sepaxis.internal.geometry.Frame.AXIS_1;
import static io.github.sepaxis.internal.geometry.Frame.AXIS_2;
import static io.github.sepaxis.internal.geometry.Frame.CENTER;
import static io.github.sepaxis.internal.geometry.Frame.HALF_SIZE;
import static io.github.sepaxis.internal.geometry.Frame.SIZE;
import static io.github.sepaxis.internal.geometry.Frame.dot;
import static io.github.sepaxis.internal.geometry.PackedPolygon.EDGE_X;
import static io.github.sepaxis.internal.geometry.PackedPolygon.INVERSE_LENGTH;
import static io.github.sepaxis.internal.geometry.PackedPolygon.STRIDE;
import static java.lang.Math.abs;
import static java.lang.Math.copySign;
import static java.lang.Math.sqrt;

import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.internal.result.HitResult;

/**
 * Casts a ray against a sphere or a capsule in closed form. It works in the shape's own frame, where the core is a
 * segment of the x axis around the origin. A sphere's segment has no length, and in 2D every z is 0.
 *
 * <p>The textbook quadratic subtracts the squared radius from the squared distance to the ray's start. That loses the
 * radius altogether once the start is 1e8 radii away. Here the ray first goes to its closest approach to the centre,
 * and then steps back by half a chord, which is found from small numbers only.
 *
 * <p>As in the ray test for boxes, a margin decides whether the ray hits, so that a graze does, and the fraction is
 * taken from the true surface.
 */
public final class RoundRay {
    private static final double MISS = Double.POSITIVE_INFINITY;

    /** The least margin. Coordinates so tiny that they are subnormal round by whole multiples of the least double. */
    private static final double MIN_MARGIN = 8 * Double.MIN_VALUE;

    /**
     * The sine below which a ray counts as parallel to the axis. Its square must not underflow, and on the way to the
     * shape such a ray must drift by less than rounding.
     */
    private static final double ALONG_AXIS_SINE = 1e-30;

    private RoundRay() {}

    /** Returns whether the ray from (x, y, z) along (dx, dy, dz) hits, and if so sets the time and the normal. */
    public static boolean cast(
            Core shape, double x, double y, double z, double dx, double dy, double dz, HitResult out) {
        double[] frame = shape.frame;
        double offsetX = x - frame[CENTER], offsetY = y - frame[CENTER + 1], offsetZ = z - frame[CENTER + 2];
        boolean hit = castInOwnFrame(
                frame[HALF_SIZE],
                shape.radius,
                dot(frame, AXIS_0, offsetX, offsetY, offsetZ),
                dot(frame, AXIS_1, offsetX, offsetY, offsetZ),
                dot(frame, AXIS_2, offsetX, offsetY, offsetZ),
                dot(frame, AXIS_0, dx, dy, dz),
                dot(frame, AXIS_1, dx, dy, dz),
                dot(frame, AXIS_2, dx, dy, dz),
                frame[SIZE],
                abs(x) + abs(y) + abs(z),
                out);
        if (hit) {
            out.setNormal(
                    Frame.toWorld(frame, 0, out.normalX, out.normalY, out.normalZ),
                    Frame.toWorld(frame, 1, out.normalX, out.normalY, out.normalZ),
                    Frame.toWorld(frame, 2, out.normalX, out.normalY, out.normalZ));
        }
        return hit;
    }

    /** The same for a circle or a 2D capsule, whose polygon has two vertices. */
    public static boolean cast(Core2D shape, double x, double y, double dx, double dy, HitResult out) {
        double inverseLength = shape.polygon[INVERSE_LENGTH];
        double axisX = shape.rotatedX(EDGE_X) * inverseLength, axisY = shape.rotatedY(EDGE_X) * inverseLength;
        double halfLength = (shape.rotatedDot(STRIDE, axisX, axisY) - shape.rotatedDot(0, axisX, axisY)) / 2;
        double offsetX = x - shape.x - (shape.rotatedX(0) + shape.rotatedX(STRIDE)) / 2;
        double offsetY = y - shape.y - (shape.rotatedY(0) + shape.rotatedY(STRIDE)) / 2;
        boolean hit = castInOwnFrame(
                halfLength,
                shape.radius,
                axisX * offsetX + axisY * offsetY,
                axisX * offsetY - axisY * offsetX,
                0,
                axisX * dx + axisY * dy,
                axisX * dy - axisY * dx,
                0,
                shape.size,
                abs(x) + abs(y),
                out);
        if (hit) {
            out.setNormal(axisX * out.normalX - axisY * out.normalY, axisY * out.normalX + axisX * out.normalY, 0);
        }
        return hit;
    }

    /** The shape's size and the start's distance from the world's origin only set the tolerances. */
    private static boolean castInOwnFrame(
            double halfLength,
            double radius,
            double x,
            double y,
            double z,
            double dx,
            double dy,
            double dz,
            double size,
            double fromOrigin,
            HitResult out) {
        double fromShape = abs(x) + abs(y) + abs(z);
        double worldMargin = CastTolerances.rayMargin(size, fromOrigin, fromShape) + MIN_MARGIN;

        // Step 1: scale by powers of two, which is exact, so that no square overflows or underflows.
        double scale = Tolerances.unitScale(size + fromShape + worldMargin);
        double rayScale = Tolerances.unitScale(abs(dx) + abs(dy) + abs(dz));
        double rayX = dx * rayScale, rayY = dy * rayScale, rayZ = dz * rayScale;
        double norm = length(rayX, rayY, rayZ), rayLength = norm * (scale / rayScale);
        double half = halfLength * scale, r = radius * scale, margin = worldMargin * scale;
        double startX = x * scale, startY = y * scale, startZ = z * scale;
        // The direction has unit length, or is zero for a ray of no length.
        double divisor = norm > 0 ? norm : 1, ux = rayX / divisor, uy = rayY / divisor, uz = rayZ / divisor;

        // Step 2: a ray that starts in or on the shape hits at once.
        double startFromCore = length(beyondEnds(startX, half), startY, startZ);
        if (startFromCore <= r + margin) {
            out.setTime(0, r - startFromCore > (CastTolerances.touching(size, fromOrigin) + MIN_MARGIN) * scale);
            setNormal(half, startX, startY, startZ, ux, uy, uz, margin, out);
            return true;
        }

        // Step 3: how far the ray would have to go.
        double distance = half == 0
                ? distanceToBall(r, startX, startY, startZ, ux, uy, uz, margin)
                : distanceToCapsule(half, r, startX, startY, startZ, ux, uy, uz, margin);
        if (distance == MISS) {
            return false;
        }

        // Step 4: a ray that is shorter than that still hits, at its end, if the end is within the margin.
        double travelled = Math.min(distance, rayLength);
        double hitX = startX + travelled * ux, hitY = startY + travelled * uy, hitZ = startZ + travelled * uz;
        if (distance > rayLength && length(beyondEnds(hitX, half), hitY, hitZ) > r + margin) {
            return false;
        }
        out.setTime(distance < rayLength ? distance / rayLength : 1, false);
        setNormal(half, hitX, hitY, hitZ, ux, uy, uz, margin, out);
        return true;
    }

    /**
     * A capsule lies within the endless cylinder around its axis. A ray that enters that cylinder between the ends has
     * hit the side. One that enters it, or starts in it, beyond an end can only get in through the ball at that end.
     */
    private static double distanceToCapsule(
            double halfLength,
            double radius,
            double x,
            double y,
            double z,
            double ux,
            double uy,
            double uz,
            double margin) {
        double entryX = x;
        if (length(0, y, z) > radius + margin) {
            // Seen along the axis, the cylinder is a circle, so the test for a ball applies to the part of the ray that
            // runs across the axis.
            double sine = length(0, uy, uz);
            double distance = sine > ALONG_AXIS_SINE
                    ? distanceToBall(radius, 0, y, z, 0, uy / sine, uz / sine, margin) / sine
                    : MISS;
            if (distance == MISS) {
                return MISS;
            }
            entryX = x + distance * ux;
            if (abs(entryX) <= halfLength) {
                return distance;
            }
        }
        return distanceToBall(radius, x - copySign(halfLength, entryX), y, z, ux, uy, uz, margin);
    }

    /** The ball is at the origin, and the ray starts outside its margin. A graze ends at its closest approach. */
    private static double distanceToBall(
            double radius, double x, double y, double z, double ux, double uy, double uz, double margin) {
        double toClosest = -(x * ux + y * uy + z * uz);
        double closest = length(x + toClosest * ux, y + toClosest * uy, z + toClosest * uz);
        if (toClosest <= 0 || closest > radius + margin) {
            return MISS;
        }
        double halfChord = closest < radius ? sqrt((radius - closest) * (radius + closest)) : 0;
        return Math.max(0, toClosest - halfChord);
    }

    /** The normal points from the nearest point of the core to the hit. */
    private static void setNormal(
            double halfLength,
            double x,
            double y,
            double z,
            double ux,
            double uy,
            double uz,
            double margin,
            HitResult out) {
        double normalX = beyondEnds(x, halfLength), normalY = y, normalZ = z;
        double length = length(normalX, normalY, normalZ);
        if (length <= margin) {
            // On the core itself many directions are as good, so face the ray. Only at an end may it lean along the
            // axis.
            boolean isAtNearEnd = x * copySign(1, -ux) >= halfLength - margin;
            normalX = isAtNearEnd ? -ux : 0;
            normalY = -uy;
            normalZ = -uz;
            length = length(normalX, normalY, normalZ);
            if (length <= ALONG_AXIS_SINE) {
                out.setNormal(0, 1, 0);
                return;
            }
        }
        out.setNormal(normalX / length, normalY / length, normalZ / length);
    }

    /** Returns how far past the nearer end of the core x lies, with its sign, or 0 between the ends. */
    private static double beyondEnds(double x, double halfLength) {
        return copySign(Math.max(0, abs(x) - halfLength), x);
    }

    private static double length(double x, double y, double z) {
        return sqrt(x * x + y * y + z * z);
    }
}
