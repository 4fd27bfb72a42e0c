package io.github.sepaxis.internal.geometry;

import java.util.Arrays;

/**
 * A growing list of points on a part's surface. In a contact patch, each also has the depth of the other shape beneath
 * it, and the features that meet there. In 2D every z is 0.
 */
public final class PatchPoints {
    /** The part's feature at a point that must keep its id when the other shape slides on to the next part. */
    public static final int ANY_FEATURE = -1;

    private double[] numbers = new double[4 * 16];
    private int[] features = new int[2 * 16];
    private int size;

    public int size() {
        return size;
    }

    public void truncate(int newSize) {
        size = newSize;
    }

    public void add(double x, double y, double z) {
        add(x, y, z, 0, ANY_FEATURE, 0);
    }

    public void add(double x, double y, double z, double depth, int partFeature, int bodyFeature) {
        if (4 * size == numbers.length) {
            numbers = Arrays.copyOf(numbers, 2 * numbers.length);
            features = Arrays.copyOf(features, 2 * features.length);
        }
        set(size++, x, y, z, depth, partFeature, bodyFeature);
    }

    public void set(int point, double x, double y, double z, double depth, int partFeature, int bodyFeature) {
        numbers[4 * point] = x;
        numbers[4 * point + 1] = y;
        numbers[4 * point + 2] = z;
        numbers[4 * point + 3] = depth;
        features[2 * point] = partFeature;
        features[2 * point + 1] = bodyFeature;
    }

    public MutableVec3 position(int point, MutableVec3 out) {
        return out.set(numbers, 4 * point);
    }

    /** Returns the dot product of a point's position with a direction. */
    public double height(int point, MutableVec3 direction) {
        return direction.dot(numbers, 4 * point);
    }

    public double depth(int point) {
        return numbers[4 * point + 3];
    }

    public void setDepth(int point, double depth) {
        numbers[4 * point + 3] = depth;
    }

    public int partFeature(int point) {
        return features[2 * point];
    }

    public int bodyFeature(int point) {
        return features[2 * point + 1];
    }
}
