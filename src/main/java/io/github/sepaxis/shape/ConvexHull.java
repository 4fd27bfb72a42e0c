package io.github.sepaxis.shape;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.build.hull.HullBuilder;
import io.github.sepaxis.internal.build.hull.HullSurface;
import io.github.sepaxis.internal.build.hull.InputPoints;
import io.github.sepaxis.internal.geometry.Affine;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.VectorArguments;
import io.github.sepaxis.math.Aabb;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/**
 * The smallest convex polyhedron that contains a set of points. Building one is costly, so do it once and place copies
 * with {@link #transformed}, which share its geometry.
 *
 * <pre>{@code
 * ConvexHull rock = ConvexHull.fromVertices(meshData, 0, 8, meshData.length / 8).simplified(32);
 * }</pre>
 *
 * <p>Triangles that are nearly coplanar are merged into one face. To make such a face planar, the surface may move by
 * up to 1e-6 of the hull's size, or by the rounding error of the input if that is larger. Points that all lie in one
 * plane make a flat hull, with two opposite faces.
 *
 * <p>The factory methods throw {@link IllegalArgumentException} if a number is not finite or above 1e30, or if all
 * points lie on one line. Use a {@link Capsule} for a line segment.
 */
public final class ConvexHull extends Convex {
    private final HullGeometry geometry;

    private ConvexHull(HullGeometry geometry, Vec3 origin, Mat3 rotation) {
        this.geometry = geometry;
        Frame.setVector(core.frame, Frame.CENTER, origin);
        Frame.setRotation(core.frame, rotation);
        core.setHull(geometry.polytope, geometry.halfExtent, 0);
    }

    /** Returns the hull of these points. Duplicates and interior points are allowed. */
    public static ConvexHull of(List<Vec3> points) {
        return from(InputPoints.of(points), false);
    }

    /**
     * Returns the hull of the positions in a mesh's vertex array, which may be interleaved with other attributes.
     *
     * @param offset the index of the first vertex's x, which is followed by its y and z
     * @param stride the step from one vertex to the next, in array elements and not in bytes; at least 3
     * @param count the number of vertices
     */
    public static ConvexHull fromVertices(float[] data, int offset, int stride, int count) {
        Objects.requireNonNull(data, "data");
        return from(InputPoints.of(i -> data[i], data.length, offset, stride, count), true);
    }

    /** As {@link #fromVertices(float[], int, int, int)}, for an array of doubles. */
    public static ConvexHull fromVertices(double[] data, int offset, int stride, int count) {
        Objects.requireNonNull(data, "data");
        return from(InputPoints.of(i -> data[i], data.length, offset, stride, count), false);
    }

    private static ConvexHull from(double[] points, boolean isFloat) {
        HullSurface surface = HullBuilder.of(points, isFloat ? Math.ulp(1f) : Math.ulp(1.0));
        HullGeometry geometry = HullGeometry.of(surface, isFloat);
        return new ConvexHull(geometry, geometry.anchor, Mat3.IDENTITY);
    }

    /**
     * Returns a hull made from at most {@code maxVertices} of this hull's vertices, so it lies inside this one.
     * Vertices are added one at a time, always taking the one that sticks out farthest.
     *
     * @throws IllegalArgumentException if {@code maxVertices} is below 4, or below 3 for a flat hull
     */
    public ConvexHull simplified(int maxVertices) {
        int minVertices = faceCount() == 2 ? 3 : 4;
        if (maxVertices < minVertices) {
            throw Arguments.invalid("maxVertices", maxVertices, "use at least " + minVertices);
        }
        if (maxVertices >= vertexCount()) {
            return this;
        }
        HullGeometry reduced = geometry.simplified(maxVertices);
        return new ConvexHull(reduced, toWorld(reduced.anchor), rotation());
    }

    /** Returns the number of vertices. */
    public int vertexCount() {
        return geometry.vertices.length / 3;
    }

    /** Returns a vertex in world space. */
    public Vec3 vertex(int index) {
        return toWorld(Frame.vector(geometry.vertices, 3 * Arguments.requireIndex("index", index, vertexCount())));
    }

    /** Returns all vertices, in a new unmodifiable list. */
    public List<Vec3> vertices() {
        List<Vec3> vertices = new ArrayList<>(vertexCount());
        for (int i = 0; i < vertexCount(); i++) {
            vertices.add(vertex(i));
        }
        return Collections.unmodifiableList(vertices);
    }

    /** Returns the number of edges. */
    public int edgeCount() {
        return geometry.edges.length;
    }

    /** Returns the index of the vertex where an edge starts. */
    public int edgeStart(int edge) {
        return core.polytope.from[geometry.edges[Arguments.requireIndex("edge", edge, edgeCount())]];
    }

    /** Returns the index of the vertex where an edge ends. */
    public int edgeEnd(int edge) {
        return core.polytope.to[geometry.edges[Arguments.requireIndex("edge", edge, edgeCount())]];
    }

    /** Returns the number of faces. */
    public int faceCount() {
        return geometry.faces.length;
    }

    /** Returns the indices of a face's vertices, counter-clockwise as seen from outside, in a new unmodifiable list. */
    public List<Integer> face(int face) {
        List<Integer> corners = new ArrayList<>();
        for (int vertex : geometry.faces[Arguments.requireIndex("face", face, faceCount())]) {
            corners.add(vertex);
        }
        return Collections.unmodifiableList(corners);
    }

    /** Returns a face's outward unit normal in world space. */
    public Vec3 faceNormal(int face) {
        return rotation()
                .times(Frame.vector(core.polytope.planes, 4 * Arguments.requireIndex("face", face, faceCount())));
    }

    @Override
    public Aabb bounds() {
        return boundsOfCore();
    }

    /**
     * Returns whether the point is inside or on the surface. That is true of every point that the hull was built from.
     */
    @Override
    public boolean contains(Vec3 point) {
        Vec3 local = rotation()
                .transposed()
                .times(VectorArguments.require("point", point).minus(origin()));
        double doubt = 2 * (core.surfaceSlack() + core.polytope.buildError), above = Double.NEGATIVE_INFINITY;
        double[] planes = core.polytope.planes;
        for (int at = 0; at < planes.length && above <= doubt; at += 4) {
            above = Math.max(above, Frame.dot(planes, at, local.x(), local.y(), local.z()) - planes[at + 3]);
        }
        return above < -doubt || (above <= doubt && touches(point));
    }

    @Override
    public ConvexHull translated(Vec3 offset) {
        return placed(origin().plus(VectorArguments.require("offset", offset)), rotation());
    }

    @Override
    public ConvexHull transformed(Pose pose) {
        Mat3 rotation = Objects.requireNonNull(pose, "pose").rotation().times(rotation());
        return placed(pose.transform(origin()), Pose.of(Vec3.ZERO, rotation).rotation());
    }

    @Override
    public ConvexHull scaled(double factor) {
        return (ConvexHull) super.scaled(factor);
    }

    @Override
    ConvexHull mapped(Affine map) {
        Placement.Mapped mapped = new Placement(origin(), rotation()).mapped(map);
        HullGeometry image = geometry.mapped(mapped.ownMap());
        Mat3 rotation = mapped.placement().rotation();
        Vec3 origin = mapped.placement().position().plus(rotation.times(image.anchor));
        return new ConvexHull(image, origin, rotation).placed(origin, rotation);
    }

    @Override
    Convex withRadius(double radius) {
        return new Rounded(this, core.polytope, radius);
    }

    @Override
    public String toString() {
        return "ConvexHull[" + vertexCount() + " vertices, " + faceCount() + " faces, " + bounds() + "]";
    }

    private ConvexHull placed(Vec3 origin, Mat3 rotation) {
        ConvexHull hull = new ConvexHull(geometry, origin, rotation);
        if (hull.core.mayLeaveRange(0)) {
            Aabb bounds = hull.bounds();
            requireMovedInRange(bounds.min());
            requireMovedInRange(bounds.max());
        }
        return hull;
    }

    private Vec3 toWorld(Vec3 local) {
        return rotation().times(local).plus(origin());
    }

    private Vec3 origin() {
        return Frame.vector(core.frame, Frame.CENTER);
    }

    private Mat3 rotation() {
        return Frame.rotation(core.frame);
    }
}
