package io.github.sepaxis.internal.result;

import io.github.sepaxis.internal.clip.BoxPatch;
import io.github.sepaxis.internal.distance.CoreDistance;
import io.github.sepaxis.internal.flat.Frame;

/** The writable side of a manifold. Setters store {@code -0.0} as {@code 0.0}, as vectors do. */
public final class ManifoldData {
    public static final int MAX_POINTS = 4;

    public int size;
    public double normalX, normalY, normalZ;

    /** x, y and z of each point. */
    public final double[] points = new double[3 * MAX_POINTS];

    public final double[] penetrations = new double[MAX_POINTS];
    public final long[] featureIds = new long[MAX_POINTS];

    // Scratch.
    public final ContactData contact = new ContactData();
    public final BoxPatch boxPatch = new BoxPatch();
    public final CoreDistance distance = new CoreDistance();
    public final double[] spareFrame = new double[Frame.LENGTH];

    public void clear() {
        start(0, 0, 0, 0);
    }

    /** Empties the manifold and sets its normal, reversed if {@code swapBit} is 1. */
    public void start(double x, double y, double z, int swapBit) {
        double towardsB = 1 - 2 * swapBit;
        size = 0;
        normalX = towardsB * x + 0.0;
        normalY = towardsB * y + 0.0;
        normalZ = towardsB * z + 0.0;
    }

    public void add(double x, double y, double z, double penetration, long featureId) {
        Frame.setVector(points, 3 * size, x, y, z);
        penetrations[size] = penetration + 0.0;
        featureIds[size++] = featureId;
    }

    public boolean hasSharedIds() {
        for (int i = 1; i < size; i++) {
            if (repeatsEarlierId(i)) {
                return true;
            }
        }
        return false;
    }

    private boolean repeatsEarlierId(int point) {
        for (int i = 0; i < point; i++) {
            if (featureIds[i] == featureIds[point]) {
                return true;
            }
        }
        return false;
    }

    /** The last resort for points that lie on the very same features, as on a flat shape: numbers them. */
    public void makeIdsDistinct() {
        for (int i = size - 1; i > 0; i--) {
            if (repeatsEarlierId(i)) {
                featureIds[i] |= (long) i << 62;
            }
        }
    }

    /** Joins two features, each below 2^31, into an id. The first is A's if {@code swapBit} is 0, and B's if it is 1. */
    public static long featureId(int first, int second, int swapBit) {
        return ((long) first << (31 - 31 * swapBit)) | ((long) second << (31 * swapBit));
    }
}
