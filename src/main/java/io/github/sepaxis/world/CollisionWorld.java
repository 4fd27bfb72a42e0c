package io.github.sepaxis.world;

import io.github.sepaxis.contact.MutableHit;
import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.VectorArguments;
import io.github.sepaxis.internal.narrow.NarrowPhase;
import io.github.sepaxis.internal.solid.Workspace;
import io.github.sepaxis.internal.tree.MutableBounds;
import io.github.sepaxis.internal.world.BodySearch;
import io.github.sepaxis.internal.world.BodyStore;
import io.github.sepaxis.internal.world.CoreCollider;
import io.github.sepaxis.internal.world.ShapeBounds;
import io.github.sepaxis.internal.world.Stepper;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.shape.Shape;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * Holds bodies, reports which of them touch, and answers queries on them all. It never moves a body by itself.
 *
 * <pre>{@code
 * CollisionWorld<Entity> world = new CollisionWorld<>();
 * world.addStatic(floorShape, floor);
 * Body<Entity> body = world.add(crateShape, crate);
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
public final class CollisionWorld<T extends @Nullable Object> {
    /** The mask that accepts every category. */
    public static final long ALL_CATEGORIES = -1;

    final BodyStore<Body<T>, Core> bodies;

    // Scratch memory for the methods that change a body. Queries never use it, since they may run at the same time.
    final ShapeBounds scratchBounds = new ShapeBounds();
    final double[] scratchPose = new double[Frame.ARRAY_LENGTH];

    private final Stepper<Body<T>, ContactListener<T>> stepper;

    /** Makes an empty world with a contact margin of 0. */
    public CollisionWorld() {
        this(0);
    }

    /**
     * Makes an empty world in which bodies count as touching up to a margin apart, with points of negative penetration.
     *
     * @throws IllegalArgumentException if the margin is negative, not finite or above 1e30
     */
    public CollisionWorld(double margin) {
        bodies = new BodyStore<>(Arguments.requireSize("margin", margin));
        stepper = new Stepper<>(bodies, CoreCollider::new, new ListenerSink<T>(), 3);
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
    public List<Body<T>> bodies() {
        return bodies.list();
    }

    /** Adds a moving body. Its pose is the identity, so it is where the shape is. */
    public Body<T> add(Shape shape, T owner) {
        return add(new Body<>(this, shape, owner, false));
    }

    /** Adds a body that is never reported with another static one, and that is expected to move seldom. */
    public Body<T> addStatic(Shape shape, T owner) {
        return add(new Body<>(this, shape, owner, true));
    }

    private Body<T> add(Body<T> body) {
        body.id = bodies.add(body, body.placed, body.isStatic(), body.category(), body.mask(), body.computeBounds());
        return body;
    }

    /**
     * Removes a body. Each body that it touched gets an {@code exit} in the next step.
     *
     * @throws IllegalArgumentException if it has been removed already, or belongs to another world
     */
    public void remove(Body<T> body) {
        Objects.requireNonNull(body, "body").removeFrom(bodies);
    }

    /**
     * Finds out which pairs touch now, and tells the listener. Allocates nothing after the first steps.
     *
     * @throws IllegalStateException if called from a listener
     */
    public void step(ContactListener<T> listener) {
        step(listener, Runnable::run, 1);
    }

    /**
     * As {@link #step(ContactListener)}, testing pairs on up to {@code parallelism} threads: the calling one, and the
     * rest from the executor. The calling thread does whatever work the executor fails to do, and only it calls the
     * listener.
     */
    public void step(ContactListener<T> listener, Executor executor, int parallelism) {
        stepper.step(listener, executor, parallelism);
    }

    /** Returns the nearest hit of the segment from one point to another. */
    public Optional<BodyHit<T>> raycast(Vec3 from, Vec3 to) {
        return raycast(from, to, ALL_CATEGORIES, null);
    }

    /** The same, among the bodies whose category shares a bit with the mask, leaving out {@code skip}. */
    public Optional<BodyHit<T>> raycast(Vec3 from, Vec3 to, long mask, @Nullable Body<T> skip) {
        Vec3 motion = rayMotion(from, to);
        return searchAt(from, mask, skip)
                .nearestHit(motion.x(), motion.y(), motion.z(), rayTest(from, to), BodyHit::fraction);
    }

    /** Returns a hit for each body that the segment meets, nearest first. */
    public List<BodyHit<T>> raycastAll(Vec3 from, Vec3 to) {
        return raycastAll(from, to, ALL_CATEGORIES, null);
    }

    /** The same, among the bodies whose category shares a bit with the mask, leaving out {@code skip}. */
    public List<BodyHit<T>> raycastAll(Vec3 from, Vec3 to, long mask, @Nullable Body<T> skip) {
        Vec3 motion = rayMotion(from, to);
        return searchAt(from, mask, skip)
                .allHits(motion.x(), motion.y(), motion.z(), rayTest(from, to), BodyHit::fraction);
    }

    /** Returns the first body that a moving shape hits. Merely sliding along a body is no hit. */
    public Optional<BodyHit<T>> sweep(Convex shape, Vec3 motion) {
        return sweep(shape, motion, ALL_CATEGORIES, null);
    }

    /** The same, among the bodies whose category shares a bit with the mask, leaving out {@code skip}. */
    public Optional<BodyHit<T>> sweep(Convex shape, Vec3 motion, long mask, @Nullable Body<T> skip) {
        VectorArguments.require("motion", motion);
        Core core = Objects.requireNonNull(shape, "shape").core();
        return searchAround(core, mask, skip)
                .nearestHit(motion.x(), motion.y(), motion.z(), sweepTest(core, motion), BodyHit::fraction);
    }

    /** Returns the bodies that touch or overlap a shape. */
    public List<Body<T>> overlapping(Convex shape) {
        return overlapping(shape, ALL_CATEGORIES, null);
    }

    /** The same, among the bodies whose category shares a bit with the mask, leaving out {@code skip}. */
    public List<Body<T>> overlapping(Convex shape, long mask, @Nullable Body<T> skip) {
        Core core = Objects.requireNonNull(shape, "shape").core();
        Workspace work = new Workspace();
        return searchAround(core, mask, skip).matching(body -> NarrowPhase.intersects(core, body.placed, work));
    }

    /** Returns the bodies that contain a point. */
    public List<Body<T>> containing(Vec3 point) {
        return containing(point, ALL_CATEGORIES, null);
    }

    /** The same, among the bodies whose category shares a bit with the mask, leaving out {@code skip}. */
    public List<Body<T>> containing(Vec3 point, long mask, @Nullable Body<T> skip) {
        // This asks the shape and not the placed core. What counts as on the surface depends on what only the shape
        // knows, such as how far building a hull moved its points, and the answer must be that of Convex.contains.
        return searchAt(VectorArguments.require("point", point), mask, skip)
                .matching(body -> body.placedConvex().contains(point));
    }

    private static Vec3 rayMotion(Vec3 from, Vec3 to) {
        return VectorArguments.require("to", to).minus(VectorArguments.require("from", from));
    }

    private BodySearch.Cast<Body<T>, BodyHit<T>> rayTest(Vec3 from, Vec3 to) {
        MutableHit hit = new MutableHit();
        return body -> NarrowPhase.raycast(from, to, body.placed, hit.workspace(), hit.data())
                ? new BodyHit<>(body, hit.toHit())
                : null;
    }

    private BodySearch.Cast<Body<T>, BodyHit<T>> sweepTest(Core core, Vec3 motion) {
        MutableHit hit = new MutableHit();
        return body -> NarrowPhase.sweep(core, motion, body.placed, Vec3.ZERO, hit.workspace(), hit.data())
                ? new BodyHit<>(body, hit.toHit())
                : null;
    }

    private BodySearch<Body<T>> searchAt(Vec3 point, long mask, @Nullable Body<T> skip) {
        MutableBounds bounds =
                new MutableBounds().set(point.x(), point.y(), point.z(), point.x(), point.y(), point.z());
        return new BodySearch<>(bodies, bounds, mask, skip);
    }

    private BodySearch<Body<T>> searchAround(Core core, long mask, @Nullable Body<T> skip) {
        return new BodySearch<>(bodies, new ShapeBounds().of(core), mask, skip);
    }
}
