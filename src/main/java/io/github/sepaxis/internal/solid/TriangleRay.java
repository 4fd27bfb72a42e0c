package io.github.sepaxis.internal.solid;

import static io.github.sepaxis.internal.geometry.Frame.CENTER;
import static io.github.sepaxis.internal.geometry.Frame.SIZE;
import static java.lang.Math.abs;
import static java.lang.Math.max;
import static java.lang.Math.min;

import io.github.sepaxis.internal.cast.CastTolerances;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.Triangle;
import io.github.sepaxis.internal.result.HitResult;

/**
 * Casts a ray against a triangle, by clipping it to a thin prism around the triangle.
 *
 * <p>The prism is wider than the triangle by a margin on all sides, so the prisms of neighbours overlap, and no ray
 * slips through a shared edge or vertex. As in {@link BoxRay}, the fraction is then taken from the true surface.
 */
public final class TriangleRay {
    /** The fractions between which the ray is inside all the widened planes so far. */
    private double entry, exit;

    /** The fraction at which the ray crosses the last of the true planes that it starts outside of. */
    private double trueEntry;

    TriangleRay() {}

    /**
     * Returns whether the ray from (x, y, z) along (dx, dy, dz) hits, and if so sets the time and the normal. The
     * normal is the triangle's own, turned to face the ray.
     */
    public boolean cast(Core core, double x, double y, double z, double dx, double dy, double dz, HitResult out) {
        Triangle triangle = core.triangle();
        double[] frame = core.frame;
        double startX = x - frame[CENTER], startY = y - frame[CENTER + 1], startZ = z - frame[CENTER + 2];
        double margin = CastTolerances.rayMargin(
                frame[SIZE], abs(x) + abs(y) + abs(z), abs(startX) + abs(startY) + abs(startZ));
        double height = triangle.alongNormal(startX, startY, startZ), climb = triangle.alongNormal(dx, dy, dz);
        entry = 0;
        exit = 1;
        trueEntry = 0;
        if (!clip(height, climb, margin) || !clip(-height, -climb, margin)) {
            return false;
        }
        double atPlane = trueEntry;
        double[] sides = triangle.sides();
        for (int at = 0; at < sides.length; at += 4) {
            double outside = Frame.dot(sides, at, startX, startY, startZ) - sides[at + 3];
            if (!clip(outside, Frame.dot(sides, at, dx, dy, dz), margin)) {
                return false;
            }
        }
        // The widened sides of a sharp corner meet far beyond it. The triangle's bounds cut that spike off.
        if (!clipToBounds(startX, dx, triangle.bx, triangle.cx, margin)
                || !clipToBounds(startY, dy, triangle.by, triangle.cy, margin)
                || !clipToBounds(startZ, dz, triangle.bz, triangle.cz, margin)) {
            return false;
        }
        double fraction = abs(height) > margin ? atPlane : trueEntry;
        out.setTime(min(max(fraction, entry), exit), false);
        double facing = climb > 0 ? -1 : 1;
        out.setNormal(facing * triangle.normalX, facing * triangle.normalY, facing * triangle.normalZ);
        return true;
    }

    /** Clips along one of the world's axes, on which the corners are at 0, b and c. */
    private boolean clipToBounds(double start, double speed, double b, double c, double margin) {
        return clip(start - max(0, max(b, c)), speed, margin) && clip(min(0, min(b, c)) - start, -speed, margin);
    }

    /**
     * Keeps the part of the ray where {@code outside + fraction * speed <= margin}, and returns whether there is one.
     */
    private boolean clip(double outside, double speed, double margin) {
        boolean entersOutside = outside + entry * speed > margin, exitsOutside = outside + exit * speed > margin;
        if (entersOutside && exitsOutside) {
            return false;
        }
        if (entersOutside) {
            entry = min((margin - outside) / speed, exit);
            trueEntry = max(trueEntry, -outside / speed);
        } else if (exitsOutside) {
            exit = max((margin - outside) / speed, entry);
        }
        return true;
    }
}
