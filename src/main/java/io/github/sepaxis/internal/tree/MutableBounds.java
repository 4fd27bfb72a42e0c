package io.github.sepaxis.internal.tree;

/** An axis-aligned bounding box that can be overwritten, so that working with bounds allocates nothing. */
public final class MutableBounds {
    public double minX, minY, minZ, maxX, maxY, maxZ;

    public MutableBounds set(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
        this.minX = minX;
        this.minY = minY;
        this.minZ = minZ;
        this.maxX = maxX;
        this.maxY = maxY;
        this.maxZ = maxZ;
        return this;
    }

    /** Becomes the source, grown by a distance on every side. The source may be this object. */
    public MutableBounds setExpanded(MutableBounds source, double distance) {
        return set(
                source.minX - distance,
                source.minY - distance,
                source.minZ - distance,
                source.maxX + distance,
                source.maxY + distance,
                source.maxZ + distance);
    }

    public MutableBounds copyFrom(MutableBounds source) {
        return set(source.minX, source.minY, source.minZ, source.maxX, source.maxY, source.maxZ);
    }

    /** Grows to contain other bounds. */
    public void include(MutableBounds other) {
        set(
                Math.min(minX, other.minX),
                Math.min(minY, other.minY),
                Math.min(minZ, other.minZ),
                Math.max(maxX, other.maxX),
                Math.max(maxY, other.maxY),
                Math.max(maxZ, other.maxZ));
    }

    /** Returns whether the two overlap or touch. */
    public boolean touches(MutableBounds other) {
        return minX <= other.maxX
                && minY <= other.maxY
                && minZ <= other.maxZ
                && maxX >= other.minX
                && maxY >= other.minY
                && maxZ >= other.minZ;
    }

    public boolean contains(MutableBounds other) {
        return minX <= other.minX
                && minY <= other.minY
                && minZ <= other.minZ
                && maxX >= other.maxX
                && maxY >= other.maxY
                && maxZ >= other.maxZ;
    }

    /** Returns the sum of the three extents, which this package calls the perimeter: only its ratios ever matter. */
    public double perimeter() {
        return maxX - minX + (maxY - minY) + (maxZ - minZ);
    }
}
