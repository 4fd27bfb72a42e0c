package io.github.sepaxis.internal.tree;

import org.jspecify.annotations.Nullable;

/**
 * One search of a set of bounds: what it looks for, how far it still looks, and the scratch memory of the walk. Each
 * search that can be under way at the same time needs its own.
 *
 * <p>The limit is a fraction of the motion in a cast, and a distance in a search for the nearest item. A search skips
 * whatever lies beyond the limit, and may visit more than it must, but never less.
 */
public final class BoundsQuery {
    /** What a search does with each item that it finds. */
    public interface Visitor {
        /** Returns the limit for the rest of the search. {@link #STOP} ends it, and {@link #GO_ON} changes nothing. */
        double visit(long item);

        /** Does the same for one of several pieces of an item, such as a part of a grid's cell. */
        default double visitPiece(long item, int piece) {
            return visit(item);
        }
    }

    public static final double STOP = -1, GO_ON = Double.POSITIVE_INFINITY;

    /** The bounds to look in, to move, or to measure from. The caller has padded them for rounding and tolerances. */
    public final MutableBounds bounds = new MutableBounds();

    public double motionX, motionY, motionZ;

    public BoundsKind kind = BoundsKind.LOOSE;

    public double limit;

    /** What a visitor's limits are multiplied by. It is 1, except while a scaled mesh is searched for distances. */
    public double limitScale = 1;

    private @Nullable OverlapWalk overlapWalk;
    private @Nullable BoxTest boxTest;
    private @Nullable CastWalk castWalk;
    private @Nullable NearestWalk nearestWalk;

    /** Hands an item to the visitor, and lowers the limit to its answer. Returns false if the search is over. */
    public boolean visit(Visitor visitor, long item) {
        return lowerLimitTo(visitor.visit(item));
    }

    public boolean visitPiece(Visitor visitor, long item, int piece) {
        return lowerLimitTo(visitor.visitPiece(item, piece));
    }

    /** Returns the test of boxes for a search that starts now. */
    public BoxTest boxTest(BoxTest.Search search) {
        if (boxTest == null) {
            boxTest = new BoxTest(this);
        }
        return boxTest.start(search);
    }

    private boolean lowerLimitTo(double newLimit) {
        if (newLimit * limitScale < limit) {
            limit = newLimit * limitScale;
        }
        return limit >= 0;
    }

    OverlapWalk overlapWalk() {
        if (overlapWalk == null) {
            overlapWalk = new OverlapWalk(this);
        }
        return overlapWalk;
    }

    CastWalk castWalk() {
        if (castWalk == null) {
            castWalk = new CastWalk(this);
        }
        return castWalk;
    }

    NearestWalk nearestWalk() {
        if (nearestWalk == null) {
            nearestWalk = new NearestWalk(this);
        }
        return nearestWalk;
    }
}
