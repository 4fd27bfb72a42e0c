package io.github.sepaxis.shape;

import static java.lang.Math.max;

import io.github.sepaxis.internal.build.mesh.InputMesh;
import io.github.sepaxis.internal.build.mesh.Positions;
import io.github.sepaxis.internal.composite.Composite;
import io.github.sepaxis.internal.composite.MeshStore;
import io.github.sepaxis.internal.geometry.Affine;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.mass.MeshMoments;
import io.github.sepaxis.internal.mass.Moments;
import io.github.sepaxis.internal.tree.MutableBounds;
import io.github.sepaxis.math.Aabb;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import java.util.Objects;
import java.util.function.IntUnaryOperator;

/**
 * A surface made of triangles, such as a level or a terrain. It may be open or closed, and has no inside: a shape that
 * lies wholly within a closed mesh does not touch it. Building one takes time, so do it once and place copies with
 * {@link #transformed}, which share its triangles.
 *
 * <pre>{@code
 * TriangleMesh level = TriangleMesh.fromVertices(vertices, 0, 8, vertices.length / 8, indices);
 * }</pre>
 *
 * <p>A mesh needs no cleaning first. It may have duplicate vertices and triangles, T-junctions, edges that many
 * triangles share, and mixed winding. Triangles with no area are left out, and a mesh without any others touches
 * nothing. Results always name a triangle by its place in the input, counting from 0. Vertices are never rounded.
 *
 * <p>The factory methods copy what they need from the arrays. They throw {@link IllegalArgumentException} if an array
 * ends in the middle of a vertex or a triangle, if an index is out of range, if a triangle has a coordinate that is not
 * finite or above 1e30, or if there are more than 100 million triangles.
 *
 * @since 0.2.0
 */
public final class TriangleMesh extends Shape {
    private final MeshStore store;
    private final Composite<Core> composite;

    private TriangleMesh(MeshStore store, Composite<Core> composite, Placement placement) {
        this.store = store;
        this.composite = composite;
        placement.writeTo(core, store.bounds());
    }

    /**
     * Returns the mesh of indexed triangles.
     *
     * @param positions x, y and z of each vertex
     * @param indices three vertices for each triangle
     */
    public static TriangleMesh of(float[] positions, int[] indices) {
        return from(InputMesh.indexed(floats("positions", positions), reader(indices), indices.length));
    }

    /** As {@link #of(float[], int[])}, for 16-bit indices, which are read as unsigned. */
    public static TriangleMesh of(float[] positions, short[] indices) {
        return from(InputMesh.indexed(floats("positions", positions), reader(indices), indices.length));
    }

    /** As {@link #of(float[], int[])}, for positions in doubles. */
    public static TriangleMesh of(double[] positions, int[] indices) {
        return from(InputMesh.indexed(doubles("positions", positions), reader(indices), indices.length));
    }

    /** As {@link #of(float[], short[])}, for positions in doubles. */
    public static TriangleMesh of(double[] positions, short[] indices) {
        return from(InputMesh.indexed(doubles("positions", positions), reader(indices), indices.length));
    }

    /**
     * Returns the mesh of indexed triangles whose positions are interleaved with other attributes.
     *
     * @param offset the index of the first vertex's x, which is followed by its y and z
     * @param stride the step from one vertex to the next, in array elements and not in bytes; at least 3
     * @param count the number of vertices
     * @param indices three vertices for each triangle
     */
    public static TriangleMesh fromVertices(float[] data, int offset, int stride, int count, int[] indices) {
        return from(
                InputMesh.interleaved(floats("data", data), offset, stride, count, reader(indices), indices.length));
    }

    /** As {@link #fromVertices(float[], int, int, int, int[])}, for 16-bit indices, which are read as unsigned. */
    public static TriangleMesh fromVertices(float[] data, int offset, int stride, int count, short[] indices) {
        return from(
                InputMesh.interleaved(floats("data", data), offset, stride, count, reader(indices), indices.length));
    }

    /** Returns the mesh of a triangle soup, which has nine numbers for each triangle: x, y and z of its corners. */
    public static TriangleMesh fromTriangles(float[] corners) {
        return from(InputMesh.soup(floats("corners", corners)));
    }

    /** As {@link #fromTriangles(float[])}, for an array of doubles. */
    public static TriangleMesh fromTriangles(double[] corners) {
        return from(InputMesh.soup(doubles("corners", corners)));
    }

    private static TriangleMesh from(InputMesh input) {
        MeshStore store = new MeshStore(input);
        return new TriangleMesh(store, new Composite<>(store), Placement.IDENTITY);
    }

    /** Returns the number of triangles that the mesh was given, including those with no area. */
    public int triangleCount() {
        return store.inputCount();
    }

    /**
     * Returns a copy whose triangles collide only on their front, from which their corners appear counter-clockwise. A
     * cast ignores a triangle if it moves along the front's normal, and other queries do if the other shape's centre is
     * behind it.
     */
    public TriangleMesh oneSided() {
        return new TriangleMesh(store, composite.oneSided(), Placement.of(this));
    }

    /** Returns whether the triangles collide only on their front. By default they collide on both sides. */
    public boolean isOneSided() {
        return composite.isOneSided();
    }

    /**
     * Returns a copy on which gaps and ledges between triangles count as flush up to this distance. The tolerance never
     * falls below the rounding of the input, which is the default.
     *
     * @throws IllegalArgumentException if the tolerance is negative, not finite or above 1e30
     */
    public TriangleMesh withSeamTolerance(double tolerance) {
        return new TriangleMesh(store, composite.withSeamTolerance(tolerance), Placement.of(this));
    }

    /**
     * Returns the greatest seam tolerance anywhere on the mesh. Rounding grows with the coordinates, so by default
     * triangles nearer to the mesh's origin have a smaller one.
     */
    public double seamTolerance() {
        return max(composite.seamTolerance(), store.maxRounding());
    }

    /**
     * {@inheritDoc} For a mesh that has been turned, this looks at every vertex. The bounds of an empty mesh are a
     * point.
     */
    @Override
    public Aabb bounds() {
        Placement placement = Placement.of(this);
        if ((!placement.isTurned() && !store.isMapped()) || store.vertexCount() == 0) {
            return placement.shifted(store.bounds());
        }
        MutableVec3 at = store.placeVertex(0, core, new MutableVec3());
        MutableBounds all = new MutableBounds().set(at.x, at.y, at.z, at.x, at.y, at.z), point = new MutableBounds();
        for (int vertex = 1; vertex < store.vertexCount(); vertex++) {
            store.placeVertex(vertex, core, at);
            all.include(point.set(at.x, at.y, at.z, at.x, at.y, at.z));
        }
        return Placement.IDENTITY.shifted(all);
    }

    @Override
    public TriangleMesh translated(Vec3 offset) {
        return Placement.requireInRange(
                new TriangleMesh(store, composite, Placement.of(this).translated(offset)));
    }

    @Override
    public TriangleMesh transformed(Pose pose) {
        return Placement.requireInRange(
                new TriangleMesh(store, composite, Placement.of(this).transformed(pose)));
    }

    /**
     * Gives the library's other packages the triangles. It is not part of the API.
     *
     * @hidden
     */
    @Override
    @SuppressWarnings({"exports", "InvalidBlockTag"})
    public Composite<Core> composite() {
        return composite;
    }

    @Override
    public TriangleMesh scaled(double factor) {
        return (TriangleMesh) super.scaled(factor);
    }

    @Override
    TriangleMesh mapped(Affine map) {
        Placement.Mapped mapped = Placement.of(this).mapped(map);
        MeshStore image = store.mapped(mapped.ownMap());
        Composite<Core> parts = new Composite<>(image, isOneSided(), composite.seamTolerance() * map.maxStretch());
        return Placement.requireInRange(new TriangleMesh(image, parts, mapped.placement()));
    }

    @Override
    Moments moments() {
        return MeshMoments.of(store, core);
    }

    @Override
    public String toString() {
        return "TriangleMesh[" + triangleCount() + " triangles, " + (isOneSided() ? "one-sided, " : "") + bounds()
                + "]";
    }

    private static Positions floats(String name, float[] array) {
        return new Positions(Objects.requireNonNull(array, name));
    }

    private static Positions doubles(String name, double[] array) {
        return new Positions(Objects.requireNonNull(array, name));
    }

    private static IntUnaryOperator reader(int[] indices) {
        Objects.requireNonNull(indices, "indices");
        return at -> indices[at];
    }

    private static IntUnaryOperator reader(short[] indices) {
        Objects.requireNonNull(indices, "indices");
        return at -> indices[at] & 0xFFFF;
    }
}
