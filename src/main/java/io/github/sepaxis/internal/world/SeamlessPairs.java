package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.tree.BoundsQuery;
import io.github.sepaxis.internal.tree.DynamicTree;
import io.github.sepaxis.internal.tree.MutableBounds;
import io.github.sepaxis.internal.tree.TreeCast;

/**
 * What a seamless world adds to the broad phase. There, a moving body's contacts with solid static bodies are found all
 * at once, and depend on those bodies' own static neighbours too.
 */
final class SeamlessPairs {
    private final BodyStore<?, ?> bodies;
    private final TreeCast marking = new TreeCast(this::markIfSolid);
    private final MutableBounds bounds = new MutableBounds(), wanted = new MutableBounds();

    SeamlessPairs(BodyStore<?, ?> bodies) {
        this.bodies = bodies;
    }

    /**
     * Marks as changed every moving body whose stored manifolds a changed static body may have made stale. A static
     * body can bury the faces of those within the seam tolerance of it, so that is every moving body at one of these.
     */
    void markDependents() {
        if (bodies.trees.movingTree.isEmpty()) {
            return;
        }
        // First mark the static neighbours of the changed bodies, and then the moving bodies at any of them.
        int changedCount = bodies.changed.size;
        for (int i = 0; i < bodies.vacatedBounds.size(); i++) {
            markTouching(bodies.vacatedBounds.get(i), bodies.seamTolerance(), bodies.trees.staticTree);
            markTouching(bodies.vacatedBounds.get(i), 0, bodies.trees.movingTree);
        }
        markAroundChangedStatics(changedCount, bodies.seamTolerance(), bodies.trees.staticTree);
        markAroundChangedStatics(bodies.changed.size, 0, bodies.trees.movingTree);
    }

    /**
     * Replaces all candidates of a moving body with solid static bodies by one, which pairs it with itself. It stands
     * in the place of the first.
     */
    void groupByMover(PairList candidates) {
        int kept = 0;
        for (int i = 0; i < candidates.size; i++) {
            long pair = candidates.pairs[i];
            int idA = PairList.idA(pair), idB = PairList.idB(pair), flags = bodies.flags[idA] | bodies.flags[idB];
            int mover = bodies.hasFlag(idA, BodyStore.STATIC) ? idB : idA;
            if ((flags & (BodyStore.STATIC | BodyStore.SENSOR)) != BodyStore.STATIC) {
                candidates.pairs[kept++] = pair;
            } else if (!bodies.hasFlag(mover, BodyStore.GROUPED)) {
                bodies.markChanged(mover, BodyStore.CHANGED | BodyStore.GROUPED);
                candidates.pairs[kept++] = PairList.pair(mover, mover);
            }
        }
        candidates.size = kept;
    }

    private void markAroundChangedStatics(int changedCount, double distance, DynamicTree tree) {
        for (int i = 0; i < changedCount; i++) {
            int id = bodies.changed.get(i);
            if (bodies.hasFlag(id, BodyStore.STATIC) && !bodies.hasFlag(id, BodyStore.SENSOR | BodyStore.REMOVED)) {
                bodies.trees.loadTightBounds(id, bounds);
                markTouching(bounds, distance, tree);
            }
        }
    }

    private void markTouching(MutableBounds around, double distance, DynamicTree tree) {
        marking.start(wanted.setExpanded(around, distance), 0, 0, 0, 0, -1);
        marking.traverse(tree);
    }

    private double markIfSolid(int id) {
        if (!bodies.hasFlag(id, BodyStore.SENSOR) && bodies.trees.tightBoundsTouch(id, wanted)) {
            bodies.markChanged(id, BodyStore.CHANGED);
        }
        return BoundsQuery.GO_ON;
    }
}
