package io.github.sepaxis.internal.tree;

import static io.github.sepaxis.internal.tree.Slots.MAX;
import static io.github.sepaxis.internal.tree.Slots.number;
import static java.lang.Math.max;
import static java.lang.Math.min;

import io.github.sepaxis.internal.base.Branchless;
import io.github.sepaxis.internal.geometry.MutableVec3;
import java.util.function.IntToLongFunction;

/**
 * Moves bounds along a straight line, and hands out the leaves they meet, earliest first. A ray is bounds of no size.
 *
 * <p>A rank is the upper half of the bits of a fraction of the motion. Those ints are in the same order as the positive
 * doubles, and negative for a negative one. The JIT compares ints without a jump.
 */
public final class TreeCast extends OrderedWalk {
    /**
     * How far beyond the limit a leaf may be and still be visited. If it were smaller, rounding could hide a leaf that
     * ties with the nearest hit. If it were larger, more leaves would be visited for nothing.
     */
    private static final double FRACTION_TOLERANCE = 1e-9;

    /** Added to each component of the motion, so that its inverse is finite and the slab test never gives NaN. */
    private static final double MIN_MOTION = 1e-270;

    private double inverseX, inverseY, inverseZ;

    /** The leading and the trailing side of the moving bounds on each axis. */
    private double frontX, frontY, frontZ, backX, backY, backZ;

    /** Where in a slot the side is that the bounds reach first, relative to its minimum. It is 0 or MAX. */
    private int nearX, nearY, nearZ;

    public TreeCast(DynamicTree firstTree, DynamicTree secondTree, IntToLongFunction orderOfItem) {
        super(firstTree, secondTree, orderOfItem);
    }

    /** Begins a cast of padded bounds, among the leaves whose category shares a bit with the mask. */
    public void start(MutableBounds bounds, double padding, MutableVec3 motion, long mask, boolean includesSecondTree) {
        inverseX = finiteInverse(motion.x);
        inverseY = finiteInverse(motion.y);
        inverseZ = finiteInverse(motion.z);
        nearX = MAX * Branchless.signBit(inverseX);
        nearY = MAX * Branchless.signBit(inverseY);
        nearZ = MAX * Branchless.signBit(inverseZ);
        frontX = nearX == 0 ? bounds.maxX + padding : bounds.minX - padding;
        frontY = nearY == 0 ? bounds.maxY + padding : bounds.minY - padding;
        frontZ = nearZ == 0 ? bounds.maxZ + padding : bounds.minZ - padding;
        backX = nearX == 0 ? bounds.minX - padding : bounds.maxX + padding;
        backY = nearY == 0 ? bounds.minY - padding : bounds.maxY + padding;
        backZ = nearZ == 0 ? bounds.minZ - padding : bounds.maxZ + padding;
        maxRank = TreeWalk.rank(1 + FRACTION_TOLERANCE) + 1;
        begin(mask, includesSecondTree);
    }

    /** Skips whatever lies beyond a fraction of the motion. A negative one ends the cast. */
    public void limitTo(double fraction) {
        maxRank = min(maxRank, TreeWalk.rank(fraction + FRACTION_TOLERANCE) + 1);
    }

    /** This is the slab test: the bounds overlap along each axis for an interval, and touch while all three do. */
    @Override
    int rankOf(long[] page, int at) {
        int entry = max(
                max(time(page, at + nearX, frontX, inverseX), time(page, at + 1 + nearY, frontY, inverseY)),
                max(time(page, at + 2 + nearZ, frontZ, inverseZ), 0));
        int exit = min(
                min(time(page, at + MAX - nearX, backX, inverseX), time(page, at + 1 + MAX - nearY, backY, inverseY)),
                time(page, at + 2 + MAX - nearZ, backZ, inverseZ));
        // Adding one covers the rounding. After a miss the difference is negative, which sets all bits but the sign.
        return entry | ((int) (((long) exit + 1 - entry) >> 63) >>> 1);
    }

    private static int time(long[] page, int side, double ownSide, double inverse) {
        return TreeWalk.rank((number(page, side) - ownSide) * inverse);
    }

    private static double finiteInverse(double motion) {
        return 1 / (motion + Math.copySign(MIN_MOTION, motion));
    }
}
