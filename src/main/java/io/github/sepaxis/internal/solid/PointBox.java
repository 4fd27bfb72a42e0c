package io.github.sepaxis.internal.solid;

import static io.github.sepaxis.internal.geometry.Frame.HALF_SIZE;
import static java.lang.Math.abs;
import static java.lang.Math.copySign;

import io.github.sepaxis.internal.base.Branchless;
import io.github.sepaxis.internal.geometry.Tolerances;

/** The separation of a point and a box, worked out in the box's frame. */
final class PointBox {
    private PointBox() {}

    /**
     * Returns whether the shapes are within the margin of each other, and if so fills {@code out}. The point is (x, y,
     * z) in the box's frame.
     */
    static boolean separate(
            double[] box, double x, double y, double z, double radii, double margin, boolean boxIsB, Separation out) {
        double halfX = box[HALF_SIZE], halfY = box[HALF_SIZE + 1], halfZ = box[HALF_SIZE + 2];
        double nearestX = clamp(x, halfX), nearestY = clamp(y, halfY), nearestZ = clamp(z, halfZ);
        double gapX = x - nearestX, gapY = y - nearestY, gapZ = z - nearestZ;
        double span = abs(gapX) + abs(gapY) + abs(gapZ);
        double normalX = 0, normalY = 0, normalZ = 0, distance;
        if (span > 0) {
            // The point is outside, and clamping it has found the nearest point of the box.
            double scale = Tolerances.unitScale(span);
            double length = scaledLength(gapX, gapY, gapZ, scale);
            distance = length / scale;
            if (distance > radii + margin) {
                return false;
            }
            normalX = gapX * scale / length;
            normalY = gapY * scale / length;
            normalZ = gapZ * scale / length;
        } else {
            // The point is inside, and leaves by the nearest face.
            double depthX = halfX - abs(x), depthY = halfY - abs(y), depthZ = halfZ - abs(z);
            if (depthX <= depthY && depthX <= depthZ) {
                distance = -depthX;
                normalX = Branchless.signOf(x);
                nearestX = normalX * halfX;
            } else if (depthY <= depthZ) {
                distance = -depthY;
                normalY = Branchless.signOf(y);
                nearestY = normalY * halfY;
            } else {
                distance = -depthZ;
                normalZ = Branchless.signOf(z);
                nearestZ = normalZ * halfZ;
            }
        }
        out.setInFrame(box, Branchless.minusOneIf(boxIsB), normalX, normalY, normalZ, radii - distance);
        if (boxIsB) {
            out.setWitness(0, 0, 0);
        } else {
            out.setWitnessInFrame(box, nearestX, nearestY, nearestZ);
        }
        return true;
    }

    /**
     * Clamps a coordinate to a box's slab. Unlike {@link Branchless#clamp} it is exact, so a coordinate inside the slab
     * does not change.
     */
    static double clamp(double coordinate, double halfSize) {
        return copySign(Math.min(abs(coordinate), halfSize), coordinate);
    }

    /** Returns the length of a vector after scaling it, which keeps the squares of tiny numbers from underflowing. */
    static double scaledLength(double x, double y, double z, double scale) {
        double scaledX = x * scale, scaledY = y * scale, scaledZ = z * scale;
        return Math.sqrt(scaledX * scaledX + scaledY * scaledY + scaledZ * scaledZ);
    }
}
