package io.github.sepaxis.shape;

import io.github.sepaxis.internal.build.hull.HullSurface;
import io.github.sepaxis.internal.geometry.Anchor;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.Polytope;
import io.github.sepaxis.internal.geometry.PolytopeBuilder;
import io.github.sepaxis.math.Vec3;
import java.util.Arrays;

/** What all placed copies of one hull share. Vertices are relative to an anchor near them. */
final class HullGeometry {
    final Polytope polytope;
    final Vec3 anchor;
    final Vec3 halfExtent;

    // The hull as users see it. For a flat one the polytope has more of everything.
    final double[] vertices;
    final int[][] faces;
    final int[] edges;

    /** How far outside the hull one of the points it was built from may lie. */
    final double moved;

    HullGeometry(HullSurface mesh) {
        vertices = mesh.vertices().clone();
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
        faces = mesh.faces();
        moved = mesh.moved();
        polytope = PolytopeBuilder.of(vertices, faces);
        edges = Arrays.stream(polytope.edges)
                .filter(k -> polytope.to[k] < vertices.length / 3)
                .toArray();
    }
}
