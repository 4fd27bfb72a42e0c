package io.github.sepaxis.internal.base;

/**
 * Converts a rotation matrix to a quaternion, by Shepperd's method, without allocating.
 *
 * <p>Sums and differences of the matrix entries give the product of any two components of the quaternion q. Row i of
 * the table of these products is {@code 4 * q[i] * q}, so normalising any nonzero row gives q or -q, which are the same
 * rotation. The row of the largest component is at least 2 long, so it loses no precision. Always using the row of w,
 * as the short formula does, fails near 180 degrees, where that row is zero.
 */
public final class MatrixToQuaternion {
    private MatrixToQuaternion() {}

    /**
     * Returns component 0, 1, 2 or 3, which are x, y, z and w, of the unit quaternion with {@code w >= 0}. The matrix
     * is given column by column, so {@code xy} is the y of its x axis.
     */
    public static double component(
            int index,
            double xx,
            double xy,
            double xz,
            double yx,
            double yy,
            double yz,
            double zx,
            double zy,
            double zz) {
        double squareX = 1 + xx - yy - zz, squareY = 1 - xx + yy - zz;
        double squareZ = 1 - xx - yy + zz, squareW = 1 + xx + yy + zz;
        double largest = Math.max(Math.max(squareX, squareY), Math.max(squareZ, squareW));
        if (squareW == largest) {
            return ofRow(index, yz - zy, zx - xz, xy - yx, squareW);
        }
        if (squareX == largest) {
            return ofRow(index, squareX, xy + yx, zx + xz, yz - zy);
        }
        return squareY == largest
                ? ofRow(index, xy + yx, squareY, yz + zy, zx - xz)
                : ofRow(index, zx + xz, yz + zy, squareZ, xy - yx);
    }

    /** Returns a component of a quaternion after scaling it to unit length. Its squared length must not underflow. */
    public static double normalized(int index, double x, double y, double z, double w) {
        double component = index == 0 ? x : index == 1 ? y : index == 2 ? z : w;
        return component / Math.sqrt(x * x + y * y + z * z + w * w) + 0.0;
    }

    private static double ofRow(int index, double x, double y, double z, double w) {
        return w < 0 ? normalized(index, -x, -y, -z, -w) : normalized(index, x, y, z, w);
    }
}
