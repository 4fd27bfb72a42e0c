package io.github.sepaxis.internal.tree;

import static io.github.sepaxis.internal.tree.DynamicTree.NONE;

/**
 * Keeps a {@link DynamicTree} cheap to search while leaves come and go.
 *
 * <p>A search is more likely to enter a large node, so the cost of a tree is the total perimeter of its inner nodes. A
 * new leaf goes where it adds little to that cost, and rotations on the way back to the root lower it further. This is
 * the surface area heuristic with perimeter in place of area, which would be zero for thin bounds in a 2D world.
 *
 * <p>The heuristic alone can degenerate into a list. A limit on the difference in height between siblings keeps the
 * tree's height logarithmic for any input, so searches can safely recurse.
 */
final class TreeBalancer {
    /**
     * The most that two siblings may differ in height. If it were smaller, the rotations that restore the balance would
     * undo those that lower the cost. If it were larger, the worst tree would be deeper.
     */
    private static final int MAX_IMBALANCE = 5;

    /**
     * How much of a child's present perimeter is subtracted from its perimeter with the new leaf, to choose which child
     * to descend into. At 1 only growth counts, which cannot tell apart two children that both hold the leaf already.
     * Just below 1 the smaller of those wins. If it were much lower, a small child would win however much it grew.
     */
    private static final float PERIMETER_DISCOUNT = 0.9f;

    private TreeBalancer() {}

    /**
     * Returns the node that a new leaf should be paired with. Pairing it with a node costs the perimeter of their new
     * parent, plus the growth of all that node's ancestors. The search follows one path, and stops when nothing deeper
     * can be cheaper.
     */
    static int findBestSibling(DynamicTree tree, int leaf) {
        int node = tree.root(), best = node;
        float leafPerimeter = tree.perimeter(leaf);
        float withNode = tree.unionPerimeter(node, leaf), bestCost = withNode, ancestorGrowth = 0;
        while (!tree.isLeaf(node)) {
            ancestorGrowth += withNode - tree.perimeter(node);
            if (ancestorGrowth + leafPerimeter > bestCost) {
                break;
            }
            int first = tree.first(node), second = tree.second(node);
            float withFirst = tree.unionPerimeter(first, leaf), withSecond = tree.unionPerimeter(second, leaf);
            float extraCostOfFirst =
                    (withFirst - withSecond) - PERIMETER_DISCOUNT * (tree.perimeter(first) - tree.perimeter(second));
            boolean takeFirst = extraCostOfFirst != 0 ? extraCostOfFirst < 0 : tree.height(first) < tree.height(second);
            node = takeFirst ? first : second;
            withNode = takeFirst ? withFirst : withSecond;
            if (ancestorGrowth + withNode <= bestCost) {
                bestCost = ancestorGrowth + withNode;
                best = node;
            }
        }
        // A leaf beside a tall node would upset the balance by more than one rotation can repair.
        while (tree.height(best) > MAX_IMBALANCE) {
            int first = tree.first(best), second = tree.second(best);
            best = growth(tree, first, leaf) < growth(tree, second, leaf) ? first : second;
        }
        return best;
    }

    /** Repairs a new leaf's ancestors, up to the first that does not change. That is often far below the root. */
    static void refitAfterInsertion(DynamicTree tree, int newParent) {
        for (int node = newParent; node != NONE; node = tree.parent(node)) {
            if (!rotateForBalance(tree, node)) {
                rotateForCost(tree, node);
            }
            // The new parent may reuse a free node whose old numbers happen to fit, so it always counts as changed.
            if (!tree.refit(node) && node != newParent) {
                return;
            }
        }
    }

    /** Repairs a node that has lost a leaf, and its ancestors up to the first that does not change. */
    static void refitAfterRemoval(DynamicTree tree, int start) {
        for (int node = start; node != NONE; node = tree.parent(node)) {
            rotateForBalance(tree, node);
            if (!tree.refit(node)) {
                return;
            }
        }
    }

    /** If one child is too tall, swaps its taller child with the short one. Returns whether it did. */
    private static boolean rotateForBalance(DynamicTree tree, int node) {
        int first = tree.first(node), second = tree.second(node);
        int imbalance = tree.height(first) - tree.height(second);
        if (Math.abs(imbalance) <= MAX_IMBALANCE) {
            return false;
        }
        int tall = imbalance > 0 ? first : second, uncle = imbalance > 0 ? second : first;
        int firstOfTall = tree.first(tall), secondOfTall = tree.second(tall);
        rotate(tree, uncle, tree.height(firstOfTall) > tree.height(secondOfTall) ? firstOfTall : secondOfTall);
        return true;
    }

    /**
     * Tries the four ways to swap a child (the uncle) with one of its sibling's children (the nephew). Only the sibling
     * changes size, so the best swap is the one that shrinks it most and keeps the balance.
     */
    private static void rotateForCost(DynamicTree tree, int node) {
        int first = tree.first(node), second = tree.second(node);
        int bestUncle = NONE, bestNephew = NONE;
        float bestSaving = 0;
        for (int choice = 0; choice < 4; choice++) {
            int uncle = choice < 2 ? first : second, sibling = choice < 2 ? second : first;
            if (!tree.isLeaf(sibling)) {
                int nephew = choice % 2 == 0 ? tree.first(sibling) : tree.second(sibling);
                int otherNephew = choice % 2 == 0 ? tree.second(sibling) : tree.first(sibling);
                float saving = tree.perimeter(sibling) - tree.unionPerimeter(uncle, otherNephew);
                if (saving > bestSaving && staysBalanced(tree, uncle, nephew, otherNephew)) {
                    bestSaving = saving;
                    bestUncle = uncle;
                    bestNephew = nephew;
                }
            }
        }
        if (bestUncle != NONE) {
            rotate(tree, bestUncle, bestNephew);
        }
    }

    private static boolean staysBalanced(DynamicTree tree, int uncle, int nephew, int otherNephew) {
        int newSiblingHeight = 1 + Math.max(tree.height(uncle), tree.height(otherNephew));
        return Math.abs(tree.height(uncle) - tree.height(otherNephew)) <= MAX_IMBALANCE
                && Math.abs(newSiblingHeight - tree.height(nephew)) <= MAX_IMBALANCE;
    }

    private static void rotate(DynamicTree tree, int uncle, int nephew) {
        int sibling = tree.parent(nephew);
        tree.replaceChild(tree.parent(uncle), uncle, nephew);
        tree.replaceChild(sibling, nephew, uncle);
        tree.refit(sibling);
    }

    private static float growth(DynamicTree tree, int node, int leaf) {
        return tree.unionPerimeter(node, leaf) - tree.perimeter(node);
    }
}
