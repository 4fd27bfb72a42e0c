package io.github.sepaxis.internal.geometry;

/** A cube map from directions to a polytope's farthest vertices, which leaves a climb only a step or none to go. */
final class SupportTable {
    /** With fewer cells for each vertex, more guesses miss; with more, the table outgrows the caches. */
    private static final int CELLS_PER_VERTEX = 8;

    private final int side;
    private final int[] vertices;

    SupportTable(Polytope polytope) {
        side = (int) Math.ceil(Math.sqrt(Math.min(1 << 18, CELLS_PER_VERTEX * (polytope.vertices.length / 3.0)) / 6))
                + 2;
        vertices = new int[6 * side * side];
        double[] direction = new double[3];
        int vertex = 0;
        for (int cell = 0; cell < vertices.length; cell++) {
            int face = cell / (side * side), axis = face / 2;
            direction[axis] = 1 - 2 * (face % 2);
            direction[axis == 0 ? 1 : 0] = (2.0 * (cell / side % side) + 1) / side - 1;
            direction[axis == 2 ? 1 : 2] = (2.0 * (cell % side) + 1) / side - 1;
            vertex = polytope.hillClimb(vertex, direction[0], direction[1], direction[2]);
            vertices[cell] = vertex;
        }
    }

    /** Picks the cube's face on the bits, since a branch on the greatest coordinate could not be predicted. */
    int near(double x, double y, double z) {
        long bitsX = Double.doubleToRawLongBits(x),
                bitsY = Double.doubleToRawLongBits(y),
                bitsZ = Double.doubleToRawLongBits(z);
        long sizeX = bitsX & Long.MAX_VALUE, sizeY = bitsY & Long.MAX_VALUE, sizeZ = bitsZ & Long.MAX_VALUE;
        long isZ = ((sizeX - sizeZ) & (sizeY - sizeZ)) >> 63;
        long isY = ((sizeX - sizeY) >> 63) & ~isZ;
        long major = (bitsX & ~(isY | isZ)) | (bitsY & isY) | (bitsZ & isZ);
        double first = Double.longBitsToDouble(bitsY ^ ((bitsX ^ bitsY) & (isY | isZ)));
        double second = Double.longBitsToDouble(bitsZ ^ ((bitsY ^ bitsZ) & isZ));
        // A hair under half the side, so that a ratio of exactly 1 stays in the last cell.
        double half = 0.4999 * side, perMajor = half / (Math.abs(Double.longBitsToDouble(major)) + 1e-300);
        int face = (int) ((isY & 2) | (isZ & 4) | (major >>> 63));
        return vertices[(face * side + (int) (first * perMajor + half)) * side + (int) (second * perMajor + half)];
    }
}
