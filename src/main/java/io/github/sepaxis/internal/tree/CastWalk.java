package io.github.sepaxis.internal.tree;

import static io.github.sepaxis.internal.tree.StaticTree.CHILD_LENGTH;
import static io.github.sepaxis.internal.tree.StaticTree.LINK;
import static io.github.sepaxis.internal.tree.StaticTree.MAX;
import static io.github.sepaxis.internal.tree.StaticTree.NODE_LENGTH;
import static java.lang.Math.abs;
import static java.lang.Math.max;
import static java.lang.Math.min;

/** Finds the items whose bounds a moving box meets, by the slab test. A rank is the fraction at which it enters. */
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

    /** Where in a child the side is that the box reaches first, and the side that it leaves last. */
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
        nearX = inverseX > 0 ? 0 : MAX;
        nearY = inverseY > 0 ? 1 : MAX + 1;
        nearZ = inverseZ > 0 ? 2 : MAX + 2;
        farX = MAX - nearX;
        farY = MAX + 2 - nearY;
        farZ = MAX + 4 - nearZ;
        if (query.isRay) {
            ray.set(query);
        }
    }

    @Override
    double rankOfLimit(double limit) {
        return limit * RANK_SLACK;
    }

    @Override
    void pushChildren(int[] nodes, int node) {
        for (int at = node; at < node + NODE_LENGTH; at += CHILD_LENGTH) {
            double entry =
                    entry(coordinate(nodes, at + nearX), coordinate(nodes, at + nearY), coordinate(nodes, at + nearZ));
            if (entry
                    <= exit(coordinate(nodes, at + farX), coordinate(nodes, at + farY), coordinate(nodes, at + farZ))) {
                push(nodes[at + LINK], entry);
            }
        }
    }

    @Override
    boolean mayReach(ItemBounds bySlot, int slot) {
        return !query.isRay || bySlot.mayMeet(slot, ray, query.limit);
    }

    @Override
    boolean reaches(MutableBounds bounds) {
        double entry = entry(
                inverseX > 0 ? bounds.minX : bounds.maxX,
                inverseY > 0 ? bounds.minY : bounds.maxY,
                inverseZ > 0 ? bounds.minZ : bounds.maxZ);
        double exit = exit(
                inverseX > 0 ? bounds.maxX : bounds.minX,
                inverseY > 0 ? bounds.maxY : bounds.minY,
                inverseZ > 0 ? bounds.maxZ : bounds.minZ);
        return entry <= exit;
    }

    private double entry(double x, double y, double z) {
        return max(max((x - frontX) * inverseX, (y - frontY) * inverseY), max((z - frontZ) * inverseZ, 0));
    }

    private double exit(double x, double y, double z) {
        return min(
                min(min((x - backX) * inverseX, (y - backY) * inverseY), (z - backZ) * inverseZ) * RANK_SLACK, maxRank);
    }

    private static double inverse(double motion) {
        return 1 / (abs(motion) < MIN_MOTION ? MIN_MOTION : motion);
    }
}
