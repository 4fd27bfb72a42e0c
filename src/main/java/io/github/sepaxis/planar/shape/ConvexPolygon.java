package io.github.sepaxis.planar.shape;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.build.polygon.ConvexOutline;
import io.github.sepaxis.internal.build.polygon.Coordinates;
import io.github.sepaxis.internal.geometry.Core2D;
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
 * <p>Flat arrays hold x0, y0, x1, y1 and so on. Factories throw {@link IllegalArgumentException} for no points, an odd
 * length, and a number that is not finite or above 1e30. Points without area make a segment, which has two vertices.
 */
public final class ConvexPolygon extends Convex2D {
    private ConvexPolygon(Core2D core) {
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
        return withCorners(ConvexOutline.of(Coordinates.of("outline", outline), Math.ulp(1.0)));
    }

    /** As {@link #of(List)}, from flat coordinates. */
    public static ConvexPolygon of(double... outline) {
        return withCorners(ConvexOutline.of(Coordinates.of("outline", outline), Math.ulp(1.0)));
    }

    /** As {@link #of(List)}, from flat coordinates. */
    public static ConvexPolygon of(float[] outline) {
        return withCorners(ConvexOutline.of(Coordinates.of("outline", outline), Math.ulp(1f)));
    }

    /** Returns the smallest convex polygon that holds these points, which may come in any order. */
    public static ConvexPolygon hullOf(List<Vec2> points) {
        return withCorners(ConvexOutline.hullOf(Coordinates.of("points", points)));
    }

    /** As {@link #hullOf(List)}, from flat coordinates. */
    public static ConvexPolygon hullOf(double... points) {
        return withCorners(ConvexOutline.hullOf(Coordinates.of("points", points)));
    }

    /** As {@link #hullOf(List)}, from flat coordinates. */
    public static ConvexPolygon hullOf(float[] points) {
        return withCorners(ConvexOutline.hullOf(Coordinates.of("points", points)));
    }

    /** Returns an axis-aligned rectangle. Half sizes must not be negative. */
    public static ConvexPolygon rectangle(Vec2 center, Vec2 halfSize) {
        return rectangle(center, 0, halfSize);
    }

    /** Returns a rectangle that is turned about its centre. Half sizes must not be negative. */
    public static ConvexPolygon rectangle(Vec2 center, double radians, Vec2 halfSize) {
        Pose2D pose = Pose2D.of(VectorArguments.require("center", center), radians);
        double x = Arguments.requireSize(
                "halfSize.x", VectorArguments.require("halfSize", halfSize).x());
        double y = Arguments.requireSize("halfSize.y", halfSize.y());
        return hullOf(-x, -y, x, -y, x, y, -x, y).transformed(pose);
    }

    private static ConvexPolygon withCorners(double[] corners) {
        return new ConvexPolygon(polygonCore(corners, 0));
    }

    /** Returns the number of vertices, which is at least 2. */
    public int vertexCount() {
        return core.polygon.length / PackedPolygon.STRIDE;
    }

    /**
     * Returns a vertex in world space. They are numbered counter-clockwise, and edge {@code i} leaves vertex {@code i}.
     */
    public Vec2 vertex(int index) {
        return at(PackedPolygon.STRIDE * Arguments.requireIndex("index", index, vertexCount()));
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
        double twice = 0;
        for (int i = 2; i < vertexCount(); i++) {
            twice += fromFirstVertex(i - 1).cross(fromFirstVertex(i));
        }
        return Math.abs(twice) / 2;
    }

    private Vec2 fromFirstVertex(int index) {
        double[] polygon = core.polygon;
        int at = PackedPolygon.STRIDE * index;
        return new Vec2(
                polygon[at + PackedPolygon.X] - polygon[PackedPolygon.X],
                polygon[at + PackedPolygon.Y] - polygon[PackedPolygon.Y]);
    }

    @Override
    public ConvexPolygon translated(Vec2 offset) {
        return new ConvexPolygon(coreAfter(offset));
    }

    @Override
    public ConvexPolygon transformed(Pose2D pose) {
        return new ConvexPolygon(coreAfter(pose));
    }

    @Override
    public String toString() {
        return "ConvexPolygon" + vertices();
    }
}
