package io.github.sepaxis.internal.build.mesh;

import static java.lang.Math.min;

import io.github.sepaxis.internal.base.Hashing;

/** Copies the vertices that a mesh uses, in the order of their first use, and keeps only one of each position. */
public final class VertexWelder {
    private final InputMesh input;
    private final Positions welded;

    /** For each of the caller's vertices, where its copy ends, or 0 if it has none yet. */
    private final int[] copyEnds;

    /** A hash table with linear probing, whose entries are also the ends of copies. */
    private final int[] table;

    private int length;

    public VertexWelder(InputMesh input) {
        this.input = input;
        int maxVertices = min(input.vertexCount, 3 * input.triangleCount);
        welded = input.positions.blank(3 * maxVertices);
        copyEnds = new int[input.vertexCount];
        table = new int[Integer.highestOneBit(maxVertices + maxVertices / 2 + 1) * 2];
    }

    /** Returns where in {@link #positions} a corner of one of the caller's triangles will start. */
    public int add(int triangle, int corner) {
        int vertex = input.vertex(triangle, corner);
        if (copyEnds[vertex] == 0) {
            Positions source = input.positions;
            int at = input.start(vertex);
            // Adding zero turns -0.0 into 0.0, so that equal positions have equal bits.
            copyEnds[vertex] = findOrCopy(source.get(at) + 0.0, source.get(at + 1) + 0.0, source.get(at + 2) + 0.0);
        }
        return copyEnds[vertex] - 3;
    }

    public Positions positions() {
        return welded.truncated(length);
    }

    private int findOrCopy(double x, double y, double z) {
        long hash = Hashing.mix(Hashing.mix(Hashing.mix(0, x), y), z);
        int mask = table.length - 1, entry = (int) (hash >>> 32) & mask;
        for (; table[entry] != 0; entry = (entry + 1) & mask) {
            int end = table[entry];
            if (welded.get(end - 3) == x && welded.get(end - 2) == y && welded.get(end - 1) == z) {
                return end;
            }
        }
        welded.set(length++, x);
        welded.set(length++, y);
        welded.set(length++, z);
        table[entry] = length;
        return length;
    }
}
