package io.github.sepaxis.internal.plane;

import static io.github.sepaxis.internal.geometry.PackedPolygon.ANGLE;
import static io.github.sepaxis.internal.geometry.PackedPolygon.EDGE_X;
import static io.github.sepaxis.internal.geometry.PackedPolygon.EDGE_Y;
import static io.github.sepaxis.internal.geometry.PackedPolygon.INVERSE_LENGTH;
import static io.github.sepaxis.internal.geometry.PackedPolygon.STRIDE;
import static io.github.sepaxis.internal.geometry.PackedPolygon.X;
import static io.github.sepaxis.internal.geometry.PackedPolygon.Y;

import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.geometry.PackedPolygon;
import io.github.sepaxis.internal.geometry.Tolerances;

/**
 * The separating axis test for two cores of n and m vertices, in O(n + m). It also finds the closest features of cores
 * that are apart, which is all that circles and capsules need in addition.
 *
 * <p>The test needs, for each edge, the other polygon's deepest vertex behind it. As the edge's normal turns
 * counter-clockwise, that vertex only ever moves on counter-clockwise. So the walk keeps a current vertex on each
 * polygon, and takes A's edges and B's reversed edges in order of angle, as a merge sort would. Whichever edge comes
 * next, the other polygon's current vertex is the deepest behind it, without a search.
 *
 * <p>In that order the edges trace the outline of the Minkowski difference A - B. The cores overlap if it contains the
 * origin, and an edge's overlap is how far the origin lies inside that edge.
 */
public final class MinkowskiWalk {
    /**
     * The gap between two vertices, as a fraction of A's size, up to which they count as coincident. If smaller,
     * rounding decides the direction of the normal. If larger, shapes that are apart count as touching.
     */
    private static final double COINCIDENT_VERTICES = 1e-14;

    private MinkowskiWalk() {}

    /** Returns whether a point is inside a shape or, up to rounding, on its outline. */
    public static boolean contains(Core2D core, double x, double y) {
        double slack = Tolerances.surfaceSlack(core.size, Math.abs(core.x) + Math.abs(core.y));
        return findFeatures(core, Core2D.point(x, y, 0), slack) != FeaturePair.SEPARATED;
    }

    /**
     * Returns the {@link FeaturePair} of least overlap, or the closest one if the cores are apart. Returns {@link
     * FeaturePair#SEPARATED} if the shapes, with their radii, are farther apart than the margin.
     */
    public static long findFeatures(Core2D a, Core2D b, double margin) {
        double maxGap = a.radius + b.radius + margin;
        // Edge normals underestimate a gap between two vertices, and between two needle tips may not show it at all.
        boolean testsVertexPairs = maxGap > 0 || (a.hasNeedleTip && b.hasNeedleTip);
        double[] polygonA = a.polygon, polygonB = b.polygon;

        // Step 1: B's pose in A's frame, in which all that follows is measured.
        double cos = a.cos * b.cos + a.sin * b.sin, sin = a.cos * b.sin - a.sin * b.cos;
        double offsetX = a.cos * (b.x - a.x) + a.sin * (b.y - a.y), offsetY = a.cos * (b.y - a.y) - a.sin * (b.x - a.x);

        // Step 2: start at A's first edge, and at B's deepest vertex behind it. Adding angleShift to the angle of an
        // edge of B gives the angle of the reversed edge in A's frame.
        double startAngleInB = PackedPolygon.intoRange(polygonB, polygonA[ANGLE] + (a.turns - b.turns + 0.5));
        double angleShift = polygonA[ANGLE] - startAngleInB;
        int vertexA = 0;
        int vertexB = PackedPolygon.lastEdgeUpTo(polygonB, startAngleInB) + STRIDE;
        if (vertexB == polygonB.length) {
            vertexB = 0;
            angleShift++;
        }
        int lastEdgeOfB = PackedPolygon.previous(polygonB, vertexB);
        double angleA = polygonA[ANGLE], angleB = polygonB[vertexB + ANGLE] + angleShift;
        double ax = polygonA[X], ay = polygonA[Y];
        double bx = cos * polygonB[vertexB + X] - sin * polygonB[vertexB + Y] + offsetX;
        double by = sin * polygonB[vertexB + X] + cos * polygonB[vertexB + Y] + offsetY;

        // Step 3: take every edge once, in order of angle. A polygon that has none left gets an infinite angle.
        double leastOverlap = Double.POSITIVE_INFINITY;
        long best = FeaturePair.SEPARATED;
        for (int remaining = polygonA.length + polygonB.length; remaining > 0; remaining -= STRIDE) {
            if (testsVertexPairs) {
                // Two vertices are the closest features if each is its polygon's support point towards the other.
                double gapX = bx - ax, gapY = by - ay;
                if (Math.abs(gapX) + Math.abs(gapY) > COINCIDENT_VERTICES * a.size
                        && isSupport(polygonA, vertexA, gapX, gapY)
                        && isSupport(polygonB, vertexB, -(cos * gapX + sin * gapY), sin * gapX - cos * gapY)) {
                    return length(gapX, gapY) > maxGap
                            ? FeaturePair.SEPARATED
                            : FeaturePair.of(FeaturePair.TWO_VERTICES, vertexA, vertexB);
                }
            }
            double overlap;
            long features;
            if (angleA <= angleB) {
                double edgeX = polygonA[vertexA + EDGE_X], edgeY = polygonA[vertexA + EDGE_Y];
                overlap = ((ax - bx) * edgeY - (ay - by) * edgeX) * polygonA[vertexA + INVERSE_LENGTH];
                features = FeaturePair.of(FeaturePair.EDGE_OF_A, vertexA, vertexB);

                vertexA = PackedPolygon.next(polygonA, vertexA);
                angleA = vertexA == 0 ? Double.POSITIVE_INFINITY : polygonA[vertexA + ANGLE];
                ax = polygonA[vertexA + X];
                ay = polygonA[vertexA + Y];
            } else {
                double edgeX = cos * polygonB[vertexB + EDGE_X] - sin * polygonB[vertexB + EDGE_Y];
                double edgeY = sin * polygonB[vertexB + EDGE_X] + cos * polygonB[vertexB + EDGE_Y];
                overlap = ((bx - ax) * edgeY - (by - ay) * edgeX) * polygonB[vertexB + INVERSE_LENGTH];
                features = FeaturePair.of(FeaturePair.EDGE_OF_B, vertexA, vertexB);

                if (vertexB == lastEdgeOfB) {
                    angleShift = Double.POSITIVE_INFINITY;
                } else if (vertexB + STRIDE == polygonB.length) {
                    angleShift++; // B's stored angles start over here, one turn lower.
                }
                vertexB = PackedPolygon.next(polygonB, vertexB);
                angleB = polygonB[vertexB + ANGLE] + angleShift;
                bx = cos * polygonB[vertexB + X] - sin * polygonB[vertexB + Y] + offsetX;
                by = sin * polygonB[vertexB + X] + cos * polygonB[vertexB + Y] + offsetY;
            }
            if (overlap < leastOverlap) {
                if (overlap < -maxGap) {
                    return FeaturePair.SEPARATED;
                }
                leastOverlap = overlap;
                best = features;
            }
        }
        return best;
    }

    /** Returns the distance between the closest features of two cores, without their radii. Needs no workspace. */
    public static double distanceBetween(Core2D a, Core2D b, long features) {
        int vertexA = FeaturePair.vertexA(features), vertexB = FeaturePair.vertexB(features);
        double gapX = b.x - a.x + b.rotatedX(vertexB) - a.rotatedX(vertexA);
        double gapY = b.y - a.y + b.rotatedY(vertexB) - a.rotatedY(vertexA);
        return switch (FeaturePair.kind(features)) {
            case FeaturePair.EDGE_OF_A ->
                a.rotatedDot(vertexA + EDGE_X, -gapY, gapX) * a.polygon[vertexA + INVERSE_LENGTH];
            case FeaturePair.EDGE_OF_B ->
                b.rotatedDot(vertexB + EDGE_X, gapY, -gapX) * b.polygon[vertexB + INVERSE_LENGTH];
            default -> length(gapX, gapY);
        };
    }

    /** Scales the vector first, so that the squares of a tiny one do not underflow. */
    static double length(double x, double y) {
        double scale = Tolerances.unitScale(Math.abs(x) + Math.abs(y));
        return Math.sqrt((x * scale) * (x * scale) + (y * scale) * (y * scale)) / scale;
    }

    /**
     * A vertex of a convex polygon is the support point in a direction if neither of its edges rises in that direction.
     */
    private static boolean isSupport(double[] polygon, int vertex, double directionX, double directionY) {
        int arriving = PackedPolygon.previous(polygon, vertex);
        return directionX * polygon[vertex + EDGE_X] + directionY * polygon[vertex + EDGE_Y] <= 0
                && directionX * polygon[arriving + EDGE_X] + directionY * polygon[arriving + EDGE_Y] >= 0;
    }
}
