package io.github.sepaxis.internal.base;

/** Converts a quaternion to a rotation matrix, without allocating. */
public final class QuaternionToMatrix {
    private QuaternionToMatrix() {}

    /**
     * Writes the nine entries, column by column, from {@code out[offset]} on. No entry is {@code -0.0}. The quaternion
     * must pass {@link Arguments#requireQuaternion}, but need not have unit length.
     */
    public static void write(double qx, double qy, double qz, double qw, double[] out, int offset) {
        // With the largest component scaled to exactly 1, the squared length cannot underflow, and right angles come
        // out exact.
        double largest = Math.max(Math.max(Math.abs(qx), Math.abs(qy)), Math.max(Math.abs(qz), Math.abs(qw)));
        double x = qx / largest, y = qy / largest, z = qz / largest, w = qw / largest;
        // The formula for a unit quaternion has 2 in place of s. Dividing by the squared length saves a square root.
        double s = 2 / (x * x + y * y + z * z + w * w);
        setColumn(out, offset, 1 - s * (y * y + z * z), s * (x * y + z * w), s * (x * z - y * w));
        setColumn(out, offset + 3, s * (x * y - z * w), 1 - s * (x * x + z * z), s * (y * z + x * w));
        setColumn(out, offset + 6, s * (x * z + y * w), s * (y * z - x * w), 1 - s * (x * x + y * y));
    }

    private static void setColumn(double[] out, int offset, double x, double y, double z) {
        out[offset] = x + 0.0;
        out[offset + 1] = y + 0.0;
        out[offset + 2] = z + 0.0;
    }
}
