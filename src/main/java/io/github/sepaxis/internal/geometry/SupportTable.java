package io.github.sepaxis.internal.geometry;

import io.github.sepaxis.internal.base.Branchless;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * A cube map from directions to a polytope's support vertices. It gives hill climbing a start that is usually the
 * answer or a neighbour of it.
 *
 * <p>As in a cube map texture, a direction's largest coordinate selects one of six faces, and the other two, divided by
 * it, select a cell on that face. Each cell stores the support vertex for the direction through its centre.
 */
final class SupportTable {
    /** With fewer cells per vertex, more guesses miss. With more, the table outgrows the processor caches. */
    private static final int CELLS_PER_VERTEX = 8;

    /** Keeps the table of a huge hull to about a megabyte. */
    private static final int MAX_CELLS = 1 << 18;

    /** Slightly under a half, so that a direction on the very edge of a cube face still falls into its last cell. */
    private static final double ALMOST_HALF = 0.4999;

    /** Keeps the zero direction from causing a division by zero. */
    private static final double TINY = 1e-300;

    private static final int SAMPLED_EDGES = 128;

    private final int cellsPerSide;
    private final int[] vertices;

    /** The map from the polytope that filled the table to the one that uses it, or null if they are the same. */
    private final @Nullable Mat3 map;

    private SupportTable(SupportTable source, Mat3 map) {
        cellsPerSide = source.cellsPerSide;
        vertices = source.vertices;
        this.map = map;
    }

    SupportTable(Polytope polytope) {
        map = null;
        double cellCount = Math.min(MAX_CELLS, CELLS_PER_VERTEX * (polytope.vertices.length / 3.0));
        cellsPerSide = (int) Math.ceil(Math.sqrt(cellCount / 6)) + 2;
        vertices = new int[6 * cellsPerSide * cellsPerSide];
        double[] direction = new double[3];
        int vertex = 0;
        for (int cell = 0; cell < vertices.length; cell++) {
            int face = cell / (cellsPerSide * cellsPerSide), axis = face / 2;
            direction[axis] = 1 - 2 * (face % 2);
            direction[axis == 0 ? 1 : 0] = (2.0 * (cell / cellsPerSide % cellsPerSide) + 1) / cellsPerSide - 1;
            direction[axis == 2 ? 1 : 2] = (2.0 * (cell % cellsPerSide) + 1) / cellsPerSide - 1;
            vertex = climb(polytope, vertex, direction[0], direction[1], direction[2]);
            vertices[cell] = vertex;
        }
    }

    /**
     * The tip of a cone is the answer for a good part of all cells, and trying all its edges for each takes quadratic
     * time. An entry is only a guess, so a sample of them will do.
     */
    private static int climb(Polytope polytope, int start, double x, double y, double z) {
        int first = polytope.firstHalfEdge[start], end = polytope.firstHalfEdge[start + 1];
        if (end - first <= SAMPLED_EDGES) {
            return polytope.hillClimb(start, x, y, z);
        }
        for (int halfEdge = first; halfEdge < end; halfEdge += (end - first) / SAMPLED_EDGES) {
            if (polytope.slope(halfEdge, x, y, z) > 0) {
                return polytope.hillClimb(start, x, y, z);
            }
        }
        return start;
    }

    /** Returns a table for the polytope's image under a linear map, which shares this one's cells. */
    SupportTable forImageUnder(Mat3 linear) {
        return new SupportTable(this, map == null ? linear : linear.times(map));
    }

    /** Returns the vertex stored for a direction. */
    int guess(double x, double y, double z) {
        // The image's height along a direction is the original's along the transposed map of that direction.
        return map == null
                ? lookUp(x, y, z)
                : lookUp(dot(map.column0(), x, y, z), dot(map.column1(), x, y, z), dot(map.column2(), x, y, z));
    }

    private static double dot(Vec3 v, double x, double y, double z) {
        return v.x() * x + v.y() * y + v.z() * z;
    }

    private int lookUp(double x, double y, double z) {
        double absX = Math.abs(x), absY = Math.abs(y), absZ = Math.abs(z);
        if (absZ > absX && absZ > absY) {
            return vertexAt(2, z, x, y);
        }
        return absY > absX ? vertexAt(1, y, x, z) : vertexAt(0, x, y, z);
    }

    /** Takes the axis of the largest coordinate, that coordinate, and the other two in order. */
    private int vertexAt(int axis, double major, double u, double v) {
        double half = ALMOST_HALF * cellsPerSide, scale = half / (Math.abs(major) + TINY);
        int face = 2 * axis + Branchless.signBit(major);
        return vertices[(face * cellsPerSide + (int) (u * scale + half)) * cellsPerSide + (int) (v * scale + half)];
    }
}
