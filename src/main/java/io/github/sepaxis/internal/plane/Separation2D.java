package io.github.sepaxis.internal.plane;

import static io.github.sepaxis.internal.geometry.PackedPolygon.EDGE_X;
import static io.github.sepaxis.internal.geometry.PackedPolygon.EDGE_Y;
import static io.github.sepaxis.internal.geometry.PackedPolygon.INVERSE_LENGTH;
import static io.github.sepaxis.internal.geometry.PackedPolygon.X;
import static io.github.sepaxis.internal.geometry.PackedPolygon.Y;

import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.geometry.Tolerances;

/**
 * Two shapes seen along the normal of a {@link FeaturePair}: how deep they overlap, and where across the normal they meet.
 *
 * <p>Places are given by a height along the normal and a coordinate u across it, both from A's origin.
 */
public final class Separation2D {
    /** The unit normal from A to B, in world axes. */
    public double normalX, normalY;

    /** Negative for shapes that are apart. */
    public double penetration;

    /** The height of A's outline. B's is less by the penetration. */
    public double heightOfA;

    /** The middle of the stretch where the shapes meet. */
    public double middleU;

    final SupportFeature2D sideA = new SupportFeature2D();
    final SupportFeature2D sideB = new SupportFeature2D();

    private double originX, originY;

    public void set(Core2D a, Core2D b, long feature) {
        double[] polygonA = a.polygon, polygonB = b.polygon;
        int i = FeaturePair.vertexA(feature), j = FeaturePair.vertexB(feature), kind = FeaturePair.kind(feature);
        // In A's frame, and in the very operations of the walk: a tiny gap between corners has no other direction.
        double cos = a.cos * b.cos + a.sin * b.sin, sin = a.cos * b.sin - a.sin * b.cos;
        double offsetX = a.cos * (b.x - a.x) + a.sin * (b.y - a.y), offsetY = a.cos * (b.y - a.y) - a.sin * (b.x - a.x);
        double dx = cos * polygonB[j + X] - sin * polygonB[j + Y] + offsetX - polygonA[i + X];
        double dy = sin * polygonB[j + X] + cos * polygonB[j + Y] + offsetY - polygonA[i + Y];
        double rawX, rawY, inverseLength;
        if (kind == FeaturePair.EDGE_OF_A) {
            rawX = polygonA[i + EDGE_Y];
            rawY = -polygonA[i + EDGE_X];
            inverseLength = polygonA[i + INVERSE_LENGTH];
        } else if (kind == FeaturePair.EDGE_OF_B) {
            rawX = -(sin * polygonB[j + EDGE_X] + cos * polygonB[j + EDGE_Y]);
            rawY = cos * polygonB[j + EDGE_X] - sin * polygonB[j + EDGE_Y];
            inverseLength = polygonB[j + INVERSE_LENGTH];
        } else {
            double scale = Tolerances.unitScale(Math.abs(dx) + Math.abs(dy));
            rawX = dx * scale;
            rawY = dy * scale;
            inverseLength = 1 / Math.sqrt(rawX * rawX + rawY * rawY);
        }
        double gap = kind == FeaturePair.TWO_VERTICES
                ? MinkowskiWalk.length(dx, dy)
                : (dx * rawX + dy * rawY) * inverseLength;
        double nx = rawX * inverseLength, ny = rawY * inverseLength;

        penetration = a.radius + b.radius - gap;
        heightOfA = nx * polygonA[i + X] + ny * polygonA[i + Y] + a.radius;
        normalX = a.cos * nx - a.sin * ny;
        normalY = a.sin * nx + a.cos * ny;
        originX = a.x;
        originY = a.y;
        sideA.set(polygonA, i, nx, ny, 1, 0, 0);
        sideB.set(
                polygonB,
                j,
                -(cos * nx + sin * ny),
                sin * nx - cos * ny,
                -1,
                nx * offsetY - ny * offsetX,
                nx * offsetX + ny * offsetY);

        double low = Math.max(sideA.low, sideB.low), high = Math.min(sideA.high, sideB.high);
        middleU = 0.5 * (low + high);
        if (low > high) {
            // Between nearly parallel edges rounding may pick one that the vertex just misses. Its end is then as deep.
            SupportFeature2D edge = kind == FeaturePair.EDGE_OF_B ? sideB : sideA;
            middleU = Math.max(edge.low, Math.min(edge.high, middleU));
        }
    }

    /** Returns whether the two deepest stretches lie opposite each other, as they do on the true normal. */
    public boolean featuresFaceEachOther() {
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
        int i = FeaturePair.vertexA(feature), j = FeaturePair.vertexB(feature), kind = FeaturePair.kind(feature);
        double dx = b.x - a.x + b.rotatedX(j) - a.rotatedX(i), dy = b.y - a.y + b.rotatedY(j) - a.rotatedY(i);
        if (kind == FeaturePair.TWO_VERTICES) {
            return MinkowskiWalk.length(dx, dy);
        }
        return kind == FeaturePair.EDGE_OF_A
                ? a.rotatedDot(i + EDGE_X, -dy, dx) * a.polygon[i + INVERSE_LENGTH]
                : b.rotatedDot(j + EDGE_X, dy, -dx) * b.polygon[j + INVERSE_LENGTH];
    }
}
