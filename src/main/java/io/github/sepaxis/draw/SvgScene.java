package io.github.sepaxis.draw;

import io.github.sepaxis.contact.ClosestPoints;
import io.github.sepaxis.contact.Contact;
import io.github.sepaxis.contact.Hit;
import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.geometry.VectorArguments;
import io.github.sepaxis.math.Aabb;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.Shape;
import java.util.Objects;

/**
 * A picture of 3D shapes and query results, in parallel projection with right-handed axes.
 *
 * <pre>{@code
 * String svg = new SvgScene().add(floor, 0x2563eb).add(crate, 0xd97706).add(contact, 0xdc2626).toSvg();
 * }</pre>
 *
 * <p>The picture has a white background and is scaled to fit its contents. Later additions are drawn over earlier ones.
 * Colours are {@code 0xRRGGBB}, without alpha. Any other colour, or a coordinate that is not finite or above 1e30, is
 * rejected with an {@link IllegalArgumentException}, and the scene stays as it was. A scene is not thread-safe.
 */
public final class SvgScene {
    private final Canvas canvas = new Canvas();
    private final ParallelCamera camera;

    /** Makes an empty scene with y up, seen from the front (+z), and a little from the right and from above. */
    public SvgScene() {
        this(new Vec3(3, 2, 5));
    }

    /** Makes an empty scene with y up, seen from this direction. See {@link #SvgScene(Vec3, Vec3)}. */
    public SvgScene(Vec3 towardsViewer) {
        this(towardsViewer, Vec3.UNIT_Y);
    }

    /**
     * Makes an empty scene.
     *
     * @param towardsViewer the direction from the scene to the viewer, of any length except 0
     * @param up the direction that points up on the page, of any length except 0. If it is parallel to
     *     {@code towardsViewer}, another is chosen
     */
    public SvgScene(Vec3 towardsViewer, Vec3 up) {
        camera = new ParallelCamera(unit("towardsViewer", towardsViewer), unit("up", up));
    }

    /**
     * Adds a shape. It is translucent, so it hides nothing, and its far edges are dashed. In a mesh, those are the
     * edges of one-sided triangles that face away.
     */
    public SvgScene add(Shape shape, int rgb) {
        Objects.requireNonNull(shape, "shape");
        Canvas.checkColor(rgb);
        canvas.dashedLines(sink -> Wireframe.draw(shape, camera.projecting(sink)), rgb);
        camera.paintNearSide(shape, canvas, rgb);
        return this;
    }

    /** Adds the edges of a bounding box. */
    public SvgScene add(Aabb bounds, int rgb) {
        Objects.requireNonNull(bounds, "bounds");
        Canvas.checkColor(rgb);
        canvas.lines(sink -> Wireframe.draw(bounds, camera.projecting(sink)), rgb);
        return this;
    }

    /** Adds a dot at a contact's point, and an arrow along its normal. */
    public SvgScene add(Contact contact, int rgb) {
        Markers.check(contact);
        Canvas.checkColor(rgb);
        canvas.marker(
                camera.project(contact.point()), camera.project(contact.normal().normalized()), rgb);
        return this;
    }

    /**
     * Adds a dot and an arrow for each of a manifold's points, and connects them. Later changes to the manifold do not
     * affect the scene.
     */
    public SvgScene add(Manifold manifold, int rgb) {
        Objects.requireNonNull(manifold, "manifold");
        Canvas.checkColor(rgb);
        canvas.lines(sink -> Markers.connectPoints(manifold, camera.projecting(sink)), rgb);
        for (int i = 0; i < manifold.size(); i++) {
            canvas.marker(camera.project(manifold.point(i)), camera.project(manifold.normal()), rgb);
        }
        return this;
    }

    /** Adds a dot at a hit's point, and an arrow along its surface normal. */
    public SvgScene add(Hit hit, int rgb) {
        Objects.requireNonNull(hit, "hit");
        Canvas.checkColor(rgb);
        canvas.marker(camera.project(hit.point()), camera.project(hit.surfaceNormal()), rgb);
        return this;
    }

    /** Adds a dot at each of the two closest points, and a line between them. */
    public SvgScene add(ClosestPoints closestPoints, int rgb) {
        Objects.requireNonNull(closestPoints, "closestPoints");
        Canvas.checkColor(rgb);
        Vec2 pointA = camera.project(closestPoints.pointA()), pointB = camera.project(closestPoints.pointB());
        canvas.lines(sink -> sink.line(pointA, pointB), rgb);
        canvas.dot(pointA, rgb);
        canvas.dot(pointB, rgb);
        return this;
    }

    /** Adds a line. */
    public SvgScene line(Vec3 from, Vec3 to, int rgb) {
        Vec2 start = onPage("from", from), end = onPage("to", to);
        Canvas.checkColor(rgb);
        canvas.lines(sink -> sink.line(start, end), rgb);
        return this;
    }

    /** Adds an arrow with its tip at {@code to}. */
    public SvgScene arrow(Vec3 from, Vec3 to, int rgb) {
        Vec2 start = onPage("from", from), end = onPage("to", to);
        Canvas.checkColor(rgb);
        canvas.arrow(start, end, rgb);
        return this;
    }

    /** Adds one line of plain text, centred on a point. A character that is illegal in XML becomes U+FFFD. */
    public SvgScene label(Vec3 center, String text, int rgb) {
        Objects.requireNonNull(text, "text");
        Canvas.checkColor(rgb);
        canvas.label(onPage("center", center), text, rgb);
        return this;
    }

    /** Returns an SVG document of the scene so far. It is ASCII, and the same on every JVM and in any locale. */
    public String toSvg() {
        return canvas.toSvg();
    }

    private Vec2 onPage(String name, Vec3 point) {
        return camera.project(VectorArguments.require(name, point));
    }

    private static Vec3 unit(String name, Vec3 direction) {
        if (VectorArguments.require(name, direction).equals(Vec3.ZERO)) {
            throw Arguments.invalid(name, direction, "use a vector that is not zero");
        }
        return direction.normalized();
    }
}
