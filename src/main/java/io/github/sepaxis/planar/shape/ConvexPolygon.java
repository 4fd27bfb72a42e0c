package io.github.sepaxis.planar.shape;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.build.mesh.InputRounding;
import io.github.sepaxis.internal.build.polygon.ConvexOutline;
import io.github.sepaxis.internal.build.polygon.Coordinates;
import io.github.sepaxis.internal.geometry.Affine;
import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.geometry.CoreKind2D;
import io.github.sepaxis.internal.geometry.PackedPolygon;
import io.github.sepaxis.internal.geometry.VectorArguments;
import io.github.sepaxis.math.Pose2D;
import io.github.sepaxis.math.Vec2;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A convex polygon with any number of vertices.
 *
 * <pre>{@code
 * ConvexPolygon ramp = ConvexPolygon.of(0, 0, 4, 0, 4, 1);
 * ConvexPolygon placed = ramp.transformed(Pose2D.of(new Vec2(10, 2), 0.3));
 * }</pre>
 *
 * <p>Flat arrays hold x0, y0, x1, y1 and so on. Factories throw {@link IllegalArgumentException} if there are no
 * points, an array's length is odd, or a number is not finite or above 1e30. Points that enclose no area make a segment
 * or a single point, either of which has two vertices.
 */
public final class ConvexPolygon extends Convex2D {
    ConvexPolygon(Core2D core) {
        super(core);
    }

    /**
     * Returns the polygon with this outline, in either winding and from any vertex. Repeated and collinear vertices are
     * dropped, and so are dents of up to 1e-4 of the outline's bounds diagonal.
     *
     * @throws IllegalArgumentException if the outline is concave or crosses itself; use {@link
     *     Outlines#decompose(List)} or {@link #hullOf(List)} for those
     */
    public static ConvexPolygon of(List<Vec2> outline) {
        return withVertices(ConvexOutline.of(Coordinates.of("outline", outline), Math.ulp(1.0)));
    }

    /** As {@link #of(List)}, from flat coordinates. */
    public static ConvexPolygon of(double... outline) {
        return withVertices(ConvexOutline.of(Coordinates.of("outline", outline), Math.ulp(1.0)));
    }

    /** As {@link #of(List)}, from flat coordinates. */
    public static ConvexPolygon of(float[] outline) {
        return withFloatVertices(ConvexOutline.of(Coordinates.of("outline", outline), Math.ulp(1f)));
    }

    /** Returns the smallest convex polygon that contains these points, which may come in any order. */
    public static ConvexPolygon hullOf(List<Vec2> points) {
        return withVertices(ConvexOutline.hullOf(Coordinates.of("points", points)));
    }

    /** As {@link #hullOf(List)}, from flat coordinates. */
    public static ConvexPolygon hullOf(double... points) {
        return withVertices(ConvexOutline.hullOf(Coordinates.of("points", points)));
    }

    /** As {@link #hullOf(List)}, from flat coordinates. */
    public static ConvexPolygon hullOf(float[] points) {
        return withFloatVertices(ConvexOutline.hullOf(Coordinates.of("points", points)));
    }

    /** Returns an axis-aligned rectangle. Half sizes must not be negative. */
    public static ConvexPolygon rectangle(Vec2 center, Vec2 halfSize) {
        return rectangle(center, 0, halfSize);
    }

    /** Returns a rectangle that is rotated about its centre. Half sizes must not be negative. */
    public static ConvexPolygon rectangle(Vec2 center, double radians, Vec2 halfSize) {
        Pose2D pose = Pose2D.of(VectorArguments.require("center", center), radians);
        double x = Arguments.requireSize(
                "halfSize.x", VectorArguments.require("halfSize", halfSize).x());
        double y = Arguments.requireSize("halfSize.y", halfSize.y());
        return hullOf(-x, -y, x, -y, x, y, -x, y).transformed(pose);
    }

    /** The vertices were held in floats, so in a level the polygon may be off against a neighbour by their rounding. */
    static ConvexPolygon withFloatVertices(double[] xy) {

        double largest = 0;
        for (double coordinate : xy) {
            largest = Math.max(largest, Math.abs(coordinate));
        }
        Core2D core = coreOf(CoreKind2D.POLYGON, xy, 0);
        core.inputRounding = InputRounding.ofFloats(largest, Coordinates.diagonal(xy));
        return new ConvexPolygon(core);
    }

    static ConvexPolygon withVertices(double[] xy) {
        return new ConvexPolygon(coreOf(CoreKind2D.POLYGON, xy, 0));
    }

    /** Returns the number of vertices, which is at least 2. */
    public int vertexCount() {
        return core.vertexCount();
    }

    /**
     * Returns a vertex in world space. They are numbered counter-clockwise, and edge {@code i} leaves vertex {@code i}.
     */
    public Vec2 vertex(int index) {
        return worldVertex(PackedPolygon.STRIDE * Arguments.requireIndex("index", index, vertexCount()));
    }

    /** Returns all vertices, in a new unmodifiable list. */
    public List<Vec2> vertices() {
        List<Vec2> vertices = new ArrayList<>(vertexCount());
        for (int i = 0; i < vertexCount(); i++) {
            vertices.add(vertex(i));
        }
        return Collections.unmodifiableList(vertices);
    }

    /** Returns the area. */
    public double area() {
        double twiceArea = 0;
        for (int i = 2; i < vertexCount(); i++) {
            twiceArea += fromFirstVertex(i - 1).cross(fromFirstVertex(i));
        }
        return Math.abs(twiceArea) / 2;
    }

    private Vec2 fromFirstVertex(int index) {
        return PackedPolygon.between(core.polygon, 0, PackedPolygon.STRIDE * index);
    }

    @Override
    public ConvexPolygon translated(Vec2 offset) {
        return new ConvexPolygon(movedCore(offset));
    }

    @Override
    public ConvexPolygon transformed(Pose2D pose) {
        return new ConvexPolygon(movedCore(pose));
    }

    @Override
    ConvexPolygon withCore(Core2D moved) {
        return new ConvexPolygon(moved);
    }

    @Override
    public ConvexPolygon scaled(double factor) {
        return (ConvexPolygon) super.scaled(factor);
    }

    @Override
    ConvexPolygon mapped(Affine map) {
        return new ConvexPolygon(mappedCore(map));
    }

    @Override
    Convex2D withRadius(double radius) {
        return core.vertexCount() == 2
                ? Capsule2D.of(worldVertex(0), worldVertex(PackedPolygon.STRIDE), radius)
                : new Rounded2D(core.withRadius(CoreKind2D.ROUNDED_POLYGON, radius));
    }

    @Override
    public String toString() {
        return "ConvexPolygon" + vertices();
    }
}
