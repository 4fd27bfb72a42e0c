package io.github.sepaxis.internal.solid;

import io.github.sepaxis.internal.geometry.MutableVec3;

/**
 * Skips the parts of an edge's arc on the Gauss map that cannot hold the least overlap. The arcs of two many-sided
 * prisms nearly all cross each other, so walking them in full takes quadratic time.
 *
 * <p>The overlap on a normal is at least the depth of any one vertex of the other polytope behind the edge. So the
 * normal can jump ahead to where that vertex has become shallow, and then take another.
 */
final class ArcTrimmer {
    /** Near a winner the jumps get ever shorter, and walking takes over. */
    private static final int MAX_JUMPS = 32;

    private final MutableVec3 arm = new MutableVec3(), tangent = new MutableVec3();

    /**
     * Turns one end of an arc towards the other, past normals whose overlap is above a maximum. Returns false if all
     * are. Everything is in the other polytope's frame.
     *
     * @param axis the edge's unit direction, about which the normal turns counter-clockwise
     */
    boolean advance(
            MutableVec3 normal,
            MutableVec3 end,
            MutableVec3 axis,
            MutableVec3 pointOnEdge,
            PlacedPolytope other,
            double maxOverlap) {
        for (int jump = 0; jump < MAX_JUMPS; jump++) {
            int vertex = other.polytope.guessSupportVertex(-normal.x, -normal.y, -normal.z);
            double depth = arm.set(other.vertices, 3 * vertex)
                    .scale(-1)
                    .addScaled(pointOnEdge, 1)
                    .dot(normal);
            if (depth <= maxOverlap) {
                break;
            }
            if (arm.dot(end) >= maxOverlap) {
                return false;
            }
            // After a turn by an angle, the vertex is depth * cos + rise * sin deep.
            double rise = tangent.set(axis).cross(normal).dot(arm), scale = 1 / (depth + Math.abs(rise));
            double p = depth * scale, q = rise * scale, target = maxOverlap * scale;
            double rest = Math.sqrt((p - target) * (p + target) + q * q);
            normal.scale(p * target - q * rest)
                    .addScaled(tangent, q * target + p * rest)
                    .normalize();
        }
        return true;
    }
}
