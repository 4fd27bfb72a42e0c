package io.github.sepaxis.shape;

import io.github.sepaxis.internal.build.hull.HullBuilder;
import io.github.sepaxis.internal.build.hull.HullSurface;
import io.github.sepaxis.internal.build.mesh.InputRounding;
import io.github.sepaxis.internal.geometry.Affine;
import io.github.sepaxis.internal.geometry.Anchor;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.Polytope;
import io.github.sepaxis.internal.geometry.PolytopeBuilder;
import io.github.sepaxis.math.Vec3;
import java.util.Arrays;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The geometry that all placed copies of one hull share. Vertices are stored relative to the hull's {@link Anchor}. */
final class HullGeometry {
    final Polytope polytope;
    final Vec3 anchor;
    final Vec3 halfExtent;

    // The hull as users see it. For a flat hull, these leave out the extra vertices, faces and edges of the prism that
    // the polytope makes of it.
    final double[] vertices;
    final int[][] faces;
    final int[] edges;

    /** No point that the hull was built from lies farther than this outside it. */
    final double maxError;

    /** Takes a new hull, whose points were given as floats or as doubles. */
    static HullGeometry of(HullSurface surface, boolean isFloat) {
        HullGeometry geometry = new HullGeometry(surface);
        double largest = 0;
        for (double coordinate : surface.vertices()) {
            largest = Math.max(largest, Math.abs(coordinate));
        }
        double rounding = isFloat ? InputRounding.ofFloats(largest, 2 * geometry.halfExtent.length()) : 0;
        geometry.polytope.inputRounding = rounding + geometry.maxError + geometry.polytope.planarityError;
        return geometry;
    }

    /** Returns a hull of some of these vertices. It keeps their rounding: what it cuts off is meant, and is no seam. */
    HullGeometry simplified(int maxVertices) {
        HullGeometry reduced = new HullGeometry(HullBuilder.simplified(vertices, maxVertices));
        reduced.polytope.inputRounding = polytope.inputRounding;
        return reduced;
    }

    /** Returns the image of these vertices under a linear map. It shares which of them are joined. */
    HullGeometry mapped(Affine map) {
        double[] mapped = new double[vertices.length];
        for (int at = 0; at < mapped.length; at += 3) {
            Frame.setVector(mapped, at, map.apply(Frame.vector(vertices, at)));
        }
        int[][] newFaces =
                map.mirrors() ? Arrays.stream(faces).map(HullGeometry::reversed).toArray(int[][]::new) : faces;
        // A flat hull's prism must stand upright on it, which a shear would not keep.
        boolean isFlat = faces.length == 2;
        HullGeometry image = new HullGeometry(
                new HullSurface(mapped, newFaces, maxError * map.maxStretch()),
                isFlat ? null : edges,
                local -> isFlat ? PolytopeBuilder.of(local, newFaces) : PolytopeBuilder.imageOf(polytope, map, local));
        image.polytope.inputRounding = polytope.inputRounding * map.maxStretch();
        return image;
    }

    private static int[] reversed(int[] face) {
        return IntStream.range(0, face.length)
                .map(i -> face[(face.length - i) % face.length])
                .toArray();
    }

    private HullGeometry(HullSurface surface) {
        this(surface, null, local -> PolytopeBuilder.of(local, surface.faces()));
    }

    private HullGeometry(
            HullSurface surface, int @Nullable [] knownEdges, Function<double[], Polytope> polytopeOfVertices) {
        vertices = surface.vertices().clone();
        Vec3 min = Frame.vector(vertices, 0), max = min;
        for (int at = 0; at < vertices.length; at += 3) {
            min = min.min(Frame.vector(vertices, at));
            max = max.max(Frame.vector(vertices, at));
        }
        anchor = new Vec3(
                Anchor.within(min.x(), max.x()), Anchor.within(min.y(), max.y()), Anchor.within(min.z(), max.z()));
        halfExtent = max.minus(min).times(0.5);
        for (int at = 0; at < vertices.length; at++) {
            vertices[at] -= anchor.component(at % 3);
        }
        faces = surface.faces();
        maxError = surface.maxError();
        polytope = polytopeOfVertices.apply(vertices);
        polytope.buildError = maxError + polytope.planarityError;
        edges = knownEdges != null
                ? knownEdges
                : Arrays.stream(polytope.edges)
                        .filter(halfEdge -> polytope.to[halfEdge] < vertices.length / 3)
                        .toArray();
    }
}
