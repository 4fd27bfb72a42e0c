package io.github.sepaxis.math;

/** Finds the quaternion of a rotation matrix. */
final class Quaternions {
    private Quaternions() {}

    /**
     * Writes x, y, z, w. Each row of the table below is the quaternion times four times one of its own parts. The row
     * of the largest part is at least 2 long, so no angle loses digits. The row of w vanishes at a half turn.
     */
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
