package io.github.sepaxis.internal.geometry;

import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Vec3;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Builds a {@link Polytope} from vertices and faces. It links the half-edges, and then computes the direction of each
 * edge and the plane of each face.
 */
public final class PolytopeBuilder {
    /**
     * If the two sides that give a face's normal meet at a smaller sine than this, the normal is computed exactly. If
     * smaller, rounding could tilt a thin face's plane enough for other vertices to stand above it. A larger value
     * would only cost time.
     */
    private static final double SLIVER_SINE = 0.01;

    private PolytopeBuilder() {}

    /**
     * Returns the polytope with these faces, which keep their indices. Each lists its vertices counter-clockwise when
     * seen from outside. Exactly two faces mean a flat hull.
     */
    public static Polytope of(double[] vertices, int[][] faces) {
        if (faces.length == 2) {
            return prism(vertices, faces[0]);
        }
        Polytope polytope = linkHalfEdges(vertices, faces);
        for (int halfEdge = 0; halfEdge < polytope.to.length; halfEdge++) {
            Frame.setVector(
                    polytope.directions,
                    3 * halfEdge,
                    direction(vertices, polytope.from[halfEdge], polytope.to[halfEdge]));
        }
        for (int face = 0; face < faces.length; face++) {
            setPlane(polytope, face, faceNormal(vertices, faces[face]));
        }
        return polytope.withSupportTable();
    }

    /** Returns the image of a polytope that is not flat under a linear map, given the images of its vertices. */
    public static Polytope imageOf(Polytope source, Affine map, double[] vertices) {
        boolean keepsDirections = map.evenScale() > 0
                && map.linear().equals(Affine.scaling(map.evenScale()).linear());
        double[] directions = keepsDirections ? source.directions : new double[source.directions.length];
        Polytope image = new Polytope(source, vertices, directions, map.mirrors());
        for (int at = 0; !keepsDirections && at < directions.length; at += 3) {
            Frame.setVector(
                    directions,
                    at,
                    map.linear().times(Frame.vector(source.directions, at)).normalized());
        }
        // Under a shear, a normal does not follow the map but its inverse transpose.
        Mat3 ofNormals = map.inverse().linear().transposed();
        for (int face = 0; face < source.faces.length; face++) {
            Vec3 normal = Frame.vector(source.planes, 4 * face);
            setPlane(
                    image,
                    face,
                    keepsDirections ? normal : ofNormals.times(normal).normalized());
        }
        return image.withSupportTableOf(source, map.linear());
    }

    /** Returns a box around the origin as a polytope of its own. Half sizes may be 0. */
    public static Polytope box(Vec3 halfSize) {
        double[] vertices = new double[Polytope.CUBE.vertices.length];
        Arrays.setAll(vertices, at -> Polytope.CUBE.vertices[at] * halfSize.component(at % 3) + 0.0);
        Polytope box = new Polytope(Polytope.CUBE, vertices, Polytope.CUBE.directions, false);
        for (int face = 0; face < box.faces.length; face++) {
            setPlane(box, face, Frame.vector(Polytope.CUBE.planes, 4 * face));
        }
        return box;
    }

    static Polytope cube() {
        double[] vertices = new double[24];
        Arrays.setAll(vertices, i -> 2 * (((i / 3) >> (i % 3)) & 1) - 1);
        // Faces 2k and 2k + 1 are on the positive and the negative side of axis k.
        return of(
                vertices,
                new int[][] {{1, 3, 7, 5}, {0, 4, 6, 2}, {2, 6, 7, 3}, {0, 1, 5, 4}, {4, 5, 7, 6}, {0, 2, 3, 1}});
    }

    /**
     * Builds a flat hull as a prism of zero height. Vertex {@code i + count} is the bottom copy of vertex {@code i}.
     * Faces 0 and 1 are the top and the bottom, and the rest are the sides.
     */
    private static Polytope prism(double[] flat, int[] outline) {
        int count = outline.length;
        double[] vertices = Arrays.copyOf(flat, 2 * flat.length);
        System.arraycopy(flat, 0, vertices, flat.length, flat.length);
        int[][] faces = new int[count + 2][];
        faces[0] = outline;
        faces[1] = new int[count];
        for (int i = 0; i < count; i++) {
            int next = outline[(i + 1) % count];
            faces[1][count - 1 - i] = outline[i] + count;
            faces[2 + i] = new int[] {next, outline[i], outline[i] + count, next + count};
        }
        Polytope polytope = linkHalfEdges(vertices, faces);
        Vec3 up = faceNormal(vertices, outline);
        for (int halfEdge = 0; halfEdge < polytope.to.length; halfEdge++) {
            // An edge between the two copies of a vertex has no length, so it takes its direction from the normal.
            int from = polytope.from[halfEdge], to = polytope.to[halfEdge];
            Vec3 direction =
                    from + count == to ? up.negated() : to + count == from ? up : direction(vertices, from, to);
            Frame.setVector(polytope.directions, 3 * halfEdge, direction);
        }
        setPlane(polytope, 0, up);
        setPlane(polytope, 1, up.negated());
        for (int i = 0; i < count; i++) {
            setPlane(
                    polytope,
                    2 + i,
                    direction(vertices, outline[i], outline[(i + 1) % count])
                            .cross(up)
                            .normalized());
        }
        return polytope.withSupportTable();
    }

    /** Numbers the half-edges by their start vertex, and finds the face on each side of each. */
    private static Polytope linkHalfEdges(double[] vertices, int[][] faces) {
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
        Map<Long, Integer> halfEdgeByEnds = new HashMap<>();
        for (int face = 0; face < faces.length; face++) {
            int[] corners = faces[face];
            polytope.faces[face] = new int[corners.length];
            for (int i = 0; i < corners.length; i++) {
                int halfEdge = polytope.firstHalfEdge[corners[i]] + --degrees[corners[i]];
                polytope.from[halfEdge] = corners[i];
                polytope.to[halfEdge] = corners[(i + 1) % corners.length];
                polytope.leftFace[halfEdge] = face;
                polytope.faces[face][i] = halfEdge;
                halfEdgeByEnds.put((long) polytope.from[halfEdge] * degrees.length + polytope.to[halfEdge], halfEdge);
            }
        }
        for (int halfEdge = 0, edge = 0; halfEdge < halfEdgeCount; halfEdge++) {
            int twin = halfEdgeByEnds.getOrDefault(
                    (long) polytope.to[halfEdge] * degrees.length + polytope.from[halfEdge], -1);
            polytope.rightFace[halfEdge] = polytope.leftFace[twin];
            if (polytope.from[halfEdge] < polytope.to[halfEdge]) {
                polytope.edgeOf[halfEdge] = edge;
                polytope.edgeOf[twin] = edge;
                polytope.edges[edge++] = halfEdge;
            }
        }
        return polytope;
    }

    /**
     * Returns the outward unit normal, computed from three corners that are far apart so that rounding tilts it least.
     */
    private static Vec3 faceNormal(double[] vertices, int[] face) {
        int first = farthestCorner(vertices, face, 0, Vec3.ZERO);
        int second = farthestCorner(vertices, face, first, Vec3.ZERO);
        Vec3 along = direction(vertices, face[first], face[second]);
        int third = farthestCorner(vertices, face, first, along);
        Vec3 normal = along.cross(direction(vertices, face[first], face[third]));
        if (normal.length() < SLIVER_SINE) {
            normal = exactCross(vertices, face[first], face[second], face[third]);
        }
        boolean inOrder = Math.floorMod(second - first, face.length) < Math.floorMod(third - first, face.length);
        return (inOrder ? normal : normal.negated()).normalized();
    }

    /**
     * Returns the corner that is farthest from the line through the corner {@code origin} in the unit direction
     * {@code along}. If {@code along} is zero, it is the one farthest from that corner itself. Corners are indices into
     * {@code face}.
     */
    private static int farthestCorner(double[] vertices, int[] face, int origin, Vec3 along) {
        int farthest = origin;
        double greatest = 0;
        for (int i = 0; i < face.length; i++) {
            double distance = perpendicularPart(offset(vertices, face[origin], face[i]), along)
                    .length();
            if (distance > greatest) {
                greatest = distance;
                farthest = i;
            }
        }
        return farthest;
    }

    /**
     * Returns the cross product of two sides without cancellation error, scaled by a power of two so that it does not
     * underflow.
     */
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

    /** Puts the plane through the face's outermost vertex, so that none of its vertices is above it. */
    private static void setPlane(Polytope polytope, int face, Vec3 normal) {
        double least = Double.POSITIVE_INFINITY, greatest = Double.NEGATIVE_INFINITY;
        for (int halfEdge : polytope.faces[face]) {
            double height = normal.dot(Frame.vector(polytope.vertices, 3 * polytope.from[halfEdge]));
            least = Math.min(least, height);
            greatest = Math.max(greatest, height);
        }
        Frame.setVector(polytope.planes, 4 * face, normal);
        polytope.planes[4 * face + 3] = greatest;
        polytope.planarityError = Math.max(polytope.planarityError, greatest - least);
    }

    private static Vec3 perpendicularPart(Vec3 vector, Vec3 along) {
        return vector.minus(along.times(vector.dot(along)));
    }

    private static Vec3 direction(double[] vertices, int from, int to) {
        return offset(vertices, from, to).normalized();
    }

    private static Vec3 offset(double[] vertices, int from, int to) {
        return Frame.vector(vertices, 3 * to).minus(Frame.vector(vertices, 3 * from));
    }
}
