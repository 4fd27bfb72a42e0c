package io.github.sepaxis.internal.solid;

import static io.github.sepaxis.internal.geometry.Frame.CENTER;
import static io.github.sepaxis.internal.geometry.Frame.HALF_SIZE;

import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.geometry.Polytope;

/**
 * One core of a pair as plain vertices and planes, in pair space: world axes, with the origin at the first's centre.
 */
final class PlacedPolytope {
    Polytope polytope = Polytope.CUBE;
    double[] frame = new double[0];

    /** In the core's own frame: a hull's own arrays, or the cube's after stretching. */
    double[] vertices = frame, planes = frame;

    double radius;
    boolean isSegment;
    final MutableVec3 center = new MutableVec3();

    private final double[] boxVertices = new double[24];
    private final double[] boxPlanes = Polytope.CUBE.planes.clone();
    private final MutableVec3 local = new MutableVec3();

    void set(Core core, Core first) {
        polytope = core.polytope;
        frame = core.frame;
        radius = core.radius;
        isSegment = core.isSegment();
        center.set(
                frame[CENTER] - first.frame[CENTER],
                frame[CENTER + 1] - first.frame[CENTER + 1],
                frame[CENTER + 2] - first.frame[CENTER + 2]);
        vertices = core.isHull() ? polytope.vertices : boxVertices;
        planes = core.isHull() ? polytope.planes : boxPlanes;
        for (int axis = 0; axis < 3 && !core.isHull(); axis++) {
            double half = frame[HALF_SIZE + axis];
            boxPlanes[8 * axis + 3] = half;
            boxPlanes[8 * axis + 7] = half;
            for (int at = axis; at < 24; at += 3) {
                boxVertices[at] = half * polytope.vertices[at];
            }
        }
    }

    double size() {
        return frame[Frame.SIZE];
    }

    /** Returns a farthest vertex along a direction of pair space times a sign. */
    int support(MutableVec3 direction, double sign) {
        local.set(direction).scale(sign).toLocal(frame);
        return polytope.hillClimb(polytope.guessSupportVertex(local.x, local.y, local.z), local.x, local.y, local.z);
    }

    /** As {@link #support}, where only the vertex's place matters and not its edges. */
    int farthest(MutableVec3 direction, double sign) {
        local.set(direction).scale(sign).toLocal(frame);
        return polytope.supportVertex(local.x, local.y, local.z);
    }

    MutableVec3 vertex(int vertex, MutableVec3 out) {
        return out.set(vertices, 3 * vertex).toWorld(frame).add(center, 1);
    }

    MutableVec3 normal(int face, MutableVec3 out) {
        return out.set(planes, 4 * face).toWorld(frame);
    }

    MutableVec3 direction(int halfEdge, MutableVec3 out) {
        return out.set(polytope.directions, 3 * halfEdge).toWorld(frame);
    }

    /** Turns a point of pair space into one of the core's own frame. */
    MutableVec3 toLocal(MutableVec3 point) {
        return point.add(center, -1).toLocal(frame);
    }

    /** Returns how far a point in the core's own frame lies behind a face. */
    double depthBehind(int face, MutableVec3 point) {
        return planes[4 * face + 3] - point.dot(planes, 4 * face);
    }
}
