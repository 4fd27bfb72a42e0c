package io.github.sepaxis.internal.build.hull;

import io.github.sepaxis.math.Vec3;
import java.util.function.IntToDoubleFunction;

/**
 * Four points that span a cloud: a and b far apart, c the farthest from their line, and d the farthest from that plane.
 * Width and thickness are those two distances; the normal is that of a, b, c, and zero if they are collinear.
 */
record InitialTetrahedron(int a, int b, int c, int d, double width, double thickness, Vec3 normal) {

    static InitialTetrahedron of(NormalizedPoints cloud, int[] points) {
        Vec3 any = cloud.at(points[0]);
        int a = farthest(points, point -> cloud.at(point).minus(any).lengthSquared());
        Vec3 start = cloud.at(a);
        int b = farthest(points, point -> cloud.at(point).minus(start).lengthSquared());
        Vec3 line = cloud.at(b).minus(start);
        int c = farthest(
                points, point -> cloud.at(point).minus(start).cross(line).lengthSquared());
        Vec3 cross = new Orientation3D(cloud).cross(a, b, c);
        if (cross.equals(Vec3.ZERO)) {
            return new InitialTetrahedron(a, b, c, c, 0, 0, cross);
        }
        Vec3 normal = cross.normalized();
        IntToDoubleFunction height =
                point -> Math.abs(cloud.at(point).minus(start).dot(normal));
        int d = farthest(points, height);
        return new InitialTetrahedron(a, b, c, d, cross.length() / line.length(), height.applyAsDouble(d), normal);
    }

    static int farthest(int[] points, IntToDoubleFunction distance) {
        int best = points[0];
        double most = -1;
        for (int point : points) {
            double value = distance.applyAsDouble(point);
            if (value > most) {
                most = value;
                best = point;
            }
        }
        return best;
    }
}
