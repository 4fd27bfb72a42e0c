package io.github.sepaxis.internal.geometry;

import io.github.sepaxis.internal.base.Branchless;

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

    private final int cellsPerSide;
    private final int[] vertices;

    SupportTable(Polytope polytope) {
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
            vertex = polytope.hillClimb(vertex, direction[0], direction[1], direction[2]);
            vertices[cell] = vertex;
        }
    }

    /** Returns the vertex stored for a direction. */
    int guess(double x, double y, double z) {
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
