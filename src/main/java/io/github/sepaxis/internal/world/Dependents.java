package io.github.sepaxis.internal.world;

import static io.github.sepaxis.internal.world.BodyStore.REMOVED;
import static io.github.sepaxis.internal.world.BodyStore.SENSOR;
import static io.github.sepaxis.internal.world.BodyStore.STATIC;

import io.github.sepaxis.internal.base.IntList;
import io.github.sepaxis.internal.tree.DynamicTree;
import io.github.sepaxis.internal.tree.MutableBounds;
import io.github.sepaxis.internal.tree.TreeOverlap;

/** Finds the bodies whose stored manifolds may be out of date although they have not changed themselves. */
final class Dependents {
    private final BodyStore<?, ?> bodies;
    private final TreeOverlap search = new TreeOverlap();
    private final MutableBounds bounds = new MutableBounds(), wanted = new MutableBounds();
    private final IntList found = new IntList(), buried = new IntList();

    Dependents(BodyStore<?, ?> bodies) {
        this.bodies = bodies;
    }

    /** A buried body's way out may cross any change, however far away, so each step finds it afresh. */
    synchronized void noteBuried(int id) {
        buried.add(id);
    }

    /** Marks them as changed. The trees must be up to date. */
    void markChanged() {
        while (buried.size > 0) {
            int id = buried.pop();
            if (!bodies.hasFlag(id, REMOVED)) {
                bodies.markChanged(id);
            }
        }
        if (bodies.isSeamless() && !bodies.trees.movingTree.isEmpty()) {
            markAcrossSeams();
        }
    }

    /**
     * In a seamless world, a static body can bury the faces of those within the seam tolerance of it. So this marks the
     * static neighbours of the changed static bodies, and then the moving bodies at any of them.
     */
    private void markAcrossSeams() {
        int changedCount = bodies.changed.size;
        for (int i = 0; i < bodies.vacatedBounds.size(); i++) {
            markTouching(bodies.vacatedBounds.get(i), bodies.seamTolerance(), bodies.trees.staticTree);
            markTouching(bodies.vacatedBounds.get(i), 0, bodies.trees.movingTree);
        }
        markAroundChangedStatics(changedCount, bodies.seamTolerance(), bodies.trees.staticTree);
        markAroundChangedStatics(bodies.changed.size, 0, bodies.trees.movingTree);
    }

    private void markAroundChangedStatics(int changedCount, double distance, DynamicTree tree) {
        for (int i = 0; i < changedCount; i++) {
            int id = bodies.changed.get(i);
            if ((bodies.tag(id) & (STATIC | SENSOR | REMOVED)) == STATIC) {
                markTouching(bodies.trees.loadBounds(id, bounds), distance, tree);
            }
        }
    }

    private void markTouching(MutableBounds around, double distance, DynamicTree tree) {
        found.size = 0;
        search.find(tree, wanted.setExpanded(around, distance), BodySelection.ALL_CATEGORIES, found);
        for (int i = 0; i < found.size; i++) {
            if (!bodies.hasFlag(found.get(i), SENSOR)) {
                bodies.markChanged(found.get(i));
            }
        }
    }
}
