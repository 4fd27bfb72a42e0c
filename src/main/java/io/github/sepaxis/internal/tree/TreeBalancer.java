package io.github.sepaxis.internal.tree;

import static io.github.sepaxis.internal.tree.DynamicTree.NONE;
import static io.github.sepaxis.internal.tree.Slots.ROOT;
import static io.github.sepaxis.internal.tree.Slots.SPARE;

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
    private static final double PERIMETER_DISCOUNT = 0.9;

    private TreeBalancer() {}

    /**
     * Returns the node that a new leaf should be paired with. Pairing it with a node costs the perimeter of their new
     * parent, plus the growth of all that node's ancestors. The search follows one path, and stops when nothing deeper
     * can be cheaper.
     */
    static int findBestSibling(Slots slots, int leaf) {
        int node = ROOT, best = node;
        double leafPerimeter = slots.perimeter(leaf);
        double withNode = slots.unionPerimeter(node, leaf), bestCost = withNode, ancestorGrowth = 0;
        while (!slots.isLeaf(node)) {
            ancestorGrowth += withNode - slots.perimeter(node);
            if (ancestorGrowth + leafPerimeter > bestCost) {
                break;
            }
            int first = slots.link(node), second = first + 1;
            double withFirst = slots.unionPerimeter(first, leaf), withSecond = slots.unionPerimeter(second, leaf);
            double extraCostOfFirst =
                    (withFirst - withSecond) - PERIMETER_DISCOUNT * (slots.perimeter(first) - slots.perimeter(second));
            boolean takeFirst =
                    extraCostOfFirst != 0 ? extraCostOfFirst < 0 : slots.height(first) < slots.height(second);
            node = takeFirst ? first : second;
            withNode = takeFirst ? withFirst : withSecond;
            if (ancestorGrowth + withNode <= bestCost) {
                bestCost = ancestorGrowth + withNode;
                best = node;
            }
        }
        // A leaf beside a tall node would upset the balance by more than one rotation can repair.
        while (slots.height(best) > MAX_IMBALANCE) {
            int first = slots.link(best), second = first + 1;
            best = growth(slots, first, leaf) < growth(slots, second, leaf) ? first : second;
        }
        return best;
    }

    /** Repairs a new leaf's ancestors, up to the first that does not change. That is often far below the root. */
    static void refitAfterInsertion(Slots slots, int newParent) {
        for (int node = newParent; ; node = slots.parent(node)) {
            if (!rotateForBalance(slots, node)) {
                rotateForCost(slots, node);
            }
            if (!slots.refit(node) || node == ROOT) {
                return;
            }
        }
    }

    /** Repairs the ancestors of a slot that has changed, up to the first that does not change itself. */
    static void refitAncestors(Slots slots, int changed) {
        for (int node = changed; node != ROOT; ) {
            node = slots.parent(node);
            rotateForBalance(slots, node);
            if (!slots.refit(node)) {
                return;
            }
        }
    }

    /** If one child is too tall, swaps its taller child with the short one. Returns whether it did. */
    private static boolean rotateForBalance(Slots slots, int node) {
        int first = slots.link(node), second = first + 1;
        int imbalance = slots.height(first) - slots.height(second);
        if (Math.abs(imbalance) <= MAX_IMBALANCE) {
            return false;
        }
        int tall = imbalance > 0 ? first : second, firstOfTall = slots.link(tall), secondOfTall = firstOfTall + 1;
        rotate(
                slots,
                Slots.sibling(tall),
                slots.height(firstOfTall) > slots.height(secondOfTall) ? firstOfTall : secondOfTall);
        return true;
    }

    /**
     * Tries the four ways to swap a child (the uncle) with one of its sibling's children (the nephew). Only the sibling
     * changes size, so the best swap is the one that shrinks it most and keeps the balance.
     */
    private static void rotateForCost(Slots slots, int node) {
        int first = slots.link(node), bestUncle = NONE, bestNephew = NONE;
        double bestSaving = 0;
        for (int uncle = first; uncle <= first + 1; uncle++) {
            int sibling = Slots.sibling(uncle), firstNephew = slots.link(sibling);
            for (int nephew = firstNephew; firstNephew >= 0 && nephew <= firstNephew + 1; nephew++) {
                double saving = slots.perimeter(sibling) - slots.unionPerimeter(uncle, Slots.sibling(nephew));
                if (saving > bestSaving && staysBalanced(slots, uncle, nephew)) {
                    bestSaving = saving;
                    bestUncle = uncle;
                    bestNephew = nephew;
                }
            }
        }
        if (bestUncle != NONE) {
            rotate(slots, bestUncle, bestNephew);
        }
    }

    private static boolean staysBalanced(Slots slots, int uncle, int nephew) {
        int uncleHeight = slots.height(uncle), otherNephewHeight = slots.height(Slots.sibling(nephew));
        int newSiblingHeight = 1 + Math.max(uncleHeight, otherNephewHeight);
        return Math.abs(uncleHeight - otherNephewHeight) <= MAX_IMBALANCE
                && Math.abs(newSiblingHeight - slots.height(nephew)) <= MAX_IMBALANCE;
    }

    private static void rotate(Slots slots, int uncle, int nephew) {
        slots.move(uncle, SPARE);
        slots.move(nephew, uncle);
        slots.move(SPARE, nephew);
        slots.refit(Slots.sibling(uncle));
    }

    private static double growth(Slots slots, int node, int leaf) {
        return slots.unionPerimeter(node, leaf) - slots.perimeter(node);
    }
}
