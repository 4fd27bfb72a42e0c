package io.github.sepaxis.world;

import io.github.sepaxis.contact.MutableClosestPoints;
import io.github.sepaxis.contact.MutableTranslation;
import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.geometry.VectorArguments;
import io.github.sepaxis.internal.level.PartGeometry;
import io.github.sepaxis.internal.level.SteadyMotion;
import io.github.sepaxis.internal.world.BodyHitResult;
import io.github.sepaxis.internal.world.BodySearch;
import io.github.sepaxis.internal.world.BodyStore;
import io.github.sepaxis.internal.world.Probe;
import io.github.sepaxis.math.Aabb;
import io.github.sepaxis.math.Motion;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.shape.Shape;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Asks a {@link CollisionWorld} questions, and allocates nothing once it is warm. It owns scratch memory, so make one
 * for each thread with {@link CollisionWorld#newQuery}, and keep it.
 *
 * <pre>{@code
 * WorldQuery<Entity> query = world.newQuery();
 * MutableBodyHit<Entity> hit = new MutableBodyHit<>();
 *
 * query.setMask(WALLS | ENEMIES);
 * if (query.raycast(muzzle, target, hit)) {
 *     hit.body().owner().damage();
 * }
 * }</pre>
 *
 * <p>The settings hold until they are changed. Bodies that they leave out are not there for the query: they bury no
 * face and seal no crack.
 *
 * <p>Most questions take a shape in three ways. The shape may be where it is. It may be moved by a position, so that
 * one shape built around the origin serves everywhere. Or it may be a body of this world, which never finds itself.
 * That body's own filter plays no part.
 *
 * <p>A <i>visitor</i> is called when all results are in. It may change the world, and is then still shown every result,
 * even a body that it has removed. A <i>filter</i> is called during the search, and must not change the world. Neither
 * may use this query. Breaking either rule gets an {@link IllegalStateException}.
 *
 * <p>A number that is not finite or above 1e30, and a body that is removed or of another world, get an {@link
 * IllegalArgumentException}.
 *
 * @param <T> the type of the bodies' owners
 * @since 0.2.0
 */
@SuppressWarnings("exports")
public final class WorldQuery<T extends @Nullable Object> {
    /** The buffer that visitors are shown. */
    final MutableBodyHit<T> ownHit = new MutableBodyHit<>();

    private final BodyStore<Body<T>, Core> bodies;
    private final BodySearch<Body<T>, Core> search;

    WorldQuery(BodyStore<Body<T>, Core> bodies, PartGeometry<Core> geometry) {
        this.bodies = bodies;
        search = new BodySearch<>(bodies, geometry, body -> body.idIn(bodies));
    }

    /** Finds only the bodies whose category shares a bit with the mask. At first all its bits are set. */
    public void setMask(long mask) {
        search.setMask(mask);
    }

    /**
     * Finds only the bodies that pass a test, or all if it is null, as it is at first. A query may ask about a body
     * more than once, and about bodies that it then misses, so the test must always give the same answer.
     */
    public void setFilter(@Nullable Predicate<Body<T>> filter) {
        search.setFilter(filter);
    }

    /**
     * Finds only the parts of bodies that pass a test, or all if it is null, as it is at first. The rules of {@link
     * #setFilter} apply.
     */
    public void setPartFilter(@Nullable PartFilter<T> filter) {
        search.setPartFilter(filter == null ? null : filter::test);
    }

    /** Says whether sensors are found. At first they are. Manifolds and {@code pushOut} always leave them out. */
    public void setIncludeSensors(boolean includeSensors) {
        search.setIncludeSensors(includeSensors);
    }

    /**
     * Leaves out one body, such as the one that fires a ray, or none if it is null, as it is at first.
     *
     * @throws IllegalArgumentException if it is of another world
     */
    public void setSkip(@Nullable Body<T> skip) {
        if (skip != null) {
            skip.requireOf(bodies);
        }
        search.setSkip(skip);
    }

    /**
     * Returns whether the segment from one point to another hits a body, and if so fills {@code out} with the nearest
     * hit, as {@link CollisionWorld#raycast(Vec3, Vec3)} gives it.
     */
    public boolean raycast(Vec3 from, Vec3 to, MutableBodyHit<T> out) {
        return search.raycast(start(from), end(to), dataOf(out));
    }

    /** The same, from numbers. */
    public boolean raycast(
            double fromX, double fromY, double fromZ, double toX, double toY, double toZ, MutableBodyHit<T> out) {
        return search.raycast(start(fromX, fromY, fromZ), end(toX, toY, toZ), dataOf(out));
    }

    /** Returns whether {@code raycast} would hit anything, which is all that a line of sight needs. */
    public boolean isBlocked(Vec3 from, Vec3 to) {
        return search.raycast(start(from), end(to), null);
    }

    /** The same, from numbers. */
    public boolean isBlocked(double fromX, double fromY, double fromZ, double toX, double toY, double toZ) {
        return search.raycast(start(fromX, fromY, fromZ), end(toX, toY, toZ), null);
    }

    /**
     * Shows the visitor a hit for each body that the segment meets, nearest first, and returns how many there are.
     * Bodies that tie come in the order they were added. A hit is valid only during its call.
     */
    public int raycastAll(Vec3 from, Vec3 to, Consumer<MutableBodyHit<T>> visitor) {
        return search.raycastAll(start(from), end(to), ownHit.data, ownHit, visitor);
    }

    /** The same, from numbers. */
    public int raycastAll(
            double fromX,
            double fromY,
            double fromZ,
            double toX,
            double toY,
            double toZ,
            Consumer<MutableBodyHit<T>> visitor) {
        return search.raycastAll(start(fromX, fromY, fromZ), end(toX, toY, toZ), ownHit.data, ownHit, visitor);
    }

    /**
     * Returns whether a moving shape hits a body, and if so fills {@code out} with the first hit, as {@link
     * CollisionWorld#sweep(Shape, Vec3)} gives it.
     */
    public boolean sweep(Shape shape, Vec3 motion, MutableBodyHit<T> out) {
        return search.sweep(probe(shape), path(motion), dataOf(out));
    }

    /** The same, for a shape that starts at a position. */
    public boolean sweep(
            Shape shape,
            double x,
            double y,
            double z,
            double motionX,
            double motionY,
            double motionZ,
            MutableBodyHit<T> out) {
        return search.sweep(probe(shape, x, y, z), path(motionX, motionY, motionZ), dataOf(out));
    }

    /** The same, for a body, which is not moved. */
    public boolean sweep(Body<T> body, Vec3 motion, MutableBodyHit<T> out) {
        return search.sweep(probe(body), path(motion), dataOf(out));
    }

    /** The same, for a body, from numbers. */
    public boolean sweep(Body<T> body, double motionX, double motionY, double motionZ, MutableBodyHit<T> out) {
        return search.sweep(probe(body), path(motionX, motionY, motionZ), dataOf(out));
    }

    /**
     * Returns whether {@code sweep} would hit anything.
     */
    public boolean isBlocked(Shape shape, Vec3 motion) {
        return search.sweep(probe(shape), path(motion), null);
    }

    /** The same, for a shape that starts at a position. */
    public boolean isBlocked(
            Shape shape, double x, double y, double z, double motionX, double motionY, double motionZ) {
        return search.sweep(probe(shape, x, y, z), path(motionX, motionY, motionZ), null);
    }

    /** The same, for a body, which is not moved. */
    public boolean isBlocked(Body<T> body, Vec3 motion) {
        return search.sweep(probe(body), path(motion), null);
    }

    /** The same, for a body, from numbers. */
    public boolean isBlocked(Body<T> body, double motionX, double motionY, double motionZ) {
        return search.sweep(probe(body), path(motionX, motionY, motionZ), null);
    }

    /**
     * Shows the visitor a hit for each body that a moving shape meets, as {@code raycastAll} does. Each body is asked
     * by itself, so its faces count even where a neighbour buries them.
     */
    public int sweepAll(Shape shape, Vec3 motion, Consumer<MutableBodyHit<T>> visitor) {
        return search.sweepAll(probe(shape), path(motion), ownHit.data, ownHit, visitor);
    }

    /** The same, for a shape that starts at a position. */
    public int sweepAll(
            Shape shape,
            double x,
            double y,
            double z,
            double motionX,
            double motionY,
            double motionZ,
            Consumer<MutableBodyHit<T>> visitor) {
        return search.sweepAll(probe(shape, x, y, z), path(motionX, motionY, motionZ), ownHit.data, ownHit, visitor);
    }

    /** The same, for a body, which is not moved. */
    public int sweepAll(Body<T> body, Vec3 motion, Consumer<MutableBodyHit<T>> visitor) {
        return search.sweepAll(probe(body), path(motion), ownHit.data, ownHit, visitor);
    }

    /** The same, for a body, from numbers. */
    public int sweepAll(
            Body<T> body, double motionX, double motionY, double motionZ, Consumer<MutableBodyHit<T>> visitor) {
        return search.sweepAll(probe(body), path(motionX, motionY, motionZ), ownHit.data, ownHit, visitor);
    }

    /**
     * Returns whether a shape that moves and turns hits a body, and if so fills {@code out} with the first hit, as
     * {@code ShapeCollider.sweep} gives it.
     */
    public boolean sweep(Shape shape, Motion motion, MutableBodyHit<T> out) {
        return search.sweep(probe(shape), path(motion), dataOf(out));
    }

    /** The same, for a body, which is not moved. */
    public boolean sweep(Body<T> body, Motion motion, MutableBodyHit<T> out) {
        return search.sweep(probe(body), path(motion), dataOf(out));
    }

    /** Returns whether that {@code sweep} would hit anything. One that runs out of steps counts as blocked. */
    public boolean isBlocked(Shape shape, Motion motion) {
        return search.sweep(probe(shape), path(motion), null);
    }

    /** The same, for a body, which is not moved. */
    public boolean isBlocked(Body<T> body, Motion motion) {
        return search.sweep(probe(body), path(motion), null);
    }

    /**
     * Shows the visitor a hit for each body that a turning shape meets, earliest first, and returns how many there are.
     */
    public int sweepAll(Shape shape, Motion motion, Consumer<MutableBodyHit<T>> visitor) {
        return search.sweepAll(probe(shape), path(motion), ownHit.data, ownHit, visitor);
    }

    /** The same, for a body, which is not moved. */
    public int sweepAll(Body<T> body, Motion motion, Consumer<MutableBodyHit<T>> visitor) {
        return search.sweepAll(probe(body), path(motion), ownHit.data, ownHit, visitor);
    }

    /**
     * Shows the visitor the bodies that touch or overlap a shape, in the order they were added, and returns how many
     * there are. A large convex shape, such as a camera's view, takes the bodies well inside it without testing them.
     */
    public int overlapping(Shape shape, Consumer<Body<T>> visitor) {
        return search.overlapping(probe(shape), visitor);
    }

    /** The same, for a shape at a position. */
    public int overlapping(Shape shape, double x, double y, double z, Consumer<Body<T>> visitor) {
        return search.overlapping(probe(shape, x, y, z), visitor);
    }

    /** The same, for a body. */
    public int overlapping(Body<T> body, Consumer<Body<T>> visitor) {
        return search.overlapping(probe(body), visitor);
    }

    /** The same, for bounds. A body's shape must touch them, and not just its own bounds. */
    public int overlapping(Aabb bounds, Consumer<Body<T>> visitor) {
        Vec3 min = VectorArguments.require(
                "bounds.min", Objects.requireNonNull(bounds, "bounds").min());
        Vec3 max = VectorArguments.require("bounds.max", bounds.max());
        return search.overlapping(search.probe().setBox(min.x(), min.y(), min.z(), max.x(), max.y(), max.z()), visitor);
    }

    /** The same, for the bodies that have a point inside them or on their surface. A mesh contains nothing. */
    public int containing(Vec3 point, Consumer<Body<T>> visitor) {
        return search.containing(probe(point), visitor);
    }

    /** The same, from numbers. */
    public int containing(double x, double y, double z, Consumer<Body<T>> visitor) {
        return search.containing(probe(x, y, z), visitor);
    }

    /**
     * Returns the body that is nearest to a shape, or null if none is within a distance, which may be infinite. Of
     * bodies that tie, it is the one that was added first.
     *
     * @param out gets the closest points if a body is found, with the shape as A. If the two touch or overlap, all its
     *     numbers are 0
     */
    public @Nullable Body<T> nearest(Shape shape, double maxDistance, MutableClosestPoints out) {
        return nearest(probe(shape), maxDistance, out);
    }

    /** The same, for a shape at a position. */
    public @Nullable Body<T> nearest(
            Shape shape, double x, double y, double z, double maxDistance, MutableClosestPoints out) {
        return nearest(probe(shape, x, y, z), maxDistance, out);
    }

    /** The same, for a body. */
    public @Nullable Body<T> nearest(Body<T> body, double maxDistance, MutableClosestPoints out) {
        return nearest(probe(body), maxDistance, out);
    }

    /** The same, for a point. */
    public @Nullable Body<T> nearest(Vec3 point, double maxDistance, MutableClosestPoints out) {
        return nearest(probe(point), maxDistance, out);
    }

    /** The same, for a point, from numbers. */
    public @Nullable Body<T> nearest(double x, double y, double z, double maxDistance, MutableClosestPoints out) {
        return nearest(probe(x, y, z), maxDistance, out);
    }

    /**
     * Finds a shape's manifolds against the solid bodies within a margin of it, and returns whether there are any.
     * Flush bodies count as one surface in any world, so none of the manifolds is a ghost.
     */
    public boolean manifolds(Shape shape, double margin, BodyManifoldList<T> out) {
        return manifolds(probe(shape), margin, out);
    }

    /** The same, for a shape at a position. */
    public boolean manifolds(Shape shape, double x, double y, double z, double margin, BodyManifoldList<T> out) {
        return manifolds(probe(shape, x, y, z), margin, out);
    }

    /** The same, for a body. */
    public boolean manifolds(Body<T> body, double margin, BodyManifoldList<T> out) {
        return manifolds(probe(body), margin, out);
    }

    /**
     * Fills {@code out} with a short translation that leaves a shape at most touching the solid bodies. It is zero if
     * the shape is free already.
     *
     * @return false if the shape is wedged, so that no way out was found within the diagonal of its bounds plus its
     *     penetration
     */
    public boolean pushOut(Convex shape, MutableTranslation out) {
        return search.pushOut(probe(shape), Objects.requireNonNull(out, "out").data());
    }

    /** The same, for a shape at a position. */
    public boolean pushOut(Convex shape, double x, double y, double z, MutableTranslation out) {
        return search.pushOut(
                probe(shape, x, y, z), Objects.requireNonNull(out, "out").data());
    }

    /**
     * The same, for a body, which is not moved.
     *
     * @throws IllegalArgumentException if its shape is not convex
     */
    public boolean pushOut(Body<T> body, MutableTranslation out) {
        if (!(Objects.requireNonNull(body, "body").shape() instanceof Convex)) {
            throw Arguments.invalid("body", body, "only a convex body can be pushed out, so use its manifolds");
        }
        return search.pushOut(probe(body), Objects.requireNonNull(out, "out").data());
    }

    /** Takes the settings of one of the world's own queries, which ignore a body of another world. */
    void select(long mask, @Nullable Body<T> skip) {
        search.setMask(mask);
        search.setSkip(skip);
    }

    /** Visits the bodies whose bounds hold a point. */
    void near(Vec3 point, Consumer<Body<T>> visitor) {
        search.near(probe(point), visitor);
    }

    private @Nullable Body<T> nearest(Probe<Core> probe, double maxDistance, MutableClosestPoints out) {
        if (!(maxDistance >= 0)) {
            throw Arguments.invalid("maxDistance", maxDistance, "use a number from 0 to infinity");
        }
        return search.nearest(
                probe, maxDistance, Objects.requireNonNull(out, "out").data());
    }

    private boolean manifolds(Probe<Core> probe, double margin, BodyManifoldList<T> out) {
        return search.manifolds(
                probe, Arguments.requireSize("margin", margin), Objects.requireNonNull(out, "out").data);
    }

    private Probe<Core> probe(Shape shape) {
        return search.probe().setShape(Objects.requireNonNull(shape, "shape").core(), shape.composite());
    }

    private Probe<Core> probe(Shape shape, double x, double y, double z) {
        Arguments.requireVector("position", x, y, z);
        return search.probe().setShapeAt(Objects.requireNonNull(shape, "shape").core(), shape.composite(), x, y, z);
    }

    private Probe<Core> probe(Body<T> body) {
        return search.probe().setBody(Objects.requireNonNull(body, "body").requireIn(bodies));
    }

    private Probe<Core> probe(Vec3 point) {
        return probe(Objects.requireNonNull(point, "point").x(), point.y(), point.z());
    }

    private Probe<Core> probe(double x, double y, double z) {
        Arguments.requireVector("point", x, y, z);
        return search.probe().setPoint(x, y, z);
    }

    private MutableVec3 start(Vec3 from) {
        return start(Objects.requireNonNull(from, "from").x(), from.y(), from.z());
    }

    private MutableVec3 start(double x, double y, double z) {
        Arguments.requireVector("from", x, y, z);
        return search.from().set(x, y, z);
    }

    private MutableVec3 end(Vec3 to) {
        return end(Objects.requireNonNull(to, "to").x(), to.y(), to.z());
    }

    private MutableVec3 end(double x, double y, double z) {
        Arguments.requireVector("to", x, y, z);
        return search.to().set(x, y, z);
    }

    private MutableVec3 path(Vec3 motion) {
        return search.motion().set(VectorArguments.require("motion", motion));
    }

    private MutableVec3 path(double x, double y, double z) {
        Arguments.requireVector("motion", x, y, z);
        return search.motion().set(x, y, z);
    }

    private SteadyMotion path(Motion motion) {
        return search.turningMotion().set(Objects.requireNonNull(motion, "motion"));
    }

    private BodyHitResult<Body<T>> dataOf(MutableBodyHit<T> out) {
        return Objects.requireNonNull(out, "out").data;
    }
}
