package io.github.sepaxis.internal.composite;

import io.github.sepaxis.internal.geometry.Affine;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.tree.BoundsQuery;
import io.github.sepaxis.internal.tree.MutableBounds;
import io.github.sepaxis.math.Vec3;

/**
 * A linear map between a tree's own frame and that of the shape which uses it. So scaled, mirrored and sheared copies
 * of a mesh share one tree: a search is taken into the tree's frame, and each triangle that it finds is taken out
 * again.
 */
final class StoreMap {
    /** Covers the rounding of mapped bounds, as a fraction of their coordinates. */
    private static final double ROUNDING = 1e-15;

    final Affine map;
    final boolean mirrors;
    final double maxStretch;

    // The two directions of the map, as the axes of frames.
    final double[] outwards = new double[Frame.ARRAY_LENGTH];
    private final double[] inwards = new double[Frame.ARRAY_LENGTH];
    private final double maxInwardStretch;

    StoreMap(Affine map) {
        this.map = map;
        mirrors = map.mirrors();
        maxStretch = map.maxStretch();
        maxInwardStretch = map.inverse().maxStretch() * (1 + 4 * ROUNDING);
        Frame.setRotation(outwards, map.linear());
        Frame.setRotation(inwards, map.inverse().linear());
    }

    /** Returns this map followed by another. */
    StoreMap then(Affine next) {
        return new StoreMap(new Affine(
                next.linear().times(map.linear()), Vec3.ZERO, next.evenScale() * map.evenScale(), next.slack()));
    }

    /** Returns x, y or z of a point of the tree's frame in the shape's. */
    double apply(int coordinate, double x, double y, double z) {
        return Frame.toWorld(outwards, coordinate, x, y, z);
    }

    MutableBounds boundsAround(MutableBounds inTree) {
        return enclose(outwards, new MutableBounds().copyFrom(inTree));
    }

    /** Overwrites a search's bounds and motion with their images in the tree's frame. */
    void takeIn(BoundsQuery query) {
        enclose(inwards, query.bounds);
        double x = query.motionX, y = query.motionY, z = query.motionZ;
        query.motionX = Frame.toWorld(inwards, 0, x, y, z);
        query.motionY = Frame.toWorld(inwards, 1, x, y, z);
        query.motionZ = Frame.toWorld(inwards, 2, x, y, z);
    }

    /** Returns no less than the distance in the tree's frame that one unit of the shape's can be. */
    double maxInwardStretch() {
        return maxInwardStretch;
    }

    private static MutableBounds enclose(double[] frame, MutableBounds bounds) {
        return bounds.set(
                extreme(frame, 0, -1, bounds),
                extreme(frame, 1, -1, bounds),
                extreme(frame, 2, -1, bounds),
                extreme(frame, 0, 1, bounds),
                extreme(frame, 1, 1, bounds),
                extreme(frame, 2, 1, bounds));
    }

    /** Returns the greatest coordinate of the mapped bounds if the sign is 1, and the least if it is -1. */
    private static double extreme(double[] frame, int coordinate, double sign, MutableBounds bounds) {
        return sign
                * (greater(sign * frame[Frame.AXIS_0 + coordinate], bounds.minX, bounds.maxX)
                        + greater(sign * frame[Frame.AXIS_1 + coordinate], bounds.minY, bounds.maxY)
                        + greater(sign * frame[Frame.AXIS_2 + coordinate], bounds.minZ, bounds.maxZ));
    }

    private static double greater(double factor, double min, double max) {
        double product = factor * (factor > 0 ? max : min);
        return product + ROUNDING * Math.abs(product);
    }
}
