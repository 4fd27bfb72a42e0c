package io.github.sepaxis.internal.build.hull;

import io.github.sepaxis.math.Vec3;
import java.util.function.IntToDoubleFunction;

/**
 * Four well-spread points from which Quickhull starts. They also show whether the input is collinear or flat.
 *
 * @param a one of two points that are far apart
 * @param b the point farthest from a
 * @param c the point farthest from the line ab
 * @param d the point farthest from the plane abc
 * @param width the distance from c to the line ab
 * @param thickness the distance from d to the plane abc
 * @param normal the unit normal of the triangle abc, or zero if all points are collinear
 */
record InitialTetrahedron(int a, int b, int c, int d, double width, double thickness, Vec3 normal) {

    static InitialTetrahedron of(NormalizedPoints cloud, int[] points) {
        Vec3 any = cloud.at(points[0]);
        int a = pointWithGreatest(points, point -> cloud.at(point).minus(any).lengthSquared());
        Vec3 start = cloud.at(a);
        int b = pointWithGreatest(points, point -> cloud.at(point).minus(start).lengthSquared());
        Vec3 line = cloud.at(b).minus(start);
        int c = pointWithGreatest(
                points, point -> cloud.at(point).minus(start).cross(line).lengthSquared());
        Vec3 cross = new Orientation3D(cloud).cross(a, b, c);
        if (cross.equals(Vec3.ZERO)) {
            return new InitialTetrahedron(a, b, c, c, 0, 0, cross);
        }
        Vec3 normal = cross.normalized();
        IntToDoubleFunction height =
                point -> Math.abs(cloud.at(point).minus(start).dot(normal));
        int d = pointWithGreatest(points, height);
        return new InitialTetrahedron(a, b, c, d, cross.length() / line.length(), height.applyAsDouble(d), normal);
    }

    private static int pointWithGreatest(int[] points, IntToDoubleFunction distance) {
        int best = points[0];
        double greatest = -1;
        for (int point : points) {
            double value = distance.applyAsDouble(point);
            if (value > greatest) {
                greatest = value;
                best = point;
            }
        }
        return best;
    }
}
