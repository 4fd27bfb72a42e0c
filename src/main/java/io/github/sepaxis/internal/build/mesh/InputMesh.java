package io.github.sepaxis.internal.build.mesh;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.math.Vec3;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** A caller's triangles, in whatever layout they came. It checks the arrays and reads them, but does not copy them. */
public final class InputMesh {
    /** With more triangles, building would overflow an array index. */
    public static final int MAX_TRIANGLES = 100_000_000;

    public final Positions positions;
    public final int triangleCount;

    final int vertexCount;

    private final int offset, stride;
    private final IntUnaryOperator indices;

    private InputMesh(
            Positions positions, int offset, int stride, int vertexCount, IntUnaryOperator indices, int indexCount) {
        requireMultiple("indices", indexCount, 3, "triangle", "three indices");
        triangleCount = indexCount / 3;
        if (triangleCount > MAX_TRIANGLES) {
            throw Arguments.invalid(
                    "the number of triangles", triangleCount, "split the mesh into meshes of at most " + MAX_TRIANGLES);
        }
        this.positions = positions;
        this.offset = offset;
        this.stride = stride;
        this.vertexCount = vertexCount;
        this.indices = indices;
    }

    /** Takes three numbers a vertex, and three indices a triangle. */
    public static InputMesh indexed(Positions positions, IntUnaryOperator indices, int indexCount) {
        requireMultiple("positions", positions.length(), 3, "vertex", "x, y and z");
        return new InputMesh(positions, 0, 3, positions.length() / 3, indices, indexCount);
    }

    /** Takes positions that lie between other attributes, and three indices a triangle. */
    public static InputMesh interleaved(
            Positions data, int offset, int stride, int count, IntUnaryOperator indices, int indexCount) {
        Arguments.requireVertexLayout(data.length(), offset, stride, count);
        return new InputMesh(data, offset, stride, count, indices, indexCount);
    }

    /** Takes nine numbers a triangle. */
    public static InputMesh soup(Positions corners) {
        requireMultiple("corners", corners.length(), 9, "triangle", "nine numbers");
        return new InputMesh(corners, 0, 3, corners.length() / 3, index -> index, corners.length() / 3);
    }

    /** Checks every triangle, and returns the numbers of those that have an area. */
    public int[] trianglesWithArea() {
        int[] triangles = new int[triangleCount];
        int count = 0;
        for (int triangle = 0; triangle < triangleCount; triangle++) {
            int a = checkedCorner(triangle, 0), b = checkedCorner(triangle, 1), c = checkedCorner(triangle, 2);
            if (InputRounding.hasArea(positions, a, b, c)) {
                triangles[count++] = triangle;
            }
        }
        return count == triangleCount ? triangles : Arrays.copyOf(triangles, count);
    }

    /** Returns where in {@link #positions} corner 0, 1 or 2 of a triangle starts. */
    public int corner(int triangle, int corner) {
        return start(vertex(triangle, corner));
    }

    int vertex(int triangle, int corner) {
        return indices.applyAsInt(3 * triangle + corner);
    }

    int start(int vertex) {
        return offset + stride * vertex;
    }

    private int checkedCorner(int triangle, int corner) {
        int vertex = vertex(triangle, corner);
        if (vertex < 0 || vertex >= vertexCount) {
            throw Arguments.invalid(
                    "indices[" + (3 * triangle + corner) + "], in triangle " + triangle + ",",
                    vertex,
                    vertexCount == 0 ? "give some vertices" : "use a vertex from 0 to " + (vertexCount - 1));
        }
        int at = start(vertex);
        double x = positions.get(at), y = positions.get(at + 1), z = positions.get(at + 2);
        if (!(Arguments.isInRange(x) && Arguments.isInRange(y) && Arguments.isInRange(z))) {
            throw Arguments.outOfRange("vertex " + vertex + ", in triangle " + triangle + ",", new Vec3(x, y, z));
        }
        return at;
    }

    private static void requireMultiple(String name, int length, int step, String item, String contents) {
        if (length % step != 0) {
            throw Arguments.invalid(
                    "the length of " + name,
                    length,
                    item + " " + length / step + " is incomplete; give " + contents + " for each " + item);
        }
    }
}
