package io.github.sepaxis.internal.solid;

import static io.github.sepaxis.internal.geometry.Frame.CENTER;
import static io.github.sepaxis.internal.geometry.Frame.HALF_SIZE;
import static java.lang.Math.abs;
import static java.lang.Math.max;
import static java.lang.Math.min;

import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.testing.Xyz;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A convex shape as the triangle oracle sees it: the hull of some points, with a radius.
 *
 * @param directions those of its edges, and any others
 */
record PointCloud(List<Xyz> points, List<Xyz> directions, double radius) {
    private static final List<Xyz> UNITS = List.of(Xyz.X, Xyz.Y, Xyz.Z);

    static PointCloud at(Xyz point) {
        return new PointCloud(List.of(point), List.of(), 0);
    }

    static PointCloud ofTriangle(List<Xyz> corners) {
        List<Xyz> edges = IntStream.range(0, 3)
                .mapToObj(i -> corners.get((i + 1) % 3).minus(corners.get(i)))
                .toList();
        return new PointCloud(corners, edges, 0);
    }

    /** Takes a sphere, a capsule or a box, and measures it from the origin given. */
    static PointCloud of(Core core, Xyz origin) {
        List<Xyz> points = List.of(Xyz.of(Frame.vector(core.frame, CENTER)).minus(origin));
        PointCloud cloud = new PointCloud(points, List.of(), core.radius);
        for (int i = 0; i < 3; i++) {
            Xyz half = Xyz.of(Frame.vector(core.frame, Frame.axis(i))).times(core.frame[HALF_SIZE + i]);
            cloud = half.length() == 0 ? cloud : cloud.moved(half.times(-1)).swept(half.times(2));
        }
        return cloud;
    }

    PointCloud moved(Xyz by) {
        return new PointCloud(points.stream().map(by::plus).toList(), directions, radius);
    }

    /** Returns all the space that the shape passes through on a motion. */
    PointCloud swept(Xyz motion) {
        return new PointCloud(
                Stream.concat(points.stream(), moved(motion).points.stream()).toList(),
                Stream.concat(directions.stream(), Stream.of(motion)).toList(),
                radius);
    }

    double reachAlong(Xyz direction) {
        double reach = Double.NEGATIVE_INFINITY;
        for (Xyz point : points) {
            reach = max(reach, point.dot(direction));
        }
        return reach + radius;
    }

    /** The direction has unit length, and leads from this shape to the other. */
    double overlapAlong(Xyz direction, PointCloud other) {
        return reachAlong(direction) + other.reachAlong(direction.times(-1));
    }

    /**
     * Returns the penetration, or minus the distance. Either is the least overlap in any direction, so this tries the
     * direction between every two vertices, every vertex and edge, and every two edges.
     */
    double depthIn(PointCloud other) {
        List<Xyz> edges = Stream.concat(directions.stream(), other.directions.stream())
                .filter(edge -> edge.length() > 0)
                .map(PointCloud::nearUnitLength)
                .toList();
        List<Xyz> axes = new ArrayList<>(UNITS);
        for (int i = 0; i < edges.size(); i++) {
            for (Xyz second : edges.subList(0, i)) {
                axes.add(edges.get(i).cross(second));
            }
            for (Xyz unit : UNITS) {
                axes.add(edges.get(i).cross(unit));
            }
        }
        for (Xyz own : points) {
            for (Xyz others : other.points) {
                Xyz between = nearUnitLength(others.minus(own));
                axes.add(between);
                edges.forEach(edge -> axes.add(edge.cross(between).cross(edge)));
            }
        }
        double least = Double.POSITIVE_INFINITY;
        for (Xyz axis : axes) {
            if (axis.largestMagnitude() > 1e-200) {
                Xyz unit = axis.unit();
                least = min(least, min(overlapAlong(unit, other), overlapAlong(unit.times(-1), other)));
            }
        }
        return least;
    }

    double distanceToSurface(Xyz point) {
        return abs(depthIn(at(point)));
    }

    /** Scales by a power of two, which keeps the direction exactly. */
    private static Xyz nearUnitLength(Xyz v) {
        return v.times(Math.scalb(1.0, -Math.getExponent(v.largestMagnitude())));
    }
}
