package io.github.sepaxis.internal.plane;

import static io.github.sepaxis.internal.geometry.PackedPolygon.EDGE_X;
import static io.github.sepaxis.internal.geometry.PackedPolygon.EDGE_Y;
import static io.github.sepaxis.internal.geometry.PackedPolygon.INVERSE_LENGTH;
import static io.github.sepaxis.internal.geometry.PackedPolygon.X;
import static io.github.sepaxis.internal.geometry.PackedPolygon.Y;

import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.internal.result.ClosestPointsResult;
import io.github.sepaxis.internal.result.ContactResult;

/**
 * Two shapes measured along the normal of a {@link FeaturePair}: how deeply they overlap, and where they meet.
 *
 * <p>Positions are in the <em>contact frame</em>. Its origin is A's, its {@code height} runs along the normal, and its
 * {@code u} runs along the tangent, a quarter turn counter-clockwise from the normal. Picture A as the ground, with B
 * standing on it.
 */
public final class Separation2D {
    /** The unit normal from A to B, in world axes. */
    public double normalX, normalY;

    /** The overlap along the normal, radii included. It is negative for shapes that are apart. */
    public double penetration;

    /** The height of the top of A. The bottom of B is lower by the penetration. */
    public double heightOfA;

    /** The middle of the range of u in which the top of A and the bottom of B face each other. */
    public double middleU;

    final SupportFeature2D featureA = new SupportFeature2D();
    final SupportFeature2D featureB = new SupportFeature2D();

    private double originX, originY;

    public void set(Core2D a, Core2D b, long features) {
        double[] polygonA = a.polygon, polygonB = b.polygon;
        int vertexA = FeaturePair.vertexA(features), vertexB = FeaturePair.vertexB(features);
        int kind = FeaturePair.kind(features);

        // Step 1: the vector from A's vertex to B's, in A's frame. These are exactly MinkowskiWalk's operations: with
        // any other rounding, a tiny gap between two vertices could point elsewhere than the walk found.
        double cos = a.cos * b.cos + a.sin * b.sin, sin = a.cos * b.sin - a.sin * b.cos;
        double offsetX = a.cos * (b.x - a.x) + a.sin * (b.y - a.y), offsetY = a.cos * (b.y - a.y) - a.sin * (b.x - a.x);
        double gapX = cos * polygonB[vertexB + X] - sin * polygonB[vertexB + Y] + offsetX - polygonA[vertexA + X];
        double gapY = sin * polygonB[vertexB + X] + cos * polygonB[vertexB + Y] + offsetY - polygonA[vertexA + Y];

        // Step 2: the axis is the outward normal of A's edge, the inward normal of B's, or that vector itself.
        double axisX, axisY, inverseLength;
        if (kind == FeaturePair.EDGE_OF_A) {
            axisX = polygonA[vertexA + EDGE_Y];
            axisY = -polygonA[vertexA + EDGE_X];
            inverseLength = polygonA[vertexA + INVERSE_LENGTH];
        } else if (kind == FeaturePair.EDGE_OF_B) {
            axisX = -(sin * polygonB[vertexB + EDGE_X] + cos * polygonB[vertexB + EDGE_Y]);
            axisY = cos * polygonB[vertexB + EDGE_X] - sin * polygonB[vertexB + EDGE_Y];
            inverseLength = polygonB[vertexB + INVERSE_LENGTH];
        } else {
            double scale = Tolerances.unitScale(Math.abs(gapX) + Math.abs(gapY));
            axisX = gapX * scale;
            axisY = gapY * scale;
            inverseLength = 1 / Math.sqrt(axisX * axisX + axisY * axisY);
        }
        double gap = kind == FeaturePair.TWO_VERTICES
                ? MinkowskiWalk.length(gapX, gapY)
                : (gapX * axisX + gapY * axisY) * inverseLength;
        double normalInAX = axisX * inverseLength, normalInAY = axisY * inverseLength;

        penetration = a.radius + b.radius - gap;
        heightOfA = normalInAX * polygonA[vertexA + X] + normalInAY * polygonA[vertexA + Y] + a.radius;
        normalX = a.cos * normalInAX - a.sin * normalInAY;
        normalY = a.sin * normalInAX + a.cos * normalInAY;
        originX = a.x;
        originY = a.y;

        // Step 3: the part of each polygon that is nearest to the other, and the middle of the range that they share.
        double normalInBX = cos * normalInAX + sin * normalInAY, normalInBY = cos * normalInAY - sin * normalInAX;
        double originUOfB = normalInAX * offsetY - normalInAY * offsetX;
        double originHeightOfB = normalInAX * offsetX + normalInAY * offsetY;
        featureA.set(polygonA, vertexA, normalInAX, normalInAY, SupportFeature2D.TOP, 0, 0);
        featureB.set(polygonB, vertexB, -normalInBX, -normalInBY, SupportFeature2D.BOTTOM, originUOfB, originHeightOfB);

        double minU = Math.max(featureA.minU, featureB.minU), maxU = Math.min(featureA.maxU, featureB.maxU);
        middleU = 0.5 * (minU + maxU);
        if (minU > maxU) {
            // Of two nearly parallel edges, rounding may pick the one that the vertex just misses. That edge's nearer
            // end is then equally deep.
            SupportFeature2D edge = kind == FeaturePair.EDGE_OF_B ? featureB : featureA;
            middleU = Math.max(edge.minU, Math.min(edge.maxU, middleU));
        }
    }

    /** Returns whether the two support features share a range of u, as they do on the axis of least penetration. */
    public boolean featuresFaceEachOther() {
        return featureA.minU <= featureB.maxU && featureB.minU <= featureA.maxU;
    }

    /**
     * Writes the contact of shapes that touch. Where a sharp vertex meets an edge, the point is that vertex. Otherwise
     * it lies midway between the two outlines.
     */
    public void writeContact(Core2D a, Core2D b, ContactResult out) {
        double height = heightOfA - penetration * 0.5;
        if (a.radius + b.radius == 0 && featureA.isVertex() != featureB.isVertex()) {
            height = featureA.isVertex() ? heightOfA : heightOfA - penetration;
        }
        out.setNormal(normalX, normalY, 0);
        out.setPoint(worldX(middleU, height), worldY(middleU, height), 0);
        // Rounding can make the penetration of shapes that just touch slightly negative.
        out.penetration = Math.max(0, penetration);
    }

    /** Writes the closest points of shapes that are this far apart. */
    public void writeClosestPoints(double distance, ClosestPointsResult out) {
        double heightOfB = heightOfA + distance;
        out.setNormal(normalX, normalY, 0);
        out.setPointA(worldX(middleU, heightOfA), worldY(middleU, heightOfA), 0);
        out.setPointB(worldX(middleU, heightOfB), worldY(middleU, heightOfB), 0);
        out.distance = distance;
    }

    /** Returns the world x of a point in the contact frame. */
    public double worldX(double u, double height) {
        return originX + (height * normalX - u * normalY);
    }

    /** Returns the world y of a point in the contact frame. */
    public double worldY(double u, double height) {
        return originY + (height * normalY + u * normalX);
    }
}
