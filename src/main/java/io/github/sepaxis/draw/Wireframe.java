package io.github.sepaxis.draw;

import io.github.sepaxis.contact.ClosestPoints;
import io.github.sepaxis.contact.Contact;
import io.github.sepaxis.contact.Hit;
import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.math.Aabb;
import io.github.sepaxis.shape.Shape;
import java.util.Objects;

/**
 * Draws shapes and query results as line segments, for any engine's debug renderer.
 *
 * <pre>{@code
 * FloatLineSink lines = shapeRenderer::line;
 * Wireframe.draw(body.placedShape(), lines);
 * Wireframe.draw(manifold, 0.25, lines);
 * }</pre>
 *
 * <p>A result is marked by a cross at its point and an arrow along its normal. The {@code size} is that arrow's length
 * in world units, whatever the penetration. A size that is negative, not finite or above 1e30 is rejected with an
 * {@link IllegalArgumentException} before anything is drawn.
 */
public final class Wireframe {
    private Wireframe() {}

    /**
     * Draws each edge of a shape once, and curves as chords whose ends lie on the surface. A shape that is only a
     * segment or a point gives one segment. A compound gives the whole outline of each part, so its seams show.
     */
    public static void draw(Shape shape, LineSink sink) {
        ShapeEdges.of(Objects.requireNonNull(shape, "shape"), Objects.requireNonNull(sink, "sink"));
    }

    /** Draws each edge of the bounds once. */
    public static void draw(Aabb bounds, LineSink sink) {
        ShapeEdges.of(Objects.requireNonNull(bounds, "bounds"), Objects.requireNonNull(sink, "sink"));
    }

    /** Marks a contact's point and normal. */
    public static void draw(Contact contact, double size, LineSink sink) {
        Markers.check(contact);
        check(size, sink);
        Markers.crossAndArrow(contact.point(), contact.normal().normalized(), size, sink);
    }

    /** Marks each point of a manifold, and connects the points. An empty manifold draws nothing. */
    public static void draw(Manifold manifold, double size, LineSink sink) {
        Objects.requireNonNull(manifold, "manifold");
        check(size, sink);
        Markers.connectPoints(manifold, sink);
        for (int i = 0; i < manifold.size(); i++) {
            Markers.crossAndArrow(manifold.point(i), manifold.normal(), size, sink);
        }
    }

    /** Marks a hit's point and surface normal. */
    public static void draw(Hit hit, double size, LineSink sink) {
        Objects.requireNonNull(hit, "hit");
        check(size, sink);
        Markers.crossAndArrow(hit.point(), hit.surfaceNormal(), size, sink);
    }

    /** Connects the two closest points, and marks each with a cross but no arrow. */
    public static void draw(ClosestPoints closestPoints, double size, LineSink sink) {
        Objects.requireNonNull(closestPoints, "closestPoints");
        check(size, sink);
        sink.line(closestPoints.pointA(), closestPoints.pointB());
        Markers.cross(closestPoints.pointA(), closestPoints.normal(), size, sink);
        Markers.cross(closestPoints.pointB(), closestPoints.normal(), size, sink);
    }

    private static void check(double size, LineSink sink) {
        Arguments.requireSize("size", size);
        Objects.requireNonNull(sink, "sink");
    }
}
