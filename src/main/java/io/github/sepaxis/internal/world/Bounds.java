package io.github.sepaxis.internal.world;

/** Axis-aligned bounds that are overwritten. Broad-phase storage is floats, and rounds them outwards. */
public final class Bounds {
    /** Covers the rounding of bounds, and the tolerance within which the narrow phase counts shapes as touching. */
    private static final double SLACK = 1e-9;

    public double minX, minY, minZ, maxX, maxY, maxZ;

    public Bounds set(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
        this.minX = minX;
        this.minY = minY;
        this.minZ = minZ;
        this.maxX = maxX;
        this.maxY = maxY;
        this.maxZ = maxZ;
        return this;
    }

    /** Grows by a margin and the slack. */
    public Bounds pad(double margin) {
        double by = margin + SLACK * girth();
        return set(minX - by, minY - by, minZ - by, maxX + by, maxY + by, maxZ + by);
    }

    /** Grows each axis by a length, or by a share of its own extent if that is less. */
    void loosen(double length, double share) {
        double x = Math.min(length, share * (maxX - minX)),
                y = Math.min(length, share * (maxY - minY)),
                z = Math.min(length, share * (maxZ - minZ));
        set(minX - x, minY - y, minZ - z, maxX + x, maxY + y, maxZ + z);
    }

    /** Grows on the side that each offset points to, by no more than a multiple of that axis's extent. */
    void stretch(double offsetX, double offsetY, double offsetZ, double extents) {
        double x = limited(offsetX, extents * (maxX - minX)),
                y = limited(offsetY, extents * (maxY - minY)),
                z = limited(offsetZ, extents * (maxZ - minZ));
        set(
                minX + Math.min(x, 0),
                minY + Math.min(y, 0),
                minZ + Math.min(z, 0),
                maxX + Math.max(x, 0),
                maxY + Math.max(y, 0),
                maxZ + Math.max(z, 0));
    }

    /** The sum of the three extents. */
    double girth() {
        return maxX - minX + (maxY - minY) + (maxZ - minZ);
    }

    void store(float[] array, int at) {
        array[at] = below(minX);
        array[at + 1] = below(minY);
        array[at + 2] = below(minZ);
        array[at + 3] = -below(-maxX);
        array[at + 4] = -below(-maxY);
        array[at + 5] = -below(-maxZ);
    }

    private static double limited(double value, double magnitude) {
        return Math.max(-magnitude, Math.min(magnitude, value));
    }

    /** Stays clear of subnormal floats, which are slow. */
    private static float below(double value) {
        return (float) (value - (0x1p-23 * Math.abs(value) + 0x1p-120));
    }

    /** Which of the six comparisons fails cannot be predicted, so they are subtractions, joined by their signs. */
    static int overlapBit(float[] a, int atA, float[] b, int atB) {
        return ~(sign(a[atA + 3] - b[atB])
                        | sign(a[atA + 4] - b[atB + 1])
                        | sign(a[atA + 5] - b[atB + 2])
                        | sign(b[atB + 3] - a[atA])
                        | sign(b[atB + 4] - a[atA + 1])
                        | sign(b[atB + 5] - a[atA + 2]))
                >>> 31;
    }

    static boolean contains(float[] outer, int atOuter, float[] inner, int atInner) {
        return outer[atOuter] <= inner[atInner]
                && outer[atOuter + 1] <= inner[atInner + 1]
                && outer[atOuter + 2] <= inner[atInner + 2]
                && outer[atOuter + 3] >= inner[atInner + 3]
                && outer[atOuter + 4] >= inner[atInner + 4]
                && outer[atOuter + 5] >= inner[atInner + 5];
    }

    private static int sign(float value) {
        return Float.floatToRawIntBits(value);
    }
}
