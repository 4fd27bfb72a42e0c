package io.github.sepaxis.internal.build.decompose;

import io.github.sepaxis.internal.build.decompose.BoundaryFinder.Crossing;
import io.github.sepaxis.internal.build.polygon.Coordinates;
import io.github.sepaxis.internal.build.polygon.PlanarHull;
import io.github.sepaxis.math.Vec2;
import java.util.Objects;

/** Tells the caller where an outline is wrong, in the caller's own numbers, and what to do about it. */
final class CrossingMessage {
    private CrossingMessage() {}

    static String of(double[] xy, SortedPoints points, BoundaryFinder boundary) {
        Crossing crossing = Objects.requireNonNull(boundary.crossing());
        Rings rings = boundary.rings();
        boolean isInOrder = rings.source(crossing.edgeA()) <= rings.source(crossing.edgeB());
        int a = isInOrder ? crossing.edgeA() : crossing.edgeB(), b = isInOrder ? crossing.edgeB() : crossing.edgeA();
        Vec2 place = crossing.point() != IndexBuckets.NONE
                ? at(xy, points, crossing.point())
                : intersection(xy, points, rings, a, b);
        if (a == b) {
            return name(rings, a) + " is outside the outline or inside another hole at " + place
                    + ": remove it, or decompose it by itself if it is an island";
        }
        String first = "the edge " + rings.path(a).describeEdgeFrom(rings.source(a));
        String second = "the edge " + rings.path(b).describeEdgeFrom(rings.source(b));
        if (rings.ring(a) == rings.ring(b)) {
            return name(rings, a) + " crosses itself at " + place + ", where " + first + " meets " + second + ": "
                    + (!rings.hasHoles() && PlanarHull.corners(Coordinates.nearUnitSize(xy)).length == points.count()
                            ? "list the vertices in order round the shape, or use ConvexPolygon.hullOf"
                            : "move a vertex of either edge, or split the shape in two there");
        }
        return name(rings, a) + " crosses " + name(rings, b) + " at " + place + ", where " + first
                + " of the one meets " + second + " of the other: "
                + (rings.ring(a) == 0
                        ? "keep the hole within the outline, or make it a notch of the outline"
                        : "join the two holes into one");
    }

    private static String name(Rings rings, int edge) {
        return rings.ring(edge) == 0 ? "outline" : "hole " + (rings.ring(edge) - 1);
    }

    private static Vec2 intersection(double[] xy, SortedPoints points, Rings rings, int a, int b) {
        double before = Math.abs(points.crossAt(rings.start(b), rings.end(b), rings.start(a)));
        double after = Math.abs(points.crossAt(rings.start(b), rings.end(b), rings.end(a)));
        return at(xy, points, rings.start(a))
                .lerp(at(xy, points, rings.end(a)), before == 0 ? 0 : before / (before + after));
    }

    private static Vec2 at(double[] xy, SortedPoints points, int point) {
        int vertex = points.vertexAt(point);
        return new Vec2(xy[2 * vertex], xy[2 * vertex + 1]);
    }
}
