package io.github.sepaxis.internal.mass;

import io.github.sepaxis.internal.base.IndexSort;
import io.github.sepaxis.internal.base.IntList;
import io.github.sepaxis.internal.composite.MeshStore;
import java.util.Arrays;

/**
 * Gives the triangles of a mesh one winding. Two triangles that alone share an edge must run along it in opposite ways.
 * Each patch that is joined like that takes the winding of most of its triangles, so a cavity stays a cavity.
 */
final class MeshWinding {
    private static final int NONE = -1;

    /** For each triangle, 1 if it keeps its winding and -1 if it is reversed. */
    final int[] signs;

    /**
     * For each triangle, the number of its shell. A patch that is closed by itself is a shell, and all others make up
     * shell 0.
     */
    final int[] shells;

    private int closedShells;
    private final MeshStore mesh;

    /** The sides of the triangles, three each, sorted so that those between the same two vertices are together. */
    private final IndexSort sides = new IndexSort();

    private final int[] twins;

    MeshWinding(MeshStore mesh) {
        this.mesh = mesh;
        signs = new int[(int) mesh.partCount()];
        shells = new int[signs.length];
        twins = new int[3 * signs.length];
        sides.start(twins.length);
        sides.sortBy(this::edgeOf, (long) mesh.vertexCount() * mesh.vertexCount());
        Arrays.fill(twins, NONE);
        for (int start = 0, end; start < twins.length; start = end) {
            end = endOfEdge(start);
            if (end - start == 2) {
                twins[sides.indexAt(start)] = sides.indexAt(start + 1);
                twins[sides.indexAt(start + 1)] = sides.indexAt(start);
            }
        }
        IntList patch = new IntList();
        for (int triangle = 0; triangle < signs.length; triangle++) {
            if (signs[triangle] == 0) {
                windPatch(triangle, patch);
            }
        }
    }

    /** Returns one side of each edge that more triangles run along one way than the other. */
    IntList unmatchedSides() {
        IntList unmatched = new IntList();
        for (int start = 0, end; start < twins.length; start = end) {
            int balance = 0;
            end = endOfEdge(start);
            for (int place = start; place < end; place++) {
                balance += signs[sides.indexAt(place) / 3] * wayOf(sides.indexAt(place));
            }
            if (balance != 0) {
                unmatched.add(sides.indexAt(start));
            }
        }
        return unmatched;
    }

    int from(int side) {
        return mesh.vertex(side / 3, side % 3);
    }

    int to(int side) {
        return mesh.vertex(side / 3, (side + 1) % 3);
    }

    private void windPatch(int first, IntList patch) {
        patch.size = 0;
        patch.add(first);
        signs[first] = 1;
        int vote = 0;
        boolean isClosed = true;
        for (int i = 0; i < patch.size; i++) {
            int triangle = patch.get(i);
            vote += signs[triangle];
            for (int side = 3 * triangle; side < 3 * triangle + 3; side++) {
                int twin = twins[side];
                isClosed &= twin != NONE;
                if (twin != NONE && signs[twin / 3] == 0) {
                    signs[twin / 3] = -signs[triangle] * wayOf(side) * wayOf(twin);
                    patch.add(twin / 3);
                }
            }
        }
        int shell = isClosed ? ++closedShells : 0;
        for (int i = 0; i < patch.size; i++) {
            signs[patch.get(i)] *= vote < 0 ? -1 : 1;
            shells[patch.get(i)] = shell;
        }
    }

    private int endOfEdge(int start) {
        int end = start + 1;
        while (end < twins.length && edgeOf(sides.indexAt(end)) == edgeOf(sides.indexAt(start))) {
            end++;
        }
        return end;
    }

    private long edgeOf(int side) {
        return (long) Math.min(from(side), to(side)) * mesh.vertexCount() + Math.max(from(side), to(side));
    }

    private int wayOf(int side) {
        return from(side) < to(side) ? 1 : -1;
    }
}
