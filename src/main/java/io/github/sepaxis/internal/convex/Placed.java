package io.github.sepaxis.internal.convex;

import static io.github.sepaxis.internal.flat.Frame.CENTER;
import static io.github.sepaxis.internal.flat.Frame.HALF_SIZE;

import io.github.sepaxis.internal.flat.Core;
import io.github.sepaxis.internal.flat.Frame;
import io.github.sepaxis.internal.flat.Polytope;

/**
 * One core of a pair as plain vertices and planes, in pair space: world axes, with the origin at the first's centre.
 */
final class Placed {
    Polytope polytope = Polytope.CUBE;
    double[] frame = new double[0];

    /** In the core's own frame: a hull's own arrays, or the cube's after stretching. */
    double[] vertices = frame, planes = frame;

    double radius;
    boolean isSegment;
    final Vector center = new Vector();

    private final double[] boxVertices = new double[24];
    private final double[] boxPlanes = Polytope.CUBE.planes.clone();
    private final Vector local = new Vector();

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
    int support(Vector direction, double sign) {
        local.set(direction).scale(sign).toLocal(frame);
        return polytope.climb(polytope.nearlyFarthest(local.x, local.y, local.z), local.x, local.y, local.z);
    }

    /** As {@link #support}, where only the vertex's place matters and not its edges. */
    int farthest(Vector direction, double sign) {
        local.set(direction).scale(sign).toLocal(frame);
        return polytope.farthest(local.x, local.y, local.z);
    }

    Vector vertex(int vertex, Vector out) {
        return out.set(vertices, 3 * vertex).toWorld(frame).add(center, 1);
    }

    Vector normal(int face, Vector out) {
        return out.set(planes, 4 * face).toWorld(frame);
    }

    Vector direction(int halfEdge, Vector out) {
        return out.set(polytope.directions, 3 * halfEdge).toWorld(frame);
    }

    /** Turns a point of pair space into one of the core's own frame. */
    Vector toLocal(Vector point) {
        return point.add(center, -1).toLocal(frame);
    }

    /** Returns how far a point in the core's own frame lies behind a face. */
    double depthBehind(int face, Vector point) {
        return planes[4 * face + 3] - point.dot(planes, 4 * face);
    }
}
