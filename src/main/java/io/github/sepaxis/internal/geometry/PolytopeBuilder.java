package io.github.sepaxis.internal.geometry;

import io.github.sepaxis.math.Vec3;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Derives a {@link Polytope}'s adjacency, directions and planes from vertices and counter-clockwise faces. */
public final class PolytopeBuilder {
    /** On a thinner face, rounding would tilt the normal enough for other vertices to stand above the plane. */
    private static final double SLIVER_SINE = 0.01;

    private PolytopeBuilder() {}

    /** Faces keep their numbers. Two faces mean a flat hull. */
    public static Polytope of(double[] vertices, int[][] faces) {
        if (faces.length == 2) {
            return prism(vertices, faces[0]);
        }
        Polytope polytope = connect(vertices, faces);
        for (int k = 0; k < polytope.to.length; k++) {
            Frame.setVector(polytope.directions, 3 * k, direction(vertices, polytope.from[k], polytope.to[k]));
        }
        for (int face = 0; face < faces.length; face++) {
            setPlane(polytope, face, normal(vertices, faces[face]));
        }
        return polytope.withTable();
    }

    static Polytope cube() {
        double[] vertices = new double[24];
        Arrays.setAll(vertices, i -> 2 * (((i / 3) >> (i % 3)) & 1) - 1);
        // Faces 2k and 2k + 1 are on the positive and the negative side of axis k.
        return of(
                vertices,
                new int[][] {{1, 3, 7, 5}, {0, 4, 6, 2}, {2, 6, 7, 3}, {0, 1, 5, 4}, {4, 5, 7, 6}, {0, 2, 3, 1}});
    }

    /** Vertex {@code i + count} lies exactly under vertex {@code i}. */
    private static Polytope prism(double[] flat, int[] ring) {
        int count = ring.length;
        double[] vertices = Arrays.copyOf(flat, 2 * flat.length);
        System.arraycopy(flat, 0, vertices, flat.length, flat.length);
        int[][] faces = new int[count + 2][];
        faces[0] = ring;
        faces[1] = new int[count];
        for (int i = 0; i < count; i++) {
            int next = ring[(i + 1) % count];
            faces[1][count - 1 - i] = ring[i] + count;
            faces[2 + i] = new int[] {next, ring[i], ring[i] + count, next + count};
        }
        Polytope polytope = connect(vertices, faces);
        Vec3 up = normal(vertices, ring);
        for (int k = 0; k < polytope.to.length; k++) {
            int from = polytope.from[k], to = polytope.to[k];
            Vec3 direction =
                    from + count == to ? up.negated() : to + count == from ? up : direction(vertices, from, to);
            Frame.setVector(polytope.directions, 3 * k, direction);
        }
        setPlane(polytope, 0, up);
        setPlane(polytope, 1, up.negated());
        for (int i = 0; i < count; i++) {
            setPlane(
                    polytope,
                    2 + i,
                    direction(vertices, ring[i], ring[(i + 1) % count])
                            .cross(up)
                            .normalized());
        }
        return polytope.withTable();
    }

    private static Polytope connect(double[] vertices, int[][] faces) {
        int[] degrees = new int[vertices.length / 3];
        int halfEdgeCount = 0;
        for (int[] face : faces) {
            for (int vertex : face) {
                degrees[vertex]++;
                halfEdgeCount++;
            }
        }
        Polytope polytope = new Polytope(vertices, faces.length, halfEdgeCount);
        for (int vertex = 0; vertex < degrees.length; vertex++) {
            polytope.firstHalfEdge[vertex + 1] = polytope.firstHalfEdge[vertex] + degrees[vertex];
        }
        Map<Long, Integer> byEnds = new HashMap<>();
        for (int face = 0; face < faces.length; face++) {
            int[] corners = faces[face];
            polytope.faces[face] = new int[corners.length];
            for (int i = 0; i < corners.length; i++) {
                int k = polytope.firstHalfEdge[corners[i]] + --degrees[corners[i]];
                polytope.from[k] = corners[i];
                polytope.to[k] = corners[(i + 1) % corners.length];
                polytope.leftFace[k] = face;
                polytope.faces[face][i] = k;
                byEnds.put((long) polytope.from[k] * degrees.length + polytope.to[k], k);
            }
        }
        for (int k = 0, edge = 0; k < halfEdgeCount; k++) {
            int twin = byEnds.getOrDefault((long) polytope.to[k] * degrees.length + polytope.from[k], -1);
            polytope.rightFace[k] = polytope.leftFace[twin];
            if (polytope.from[k] < polytope.to[k]) {
                polytope.edgeOf[k] = edge;
                polytope.edgeOf[twin] = edge;
                polytope.edges[edge++] = k;
            }
        }
        return polytope;
    }

    /** From three far-apart corners. */
    private static Vec3 normal(double[] vertices, int[] face) {
        int first = farthest(vertices, face, 0, Vec3.ZERO);
        int second = farthest(vertices, face, first, Vec3.ZERO);
        Vec3 along = direction(vertices, face[first], face[second]);
        int third = farthest(vertices, face, first, along);
        Vec3 normal = along.cross(direction(vertices, face[first], face[third]));
        if (normal.length() < SLIVER_SINE) {
            normal = exactCross(vertices, face[first], face[second], face[third]);
        }
        boolean inOrder = Math.floorMod(second - first, face.length) < Math.floorMod(third - first, face.length);
        return (inOrder ? normal : normal.negated()).normalized();
    }

    /**
     * Returns the corner farthest from the line through another along a unit direction, or from that corner if it is
     * zero.
     */
    private static int farthest(double[] vertices, int[] face, int origin, Vec3 along) {
        int farthest = origin;
        double greatest = 0;
        for (int i = 0; i < face.length; i++) {
            double distance =
                    across(offset(vertices, face[origin], face[i]), along).length();
            if (distance > greatest) {
                greatest = distance;
                farthest = i;
            }
        }
        return farthest;
    }

    private static Vec3 exactCross(double[] vertices, int origin, int first, int second) {
        BigDecimal scale = new BigDecimal(
                Tolerances.unitScale(offset(vertices, origin, first).length()));
        BigDecimal[] p = new BigDecimal[3], q = new BigDecimal[3];
        for (int i = 0; i < 3; i++) {
            BigDecimal start = new BigDecimal(vertices[3 * origin + i]);
            p[i] = new BigDecimal(vertices[3 * first + i]).subtract(start).multiply(scale);
            q[i] = new BigDecimal(vertices[3 * second + i]).subtract(start).multiply(scale);
        }
        return new Vec3(minor(p, q, 1, 2), minor(p, q, 2, 0), minor(p, q, 0, 1));
    }

    private static double minor(BigDecimal[] p, BigDecimal[] q, int i, int j) {
        return p[i].multiply(q[j])
                .subtract(p[j].multiply(q[i]), MathContext.DECIMAL128)
                .doubleValue();
    }

    private static void setPlane(Polytope polytope, int face, Vec3 normal) {
        double least = Double.POSITIVE_INFINITY, greatest = Double.NEGATIVE_INFINITY;
        for (int k : polytope.faces[face]) {
            double height = normal.dot(Frame.vector(polytope.vertices, 3 * polytope.from[k]));
            least = Math.min(least, height);
            greatest = Math.max(greatest, height);
        }
        Frame.setVector(polytope.planes, 4 * face, normal);
        polytope.planes[4 * face + 3] = greatest;
        polytope.planarityError = Math.max(polytope.planarityError, greatest - least);
    }

    private static Vec3 across(Vec3 vector, Vec3 along) {
        return vector.minus(along.times(vector.dot(along)));
    }

    private static Vec3 direction(double[] vertices, int from, int to) {
        return offset(vertices, from, to).normalized();
    }

    private static Vec3 offset(double[] vertices, int from, int to) {
        return Frame.vector(vertices, 3 * to).minus(Frame.vector(vertices, 3 * from));
    }
}
