package io.github.sepaxis.internal.solid;

import static io.github.sepaxis.internal.geometry.Frame.CENTER;
import static io.github.sepaxis.internal.geometry.Frame.HALF_SIZE;

import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.geometry.Polytope;

/**
 * One core of a pair as plain vertices and planes, placed in pair space. Pair space has the world's axes, and its
 * origin at the centre of the pair's first core, so that it is as precise far from the world's origin as near it.
 */
final class PlacedPolytope {
    Polytope polytope = Polytope.CUBE;
    double[] frame = new double[0];

    /** These are in the core's own frame. They are a hull's own arrays, or the cube's stretched by the half sizes. */
    double[] vertices = frame, planes = frame;

    /** Whether the polytope has no width or height, and whether it has no length either. */
    boolean isSegment, isPoint;

    final MutableVec3 center = new MutableVec3();

    private final double[] boxVertices = new double[24];
    private final double[] boxPlanes = Polytope.CUBE.planes.clone();
    private final MutableVec3 local = new MutableVec3();

    void set(Core core, Core first) {
        polytope = core.polytope;
        frame = core.frame;
        isSegment = core.liesOnFirstAxis();
        isPoint = isSegment && frame[HALF_SIZE] == 0;
        center.set(
                frame[CENTER] - first.frame[CENTER],
                frame[CENTER + 1] - first.frame[CENTER + 1],
                frame[CENTER + 2] - first.frame[CENTER + 2]);
        if (core.isTriangle()) {
            core.triangle().completePolytope();
        }
        if (core.isHull()) {
            vertices = polytope.vertices;
            planes = polytope.planes;
        } else {
            stretchCube();
        }
    }

    private void stretchCube() {
        vertices = boxVertices;
        planes = boxPlanes;
        for (int axis = 0; axis < 3; axis++) {
            double half = frame[HALF_SIZE + axis];
            // Each axis has two planes of four numbers, of which the last is the offset.
            boxPlanes[8 * axis + 3] = half;
            boxPlanes[8 * axis + 7] = half;
            for (int at = axis; at < boxVertices.length; at += 3) {
                boxVertices[at] = half * polytope.vertices[at];
            }
        }
    }

    /** Returns a vertex that is farthest along a direction of pair space times a sign. */
    int supportVertex(MutableVec3 direction, double sign) {
        local.set(direction).scale(sign).toLocal(frame);
        return polytope.supportVertex(local.x, local.y, local.z);
    }

    /**
     * Returns a support vertex from which no edge rises in that direction. A flat polytope has several vertices in one
     * place, and {@link #supportVertex} may return any of them.
     */
    int supportVertexWithEdges(MutableVec3 direction, double sign) {
        local.set(direction).scale(sign).toLocal(frame);
        return polytope.hillClimb(polytope.guessSupportVertex(local.x, local.y, local.z), local.x, local.y, local.z);
    }

    MutableVec3 vertex(int vertex, MutableVec3 out) {
        return out.set(vertices, 3 * vertex).toWorld(frame).addScaled(center, 1);
    }

    MutableVec3 normal(int face, MutableVec3 out) {
        return out.set(planes, 4 * face).toWorld(frame);
    }

    MutableVec3 direction(int halfEdge, MutableVec3 out) {
        return out.set(polytope.directions, 3 * halfEdge).toWorld(frame);
    }

    /** Converts a point of pair space, in place, into the core's own frame. */
    MutableVec3 toLocal(MutableVec3 point) {
        return point.addScaled(center, -1).toLocal(frame);
    }

    /** Returns how far a point in the core's own frame lies behind a face. */
    double depthBehind(int face, MutableVec3 point) {
        return planes[4 * face + 3] - point.dot(planes, 4 * face);
    }
}
