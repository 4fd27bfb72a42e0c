package io.github.sepaxis.internal.tree;

import static io.github.sepaxis.internal.tree.StaticTree.MAX_X;
import static io.github.sepaxis.internal.tree.StaticTree.MAX_Y;
import static io.github.sepaxis.internal.tree.StaticTree.MAX_Z;
import static io.github.sepaxis.internal.tree.StaticTree.MIN_X;
import static io.github.sepaxis.internal.tree.StaticTree.MIN_Y;
import static io.github.sepaxis.internal.tree.StaticTree.MIN_Z;
import static io.github.sepaxis.internal.tree.StaticTree.WIDTH;
import static java.lang.Math.abs;
import static java.lang.Math.max;
import static java.lang.Math.min;

/** Finds the items whose bounds a moving box meets, by the slab test. A rank is the time at which it enters. */
final class CastWalk extends TreeWalk {
    /**
     * Slower motion along an axis counts as this, so that no fraction is zero times infinity. It is far too slow to
     * carry the box across its own padding.
     */
    private static final double MIN_MOTION = 1e-200;

    private final ShearedRay ray = new ShearedRay();

    private double inverseX, inverseY, inverseZ;

    /** The box's leading and trailing side on each axis. */
    private double frontX, frontY, frontZ, backX, backY, backZ;

    /** The row of a node that holds the side that the box reaches first, and the side that it leaves last. */
    private int nearX, nearY, nearZ, farX, farY, farZ;

    CastWalk(BoundsQuery query) {
        super(query);
    }

    @Override
    void begin() {
        inverseX = inverse(query.motionX * scale);
        inverseY = inverse(query.motionY * scale);
        inverseZ = inverse(query.motionZ * scale);
        frontX = inverseX > 0 ? box.maxX : box.minX;
        frontY = inverseY > 0 ? box.maxY : box.minY;
        frontZ = inverseZ > 0 ? box.maxZ : box.minZ;
        backX = inverseX > 0 ? box.minX : box.maxX;
        backY = inverseY > 0 ? box.minY : box.maxY;
        backZ = inverseZ > 0 ? box.minZ : box.maxZ;
        nearX = inverseX > 0 ? MIN_X : MAX_X;
        nearY = inverseY > 0 ? MIN_Y : MAX_Y;
        nearZ = inverseZ > 0 ? MIN_Z : MAX_Z;
        farX = MIN_X + MAX_X - nearX;
        farY = MIN_Y + MAX_Y - nearY;
        farZ = MIN_Z + MAX_Z - nearZ;
        if (query.kind == BoundsKind.POINT) {
            ray.set(query);
        }
    }

    @Override
    int rankOfLimit(double limit) {
        return rank(limit + 0.0);
    }

    @Override
    int pushChildren(float[] nodes, int node, int oldSize) {
        int size = oldSize;
        for (int child = 0; child < WIDTH; child++) {
            int at = node + child;
            int entry = entry(nodes[at + nearX], nodes[at + nearY], nodes[at + nearZ]);
            int exit = exit(nodes[at + farX], nodes[at + farY], nodes[at + farZ]);
            size = push(nodes, at, entry, exit | (exit - entry), size);
        }
        sortByRank(oldSize, size);
        return size;
    }

    @Override
    boolean mayReach(ItemBounds bySlot, int slot) {
        return query.kind != BoundsKind.POINT || bySlot.mayMeet(slot, ray, query.limit);
    }

    @Override
    boolean reaches(MutableBounds bounds) {
        double x0 = (bounds.minX - box.maxX) * inverseX, x1 = (bounds.maxX - box.minX) * inverseX;
        double y0 = (bounds.minY - box.maxY) * inverseY, y1 = (bounds.maxY - box.minY) * inverseY;
        double z0 = (bounds.minZ - box.maxZ) * inverseZ, z1 = (bounds.maxZ - box.minZ) * inverseZ;
        double entry = max(max(min(x0, x1), min(y0, y1)), max(min(z0, z1), 0));
        return entry <= min(min(max(x0, x1), max(y0, y1)), min(max(z0, z1), query.limit)) * ROUNDING_SLACK;
    }

    private int entry(double x, double y, double z) {
        return max(
                max(rank((x - frontX) * inverseX), rank((y - frontY) * inverseY)),
                max(rank((z - frontZ) * inverseZ), 0));
    }

    /** Adding one covers the rounding. */
    private int exit(double x, double y, double z) {
        return min(
                min(min(rank((x - backX) * inverseX), rank((y - backY) * inverseY)), rank((z - backZ) * inverseZ)) + 1,
                maxRank);
    }

    private static double inverse(double motion) {
        return 1 / (abs(motion) < MIN_MOTION ? MIN_MOTION : motion);
    }
}
