package io.github.sepaxis.world;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.geometry.VectorArguments;
import io.github.sepaxis.internal.narrow.NarrowPhase2D;
import io.github.sepaxis.internal.tree.MutableBounds;
import io.github.sepaxis.internal.world.BodySearch;
import io.github.sepaxis.internal.world.BodyStore;
import io.github.sepaxis.internal.world.CoreCollider2D;
import io.github.sepaxis.internal.world.ShapeBounds;
import io.github.sepaxis.internal.world.Stepper;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.planar.contact.MutableHit2D;
import io.github.sepaxis.planar.shape.Convex2D;
import io.github.sepaxis.planar.shape.Shape2D;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * Holds bodies, reports which of them touch, and answers queries on them all. It never moves a body by itself.
 *
 * <pre>{@code
 * CollisionWorld2D<Entity> world = new CollisionWorld2D<>();
 * world.addStatic(floorShape, floor);
 * Body2D<Entity> body = world.add(crateShape, crate);
 *
 * body.setPose(crate.pose());
 * world.step(listener);
 * }</pre>
 *
 * <p>A world serves one thread at a time, except that any number may run queries while nothing changes. The same calls
 * give the same events in the same order, on any number of threads.
 *
 * <p>Queries see the latest poses without a step, and include sensors. Bodies that tie come in the order they were
 * added. Every query allocates, both its results and its scratch memory.
 *
 * @param <T> the type of the bodies' owners
 */
@SuppressWarnings("exports")
public final class CollisionWorld2D<T extends @Nullable Object> {
    /** The mask that accepts every category. */
    public static final long ALL_CATEGORIES = -1;

    final BodyStore<Body2D<T>, Core2D> bodies;

    // Scratch memory for the methods that change a body. Queries never use it, since they may run at the same time.
    final ShapeBounds scratchBounds = new ShapeBounds();

    private final Stepper<Body2D<T>, ContactListener2D<T>> stepper;

    /** Makes an empty world with a contact margin of 0. */
    public CollisionWorld2D() {
        this(0);
    }

    /**
     * Makes an empty world in which bodies count as touching up to a margin apart, with points of negative penetration.
     *
     * @throws IllegalArgumentException if the margin is negative, not finite or above 1e30
     */
    public CollisionWorld2D(double margin) {
        bodies = new BodyStore<>(Arguments.requireSize("margin", margin));
        stepper = new Stepper<>(bodies, CoreCollider2D::new, new ListenerSink2D<T>(), 2);
    }

    /** Returns the contact margin. */
    public double margin() {
        return bodies.margin();
    }

    /** Returns the number of bodies, which is at most 100 million. */
    public int bodyCount() {
        return bodies.count();
    }

    /** Returns a new list of the bodies, in the order they were added. */
    public List<Body2D<T>> bodies() {
        return bodies.list();
    }

    /** Adds a moving body. Its pose is the identity, so it is where the shape is. */
    public Body2D<T> add(Shape2D shape, T owner) {
        return add(new Body2D<>(this, shape, owner, false));
    }

    /** Adds a body that is never reported with another static one, and that is expected to move seldom. */
    public Body2D<T> addStatic(Shape2D shape, T owner) {
        return add(new Body2D<>(this, shape, owner, true));
    }

    private Body2D<T> add(Body2D<T> body) {
        body.id = bodies.add(body, body.placed, body.isStatic(), body.category(), body.mask(), body.computeBounds());
        return body;
    }

    /**
     * Removes a body. Each body that it touched gets an {@code exit} in the next step.
     *
     * @throws IllegalArgumentException if it has been removed already, or belongs to another world
     */
    public void remove(Body2D<T> body) {
        Objects.requireNonNull(body, "body").removeFrom(bodies);
    }

    /**
     * Finds out which pairs touch now, and tells the listener. Allocates nothing after the first steps.
     *
     * @throws IllegalStateException if called from a listener
     */
    public void step(ContactListener2D<T> listener) {
        step(listener, Runnable::run, 1);
    }

    /**
     * As {@link #step(ContactListener2D)}, testing pairs on up to {@code parallelism} threads: the calling one, and the
     * rest from the executor. The calling thread does whatever work the executor fails to do, and only it calls the
     * listener.
     */
    public void step(ContactListener2D<T> listener, Executor executor, int parallelism) {
        stepper.step(listener, executor, parallelism);
    }

    /** Returns the nearest hit of the segment from one point to another. */
    public Optional<BodyHit2D<T>> raycast(Vec2 from, Vec2 to) {
        return raycast(from, to, ALL_CATEGORIES, null);
    }

    /** The same, among the bodies whose category shares a bit with the mask, leaving out {@code skip}. */
    public Optional<BodyHit2D<T>> raycast(Vec2 from, Vec2 to, long mask, @Nullable Body2D<T> skip) {
        Vec2 motion = rayMotion(from, to);
        return searchAt(from, mask, skip).nearestHit(motion.x(), motion.y(), 0, rayTest(from, to), BodyHit2D::fraction);
    }

    /** Returns a hit for each body that the segment meets, nearest first. */
    public List<BodyHit2D<T>> raycastAll(Vec2 from, Vec2 to) {
        return raycastAll(from, to, ALL_CATEGORIES, null);
    }

    /** The same, among the bodies whose category shares a bit with the mask, leaving out {@code skip}. */
    public List<BodyHit2D<T>> raycastAll(Vec2 from, Vec2 to, long mask, @Nullable Body2D<T> skip) {
        Vec2 motion = rayMotion(from, to);
        return searchAt(from, mask, skip).allHits(motion.x(), motion.y(), 0, rayTest(from, to), BodyHit2D::fraction);
    }

    /** Returns the first body that a moving shape hits. Merely sliding along a body is no hit. */
    public Optional<BodyHit2D<T>> sweep(Convex2D shape, Vec2 motion) {
        return sweep(shape, motion, ALL_CATEGORIES, null);
    }

    /** The same, among the bodies whose category shares a bit with the mask, leaving out {@code skip}. */
    public Optional<BodyHit2D<T>> sweep(Convex2D shape, Vec2 motion, long mask, @Nullable Body2D<T> skip) {
        VectorArguments.require("motion", motion);
        Core2D core = Objects.requireNonNull(shape, "shape").core();
        return searchAround(core, mask, skip)
                .nearestHit(motion.x(), motion.y(), 0, sweepTest(core, motion), BodyHit2D::fraction);
    }

    /** Returns the bodies that touch or overlap a shape. */
    public List<Body2D<T>> overlapping(Convex2D shape) {
        return overlapping(shape, ALL_CATEGORIES, null);
    }

    /** The same, among the bodies whose category shares a bit with the mask, leaving out {@code skip}. */
    public List<Body2D<T>> overlapping(Convex2D shape, long mask, @Nullable Body2D<T> skip) {
        Core2D core = Objects.requireNonNull(shape, "shape").core();
        return searchAround(core, mask, skip).matching(body -> NarrowPhase2D.intersects(core, body.placed));
    }

    /** Returns the bodies that contain a point. */
    public List<Body2D<T>> containing(Vec2 point) {
        return containing(point, ALL_CATEGORIES, null);
    }

    /** The same, among the bodies whose category shares a bit with the mask, leaving out {@code skip}. */
    public List<Body2D<T>> containing(Vec2 point, long mask, @Nullable Body2D<T> skip) {
        return searchAt(VectorArguments.require("point", point), mask, skip)
                .matching(body -> NarrowPhase2D.contains(body.placed, point.x(), point.y()));
    }

    private static Vec2 rayMotion(Vec2 from, Vec2 to) {
        return VectorArguments.require("to", to).minus(VectorArguments.require("from", from));
    }

    private BodySearch.Cast<Body2D<T>, BodyHit2D<T>> rayTest(Vec2 from, Vec2 to) {
        MutableHit2D hit = new MutableHit2D();
        return body -> NarrowPhase2D.raycast(from, to, body.placed, hit.workspace(), hit.data())
                ? new BodyHit2D<>(body, hit.toHit())
                : null;
    }

    private BodySearch.Cast<Body2D<T>, BodyHit2D<T>> sweepTest(Core2D core, Vec2 motion) {
        MutableHit2D hit = new MutableHit2D();
        return body -> NarrowPhase2D.sweep(core, motion, body.placed, Vec2.ZERO, hit.workspace(), hit.data())
                ? new BodyHit2D<>(body, hit.toHit())
                : null;
    }

    private BodySearch<Body2D<T>> searchAt(Vec2 point, long mask, @Nullable Body2D<T> skip) {
        MutableBounds bounds = new MutableBounds().set(point.x(), point.y(), 0, point.x(), point.y(), 0);
        return new BodySearch<>(bodies, bounds, mask, skip);
    }

    private BodySearch<Body2D<T>> searchAround(Core2D core, long mask, @Nullable Body2D<T> skip) {
        return new BodySearch<>(bodies, new ShapeBounds().of(core), mask, skip);
    }
}
