package io.github.sepaxis.internal.plane;

import static java.lang.Math.abs;
import static java.lang.Math.max;
import static java.lang.Math.min;

import io.github.sepaxis.internal.cast.CastTolerances;
import io.github.sepaxis.internal.cast.RoundRay;
import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.geometry.PackedPolygon;
import io.github.sepaxis.internal.result.HitResult;

/**
 * Casts a ray against one segment of a chain. Two signed distances settle nearly every ray. Those that start or end on
 * the segment's line, or pass one of its ends within rounding, are left to {@link RoundRay}.
 */
public final class SegmentRay {
    private SegmentRay() {}

    /**
     * Returns whether the ray from (x, y) along (dx, dy) hits, and if so fills {@code out}. The normal faces the ray.
     */
    public static boolean cast(Core2D segment, double x, double y, double dx, double dy, HitResult out) {
        double inverseLength = segment.polygon[PackedPolygon.INVERSE_LENGTH];
        double alongX = segment.rotatedX(PackedPolygon.EDGE_X) * inverseLength;
        double alongY = segment.rotatedY(PackedPolygon.EDGE_X) * inverseLength;
        double offsetX = x - segment.x - segment.rotatedX(0), offsetY = y - segment.y - segment.rotatedY(0);

        // Heights are measured along the front's normal, and u along the segment from its start.
        double startHeight = offsetX * alongY - offsetY * alongX, rise = dx * alongY - dy * alongX;
        double endHeight = startHeight + rise;
        double magnitude = abs(x) + abs(y) + 2 * (abs(offsetX) + abs(offsetY)) + abs(dx) + abs(dy);
        double slack = CastTolerances.touching(segment.size, magnitude);
        double lowest = min(startHeight, endHeight), highest = max(startHeight, endHeight);
        if (lowest > slack || highest < -slack) {
            return false;
        }
        boolean isSure = false;
        if (lowest < -slack && highest > slack) {
            double fraction = -startHeight / rise, run = dx * alongX + dy * alongY;
            double u = offsetX * alongX + offsetY * alongY + fraction * run;
            double beyondEnds = max(-u, u - segment.edgeLength(0));
            if (beyondEnds > slack * (1 + abs(run / rise))) {
                return false;
            }
            isSure = beyondEnds <= 0;
            if (isSure) {
                out.setTime(fraction, false);
            }
        }
        if (!isSure && !RoundRay.cast(segment, x, y, dx, dy, out)) {
            return false;
        }
        double side = rise > 0 ? -1 : 1;
        out.setNormal(side * alongY, -side * alongX, 0);
        out.setPoint(x + out.fraction * dx, y + out.fraction * dy, 0);
        return true;
    }
}
