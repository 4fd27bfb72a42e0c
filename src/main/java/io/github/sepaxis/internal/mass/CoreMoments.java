package io.github.sepaxis.internal.mass;

import io.github.sepaxis.internal.geometry.Affine;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.Polytope;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Vec3;
import java.util.Arrays;

/**
 * The moments of a 3D core. A polytope with a radius is the polytope itself, a slab on each face, a wedge of a cylinder
 * on each edge, and a sector of a sphere on each vertex. Spheres and capsules are boxes with half sizes of 0, plus a
 * radius, so this covers every convex shape.
 */
public final class CoreMoments {
    private final Core core;
    private final Polytope polytope;
    private Moments sum = Moments.NONE;

    private CoreMoments(Core core) {
        this.core = core;
        polytope = core.polytope;
    }

    public static Moments of(Core core) {
        CoreMoments moments = new CoreMoments(core);
        for (int face = 0; face < core.polytope.faces.length; face++) {
            moments.addFace(face);
        }
        if (core.radius > 0) {
            moments.addEdgesAndVertices();
        }
        return moments.sum.placed(Frame.vector(core.frame, Frame.CENTER), Frame.rotation(core.frame));
    }

    private void addFace(int face) {
        int[] sides = polytope.faces[face];
        Moments slab = Moments.ofPoint(normal(face)).sector(1, core.radius);
        Vec3 a = vertex(polytope.from[sides[0]]), inside = isFlatHull() ? a : Vec3.ZERO;
        for (int i = 1; i + 1 < sides.length; i++) {
            Vec3 b = vertex(polytope.from[sides[i]]), c = vertex(polytope.to[sides[i]]);
            Vec3 area = b.minus(a).cross(c.minus(a)).times(0.5);
            Moments means = Moments.meansOfTriangle(a, b, c);
            sum = sum.plus(means.weighted(area.dot(a.minus(inside))).coneToOrigin(3));
            sum = sum.plus(means.weighted(area.length()).minkowskiSum(slab));
        }
    }

    /**
     * The normals at a vertex fill a polygon on the unit sphere, which has an arc for each of its edges. Its area is
     * what the faces' angles there lack of a full turn. The divergence theorem gives its other moments from the arcs.
     */
    private void addEdgesAndVertices() {
        double[] areas = new double[polytope.vertices.length / 3];
        Arrays.fill(areas, 2 * Math.PI);
        for (int[] sides : polytope.faces) {
            for (int i = 0; i < sides.length; i++) {
                int next = sides[(i + 1) % sides.length];
                areas[polytope.from[next]] -=
                        Moments.angleBetween(direction(sides[i]).negated(), direction(next));
            }
        }
        for (int vertex = 0; vertex < areas.length; vertex++) {
            Moments normals = new Moments(
                    Vec3.ZERO, areas[vertex], Vec3.ZERO, Moments.add(Moments.ZERO, Mat3.IDENTITY, areas[vertex] / 3));
            for (int halfEdge = polytope.firstHalfEdge[vertex];
                    halfEdge < polytope.firstHalfEdge[vertex + 1];
                    halfEdge++) {
                Vec3 left = normal(polytope.leftFace[halfEdge]), right = normal(polytope.rightFace[halfEdge]);
                Vec3 inwards = direction(halfEdge).negated(),
                        start = vertex(vertex),
                        end = vertex(polytope.to[halfEdge]);
                Moments arc = Moments.ofArc(left, right, direction(halfEdge), Moments.angleBetween(left, right));
                normals = normals.plus(new Moments(
                        Vec3.ZERO,
                        0,
                        inwards.times(arc.volume() / 2),
                        Moments.add(Moments.ZERO, Moments.symmetric(arc.first(), inwards), 1.0 / 6)));
                // Each edge is met from both ends.
                sum = sum.plus(Moments.meansOfSegment(start, end)
                        .weighted(start.distanceTo(end) / 2)
                        .minkowskiSum(arc.sector(2, core.radius)));
            }
            sum = sum.plus(Moments.ofPoint(vertex(vertex)).minkowskiSum(normals.sector(3, core.radius)));
        }
    }

    /** Its two sides would cancel only up to rounding, and leave it a little volume. */
    private boolean isFlatHull() {
        int half = polytope.vertices.length / 2;
        return core.isHull()
                && half % 3 == 0
                && Frame.vector(polytope.vertices, 0).equals(Frame.vector(polytope.vertices, half));
    }

    private Vec3 vertex(int vertex) {
        Vec3 stored = Frame.vector(polytope.vertices, 3 * vertex);
        return core.isHull()
                ? stored
                : Affine.diagonal(Frame.vector(core.frame, Frame.HALF_SIZE)).times(stored);
    }

    private Vec3 normal(int face) {
        return Frame.vector(polytope.planes, 4 * face);
    }

    private Vec3 direction(int halfEdge) {
        return Frame.vector(polytope.directions, 3 * halfEdge);
    }
}
