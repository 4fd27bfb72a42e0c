package io.github.sepaxis.world;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.geometry.VectorArguments;
import io.github.sepaxis.internal.level.PartGeometry;
import io.github.sepaxis.internal.level.PlaneGeometry;
import io.github.sepaxis.internal.plane.Workspace2D;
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
 * <p>Queries see the latest poses without a step, and include sensors. In a list, bodies that tie come in the order
 * they were added. Every query allocates, both its results and its scratch memory.
 *
 * @param <T> the type of the bodies' owners
 */
@SuppressWarnings("exports")
public final class CollisionWorld2D<T extends @Nullable Object> {
    /** The mask that accepts every category. */
    public static final long ALL_CATEGORIES = -1;

    final BodyStore<Body2D<T>, Core2D> bodies;

    // Scratch memory for the methods that change a body. Queries never use it, since they may run at the same time.
    final ShapeBounds<Core2D> scratchBounds = new ShapeBounds<>(newGeometry());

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
        stepper = new Stepper<>(bodies, CoreCollider2D::new, CollisionWorld2D::newGeometry, new ListenerSink2D<T>(), 2);
    }

    /** Returns the contact margin. */
    public double margin() {
        return bodies.margin();
    }

    /**
     * Returns whether contact events treat flush static bodies as one surface. At first they do not.
     *
     * @since 0.2.0
     */
    public boolean isSeamless() {
        return bodies.isSeamless();
    }

    /**
     * Makes contact events treat flush static bodies as one surface from the next step on, so that nothing catches on
     * the seams of a floor made of tiles. Otherwise each pair gets its own manifolds.
     *
     * <p>For each moving body, the surface is made of the static bodies that it may collide with and that are not
     * sensors. {@code enter} and {@code exit} stay the same, but a pair that has only ghost contacts gets no {@code
     * contact}. Rays and sweeps treat flush bodies as one surface in any world.
     *
     * @since 0.2.0
     */
    public void setSeamless(boolean seamless) {
        bodies.setSeamless(seamless);
    }

    /**
     * Returns the seam tolerance that was set, which at first is 0.
     *
     * @since 0.2.0
     */
    public double seamTolerance() {
        return bodies.seamTolerance();
    }

    /**
     * Makes gaps and ledges count as flush up to this distance, both between bodies and between the parts of one. A
     * shape keeps its own tolerance where that is greater, and none falls below the rounding of its input.
     *
     * @throws IllegalArgumentException if the tolerance is negative, not finite or above 1e30
     * @since 0.2.0
     */
    public void setSeamTolerance(double tolerance) {
        bodies.setSeamTolerance(tolerance);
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
        bodies.setComposite(body.id, body.shape().composite());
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

    /**
     * Returns the nearest hit of the segment from one point to another. Flush bodies count as one surface. A tie goes
     * to the body that the segment starts deepest in, then to an exposed face rather than one that is buried against a
     * neighbour, and then to the body that was added first.
     */
    public Optional<BodyHit2D<T>> raycast(Vec2 from, Vec2 to) {
        return raycast(from, to, ALL_CATEGORIES, null);
    }

    /** The same, among the bodies whose category shares a bit with the mask, leaving out {@code skip}. */
    public Optional<BodyHit2D<T>> raycast(Vec2 from, Vec2 to, long mask, @Nullable Body2D<T> skip) {
        MutableHit2D hit = new MutableHit2D();
        MutableVec3 start = vector("from", from), motion = vector("to", to).addScaled(start, -1);
        return hitOn(search(hit.workspace(), mask, skip).raycast(start, motion, hit.data()), hit);
    }

    /** Returns a hit for each body that the segment meets, nearest first. */
    public List<BodyHit2D<T>> raycastAll(Vec2 from, Vec2 to) {
        return raycastAll(from, to, ALL_CATEGORIES, null);
    }

    /** The same, among the bodies whose category shares a bit with the mask, leaving out {@code skip}. */
    public List<BodyHit2D<T>> raycastAll(Vec2 from, Vec2 to, long mask, @Nullable Body2D<T> skip) {
        MutableHit2D hit = new MutableHit2D();
        MutableVec3 start = vector("from", from), motion = vector("to", to).addScaled(start, -1);
        return search(hit.workspace(), mask, skip)
                .raycastAll(start, motion, hit.data(), body -> new BodyHit2D<>(body, hit.toHit()));
    }

    /**
     * Returns the first body that a moving shape hits. Merely sliding along a body is no hit, and neither is a ledge
     * lower than the seam tolerance. Flush bodies and ties are treated as in {@link #raycast(Vec2, Vec2)}.
     *
     * @since 0.2.0
     */
    public Optional<BodyHit2D<T>> sweep(Shape2D shape, Vec2 motion) {
        return sweep(shape, motion, ALL_CATEGORIES, null);
    }

    /**
     * The same, among the bodies whose category shares a bit with the mask, leaving out {@code skip}.
     *
     * @since 0.2.0
     */
    public Optional<BodyHit2D<T>> sweep(Shape2D shape, Vec2 motion, long mask, @Nullable Body2D<T> skip) {
        MutableVec3 path = vector("motion", motion);
        Core2D core = Objects.requireNonNull(shape, "shape").core();
        MutableHit2D hit = new MutableHit2D();
        return hitOn(search(hit.workspace(), mask, skip).sweep(core, shape.composite(), path, hit.data()), hit);
    }

    /** The same as {@link #sweep(Shape2D, Vec2)}. */
    public Optional<BodyHit2D<T>> sweep(Convex2D shape, Vec2 motion) {
        return sweep((Shape2D) shape, motion);
    }

    /** The same as {@link #sweep(Shape2D, Vec2, long, Body2D)}. */
    public Optional<BodyHit2D<T>> sweep(Convex2D shape, Vec2 motion, long mask, @Nullable Body2D<T> skip) {
        return sweep((Shape2D) shape, motion, mask, skip);
    }

    /**
     * Returns the bodies that touch or overlap a shape.
     *
     * @since 0.2.0
     */
    public List<Body2D<T>> overlapping(Shape2D shape) {
        return overlapping(shape, ALL_CATEGORIES, null);
    }

    /**
     * The same, among the bodies whose category shares a bit with the mask, leaving out {@code skip}.
     *
     * @since 0.2.0
     */
    public List<Body2D<T>> overlapping(Shape2D shape, long mask, @Nullable Body2D<T> skip) {
        Core2D core = Objects.requireNonNull(shape, "shape").core();
        return search(new Workspace2D(), mask, skip).overlapping(core, shape.composite());
    }

    /** The same as {@link #overlapping(Shape2D)}. */
    public List<Body2D<T>> overlapping(Convex2D shape) {
        return overlapping((Shape2D) shape);
    }

    /** The same as {@link #overlapping(Shape2D, long, Body2D)}. */
    public List<Body2D<T>> overlapping(Convex2D shape, long mask, @Nullable Body2D<T> skip) {
        return overlapping((Shape2D) shape, mask, skip);
    }

    /** Returns the bodies that contain a point. A chain is only a surface, and contains nothing. */
    public List<Body2D<T>> containing(Vec2 point) {
        return containing(point, ALL_CATEGORIES, null);
    }

    /** The same, among the bodies whose category shares a bit with the mask, leaving out {@code skip}. */
    public List<Body2D<T>> containing(Vec2 point, long mask, @Nullable Body2D<T> skip) {
        return search(new Workspace2D(), mask, skip).matchingAt(vector("point", point), body -> body.contains(point));
    }

    private BodySearch<Body2D<T>, Core2D> search(Workspace2D work, long mask, @Nullable Body2D<T> skip) {
        return new BodySearch<>(bodies, new PlaneGeometry(work), mask, AbstractBody.idIn(bodies, skip));
    }

    private Optional<BodyHit2D<T>> hitOn(@Nullable Body2D<T> body, MutableHit2D hit) {
        return body == null ? Optional.empty() : Optional.of(new BodyHit2D<>(body, hit.toHit()));
    }

    private static MutableVec3 vector(String name, Vec2 value) {
        return new MutableVec3().set(VectorArguments.require(name, value));
    }

    private static PartGeometry<Core2D> newGeometry() {
        return new PlaneGeometry(new Workspace2D());
    }
}
