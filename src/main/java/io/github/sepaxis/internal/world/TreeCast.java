package io.github.sepaxis.internal.world;

/**
 * One box moving through trees, nearer nodes first. A ray is a box of no size. Made for each query, so threads share
 * none.
 */
public final class TreeCast {
    /** Tests a body, and returns the fraction beyond which nothing more is wanted. */
    public interface Visitor {
        double visit(int body);
    }

    /** Bodies that tie with the nearest hit must be visited too, whatever the rounding. */
    private static final double TIE = 1e-9;

    private final Bounds start;
    private final double perX, perY, perZ;
    private final long mask;
    private final Visitor visitor;
    private double limit = 1 + TIE;

    public TreeCast(Bounds start, double motionX, double motionY, double motionZ, long mask, Visitor visitor) {
        this.start = start;
        perX = reciprocal(motionX);
        perY = reciprocal(motionY);
        perZ = reciprocal(motionZ);
        this.mask = mask;
        this.visitor = visitor;
    }

    void through(Tree tree) {
        if (tree.root != Tree.NONE) {
            descend(tree, tree.root, entry(tree, tree.root));
        }
    }

    private void descend(Tree tree, int node, double entry) {
        if (entry > limit || (tree.categories[node] & mask) == 0) {
            return;
        }
        if (tree.isLeaf(node)) {
            limit = Math.min(limit, visitor.visit(tree.body(node)) + TIE);
            return;
        }
        int first = tree.first(node), second = tree.second(node);
        double atFirst = entry(tree, first), atSecond = entry(tree, second);
        descend(tree, atFirst <= atSecond ? first : second, Math.min(atFirst, atSecond));
        descend(tree, atFirst <= atSecond ? second : first, Math.max(atFirst, atSecond));
    }

    /** Returns when the box reaches the node, or infinity if it never does. */
    private double entry(Tree tree, int node) {
        float[] boxes = tree.boxes;
        int at = Tree.BOX * node;
        double x0 = (boxes[at] - start.maxX) * perX, x1 = (boxes[at + 3] - start.minX) * perX;
        double y0 = (boxes[at + 1] - start.maxY) * perY, y1 = (boxes[at + 4] - start.minY) * perY;
        double z0 = (boxes[at + 2] - start.maxZ) * perZ, z1 = (boxes[at + 5] - start.minZ) * perZ;
        double in = Math.max(Math.max(perX > 0 ? x0 : x1, perY > 0 ? y0 : y1), Math.max(perZ > 0 ? z0 : z1, 0));
        double out = Math.min(Math.min(perX > 0 ? x1 : x0, perY > 0 ? y1 : y0), perZ > 0 ? z1 : z0);
        return in <= out * (1 + TIE) ? in : Double.POSITIVE_INFINITY;
    }

    /** Finite, so that a box on a slab's boundary never gives zero times infinity. */
    private static double reciprocal(double motion) {
        return 1 / (motion + Math.copySign(1e-270, motion));
    }
}
