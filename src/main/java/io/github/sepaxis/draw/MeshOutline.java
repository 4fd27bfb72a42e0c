package io.github.sepaxis.draw;

import static java.lang.Math.max;
import static java.lang.Math.min;

import io.github.sepaxis.internal.composite.MeshStore;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.TriangleMesh;
import java.util.Arrays;

/** The triangles and edges of a mesh, in world space. */
final class MeshOutline {
    private final MeshStore store;
    private final Vec3[] vertices;

    MeshOutline(TriangleMesh mesh) {
        store = (MeshStore) mesh.composite().parts();
        vertices = new Vec3[store.vertexCount()];
        MutableVec3 placed = new MutableVec3();
        for (int vertex = 0; vertex < vertices.length; vertex++) {
            store.placeVertex(vertex, mesh.core(), placed);
            vertices[vertex] = new Vec3(placed.x, placed.y, placed.z);
        }
    }

    /** Returns the number of triangles that have an area. They are not in the caller's order. */
    int triangleCount() {
        return (int) store.partCount();
    }

    Vec3 corner(int triangle, int corner) {
        return vertices[store.vertex(triangle, corner)];
    }

    /** Draws each edge once, however many triangles share it. */
    void drawEdges(LineSink sink) {
        // An edge is its two vertex numbers in one long, the lower first, so that sorting brings equal edges together.
        long[] edges = new long[3 * triangleCount()];
        for (int at = 0; at < edges.length; at++) {
            int from = store.vertex(at / 3, at % 3), to = store.vertex(at / 3, (at + 1) % 3);
            edges[at] = ((long) min(from, to) << Integer.SIZE) | max(from, to);
        }
        Arrays.sort(edges);
        for (int at = 0; at < edges.length; at++) {
            if (at == 0 || edges[at] != edges[at - 1]) {
                sink.line(vertices[(int) (edges[at] >> Integer.SIZE)], vertices[(int) edges[at]]);
            }
        }
    }
}
