package io.github.sepaxis.math;

/**
 * Converts a rotation matrix to a quaternion, by Shepperd's method.
 *
 * <p>Sums and differences of the matrix entries give the product of any two components of the quaternion q. Row i of
 * the table of these products is {@code 4 * q[i] * q}, so normalising any nonzero row gives q or -q, which are the same
 * rotation. The row of the largest component is at least 2 long, so it loses no precision. Always using the row of w,
 * as the short formula does, fails near 180 degrees, where that row is zero.
 */
final class MatrixToQuaternion {
    private MatrixToQuaternion() {}

    /** Writes x, y, z and w, with {@code w >= 0}, and returns {@code out}. */
    static double[] write(Mat3 rotation, double[] out) {
        Vec3 x = rotation.column0();
        Vec3 y = rotation.column1();
        Vec3 z = rotation.column2();
        double[][] products = {
            {1 + x.x() - y.y() - z.z(), x.y() + y.x(), z.x() + x.z(), y.z() - z.y()},
            {x.y() + y.x(), 1 - x.x() + y.y() - z.z(), y.z() + z.y(), z.x() - x.z()},
            {z.x() + x.z(), y.z() + z.y(), 1 - x.x() - y.y() + z.z(), x.y() - y.x()},
            {y.z() - z.y(), z.x() - x.z(), x.y() - y.x(), 1 + x.x() + y.y() + z.z()}
        };
        int largest = 3;
        for (int i = 0; i < 3; i++) {
            if (products[i][i] > products[largest][largest]) {
                largest = i;
            }
        }
        double[] row = products[largest];
        double length = Math.sqrt(row[0] * row[0] + row[1] * row[1] + row[2] * row[2] + row[3] * row[3]);
        for (int i = 0; i < 4; i++) {
            out[i] = (row[3] < 0 ? -row[i] : row[i]) / length + 0.0;
        }
        return out;
    }
}
