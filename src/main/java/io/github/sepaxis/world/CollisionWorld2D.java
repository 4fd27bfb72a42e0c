package io.github.sepaxis.world;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.level.PartGeometry;
import io.github.sepaxis.internal.level.PlaneGeometry;
import io.github.sepaxis.internal.plane.Workspace2D;
import io.github.sepaxis.internal.world.BodyStore;
import io.github.sepaxis.internal.world.CoreCollider2D;
import io.github.sepaxis.internal.world.PlanePlacements;
import io.github.sepaxis.internal.world.Stepper;
import io.github.sepaxis.math.Pose2D;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.planar.shape.Convex2D;
import io.github.sepaxis.planar.shape.Shape2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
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
 * <p>A world serves one thread at a time, except that any number may run queries while nothing changes. The order of
 * events depends only on the order in which the bodies were added, and not on their moves or the number of threads.
 *
 * <p>Queries see the latest poses without a step, and include sensors. In a list, bodies that tie come in the order
 * they were added. The queries of this class allocate their results, and those of a {@link WorldQuery2D} do not.
 *
 * @param <T> the type of the bodies' owners
 */
@SuppressWarnings("exports")
public final class CollisionWorld2D<T extends @Nullable Object> {
    /** The mask that accepts every category. */
    public static final long ALL_CATEGORIES = -1;

    final PlanePlacements placements = new PlanePlacements();
    final BodyStore<Body2D<T>, Core2D> bodies;
    final History<Body2D<T>> history;

    private final Stepper<Body2D<T>, ContactListener2D<T>> stepper;
    private final PoseArrays poseArrays;
    private final SpareQuery<WorldQuery2D<T>> spareQuery = new SpareQuery<>(this::newQuery);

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
        bodies = new BodyStore<>(Arguments.requireSize("margin", margin), placements, CollisionWorld2D::newGeometry);
        stepper = new Stepper<>(
                bodies,
                () -> new CoreCollider2D(placements),
                CollisionWorld2D::newGeometry,
                new ListenerSink2D<T>(),
                2);
        history = new History<>(bodies, stepper);
        poseArrays = new PoseArrays(bodies, 3);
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
        bodies.setSeams(seamless, bodies.seamTolerance());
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
        bodies.setSeams(bodies.isSeamless(), Arguments.requireSize("tolerance", tolerance));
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
        return add(shape, Pose2D.IDENTITY, owner);
    }

    /**
     * Adds a moving body at a pose.
     *
     * @since 0.2.0
     */
    public Body2D<T> add(Shape2D shape, Pose2D pose, T owner) {
        return history.add(new Body2D<>(this, shape, pose, owner, false));
    }

    /** Adds a body that is never reported with another static one, and that is expected to move seldom. */
    public Body2D<T> addStatic(Shape2D shape, T owner) {
        return addStatic(shape, Pose2D.IDENTITY, owner);
    }

    /**
     * Adds a static body at a pose.
     *
     * @since 0.2.0
     */
    public Body2D<T> addStatic(Shape2D shape, Pose2D pose, T owner) {
        return history.add(new Body2D<>(this, shape, pose, owner, true));
    }

    /**
     * Removes a body. Each body that it touched gets an {@code exit} in the next step.
     *
     * @throws IllegalArgumentException if it has been removed already, or belongs to another world
     */
    public void remove(Body2D<T> body) {
        history.remove(body);
    }

    /**
     * Moves many bodies, without allocating if the list has random access. The array holds three numbers for each body:
     * x, y and the angle in radians. Any numbers after those are ignored.
     *
     * @throws IllegalArgumentException if the array is too short, a pose is not valid, or a body is removed or of
     *     another world. No body has then moved
     * @since 0.2.0
     */
    public void setPoses(List<Body2D<T>> bodies, double[] poses) {
        poseArrays.setPoses(bodies, poses);
    }

    /**
     * As {@link #setPoses(List, double[])}, from floats.
     *
     * @since 0.2.0
     */
    public void setPoses(List<Body2D<T>> bodies, float[] poses) {
        poseArrays.setPoses(bodies, poses);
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
     * As {@link #step(ContactListener2D)}, on up to {@code parallelism} threads: the calling one, and the rest from the
     * executor. Only the calling thread calls the listener, and it does whatever work the executor fails to do. If the
     * executor throws an {@link Error}, this throws it before any event, and the next step makes up for this one.
     */
    public void step(ContactListener2D<T> listener, Executor executor, int parallelism) {
        stepper.step(listener, executor, parallelism);
    }

    /**
     * Saves the world, for {@link #restore}. The time and memory follow the number of moving bodies, of static ones
     * that have changed, and of touching pairs. Inside a listener, the step's remaining {@code enter} and {@code exit}
     * events are saved as still owed.
     *
     * @since 0.2.0
     */
    public WorldSnapshot<T> snapshot() {
        return history.snapshot();
    }

    /**
     * Overwrites an earlier snapshot of this world, and returns it. Once it has grown to fit, this allocates only if a
     * static body has been added, removed or changed for the first time since the last snapshot.
     *
     * @throws IllegalArgumentException if it was taken of another world
     * @since 0.2.0
     */
    public WorldSnapshot<T> snapshot(WorldSnapshot<T> reuse) {
        return history.snapshot(reuse);
    }

    /**
     * Takes the world back, or forward, to a snapshot, and causes no events. Bodies that were added since are removed,
     * and removed ones return as the same objects. The same calls as before then give the same events, bit for bit.
     *
     * @throws IllegalArgumentException if the snapshot was taken of another world
     * @throws IllegalStateException if called from a listener
     * @since 0.2.0
     */
    public void restore(WorldSnapshot<T> snapshot) {
        history.restore(snapshot);
    }

    /**
     * Returns a new query, which answers more questions than this class does, and allocates nothing. Make one for each
     * thread, and keep it.
     *
     * @since 0.2.0
     */
    public WorldQuery2D<T> newQuery() {
        return new WorldQuery2D<>(bodies, newGeometry());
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
        return nearestHit(mask, skip, (query, hit) -> query.raycast(from, to, hit));
    }

    /** Returns a hit for each body that the segment meets, nearest first. */
    public List<BodyHit2D<T>> raycastAll(Vec2 from, Vec2 to) {
        return raycastAll(from, to, ALL_CATEGORIES, null);
    }

    /** The same, among the bodies whose category shares a bit with the mask, leaving out {@code skip}. */
    public List<BodyHit2D<T>> raycastAll(Vec2 from, Vec2 to, long mask, @Nullable Body2D<T> skip) {
        return list(mask, skip, (query, hits) -> query.raycastAll(from, to, hit -> hits.add(hit.toBodyHit())));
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
        return nearestHit(mask, skip, (query, hit) -> query.sweep(shape, motion, hit));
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
        return list(mask, skip, (query, found) -> query.overlapping(shape, found::add));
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
        List<Body2D<T>> near = list(mask, skip, (query, found) -> query.near(point, found::add));
        near.removeIf(body -> !body.contains(point));
        return near;
    }

    private Optional<BodyHit2D<T>> nearestHit(
            long mask, @Nullable Body2D<T> skip, BiPredicate<WorldQuery2D<T>, MutableBodyHit2D<T>> cast) {
        return spareQuery.lendTo(query -> {
            query.select(mask, skip);
            return cast.test(query, query.ownHit) ? Optional.of(query.ownHit.toBodyHit()) : Optional.empty();
        });
    }

    private <R> List<R> list(long mask, @Nullable Body2D<T> skip, BiConsumer<WorldQuery2D<T>, List<R>> filler) {
        return spareQuery.lendTo(query -> {
            query.select(mask, skip);
            List<R> results = new ArrayList<>();
            filler.accept(query, results);
            return results;
        });
    }

    private static PartGeometry<Core2D> newGeometry() {
        return new PlaneGeometry(new Workspace2D());
    }
}
