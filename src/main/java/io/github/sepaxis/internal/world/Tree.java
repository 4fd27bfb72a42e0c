package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.base.ArrayGrowth;
import io.github.sepaxis.internal.base.IntList;
import java.util.Arrays;

/**
 * A dynamic tree of bounds.
 *
 * <p>A leaf goes in where it adds the least girth, and rotations on the way back up shrink the nodes. Girth rather than
 * area, because it serves 2D and flat bounds too. A cap on how uneven two siblings may be keeps the height logarithmic
 * for any input, so searches can recurse.
 */
final class Tree {
    static final int NONE = -1;
    static final int BOX = 6;

    /** Smaller, and the rotations that keep the balance undo those that shrink the nodes. */
    private static final int MAX_IMBALANCE = 5;

    // A leaf has no first child, and its body in place of the second. A free node links to the next by its parent.
    private static final int FIRST = 0, SECOND = 1, PARENT = 2, HEIGHT = 3, LINKS = 4;

    int root = NONE;
    float[] boxes = new float[0];

    /** For each node, the categories of all bodies below it. */
    long[] categories = new long[0];

    private final TreeBuilder builder = new TreeBuilder(this);
    private int[] links = new int[0];
    private int free = NONE;
    private int used;

    boolean isLeaf(int node) {
        return first(node) == NONE;
    }

    int first(int node) {
        return links[LINKS * node + FIRST];
    }

    int second(int node) {
        return links[LINKS * node + SECOND];
    }

    int body(int leaf) {
        return second(leaf);
    }

    /** Returns the new leaf. */
    int insert(int body, long category, Bounds bounds) {
        int leaf = allocate(NONE, body);
        bounds.store(boxes, BOX * leaf);
        categories[leaf] = category;
        if (root == NONE) {
            setRoot(leaf);
            return leaf;
        }
        int sibling = bestSibling(leaf);
        int joint = allocate(sibling, leaf);
        replace(parent(sibling), sibling, joint);
        links[LINKS * sibling + PARENT] = joint;
        links[LINKS * leaf + PARENT] = joint;
        repairFrom(joint, true);
        builder.noteInsertion();
        return leaf;
    }

    void remove(int leaf) {
        int joint = parent(leaf);
        release(leaf);
        if (joint == NONE) {
            root = NONE;
            return;
        }
        int above = parent(joint);
        replace(above, joint, first(joint) + second(joint) - leaf);
        release(joint);
        repairFrom(above, false);
    }

    void setRoot(int node) {
        replace(NONE, NONE, node);
    }

    /** Makes a spare inner node the parent of two others, and returns it. */
    int join(int joint, int first, int second) {
        links[LINKS * joint + FIRST] = first;
        links[LINKS * joint + SECOND] = second;
        links[LINKS * first + PARENT] = joint;
        links[LINKS * second + PARENT] = joint;
        refit(joint);
        return joint;
    }

    /**
     * Adds the bodies whose category meets the mask and whose leaf overlaps a box. Breadth first, so that the CPU can
     * work on the next node before it knows what came of this one.
     */
    void collect(float[] box, int at, long mask, IntList queue, IntList out) {
        queue.size = 0;
        if (root != NONE) {
            visit(root, box, at, mask, queue, out);
        }
        for (int next = 0; next < queue.size; next++) {
            int node = queue.values[next];
            visit(first(node), box, at, mask, queue, out);
            visit(second(node), box, at, mask, queue, out);
        }
    }

    private void visit(int node, float[] box, int at, long mask, IntList queue, IntList out) {
        if (mask == -1 || (categories[node] & mask) != 0) {
            int overlaps = Bounds.overlapBit(boxes, BOX * node, box, at), isLeaf = first(node) >>> 31;
            queue.addIf(node, overlaps & ~isLeaf);
            out.addIf(body(node), overlaps & isLeaf);
        }
    }

    /** Descends while joining something deeper could cost less than joining the best node so far. */
    private int bestSibling(int leaf) {
        int node = root, best = root;
        float joined = jointGirth(root, leaf), bestCost = joined, inherited = 0, own = girth(leaf);
        while (!isLeaf(node)) {
            inherited += joined - girth(node);
            if (inherited + own > bestCost) {
                break;
            }
            int first = first(node), second = second(node);
            float withFirst = jointGirth(first, leaf), withSecond = jointGirth(second, leaf);
            // Where both children hold the leaf already, the smaller is the better guess, and of equals the lower.
            float lead = (withFirst - withSecond) - 0.9f * (girth(first) - girth(second));
            boolean toFirst = lead != 0 ? lead < 0 : height(first) < height(second);
            node = toFirst ? first : second;
            joined = toFirst ? withFirst : withSecond;
            if (inherited + joined <= bestCost) {
                bestCost = inherited + joined;
                best = node;
            }
        }
        // A leaf beside a tall node would break the balance by more than one rotation can mend.
        while (height(best) > MAX_IMBALANCE) {
            best = jointGirth(first(best), leaf) - girth(first(best))
                            < jointGirth(second(best), leaf) - girth(second(best))
                    ? first(best)
                    : second(best);
        }
        return best;
    }

    /** Stops as soon as a node turns out unchanged, which for a small move is far below the root. */
    private void repairFrom(int start, boolean mayShrink) {
        for (int node = start; node != NONE; node = parent(node)) {
            int first = first(node), second = second(node);
            int lead = height(first) - height(second);
            if (Math.abs(lead) > MAX_IMBALANCE) {
                int tall = lead > 0 ? first : second;
                swap(first + second - tall, height(first(tall)) > height(second(tall)) ? first(tall) : second(tall));
            } else if (mayShrink) {
                shrink(first, second);
            }
            if (!refit(node) && !(mayShrink && node == start)) {
                return;
            }
        }
    }

    /** Swaps a child with one of its sibling's children, if that shrinks the sibling and keeps the balance. */
    private void shrink(int first, int second) {
        int bestUncle = NONE, bestNephew = NONE;
        float bestGain = 0;
        for (int choice = 0; choice < 4; choice++) {
            int uncle = choice < 2 ? first : second, sibling = first + second - uncle;
            if (!isLeaf(sibling)) {
                int nephew = links[LINKS * sibling + (choice & 1)], staying = links[LINKS * sibling + (~choice & 1)];
                float gain = girth(sibling) - jointGirth(uncle, staying);
                if (gain > bestGain
                        && Math.abs(height(uncle) - height(staying)) <= MAX_IMBALANCE
                        && Math.abs(1 + Math.max(height(uncle), height(staying)) - height(nephew)) <= MAX_IMBALANCE) {
                    bestGain = gain;
                    bestUncle = uncle;
                    bestNephew = nephew;
                }
            }
        }
        if (bestUncle != NONE) {
            swap(bestUncle, bestNephew);
        }
    }

    private void swap(int uncle, int nephew) {
        int sibling = parent(nephew);
        replace(parent(uncle), uncle, nephew);
        replace(sibling, nephew, uncle);
        refit(sibling);
    }

    /** Returns whether the node changed. */
    private boolean refit(int node) {
        int first = first(node), second = second(node);
        int height = 1 + Math.max(height(first), height(second));
        long category = categories[first] | categories[second];
        boolean changed = height != height(node) || category != categories[node];
        links[LINKS * node + HEIGHT] = height;
        categories[node] = category;
        for (int i = 0; i < 3; i++) {
            float min = Math.min(boxes[BOX * first + i], boxes[BOX * second + i]);
            float max = Math.max(boxes[BOX * first + 3 + i], boxes[BOX * second + 3 + i]);
            changed |= min != boxes[BOX * node + i] || max != boxes[BOX * node + 3 + i];
            boxes[BOX * node + i] = min;
            boxes[BOX * node + 3 + i] = max;
        }
        return changed;
    }

    private void replace(int parent, int child, int replacement) {
        links[LINKS * replacement + PARENT] = parent;
        if (parent == NONE) {
            root = replacement;
        } else {
            links[LINKS * parent + (first(parent) == child ? FIRST : SECOND)] = replacement;
        }
    }

    float girth(int node) {
        int at = BOX * node;
        return boxes[at + 3] - boxes[at] + (boxes[at + 4] - boxes[at + 1]) + (boxes[at + 5] - boxes[at + 2]);
    }

    /**
     * The greater of two numbers is half their sum plus half their distance, which is cheaper than {@code Math.max}.
     */
    private float jointGirth(int a, int b) {
        int p = BOX * a, q = BOX * b;
        float apart = Math.abs(boxes[p] - boxes[q])
                + Math.abs(boxes[p + 1] - boxes[q + 1])
                + Math.abs(boxes[p + 2] - boxes[q + 2])
                + (Math.abs(boxes[p + 3] - boxes[q + 3])
                        + Math.abs(boxes[p + 4] - boxes[q + 4])
                        + Math.abs(boxes[p + 5] - boxes[q + 5]));
        return 0.5f * (girth(a) + girth(b) + apart);
    }

    private int parent(int node) {
        return links[LINKS * node + PARENT];
    }

    private int height(int node) {
        return links[LINKS * node + HEIGHT];
    }

    private int allocate(int first, int second) {
        int node = free;
        if (node != NONE) {
            free = parent(node);
        } else {
            node = used++;
            if (node == categories.length) {
                int capacity = ArrayGrowth.beyond(node);
                boxes = Arrays.copyOf(boxes, BOX * capacity);
                links = Arrays.copyOf(links, LINKS * capacity);
                categories = Arrays.copyOf(categories, capacity);
            }
        }
        links[LINKS * node + FIRST] = first;
        links[LINKS * node + SECOND] = second;
        links[LINKS * node + HEIGHT] = 0;
        return node;
    }

    private void release(int node) {
        links[LINKS * node + PARENT] = free;
        free = node;
    }
}
