package io.github.sepaxis.world;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.geometry.VectorArguments;
import io.github.sepaxis.internal.world.Bodies;
import io.github.sepaxis.internal.world.Bounds;
import io.github.sepaxis.internal.world.Placement;
import io.github.sepaxis.internal.world.Stepper;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.planar.contact.MutableHit2D;
import io.github.sepaxis.planar.convex.ConvexCollider2D;
import io.github.sepaxis.planar.shape.Convex2D;
import io.github.sepaxis.planar.shape.Shape2D;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * Bodies, the pairs of them that touch, and queries on them all. It finds collisions and moves nothing.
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
 * <p>A world serves one thread at a time, except that any number may run queries while nothing changes. Queries see the
 * latest poses without a step, include sensors, and return new objects; bodies that tie come in the order they were
 * added. The same calls give the same events in the same order, on any number of threads.
 *
 * @param <T> the type of the bodies' owners
 */
@SuppressWarnings("exports")
public final class CollisionWorld2D<T extends @Nullable Object> {
    /** The mask that meets every category. */
    public static final long ALL_CATEGORIES = -1;

    final Bodies<Body2D<T>> bodies;
    final Placement placement = new Placement();

    private final double margin;
    private final Stepper<Body2D<T>> stepper;
    private final Dispatcher2D<T> dispatcher = new Dispatcher2D<>();

    /** Makes an empty world in which bodies touch only when they really do. */
    public CollisionWorld2D() {
        this(0);
    }

    /**
     * Makes an empty world in which bodies count as touching up to a margin apart, with points of negative penetration.
     *
     * @throws IllegalArgumentException if the margin is negative, not finite or above 1e30
     */
    public CollisionWorld2D(double margin) {
        this.margin = Arguments.requireSize("margin", margin);
        bodies = new Bodies<>(margin);
        stepper = new Stepper<>(bodies, () -> new ShapePairs2D<T>(margin), 2);
    }

    /** Returns the contact margin. */
    public double margin() {
        return margin;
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
        body.number = bodies.add(body, body.isStatic(), body.category(), body.mask(), body.bounds());
        return body;
    }

    /**
     * Removes a body. Each body that it touched gets an {@code exit} in the next step.
     *
     * @throws IllegalArgumentException if it has been removed already, or is of another world
     */
    public void remove(Body2D<T> body) {
        Objects.requireNonNull(body, "body").removeFrom(bodies);
    }

    /**
     * Finds out which pairs touch now, and tells the listener. Allocates nothing once warm.
     *
     * @throws IllegalStateException if called from a listener
     */
    public void step(ContactListener2D<T> listener) {
        step(listener, Runnable::run, 1);
    }

    /**
     * As {@link #step(ContactListener2D)}, testing pairs on up to {@code parallelism} threads: the calling one, and the
     * rest from the executor. The caller does whatever the executor fails to, and is the only one to call the listener.
     */
    public void step(ContactListener2D<T> listener, Executor executor, int parallelism) {
        dispatcher.step(stepper, Objects.requireNonNull(listener, "listener"), executor, parallelism);
    }

    /** Returns the nearest hit of the segment from one point to another. */
    public Optional<BodyHit2D<T>> raycast(Vec2 from, Vec2 to) {
        return raycast(from, to, ALL_CATEGORIES, null);
    }

    /** The same among the bodies whose category meets the mask, less the one to skip. */
    public Optional<BodyHit2D<T>> raycast(Vec2 from, Vec2 to, long mask, @Nullable Body2D<T> skip) {
        return Queries.first(rayHits(from, to, mask, skip, true));
    }

    /** Returns a hit for each body that the segment meets, nearest first. */
    public List<BodyHit2D<T>> raycastAll(Vec2 from, Vec2 to) {
        return raycastAll(from, to, ALL_CATEGORIES, null);
    }

    /** The same among the bodies whose category meets the mask, less the one to skip. */
    public List<BodyHit2D<T>> raycastAll(Vec2 from, Vec2 to, long mask, @Nullable Body2D<T> skip) {
        return rayHits(from, to, mask, skip, false);
    }

    /** Returns the first body that a moving shape meets. A graze is no hit. */
    public Optional<BodyHit2D<T>> sweep(Convex2D shape, Vec2 motion) {
        return sweep(shape, motion, ALL_CATEGORIES, null);
    }

    /** The same among the bodies whose category meets the mask, less the one to skip. */
    public Optional<BodyHit2D<T>> sweep(Convex2D shape, Vec2 motion, long mask, @Nullable Body2D<T> skip) {
        VectorArguments.require("motion", motion);
        MutableHit2D hit = new MutableHit2D();
        return Queries.first(around(shape, mask, skip)
                .moving(motion.x(), motion.y(), 0)
                .hits(
                        body -> ConvexCollider2D.sweep(shape, motion, body.placed, Vec2.ZERO, hit),
                        hit.data(),
                        body -> new BodyHit2D<>(body, hit.toHit()),
                        true));
    }

    /** Returns the bodies that touch or overlap a shape. */
    public List<Body2D<T>> overlapping(Convex2D shape) {
        return overlapping(shape, ALL_CATEGORIES, null);
    }

    /** The same among the bodies whose category meets the mask, less the one to skip. */
    public List<Body2D<T>> overlapping(Convex2D shape, long mask, @Nullable Body2D<T> skip) {
        return around(shape, mask, skip).matching(body -> ConvexCollider2D.intersects(shape, body.placed));
    }

    /** Returns the bodies that contain a point. */
    public List<Body2D<T>> containing(Vec2 point) {
        return containing(point, ALL_CATEGORIES, null);
    }

    /** The same among the bodies whose category meets the mask, less the one to skip. */
    public List<Body2D<T>> containing(Vec2 point, long mask, @Nullable Body2D<T> skip) {
        return at(VectorArguments.require("point", point), mask, skip).matching(body -> body.placed.contains(point));
    }

    private List<BodyHit2D<T>> rayHits(Vec2 from, Vec2 to, long mask, @Nullable Body2D<T> skip, boolean onlyNearest) {
        Vec2 way = VectorArguments.require("to", to).minus(VectorArguments.require("from", from));
        MutableHit2D hit = new MutableHit2D();
        return at(from, mask, skip)
                .moving(way.x(), way.y(), 0)
                .hits(
                        body -> ConvexCollider2D.raycast(from, to, body.placed, hit),
                        hit.data(),
                        body -> new BodyHit2D<>(body, hit.toHit()),
                        onlyNearest);
    }

    private Queries<Body2D<T>> at(Vec2 point, long mask, @Nullable Body2D<T> skip) {
        return new Queries<>(bodies, new Bounds().set(point.x(), point.y(), 0, point.x(), point.y(), 0), mask, skip);
    }

    private Queries<Body2D<T>> around(Convex2D shape, long mask, @Nullable Body2D<T> skip) {
        return new Queries<>(
                bodies,
                new Placement().boundsOf(Objects.requireNonNull(shape, "shape").core()),
                mask,
                skip);
    }
}
