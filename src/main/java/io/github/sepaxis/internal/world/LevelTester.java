package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.base.IndexSort;
import io.github.sepaxis.internal.level.LevelQueries;
import io.github.sepaxis.internal.level.PartGeometry;
import io.github.sepaxis.internal.level.PlacedShape;
import io.github.sepaxis.internal.result.ManifoldListResult;
import io.github.sepaxis.internal.result.ManifoldResult;
import io.github.sepaxis.internal.tree.MutableBounds;
import java.util.function.IntToLongFunction;

/**
 * The tests of a step that involve parts or seams. Each thread of a step has its own, once it needs one.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
final class LevelTester<C> {
    private final BodyStore<?, C> bodies;
    private final PairCollider collider;
    private final ManifoldPages.Writer writer;
    private final Dependents dependents;
    private final LevelQueries<C> queries;
    private final BodySelection selection;
    private final BodyParts<C> level;
    private final NearbyBodies<C> neighbours;
    private final ManifoldListResult pairManifolds = new ManifoldListResult();
    private final ManifoldListResult levelManifolds = new ManifoldListResult();
    private final IndexSort byBody = new IndexSort();
    private final IntToLongFunction bodyOfManifold = this::bodyOfManifold;
    private final ManifoldResult convexManifold = new ManifoldResult();
    private final MutableBounds bounds = new MutableBounds();

    LevelTester(
            BodyStore<?, C> bodies,
            PairCollider collider,
            PartGeometry<C> geometry,
            ManifoldPages.Writer writer,
            Dependents dependents) {
        this.bodies = bodies;
        this.collider = collider;
        this.writer = writer;
        this.dependents = dependents;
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
                out.addWithoutManifold(pair);
            }
        } else if (queries.manifolds(a, b, bodies.margin(), pairManifolds)) {
            if (pairManifolds.dependsOnFarParts) {
                dependents.noteBuried(bodies.hasFlag(idA, BodyStore.HAS_PARTS) ? idB : idA);
            }
            for (int i = 0; i < pairManifolds.size(); i++) {
                out.add(pair, pairManifolds.get(i), true, writer);
            }
        }
    }

    /** Tests all pairs of a moving body with solid static ones, which count as one surface. */
    void testOnLevel(int mover, TouchingPairs out) {
        selection.selectLevelOf(mover);
        int count = neighbours.find(bodies.trees.loadBounds(mover, bounds), 0);
        if (count == 0) {
            return;
        }
        if (bodies.hasFlag(mover, BodyStore.HAS_PARTS)) {
            level.measureReach(bounds);
        }
        queries.manifoldsOnLevel(level, bodies.place(mover, queries.first), bodies.margin(), levelManifolds);
        if (levelManifolds.dependsOnFarParts) {
            dependents.noteBuried(mover);
        }
        byBody.start(levelManifolds.size());
        byBody.sortBy(bodyOfManifold, Integer.MAX_VALUE);
        for (int i = 0; i < count; i++) {
            addIfTouching(mover, neighbours.id(i), out);
        }
    }

    /** Records a pair if it touches, with those of the level's manifolds that lie on its static body. */
    private void addIfTouching(int mover, int neighbour, TouchingPairs out) {
        boolean isMoverA = bodies.serial(mover) < bodies.serial(neighbour);
        long pair = isMoverA ? PairList.pair(mover, neighbour) : PairList.pair(neighbour, mover);
        int first = firstPlaceOf(neighbour), end = firstPlaceOf(neighbour + 1);
        if (!touches(PairList.idA(pair), PairList.idB(pair), first < end)) {
            return;
        }
        if (first == end) {
            out.addWithoutManifold(pair);
        }
        for (int place = first; place < end; place++) {
            ManifoldResult manifold = levelManifolds.get(byBody.indexAt(place));
            manifold.mirrorIf(isMoverA);
            out.add(pair, manifold, true, writer);
        }
    }

    /** Returns how many of the level's manifolds are on bodies with lower ids. */
    private int firstPlaceOf(int body) {
        int low = 0, high = levelManifolds.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (bodyOfManifold(byBody.indexAt(middle)) < body) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private long bodyOfManifold(int index) {
        return levelManifolds.get(index).body;
    }

    /** Tests a pair as if the world were not seamless, so that {@code enter} and {@code exit} stay the same. */
    private boolean touches(int idA, int idB, boolean hasManifold) {
        if (!bodies.hasFlag(idA, BodyStore.HAS_PARTS) && !bodies.hasFlag(idB, BodyStore.HAS_PARTS)) {
            return collider.manifold(idA, idB, PairCollider.UNDECIDED, bodies.margin(), convexManifold);
        }
        return hasManifold
                || queries.manifolds(
                        bodies.place(idA, queries.first),
                        bodies.place(idB, queries.second),
                        bodies.margin(),
                        pairManifolds);
    }
}
