package io.github.sepaxis.draw;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.math.Aabb2D;
import io.github.sepaxis.planar.contact.ClosestPoints2D;
import io.github.sepaxis.planar.contact.Contact2D;
import io.github.sepaxis.planar.contact.Hit2D;
import io.github.sepaxis.planar.contact.Manifold2D;
import io.github.sepaxis.planar.shape.Shape2D;
import java.util.Objects;

/**
 * Draws 2D shapes and query results as line segments, for any engine's debug renderer.
 *
 * <pre>{@code
 * FloatLineSink2D lines = shapeRenderer::line;
 * Wireframe2D.draw(body.placedShape(), lines);
 * Wireframe2D.draw(manifold, 0.25, lines);
 * }</pre>
 *
 * <p>A result is marked by a cross at its point and an arrow along its normal. The {@code size} is that arrow's length
 * in world units, whatever the penetration. A size that is negative, not finite or above 1e30 is rejected with an
 * {@link IllegalArgumentException} before anything is drawn.
 */
public final class Wireframe2D {
    private Wireframe2D() {}

    /**
     * Draws each edge of a shape once, and curves as chords whose ends lie on the outline. A shape that is only a
     * segment or a point gives one segment. A compound gives the whole outline of each part, so its seams show.
     */
    public static void draw(Shape2D shape, LineSink2D sink) {
        ShapeEdges2D.of(Objects.requireNonNull(shape, "shape"), Objects.requireNonNull(sink, "sink"));
    }

    /** Draws each edge of the bounds once. */
    public static void draw(Aabb2D bounds, LineSink2D sink) {
        ShapeEdges2D.of(Objects.requireNonNull(bounds, "bounds"), Objects.requireNonNull(sink, "sink"));
    }

    /** Marks a contact's point and normal. */
    public static void draw(Contact2D contact, double size, LineSink2D sink) {
        Markers.check(contact);
        check(size, sink);
        Markers.crossAndArrow(contact.point(), contact.normal().normalized(), size, sink);
    }

    /** Marks each point of a manifold, and connects the points. An empty manifold draws nothing. */
    public static void draw(Manifold2D manifold, double size, LineSink2D sink) {
        Objects.requireNonNull(manifold, "manifold");
        check(size, sink);
        Markers.connectPoints(manifold, sink);
        for (int i = 0; i < manifold.size(); i++) {
            Markers.crossAndArrow(manifold.point(i), manifold.normal(), size, sink);
        }
    }

    /** Marks a hit's point and surface normal. */
    public static void draw(Hit2D hit, double size, LineSink2D sink) {
        Objects.requireNonNull(hit, "hit");
        check(size, sink);
        Markers.crossAndArrow(hit.point(), hit.surfaceNormal(), size, sink);
    }

    /** Connects the two closest points, and marks each with a cross but no arrow. */
    public static void draw(ClosestPoints2D closestPoints, double size, LineSink2D sink) {
        Objects.requireNonNull(closestPoints, "closestPoints");
        check(size, sink);
        sink.line(closestPoints.pointA(), closestPoints.pointB());
        Markers.cross(closestPoints.pointA(), closestPoints.normal(), size, sink);
        Markers.cross(closestPoints.pointB(), closestPoints.normal(), size, sink);
    }

    private static void check(double size, LineSink2D sink) {
        Arguments.requireSize("size", size);
        Objects.requireNonNull(sink, "sink");
    }
}
