package io.github.sepaxis.draw;

import io.github.sepaxis.internal.geometry.VectorArguments;
import io.github.sepaxis.math.Aabb2D;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.planar.contact.ClosestPoints2D;
import io.github.sepaxis.planar.contact.Contact2D;
import io.github.sepaxis.planar.contact.Hit2D;
import io.github.sepaxis.planar.contact.Manifold2D;
import io.github.sepaxis.planar.shape.Chain;
import io.github.sepaxis.planar.shape.Compound2D;
import io.github.sepaxis.planar.shape.Shape2D;
import io.github.sepaxis.planar.shape.TileGrid;
import java.util.Objects;

/**
 * A picture of 2D shapes and query results, with x to the right and y up.
 *
 * <pre>{@code
 * String svg = new SvgScene2D().add(wall, 0x2563eb).add(player, 0xd97706).add(contact, 0xdc2626).toSvg();
 * }</pre>
 *
 * <p>The picture has a white background and is scaled to fit its contents. Later additions are drawn over earlier ones.
 * Colours are {@code 0xRRGGBB}, without alpha. Any other colour, or a coordinate that is not finite or above 1e30, is
 * rejected with an {@link IllegalArgumentException}, and the scene stays as it was. A scene is not thread-safe.
 */
public final class SvgScene2D {
    private static final double OPACITY = 0.16;

    private final Canvas canvas = new Canvas();

    /** Makes an empty scene. */
    public SvgScene2D() {}

    /** Adds a shape. It is translucent, so it hides nothing. A chain has no inside, and is only a line. */
    public SvgScene2D add(Shape2D shape, int rgb) {
        Objects.requireNonNull(shape, "shape");
        Canvas.checkColor(rgb);
        if (shape instanceof Compound2D compound) {
            for (int i = 0; i < compound.partCount(); i++) {
                add(compound.part(i), rgb);
            }
        } else if (shape instanceof TileGrid grid) {
            GridOutlines.visitParts(grid, part -> add(part, rgb));
        } else if (shape instanceof Chain) {
            canvas.lines(sink -> Wireframe2D.draw(shape, sink), rgb);
        } else {
            canvas.region(sink -> Wireframe2D.draw(shape, sink), rgb, OPACITY);
        }
        return this;
    }

    /** Adds the edges of a bounding box. */
    public SvgScene2D add(Aabb2D bounds, int rgb) {
        Objects.requireNonNull(bounds, "bounds");
        Canvas.checkColor(rgb);
        canvas.lines(sink -> Wireframe2D.draw(bounds, sink), rgb);
        return this;
    }

    /** Adds a dot at a contact's point, and an arrow along its normal. */
    public SvgScene2D add(Contact2D contact, int rgb) {
        Markers.check(contact);
        Canvas.checkColor(rgb);
        canvas.marker(contact.point(), contact.normal().normalized(), rgb);
        return this;
    }

    /**
     * Adds a dot and an arrow for each of a manifold's points, and connects them. Later changes to the manifold do not
     * affect the scene.
     */
    public SvgScene2D add(Manifold2D manifold, int rgb) {
        Objects.requireNonNull(manifold, "manifold");
        Canvas.checkColor(rgb);
        canvas.lines(sink -> Markers.connectPoints(manifold, sink), rgb);
        for (int i = 0; i < manifold.size(); i++) {
            canvas.marker(manifold.point(i), manifold.normal(), rgb);
        }
        return this;
    }

    /** Adds a dot at a hit's point, and an arrow along its surface normal. */
    public SvgScene2D add(Hit2D hit, int rgb) {
        Objects.requireNonNull(hit, "hit");
        Canvas.checkColor(rgb);
        canvas.marker(hit.point(), hit.surfaceNormal(), rgb);
        return this;
    }

    /** Adds a dot at each of the two closest points, and a line between them. */
    public SvgScene2D add(ClosestPoints2D closestPoints, int rgb) {
        Objects.requireNonNull(closestPoints, "closestPoints");
        Canvas.checkColor(rgb);
        Vec2 pointA = closestPoints.pointA(), pointB = closestPoints.pointB();
        canvas.lines(sink -> sink.line(pointA, pointB), rgb);
        canvas.dot(pointA, rgb);
        canvas.dot(pointB, rgb);
        return this;
    }

    /** Adds a line. */
    public SvgScene2D line(Vec2 from, Vec2 to, int rgb) {
        VectorArguments.require("from", from);
        VectorArguments.require("to", to);
        Canvas.checkColor(rgb);
        canvas.lines(sink -> sink.line(from, to), rgb);
        return this;
    }

    /** Adds an arrow with its tip at {@code to}. */
    public SvgScene2D arrow(Vec2 from, Vec2 to, int rgb) {
        VectorArguments.require("from", from);
        VectorArguments.require("to", to);
        Canvas.checkColor(rgb);
        canvas.arrow(from, to, rgb);
        return this;
    }

    /** Adds one line of plain text, centred on a point. A character that is illegal in XML becomes U+FFFD. */
    public SvgScene2D label(Vec2 center, String text, int rgb) {
        Objects.requireNonNull(text, "text");
        Canvas.checkColor(rgb);
        canvas.label(VectorArguments.require("center", center), text, rgb);
        return this;
    }

    /** Returns an SVG document of the scene so far. It is ASCII, and the same on every JVM and in any locale. */
    public String toSvg() {
        return canvas.toSvg();
    }
}
