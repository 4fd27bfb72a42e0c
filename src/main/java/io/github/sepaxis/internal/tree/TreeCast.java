package io.github.sepaxis.internal.tree;

/**
 * Moves bounds along a straight line through one or more trees, and visits the leaves they meet, nearer nodes first.
 *
 * <p>A ray is bounds of no size, and an overlap query has no motion. A cast writes nothing to the tree, so any number
 * of threads can each run their own. It can be started again and again.
 */
public final class TreeCast {
    /** What a query does with each leaf that the moving bounds meet. */
    public interface Visitor {
        /** Tests an item, and returns the fraction of the motion beyond which no more items are wanted. */
        double visit(int item);
    }

    /**
     * How far off a computed fraction may be. If it were smaller, rounding could hide a leaf that ties with the nearest
     * hit, or that the motion only grazes. If it were larger, more leaves would be visited for nothing.
     */
    private static final double FRACTION_TOLERANCE = 1e-9;

    /** Added to each component of the motion, so that its inverse is finite and the slab test never gives NaN. */
    private static final double MIN_MOTION = 1e-270;

    private final Visitor visitor;
    private final MutableBounds start = new MutableBounds();
    private double inverseX, inverseY, inverseZ;
    private long mask;
    private double maxFraction;

    public TreeCast(Visitor visitor) {
        this.visitor = visitor;
    }

    /** Begins a cast of padded bounds. It visits the leaves whose category shares a bit with the mask. */
    public void start(MutableBounds bounds, double padding, double motionX, double motionY, double motionZ, long mask) {
        start.setExpanded(bounds, padding);
        inverseX = finiteInverse(motionX);
        inverseY = finiteInverse(motionY);
        inverseZ = finiteInverse(motionZ);
        this.mask = mask;
        maxFraction = 1 + FRACTION_TOLERANCE;
    }

    /** Skips whatever lies beyond a fraction of the motion. */
    public void limitTo(double fraction) {
        maxFraction = Math.min(maxFraction, fraction + FRACTION_TOLERANCE);
    }

    /** Searches a tree. A hit in an earlier tree also shortens the search of this one. */
    public void traverse(DynamicTree tree) {
        if (!tree.isEmpty()) {
            descend(tree, tree.root(), entryFraction(tree, tree.root()));
        }
    }

    private void descend(DynamicTree tree, int node, double entryFraction) {
        if (entryFraction > maxFraction || (tree.categories[node] & mask) == 0) {
            return;
        }
        if (tree.isLeaf(node)) {
            limitTo(visitor.visit(tree.item(node)));
            return;
        }
        int first = tree.first(node), second = tree.second(node);
        double entryOfFirst = entryFraction(tree, first), entryOfSecond = entryFraction(tree, second);
        descend(tree, entryOfFirst <= entryOfSecond ? first : second, Math.min(entryOfFirst, entryOfSecond));
        descend(tree, entryOfFirst <= entryOfSecond ? second : first, Math.max(entryOfFirst, entryOfSecond));
    }

    /**
     * Returns the fraction of the motion at which the bounds first touch a node, or infinity if they never do. This is
     * the slab test: they overlap along each axis for an interval, and touch while all three intervals do.
     */
    private double entryFraction(DynamicTree tree, int node) {
        float[] bounds = tree.bounds;
        int at = PackedBounds.STRIDE * node;
        double lowX = (bounds[at] - start.maxX) * inverseX, highX = (bounds[at + 3] - start.minX) * inverseX;
        double lowY = (bounds[at + 1] - start.maxY) * inverseY, highY = (bounds[at + 4] - start.minY) * inverseY;
        double lowZ = (bounds[at + 2] - start.maxZ) * inverseZ, highZ = (bounds[at + 5] - start.minZ) * inverseZ;
        double entry = Math.max(
                Math.max(inverseX > 0 ? lowX : highX, inverseY > 0 ? lowY : highY),
                Math.max(inverseZ > 0 ? lowZ : highZ, 0));
        double exit = Math.min(
                Math.min(inverseX > 0 ? highX : lowX, inverseY > 0 ? highY : lowY), inverseZ > 0 ? highZ : lowZ);
        return entry <= exit * (1 + FRACTION_TOLERANCE) ? entry : Double.POSITIVE_INFINITY;
    }

    private static double finiteInverse(double motion) {
        return 1 / (motion + Math.copySign(MIN_MOTION, motion));
    }
}
