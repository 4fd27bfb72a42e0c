package io.github.sepaxis.shape;

import io.github.sepaxis.internal.build.hull.HullSurface;
import io.github.sepaxis.internal.geometry.Anchor;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.Polytope;
import io.github.sepaxis.internal.geometry.PolytopeBuilder;
import io.github.sepaxis.math.Vec3;
import java.util.Arrays;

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

    HullGeometry(HullSurface surface) {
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
        polytope = PolytopeBuilder.of(vertices, faces);
        edges = Arrays.stream(polytope.edges)
                .filter(halfEdge -> polytope.to[halfEdge] < vertices.length / 3)
                .toArray();
    }
}
