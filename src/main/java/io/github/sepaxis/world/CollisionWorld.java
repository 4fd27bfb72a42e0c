package io.github.sepaxis.world;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.level.PartGeometry;
import io.github.sepaxis.internal.level.SolidGeometry;
import io.github.sepaxis.internal.solid.Workspace;
import io.github.sepaxis.internal.world.BodyStore;
import io.github.sepaxis.internal.world.CoreCollider;
import io.github.sepaxis.internal.world.SolidPlacements;
import io.github.sepaxis.internal.world.Stepper;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.shape.Shape;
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
 * CollisionWorld<Entity> world = new CollisionWorld<>();
 * world.addStatic(floorShape, floor);
 * Body<Entity> body = world.add(crateShape, crate);
 *
 * body.setPose(crate.pose());
 * world.step(listener);
 * }</pre>
 *
 * <p>A world serves one thread at a time, except that any number may run queries while nothing changes. The order of
 * events depends only on the order in which the bodies were added, and not on their moves or the number of threads.
 *
 * <p>Queries see the latest poses without a step, and include sensors. In a list, bodies that tie come in the order
 * they were added. The queries of this class allocate their results, and those of a {@link WorldQuery} do not.
 *
 * @param <T> the type of the bodies' owners
 */
@SuppressWarnings("exports")
public final class CollisionWorld<T extends @Nullable Object> {
    /** The mask that accepts every category. */
    public static final long ALL_CATEGORIES = -1;

    final SolidPlacements placements = new SolidPlacements();
    final BodyStore<Body<T>, Core> bodies;
    final History<Body<T>> history;
    final CorePlacer placer = new CorePlacer();

    private final Stepper<Body<T>, ContactListener<T>> stepper;
    private final PoseArrays poseArrays;
    private final SpareQuery<WorldQuery<T>> spareQuery = new SpareQuery<>(this::newQuery);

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
        bodies = new BodyStore<>(Arguments.requireSize("margin", margin), placements, CollisionWorld::newGeometry);
        stepper = new Stepper<>(
                bodies, () -> new CoreCollider(placements), CollisionWorld::newGeometry, new ListenerSink<T>(), 3);
        history = new History<>(bodies, stepper);
        poseArrays = new PoseArrays(bodies, 7);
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
    public List<Body<T>> bodies() {
        return bodies.list();
    }

    /** Adds a moving body. Its pose is the identity, so it is where the shape is. */
    public Body<T> add(Shape shape, T owner) {
        return add(shape, Pose.IDENTITY, owner);
    }

    /**
     * Adds a moving body at a pose.
     *
     * @since 0.2.0
     */
    public Body<T> add(Shape shape, Pose pose, T owner) {
        return history.add(new Body<>(this, shape, pose, owner, false));
    }

    /** Adds a body that is never reported with another static one, and that is expected to move seldom. */
    public Body<T> addStatic(Shape shape, T owner) {
        return addStatic(shape, Pose.IDENTITY, owner);
    }

    /**
     * Adds a static body at a pose.
     *
     * @since 0.2.0
     */
    public Body<T> addStatic(Shape shape, Pose pose, T owner) {
        return history.add(new Body<>(this, shape, pose, owner, true));
    }

    /**
     * Removes a body. Each body that it touched gets an {@code exit} in the next step.
     *
     * @throws IllegalArgumentException if it has been removed already, or belongs to another world
     */
    public void remove(Body<T> body) {
        history.remove(body);
    }

    /**
     * Moves many bodies, without allocating if the list has random access. The array holds seven numbers for each body:
     * the position, and then the x, y, z and w of a quaternion. Any numbers after those are ignored.
     *
     * @throws IllegalArgumentException if the array is too short, a pose is not valid, or a body is removed or of
     *     another world. No body has then moved
     * @since 0.2.0
     */
    public void setPoses(List<Body<T>> bodies, double[] poses) {
        poseArrays.setPoses(bodies, poses);
    }

    /**
     * As {@link #setPoses(List, double[])}, from floats.
     *
     * @since 0.2.0
     */
    public void setPoses(List<Body<T>> bodies, float[] poses) {
        poseArrays.setPoses(bodies, poses);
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
     * As {@link #step(ContactListener)}, on up to {@code parallelism} threads: the calling one, and the rest from the
     * executor. Only the calling thread calls the listener, and it does whatever work the executor fails to do. If the
     * executor throws an {@link Error}, this throws it before any event, and the next step makes up for this one.
     */
    public void step(ContactListener<T> listener, Executor executor, int parallelism) {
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
    public WorldQuery<T> newQuery() {
        return new WorldQuery<>(bodies, newGeometry());
    }

    /**
     * Returns the nearest hit of the segment from one point to another. Flush bodies count as one surface. A tie goes
     * to the body that the segment starts deepest in, then to an exposed face rather than one that is buried against a
     * neighbour, and then to the body that was added first.
     */
    public Optional<BodyHit<T>> raycast(Vec3 from, Vec3 to) {
        return raycast(from, to, ALL_CATEGORIES, null);
    }

    /** The same, among the bodies whose category shares a bit with the mask, leaving out {@code skip}. */
    public Optional<BodyHit<T>> raycast(Vec3 from, Vec3 to, long mask, @Nullable Body<T> skip) {
        return nearestHit(mask, skip, (query, hit) -> query.raycast(from, to, hit));
    }

    /** Returns a hit for each body that the segment meets, nearest first. */
    public List<BodyHit<T>> raycastAll(Vec3 from, Vec3 to) {
        return raycastAll(from, to, ALL_CATEGORIES, null);
    }

    /** The same, among the bodies whose category shares a bit with the mask, leaving out {@code skip}. */
    public List<BodyHit<T>> raycastAll(Vec3 from, Vec3 to, long mask, @Nullable Body<T> skip) {
        return list(mask, skip, (query, hits) -> query.raycastAll(from, to, hit -> hits.add(hit.toBodyHit())));
    }

    /**
     * Returns the first body that a moving shape hits. Merely sliding along a body is no hit, and neither is a ledge
     * lower than the seam tolerance. Flush bodies and ties are treated as in {@link #raycast(Vec3, Vec3)}.
     *
     * @since 0.2.0
     */
    public Optional<BodyHit<T>> sweep(Shape shape, Vec3 motion) {
        return sweep(shape, motion, ALL_CATEGORIES, null);
    }

    /**
     * The same, among the bodies whose category shares a bit with the mask, leaving out {@code skip}.
     *
     * @since 0.2.0
     */
    public Optional<BodyHit<T>> sweep(Shape shape, Vec3 motion, long mask, @Nullable Body<T> skip) {
        return nearestHit(mask, skip, (query, hit) -> query.sweep(shape, motion, hit));
    }

    /** The same as {@link #sweep(Shape, Vec3)}. */
    public Optional<BodyHit<T>> sweep(Convex shape, Vec3 motion) {
        return sweep((Shape) shape, motion);
    }

    /** The same as {@link #sweep(Shape, Vec3, long, Body)}. */
    public Optional<BodyHit<T>> sweep(Convex shape, Vec3 motion, long mask, @Nullable Body<T> skip) {
        return sweep((Shape) shape, motion, mask, skip);
    }

    /**
     * Returns the bodies that touch or overlap a shape.
     *
     * @since 0.2.0
     */
    public List<Body<T>> overlapping(Shape shape) {
        return overlapping(shape, ALL_CATEGORIES, null);
    }

    /**
     * The same, among the bodies whose category shares a bit with the mask, leaving out {@code skip}.
     *
     * @since 0.2.0
     */
    public List<Body<T>> overlapping(Shape shape, long mask, @Nullable Body<T> skip) {
        return list(mask, skip, (query, found) -> query.overlapping(shape, found::add));
    }

    /** The same as {@link #overlapping(Shape)}. */
    public List<Body<T>> overlapping(Convex shape) {
        return overlapping((Shape) shape);
    }

    /** The same as {@link #overlapping(Shape, long, Body)}. */
    public List<Body<T>> overlapping(Convex shape, long mask, @Nullable Body<T> skip) {
        return overlapping((Shape) shape, mask, skip);
    }

    /** Returns the bodies that contain a point. A mesh is only a surface, and contains nothing. */
    public List<Body<T>> containing(Vec3 point) {
        return containing(point, ALL_CATEGORIES, null);
    }

    /** The same, among the bodies whose category shares a bit with the mask, leaving out {@code skip}. */
    public List<Body<T>> containing(Vec3 point, long mask, @Nullable Body<T> skip) {
        List<Body<T>> near = list(mask, skip, (query, found) -> query.near(point, found::add));
        near.removeIf(body -> !body.contains(point));
        return near;
    }

    private Optional<BodyHit<T>> nearestHit(
            long mask, @Nullable Body<T> skip, BiPredicate<WorldQuery<T>, MutableBodyHit<T>> cast) {
        return spareQuery.lendTo(query -> {
            query.select(mask, skip);
            return cast.test(query, query.ownHit) ? Optional.of(query.ownHit.toBodyHit()) : Optional.empty();
        });
    }

    private <R> List<R> list(long mask, @Nullable Body<T> skip, BiConsumer<WorldQuery<T>, List<R>> filler) {
        return spareQuery.lendTo(query -> {
            query.select(mask, skip);
            List<R> results = new ArrayList<>();
            filler.accept(query, results);
            return results;
        });
    }

    private static PartGeometry<Core> newGeometry() {
        return new SolidGeometry(new Workspace());
    }
}
