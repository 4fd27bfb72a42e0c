package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.level.LevelQueries;
import io.github.sepaxis.internal.level.PartGeometry;
import io.github.sepaxis.internal.level.PlacedShape;
import io.github.sepaxis.internal.result.ManifoldListResult;
import io.github.sepaxis.internal.result.ManifoldResult;
import io.github.sepaxis.internal.tree.MutableBounds;

/**
 * The tests of a step that involve parts or seams. Each thread of a step has its own, once it needs one.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
final class LevelTester<C> {
    private final BodyStore<?, C> bodies;
    private final PairCollider<C> collider;
    private final PreviousContacts previousContacts;
    private final LevelQueries<C> queries;
    private final BodySelection selection;
    private final BodyParts<C> level;
    private final NearbyBodies<C> neighbours;
    private final ManifoldListResult pairManifolds = new ManifoldListResult();
    private final ManifoldListResult levelManifolds = new ManifoldListResult();
    private final ManifoldResult convexManifold = new ManifoldResult();
    private final MutableBounds bounds = new MutableBounds();

    LevelTester(
            BodyStore<?, C> bodies,
            PairCollider<C> collider,
            PartGeometry<C> geometry,
            PreviousContacts previousContacts) {
        this.bodies = bodies;
        this.collider = collider;
        this.previousContacts = previousContacts;
        queries = new LevelQueries<>(geometry);
        selection = new BodySelection(bodies);
        level = new BodyParts<>(bodies, selection, geometry);
        neighbours = new NearbyBodies<>(bodies, selection, geometry);
    }

    /** Tests a pair by itself, in which at least one body has many parts. */
    void testPair(long pair, TouchingPairs out) {
        int idA = PairList.idA(pair), idB = PairList.idB(pair);
        PlacedShape<C> a = bodies.place(idA, queries.first), b = bodies.place(idB, queries.second);
        if (bodies.hasFlag(idA, BodyStore.SENSOR) || bodies.hasFlag(idB, BodyStore.SENSOR)) {
            if (queries.intersects(a, b)) {
                out.addWithoutManifold(pair, !previousContacts.confirm(pair));
            }
        } else if (queries.manifolds(a, b, bodies.margin(), pairManifolds)) {
            if (pairManifolds.dependsOnFarParts) {
                bodies.noteBuried(bodies.hasFlag(idA, BodyStore.HAS_PARTS) ? idB : idA);
            }
            out.addWithParts(pair, !previousContacts.confirm(pair), pairManifolds.get(0));
            for (int i = 1; i < pairManifolds.size(); i++) {
                out.addFurtherManifold(pair, pairManifolds.get(i));
            }
        }
    }

    /** Tests all pairs of a moving body with solid static ones, which count as one surface. */
    void testOnLevel(int mover, TouchingPairs out) {
        selection.selectLevelOf(mover);
        bodies.trees.loadTightBounds(mover, bounds);
        if (bodies.hasFlag(mover, BodyStore.HAS_PARTS)) {
            level.measureReach(bounds, 0, 0, 0);
        }
        queries.manifoldsOnLevel(level, bodies.place(mover, queries.first), bodies.margin(), levelManifolds);
        if (levelManifolds.dependsOnFarParts) {
            bodies.noteBuried(mover);
        }
        int count = neighbours.find(bounds, 0);
        for (int i = 0; i < count; i++) {
            addIfTouching(mover, neighbours.id(i), out);
        }
    }

    /** Records a pair if it touches, with those of the level's manifolds that lie on its static body. */
    private void addIfTouching(int mover, int neighbour, TouchingPairs out) {
        boolean isMoverA = bodies.serial(mover) < bodies.serial(neighbour);
        long pair = isMoverA ? PairList.pair(mover, neighbour) : PairList.pair(neighbour, mover);
        int first = nextManifoldOn(neighbour, 0), end = levelManifolds.size();
        if (!touches(PairList.idA(pair), PairList.idB(pair), first < end)) {
            return;
        }
        boolean isEntering = !previousContacts.confirm(pair);
        if (first == end) {
            out.addWithoutManifold(pair, isEntering);
        }
        for (int i = first; i < end; i = nextManifoldOn(neighbour, i + 1)) {
            ManifoldResult manifold = levelManifolds.get(i);
            manifold.mirrorIf(isMoverA);
            if (i == first) {
                out.addWithParts(pair, isEntering, manifold);
            } else {
                out.addFurtherManifold(pair, manifold);
            }
        }
    }

    private int nextManifoldOn(int body, int from) {
        int index = from;
        while (index < levelManifolds.size() && levelManifolds.get(index).body != body) {
            index++;
        }
        return index;
    }

    /** Tests a pair as if the world were not seamless, so that {@code enter} and {@code exit} stay the same. */
    private boolean touches(int idA, int idB, boolean hasManifold) {
        if (!bodies.hasFlag(idA, BodyStore.HAS_PARTS) && !bodies.hasFlag(idB, BodyStore.HAS_PARTS)) {
            return collider.manifold(bodies.core(idA), bodies.core(idB), bodies.margin(), convexManifold);
        }
        return hasManifold
                || queries.manifolds(
                        bodies.place(idA, queries.first),
                        bodies.place(idB, queries.second),
                        bodies.margin(),
                        pairManifolds);
    }
}
