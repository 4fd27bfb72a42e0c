package io.github.sepaxis.internal.plane;

import static io.github.sepaxis.internal.geometry.PackedPolygon.STRIDE;
import static io.github.sepaxis.internal.geometry.PackedPolygon.X;
import static io.github.sepaxis.internal.geometry.PackedPolygon.Y;
import static java.lang.Math.abs;
import static java.lang.Math.sqrt;

import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.geometry.Tolerances;

/**
 * Two cores as seen along a motion, where each is an interval of the coordinate u that runs across the motion. If the
 * intervals overlap by no more than the touching tolerance, the shapes miss or only graze each other.
 *
 * <p>It describes the Minkowski difference A - B, whose interval contains 0 when those of A and B overlap. The u axis
 * is not normalised, but its length is near 1.
 */
final class Silhouette2D {
    /** The u axis in A's frame, and the opposite axis in B's frame. */
    double axisInAX, axisInAY, axisInBX, axisInBY;

    /** The u of A's origin less that of B's. */
    double offset;

    /** The ends of the interval. */
    double minU, maxU;

    /** The vertices of A and B that make the lower end. */
    int lowestOfA, lowestOfB;

    private double axisLength;

    /** Looks along a motion that is not zero, and returns this. */
    Silhouette2D of(Core2D a, Core2D b, double dx, double dy) {
        double scale = Tolerances.unitScale(abs(dx) + abs(dy));
        double axisX = dy * scale, axisY = -dx * scale;
        axisLength = sqrt(axisX * axisX + axisY * axisY);
        axisInAX = a.cos * axisX + a.sin * axisY;
        axisInAY = a.cos * axisY - a.sin * axisX;
        axisInBX = -(b.cos * axisX + b.sin * axisY);
        axisInBY = b.sin * axisX - b.cos * axisY;
        offset = (a.x - b.x) * axisX + (a.y - b.y) * axisY;
        minU = offset;
        maxU = offset;
        lowestOfA = addInterval(a.polygon, axisInAX, axisInAY);
        lowestOfB = addInterval(b.polygon, axisInBX, axisInBY);
        return this;
    }

    /** Returns how far the cores' intervals overlap, which is negative if they are apart. */
    double overlap() {
        return Math.min(-minU, maxU) / axisLength;
    }

    /** Returns the u of one vertex of A less one vertex of B. */
    double uOf(double[] polygonA, int vertexA, double[] polygonB, int vertexB) {
        return offset
                + (axisInAX * polygonA[vertexA + X] + axisInAY * polygonA[vertexA + Y])
                + (axisInBX * polygonB[vertexB + X] + axisInBY * polygonB[vertexB + Y]);
    }

    /** Adds a polygon's interval to both ends, and returns the vertex at its lower end. */
    private int addInterval(double[] polygon, double axisX, double axisY) {
        double min = axisX * polygon[X] + axisY * polygon[Y], max = min;
        int lowest = 0;
        for (int vertex = STRIDE; vertex != polygon.length; vertex += STRIDE) {
            double u = axisX * polygon[vertex + X] + axisY * polygon[vertex + Y];
            lowest = u < min ? vertex : lowest;
            min = Math.min(min, u);
            max = Math.max(max, u);
        }
        minU += min;
        maxU += max;
        return lowest;
    }
}
