package io.github.sepaxis.planar.shape;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.build.decompose.Decomposition;
import io.github.sepaxis.internal.build.polygon.ConvexOutline;
import io.github.sepaxis.internal.build.polygon.Coordinates;
import io.github.sepaxis.math.Vec2;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;

/**
 * Splits concave outlines into convex polygons.
 *
 * <pre>{@code
 * List<ConvexPolygon> ell = Outlines.decompose(0, 0, 2, 0, 2, 1, 1, 1, 1, 2, 0, 2); // two pieces
 * }</pre>
 *
 * <p>An outline that {@link ConvexPolygon#of(List)} accepts comes back as one piece. Any other gives pieces that cover
 * it, do not overlap and use only its vertices. With {@code r} reflex (inward) corners there are at most {@code 2r + 1}
 * pieces, and usually about {@code r} or fewer, though not always the fewest possible. It takes O(n log n) time.
 *
 * <p>The outline may wind either way, repeat its first vertex, and have doubled and collinear points. It may touch
 * itself, at a point or along a seam that leads to a hole. A spike or a bridge of no width becomes a piece that is a
 * segment.
 *
 * <p>Three kinds of flaw are treated as rounding errors. Points that nearly coincide, or nearly lie in line, may be
 * taken to do so exactly. "Nearly" means within a few units in the last place of the coordinates, and never more than a
 * few millionths of the outline's size. A vertex that pokes through an edge by the rounding of floats, and by at most
 * 1e-4 of that size, touches it. Also, a tiny loop of a few points, within 1e-4 of that size, is cut off instead of
 * being rejected as a crossing.
 */
public final class Outlines {
    private Outlines() {}

    /**
     * Returns the convex pieces of an outline, as an unmodifiable list.
     *
     * @throws IllegalArgumentException if the outline is empty, has a coordinate that is NaN or beyond 1e30, or crosses
     *     itself, in which case the message gives the place and the two edges
     */
    public static List<ConvexPolygon> decompose(List<Vec2> outline) {
        return decompose(outline, List.of());
    }

    /** As {@link #decompose(List)}, from x0, y0, x1, y1 and so on. An odd length is rejected. */
    public static List<ConvexPolygon> decompose(double... outline) {
        return decompose(outline, new double[0][]);
    }

    /** As {@link #decompose(double...)}, allowing for the coarser rounding of floats. */
    public static List<ConvexPolygon> decompose(float[] outline) {
        return decompose(outline, new float[0][]);
    }

    /**
     * Returns the convex pieces of an outline without its holes. Holes may wind either way, and may touch each other
     * and the outline.
     *
     * @throws IllegalArgumentException as {@link #decompose(List)} does, or if a hole crosses another or the outline,
     *     or lies outside the outline or inside another hole
     * @since 0.2.0
     */
    public static List<ConvexPolygon> decompose(List<Vec2> outline, List<List<Vec2>> holes) {
        return pieces(outline, Objects.requireNonNull(holes, "holes"), Coordinates::of, false);
    }

    /**
     * As {@link #decompose(List, List)}, from arrays of x0, y0, x1, y1 and so on.
     *
     * @since 0.2.0
     */
    public static List<ConvexPolygon> decompose(double[] outline, double[][] holes) {
        return pieces(outline, Arrays.asList(Objects.requireNonNull(holes, "holes")), Coordinates::of, false);
    }

    /**
     * As {@link #decompose(double[], double[][])}, allowing for the coarser rounding of floats.
     *
     * @since 0.2.0
     */
    public static List<ConvexPolygon> decompose(float[] outline, float[][] holes) {
        return pieces(outline, Arrays.asList(Objects.requireNonNull(holes, "holes")), Coordinates::of, true);
    }

    private static <R> List<ConvexPolygon> pieces(
            R outline, List<R> holes, BiFunction<String, R, double[]> read, boolean isFloat) {
        List<double[]> rings = new ArrayList<>();
        rings.add(read.apply("outline", outline));
        int[] ringEnds = new int[1 + Arguments.requireCount("holes", holes.size())];
        ringEnds[0] = rings.get(0).length / 2;
        for (R hole : holes) {
            int ring = rings.size();
            rings.add(read.apply("hole " + (ring - 1), hole));
            ringEnds[ring] = Arguments.requireCount(
                    "the outline with its holes", ringEnds[ring - 1] + rings.get(ring).length / 2);
        }
        return pieces(rings.stream().flatMapToDouble(Arrays::stream).toArray(), ringEnds, isFloat);
    }

    private static List<ConvexPolygon> pieces(double[] xy, int[] ringEnds, boolean isFloat) {
        double ulpOfOne = isFloat ? Math.ulp(1f) : Math.ulp(1.0);
        if (ringEnds.length == 1 && ConvexOutline.isConvex(xy, ulpOfOne)) {
            return Collections.singletonList(piece(ConvexOutline.hullOf(xy), isFloat));
        }
        List<ConvexPolygon> pieces = new ArrayList<>();
        for (int[] vertices : Decomposition.of(xy, ringEnds, ulpOfOne)) {
            double[] corners = new double[2 * vertices.length];
            for (int i = 0; i < vertices.length; i++) {
                corners[2 * i] = xy[2 * vertices[i]];
                corners[2 * i + 1] = xy[2 * vertices[i] + 1];
            }
            pieces.add(piece(ConvexOutline.of(corners, Math.ulp(1.0)), isFloat));
        }
        return Collections.unmodifiableList(pieces);
    }

    private static ConvexPolygon piece(double[] vertices, boolean isFloat) {
        return isFloat ? ConvexPolygon.withFloatVertices(vertices) : ConvexPolygon.withVertices(vertices);
    }
}
