package io.github.sepaxis.internal.mass;

import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.geometry.PackedPolygon;
import io.github.sepaxis.math.Vec3;

/** The moments of a 2D core: its polygon, a strip on each edge, and a sector of a disc on each vertex. */
public final class CoreMoments2D {
    private CoreMoments2D() {}

    public static Moments of(Core2D core) {
        double[] polygon = core.polygon;
        Moments sum = Moments.NONE;
        for (int edge = 0; edge < polygon.length; edge += PackedPolygon.STRIDE) {
            int next = PackedPolygon.next(polygon, edge);
            Vec3 start = new Vec3(polygon[edge], polygon[edge + 1], 0),
                    end = new Vec3(polygon[next], polygon[next + 1], 0);
            Vec3 normal = normal(polygon, edge), nextNormal = normal(polygon, next);
            Moments strip = Moments.meansOfSegment(start, end)
                    .weighted(start.distanceTo(end))
                    .minkowskiSum(Moments.ofPoint(normal).sector(1, core.radius));
            Moments arc = Moments.ofArc(normal, nextNormal, Vec3.UNIT_Z, Moments.angleBetween(normal, nextNormal));
            sum = sum.plus(triangleToOrigin(start, end))
                    .plus(strip)
                    .plus(Moments.ofPoint(end).minkowskiSum(arc.sector(2, core.radius)));
        }
        return sum.placed(new Vec3(core.x, core.y, 0), core.rotationMatrix());
    }

    private static Moments triangleToOrigin(Vec3 start, Vec3 end) {
        return Moments.meansOfSegment(start, end).weighted(start.cross(end).z()).coneToOrigin(2);
    }

    private static Vec3 normal(double[] polygon, int edge) {
        return new Vec3(polygon[edge + PackedPolygon.EDGE_Y], -polygon[edge + PackedPolygon.EDGE_X], 0).normalized();
    }
}
