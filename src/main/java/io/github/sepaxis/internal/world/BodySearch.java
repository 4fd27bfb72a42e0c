package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.composite.Composite;
import io.github.sepaxis.internal.composite.Part;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.level.LevelQueries;
import io.github.sepaxis.internal.level.NearestHit;
import io.github.sepaxis.internal.level.PartGeometry;
import io.github.sepaxis.internal.level.PlacedShape;
import io.github.sepaxis.internal.level.PlainRay;
import io.github.sepaxis.internal.result.HitResult;
import io.github.sepaxis.internal.tree.BoundsQuery;
import io.github.sepaxis.internal.tree.MutableBounds;
import io.github.sepaxis.internal.tree.TreeCast;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One query on a world, in either number of dimensions. It writes nothing that the world owns, so any number of threads
 * can each run their own. Convex bodies go straight to the narrow phase, and the scratch memory of {@link LevelQueries}
 * is made only when seams or parts call for it.
 *
 * @param <B> the public body class
 * @param <C> the class of the cores, 2D or 3D
 */
public final class BodySearch<B, C> {
    /** An exact test of a body. It returns what the query should list, or null to leave the body out. */
    private interface Test<R> {
        @Nullable
        R resultFor(int id);
    }

    private record Found<R>(R result, double fraction, long serial) {}

    private final BodyStore<B, C> bodies;
    private final PartGeometry<C> geometry;
    private final long mask;
    private final int skip;
    private @Nullable LevelQueries<C> levelQueries;

    /**
     * Searches among the bodies whose category shares a bit with the mask.
     *
     * @param skip the id of a body to leave out, or {@link BodyStore#NONE}
     */
    public BodySearch(BodyStore<B, C> bodies, PartGeometry<C> geometry, long mask, int skip) {
        this.bodies = bodies;
        this.geometry = geometry;
        this.mask = mask;
        this.skip = skip;
    }

    /** Returns the body that a ray hits first and fills {@code out}, or returns null. */
    public @Nullable B raycast(MutableVec3 from, MutableVec3 motion, HitResult out) {
        if (bodies.seamTolerance() == 0) {
            PlainRay<C> ray = new PlainRay<>(geometry, from, motion, out);
            traverse(boundsOf(from), motion, id -> visit(ray, id));
            if (ray.isSettled()) {
                return ray.isHit() ? bodies.body(ray.body()) : null;
            }
        }
        return bodyOf(levelQueries().raycast(from, motion, level()), out);
    }

    /** Returns a hit for each body that a ray meets, nearest first. The maker reads each from {@code hit}. */
    public <H> List<H> raycastAll(MutableVec3 from, MutableVec3 motion, HitResult hit, Function<B, H> hitMaker) {
        Test<H> test = id -> raycast(from, motion, id, hit) ? hitMaker.apply(bodies.body(id)) : null;
        return list(boundsOf(from), motion, test, () -> hit.fraction);
    }

    /** Returns the body that a moving shape hits first and fills {@code out}, or returns null. */
    public @Nullable B sweep(C core, @Nullable Composite<C> composite, MutableVec3 motion, HitResult out) {
        PlacedShape<C> shape = levelQueries().first.setBody(core, composite, 0, 0, bodies.seamTolerance());
        BodyParts<C> level = level();
        if (composite != null) {
            level.measureReach(boundsOf(core, composite), motion.x, motion.y, motion.z);
        }
        return bodyOf(levelQueries().sweep(shape, motion, level), out);
    }

    /** Returns the bodies that touch or overlap a shape, in the order they were added. */
    public List<B> overlapping(C core, @Nullable Composite<C> composite) {
        return matching(boundsOf(core, composite), id -> intersects(core, composite, id));
    }

    /** Returns the bodies at a point that pass a test, in the order they were added. */
    public List<B> matchingAt(MutableVec3 point, Predicate<B> test) {
        return matching(boundsOf(point), id -> test.test(bodies.body(id)));
    }

    private double visit(PlainRay<C> ray, int id) {
        if (id == skip) {
            return BoundsQuery.GO_ON;
        }
        return bodies.hasFlag(id, BodyStore.HAS_PARTS) ? ray.giveUp() : ray.visit(bodies.core(id), id);
    }

    private boolean raycast(MutableVec3 from, MutableVec3 motion, int id, HitResult out) {
        if (!bodies.hasFlag(id, BodyStore.HAS_PARTS)) {
            return geometry.raycast(from, motion, new Part<>(bodies.core(id)), out);
        }
        LevelQueries<C> queries = levelQueries();
        return bodyOf(queries.raycast(from, motion, bodies.place(id, queries.first)), out) != null;
    }

    private boolean intersects(C core, @Nullable Composite<C> composite, int id) {
        if (composite == null && !bodies.hasFlag(id, BodyStore.HAS_PARTS)) {
            return geometry.intersects(core, bodies.core(id));
        }
        LevelQueries<C> queries = levelQueries();
        return queries.intersects(queries.first.set(core, composite), bodies.place(id, queries.second));
    }

    private @Nullable B bodyOf(@Nullable NearestHit nearest, HitResult out) {
        if (nearest == null) {
            return null;
        }
        out.copyFrom(nearest.hit);
        return bodies.body(nearest.body);
    }

    private List<B> matching(MutableBounds bounds, IntPredicate test) {
        return list(bounds, new MutableVec3(), id -> test.test(id) ? bodies.body(id) : null, () -> 0);
    }

    /** Returns the test's results, sorted by the fraction that each leaves behind and then by the order of adding. */
    private <R> List<R> list(MutableBounds bounds, MutableVec3 motion, Test<R> test, DoubleSupplier lastFraction) {
        List<Found<R>> found = new ArrayList<>();
        traverse(bounds, motion, id -> {
            R result = id == skip ? null : test.resultFor(id);
            if (result != null) {
                found.add(new Found<>(result, lastFraction.getAsDouble(), bodies.serial(id)));
            }
            return BoundsQuery.GO_ON;
        });
        found.sort(Comparator.<Found<R>>comparingDouble(Found::fraction).thenComparingLong(Found::serial));
        List<R> results = new ArrayList<>(found.size());
        for (Found<R> each : found) {
            results.add(each.result());
        }
        return results;
    }

    private void traverse(MutableBounds bounds, MutableVec3 motion, TreeCast.Visitor visitor) {
        TreeCast cast = new TreeCast(visitor);
        cast.start(bounds, BodyBounds.roundingMargin(bounds), motion.x, motion.y, motion.z, mask);
        cast.traverse(bodies.trees.staticTree);
        cast.traverse(bodies.trees.movingTree);
    }

    private static MutableBounds boundsOf(MutableVec3 point) {
        return new MutableBounds().set(point.x, point.y, point.z, point.x, point.y, point.z);
    }

    private MutableBounds boundsOf(C core, @Nullable Composite<C> composite) {
        MutableBounds bounds = new MutableBounds();
        if (composite == null) {
            geometry.bounds(core, bounds);
        } else {
            levelQueries().second.set(core, composite).bounds(bounds);
        }
        return bounds;
    }

    private BodyParts<C> level() {
        BodySelection selection = new BodySelection(bodies);
        selection.selectByMask(mask, skip);
        return new BodyParts<>(bodies, selection, geometry);
    }

    private LevelQueries<C> levelQueries() {
        if (levelQueries == null) {
            levelQueries = new LevelQueries<>(geometry);
        }
        return levelQueries;
    }
}
