package io.github.sepaxis.internal.world;

import static io.github.sepaxis.internal.tree.PackedBounds.MAX;
import static io.github.sepaxis.internal.tree.PackedBounds.STRIDE;

import io.github.sepaxis.internal.tree.DynamicTree;
import io.github.sepaxis.internal.tree.MutableBounds;
import io.github.sepaxis.internal.tree.PackedBounds;
import java.util.Arrays;

/**
 * Where a world's bodies are: their tight bounds (see {@link BodyBounds}) and their proxies, by id.
 *
 * <p>A body's <i>proxy</i> is its leaf in the tree of static bodies or in that of moving ones. The trees are updated as
 * soon as a body changes, so a query has nothing to write.
 */
final class BodyTrees {
    final DynamicTree movingTree = new DynamicTree(), staticTree = new DynamicTree();

    /** Each body's tight bounds, as {@link PackedBounds}. */
    float[] tightBounds = new float[0];

    int[] proxies = new int[0];

    private final double margin;

    /** The tight bounds that were stored last, before rounding to floats. Inserting a proxy grows them. */
    private final MutableBounds latest = new MutableBounds();

    BodyTrees(double margin) {
        this.margin = margin;
    }

    void growTo(int capacity) {
        tightBounds = Arrays.copyOf(tightBounds, STRIDE * capacity);
        proxies = Arrays.copyOf(proxies, capacity);
    }

    DynamicTree tree(boolean isStatic) {
        return isStatic ? staticTree : movingTree;
    }

    void insert(int id, boolean isStatic, long category, MutableBounds shapeBounds) {
        storeTightBounds(id, shapeBounds);
        insertProxy(id, isStatic, category);
    }

    void remove(int id, boolean isStatic) {
        tree(isStatic).remove(proxies[id]);
    }

    /**
     * Takes a body's bounds after a move. If they have left its proxy, it reinserts that and returns true.
     *
     * @param mayRepeat whether the new proxy should have room for more moves like this one
     */
    boolean move(int id, boolean isStatic, long category, boolean mayRepeat, MutableBounds shapeBounds) {
        int at = STRIDE * id;
        double twiceOldCenterX = tightBounds[at] + tightBounds[at + MAX];
        double twiceOldCenterY = tightBounds[at + 1] + tightBounds[at + MAX + 1];
        double twiceOldCenterZ = tightBounds[at + 2] + tightBounds[at + MAX + 2];
        storeTightBounds(id, shapeBounds);
        if (tree(isStatic).leafContains(proxies[id], tightBounds, at)) {
            return false;
        }
        if (mayRepeat) {
            BodyBounds.addPredictedMotion(
                    latest,
                    (latest.minX + latest.maxX - twiceOldCenterX) / 2,
                    (latest.minY + latest.maxY - twiceOldCenterY) / 2,
                    (latest.minZ + latest.maxZ - twiceOldCenterZ) / 2);
        }
        remove(id, isStatic);
        insertProxy(id, isStatic, category);
        return true;
    }

    void loadTightBounds(int id, MutableBounds out) {
        float[] bounds = tightBounds;
        int at = STRIDE * id;
        out.set(
                bounds[at],
                bounds[at + 1],
                bounds[at + 2],
                bounds[at + MAX],
                bounds[at + MAX + 1],
                bounds[at + MAX + 2]);
    }

    boolean tightBoundsTouch(int id, MutableBounds other) {
        float[] bounds = tightBounds;
        int at = STRIDE * id;
        return bounds[at] <= other.maxX
                && bounds[at + 1] <= other.maxY
                && bounds[at + 2] <= other.maxZ
                && bounds[at + MAX] >= other.minX
                && bounds[at + MAX + 1] >= other.minY
                && bounds[at + MAX + 2] >= other.minZ;
    }

    /** Each of two bodies takes half of the margin. */
    private void storeTightBounds(int id, MutableBounds shapeBounds) {
        BodyBounds.setTight(shapeBounds, margin / 2, latest);
        PackedBounds.store(latest, tightBounds, STRIDE * id);
    }

    private void insertProxy(int id, boolean isStatic, long category) {
        if (!isStatic) {
            BodyBounds.addFatMargin(latest);
        }
        proxies[id] = tree(isStatic).insert(id, category, latest);
    }
}
