package io.github.sepaxis.internal.plane;

import static io.github.sepaxis.internal.geometry.Ring.EDGE_X;
import static io.github.sepaxis.internal.geometry.Ring.EDGE_Y;
import static io.github.sepaxis.internal.geometry.Ring.PER_LENGTH;
import static io.github.sepaxis.internal.geometry.Ring.X;
import static io.github.sepaxis.internal.geometry.Ring.Y;

import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.geometry.Tolerances;

/**
 * Two shapes seen along the normal of a {@link Feature}: how deep they overlap, and where across the normal they meet.
 *
 * <p>Places are given by a height along the normal and a coordinate u across it, both from A's origin.
 */
public final class Separation {
    /** The unit normal from A to B, in world axes. */
    public double normalX, normalY;

    /** Negative for shapes that are apart. */
    public double penetration;

    /** The height of A's outline. B's is less by the penetration. */
    public double heightOfA;

    /** The middle of the stretch where the shapes meet. */
    public double u;

    final Side sideA = new Side();
    final Side sideB = new Side();

    private double originX, originY;

    public void set(Core2D a, Core2D b, long feature) {
        double[] ringA = a.ring, ringB = b.ring;
        int i = Feature.vertexA(feature), j = Feature.vertexB(feature), kind = Feature.kind(feature);
        // In A's frame, and in the very operations of the walk: a tiny gap between corners has no other direction.
        double cos = a.cos * b.cos + a.sin * b.sin, sin = a.cos * b.sin - a.sin * b.cos;
        double offsetX = a.cos * (b.x - a.x) + a.sin * (b.y - a.y), offsetY = a.cos * (b.y - a.y) - a.sin * (b.x - a.x);
        double dx = cos * ringB[j + X] - sin * ringB[j + Y] + offsetX - ringA[i + X];
        double dy = sin * ringB[j + X] + cos * ringB[j + Y] + offsetY - ringA[i + Y];
        double rawX, rawY, perLength;
        if (kind == Feature.EDGE_OF_A) {
            rawX = ringA[i + EDGE_Y];
            rawY = -ringA[i + EDGE_X];
            perLength = ringA[i + PER_LENGTH];
        } else if (kind == Feature.EDGE_OF_B) {
            rawX = -(sin * ringB[j + EDGE_X] + cos * ringB[j + EDGE_Y]);
            rawY = cos * ringB[j + EDGE_X] - sin * ringB[j + EDGE_Y];
            perLength = ringB[j + PER_LENGTH];
        } else {
            double scale = Tolerances.unitScale(Math.abs(dx) + Math.abs(dy));
            rawX = dx * scale;
            rawY = dy * scale;
            perLength = 1 / Math.sqrt(rawX * rawX + rawY * rawY);
        }
        double gap = kind == Feature.CORNER ? MinkowskiWalk.length(dx, dy) : (dx * rawX + dy * rawY) * perLength;
        double nx = rawX * perLength, ny = rawY * perLength;

        penetration = a.radius + b.radius - gap;
        heightOfA = nx * ringA[i + X] + ny * ringA[i + Y] + a.radius;
        normalX = a.cos * nx - a.sin * ny;
        normalY = a.sin * nx + a.cos * ny;
        originX = a.x;
        originY = a.y;
        sideA.set(ringA, i, nx, ny, 1, 0, 0);
        sideB.set(
                ringB,
                j,
                -(cos * nx + sin * ny),
                sin * nx - cos * ny,
                -1,
                nx * offsetY - ny * offsetX,
                nx * offsetX + ny * offsetY);

        double low = Math.max(sideA.low, sideB.low), high = Math.min(sideA.high, sideB.high);
        u = 0.5 * (low + high);
        if (low > high) {
            // Between nearly parallel edges rounding may pick one that the vertex just misses. Its end is then as deep.
            Side edge = kind == Feature.EDGE_OF_B ? sideB : sideA;
            u = Math.max(edge.low, Math.min(edge.high, u));
        }
    }

    /** Returns whether the two deepest stretches lie opposite each other, as they do on the true normal. */
    public boolean sidesMeet() {
        return sideA.low <= sideB.high && sideB.low <= sideA.high;
    }

    /** Returns the height of the contact point: a sharp vertex itself, and otherwise midway between the outlines. */
    public double contactHeight(Core2D a, Core2D b) {
        boolean sharp = a.radius + b.radius == 0 && sideA.isVertex() != sideB.isVertex();
        return heightOfA - penetration * (!sharp ? 0.5 : sideB.isVertex() ? 1 : 0);
    }

    public double worldX(double across, double height) {
        return originX + (height * normalX - across * normalY);
    }

    public double worldY(double across, double height) {
        return originY + (height * normalY + across * normalX);
    }

    /** Returns the gap between the cores at a feature, without the scratch that {@link #set} needs. */
    public static double coreGap(Core2D a, Core2D b, long feature) {
        int i = Feature.vertexA(feature), j = Feature.vertexB(feature), kind = Feature.kind(feature);
        double dx = b.x - a.x + b.turnedX(j) - a.turnedX(i), dy = b.y - a.y + b.turnedY(j) - a.turnedY(i);
        if (kind == Feature.CORNER) {
            return MinkowskiWalk.length(dx, dy);
        }
        return kind == Feature.EDGE_OF_A
                ? a.along(i + EDGE_X, -dy, dx) * a.ring[i + PER_LENGTH]
                : b.along(j + EDGE_X, dy, -dx) * b.ring[j + PER_LENGTH];
    }
}
