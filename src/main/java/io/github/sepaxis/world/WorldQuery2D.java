package io.github.sepaxis.world;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.geometry.VectorArguments;
import io.github.sepaxis.internal.level.PartGeometry;
import io.github.sepaxis.internal.level.SteadyMotion;
import io.github.sepaxis.internal.world.BodyHitResult;
import io.github.sepaxis.internal.world.BodySearch;
import io.github.sepaxis.internal.world.BodyStore;
import io.github.sepaxis.internal.world.Probe;
import io.github.sepaxis.math.Aabb2D;
import io.github.sepaxis.math.Motion2D;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.planar.contact.MutableClosestPoints2D;
import io.github.sepaxis.planar.contact.MutableTranslation2D;
import io.github.sepaxis.planar.shape.Convex2D;
import io.github.sepaxis.planar.shape.Shape2D;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Asks a {@link CollisionWorld2D} questions, and allocates nothing once it is warm. It owns scratch memory, so make one
 * for each thread with {@link CollisionWorld2D#newQuery}, and keep it.
 *
 * <pre>{@code
 * WorldQuery2D<Entity> query = world.newQuery();
 * MutableBodyHit2D<Entity> hit = new MutableBodyHit2D<>();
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
public final class WorldQuery2D<T extends @Nullable Object> {
    /** The buffer that visitors are shown. */
    final MutableBodyHit2D<T> ownHit = new MutableBodyHit2D<>();

    private final BodyStore<Body2D<T>, Core2D> bodies;
    private final BodySearch<Body2D<T>, Core2D> search;

    WorldQuery2D(BodyStore<Body2D<T>, Core2D> bodies, PartGeometry<Core2D> geometry) {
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
    public void setFilter(@Nullable Predicate<Body2D<T>> filter) {
        search.setFilter(filter);
    }

    /**
     * Finds only the parts of bodies that pass a test, or all if it is null, as it is at first. The rules of {@link
     * #setFilter} apply.
     */
    public void setPartFilter(@Nullable PartFilter2D<T> filter) {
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
    public void setSkip(@Nullable Body2D<T> skip) {
        if (skip != null) {
            skip.requireOf(bodies);
        }
        search.setSkip(skip);
    }

    /**
     * Returns whether the segment from one point to another hits a body, and if so fills {@code out} with the nearest
     * hit, as {@link CollisionWorld2D#raycast(Vec2, Vec2)} gives it.
     */
    public boolean raycast(Vec2 from, Vec2 to, MutableBodyHit2D<T> out) {
        return search.raycast(start(from), end(to), dataOf(out));
    }

    /** The same, from numbers. */
    public boolean raycast(double fromX, double fromY, double toX, double toY, MutableBodyHit2D<T> out) {
        return search.raycast(start(fromX, fromY), end(toX, toY), dataOf(out));
    }

    /** Returns whether {@code raycast} would hit anything, which is all that a line of sight needs. */
    public boolean isBlocked(Vec2 from, Vec2 to) {
        return search.raycast(start(from), end(to), null);
    }

    /** The same, from numbers. */
    public boolean isBlocked(double fromX, double fromY, double toX, double toY) {
        return search.raycast(start(fromX, fromY), end(toX, toY), null);
    }

    /**
     * Shows the visitor a hit for each body that the segment meets, nearest first, and returns how many there are.
     * Bodies that tie come in the order they were added. A hit is valid only during its call.
     */
    public int raycastAll(Vec2 from, Vec2 to, Consumer<MutableBodyHit2D<T>> visitor) {
        return search.raycastAll(start(from), end(to), ownHit.data, ownHit, visitor);
    }

    /** The same, from numbers. */
    public int raycastAll(double fromX, double fromY, double toX, double toY, Consumer<MutableBodyHit2D<T>> visitor) {
        return search.raycastAll(start(fromX, fromY), end(toX, toY), ownHit.data, ownHit, visitor);
    }

    /**
     * Returns whether a moving shape hits a body, and if so fills {@code out} with the first hit, as {@link
     * CollisionWorld2D#sweep(Shape2D, Vec2)} gives it.
     */
    public boolean sweep(Shape2D shape, Vec2 motion, MutableBodyHit2D<T> out) {
        return search.sweep(probe(shape), path(motion), dataOf(out));
    }

    /** The same, for a shape that starts at a position. */
    public boolean sweep(Shape2D shape, double x, double y, double motionX, double motionY, MutableBodyHit2D<T> out) {
        return search.sweep(probe(shape, x, y), path(motionX, motionY), dataOf(out));
    }

    /** The same, for a body, which is not moved. */
    public boolean sweep(Body2D<T> body, Vec2 motion, MutableBodyHit2D<T> out) {
        return search.sweep(probe(body), path(motion), dataOf(out));
    }

    /** The same, for a body, from numbers. */
    public boolean sweep(Body2D<T> body, double motionX, double motionY, MutableBodyHit2D<T> out) {
        return search.sweep(probe(body), path(motionX, motionY), dataOf(out));
    }

    /**
     * Returns whether {@code sweep} would hit anything.
     */
    public boolean isBlocked(Shape2D shape, Vec2 motion) {
        return search.sweep(probe(shape), path(motion), null);
    }

    /** The same, for a shape that starts at a position. */
    public boolean isBlocked(Shape2D shape, double x, double y, double motionX, double motionY) {
        return search.sweep(probe(shape, x, y), path(motionX, motionY), null);
    }

    /** The same, for a body, which is not moved. */
    public boolean isBlocked(Body2D<T> body, Vec2 motion) {
        return search.sweep(probe(body), path(motion), null);
    }

    /** The same, for a body, from numbers. */
    public boolean isBlocked(Body2D<T> body, double motionX, double motionY) {
        return search.sweep(probe(body), path(motionX, motionY), null);
    }

    /**
     * Shows the visitor a hit for each body that a moving shape meets, as {@code raycastAll} does. Each body is asked
     * by itself, so its faces count even where a neighbour buries them.
     */
    public int sweepAll(Shape2D shape, Vec2 motion, Consumer<MutableBodyHit2D<T>> visitor) {
        return search.sweepAll(probe(shape), path(motion), ownHit.data, ownHit, visitor);
    }

    /** The same, for a shape that starts at a position. */
    public int sweepAll(
            Shape2D shape, double x, double y, double motionX, double motionY, Consumer<MutableBodyHit2D<T>> visitor) {
        return search.sweepAll(probe(shape, x, y), path(motionX, motionY), ownHit.data, ownHit, visitor);
    }

    /** The same, for a body, which is not moved. */
    public int sweepAll(Body2D<T> body, Vec2 motion, Consumer<MutableBodyHit2D<T>> visitor) {
        return search.sweepAll(probe(body), path(motion), ownHit.data, ownHit, visitor);
    }

    /** The same, for a body, from numbers. */
    public int sweepAll(Body2D<T> body, double motionX, double motionY, Consumer<MutableBodyHit2D<T>> visitor) {
        return search.sweepAll(probe(body), path(motionX, motionY), ownHit.data, ownHit, visitor);
    }

    /**
     * Returns whether a shape that moves and turns hits a body, and if so fills {@code out} with the first hit, as
     * {@code ShapeCollider2D.sweep} gives it.
     */
    public boolean sweep(Shape2D shape, Motion2D motion, MutableBodyHit2D<T> out) {
        return search.sweep(probe(shape), path(motion), dataOf(out));
    }

    /** The same, for a body, which is not moved. */
    public boolean sweep(Body2D<T> body, Motion2D motion, MutableBodyHit2D<T> out) {
        return search.sweep(probe(body), path(motion), dataOf(out));
    }

    /** Returns whether that {@code sweep} would hit anything. One that runs out of steps counts as blocked. */
    public boolean isBlocked(Shape2D shape, Motion2D motion) {
        return search.sweep(probe(shape), path(motion), null);
    }

    /** The same, for a body, which is not moved. */
    public boolean isBlocked(Body2D<T> body, Motion2D motion) {
        return search.sweep(probe(body), path(motion), null);
    }

    /**
     * Shows the visitor a hit for each body that a turning shape meets, earliest first, and returns how many there are.
     */
    public int sweepAll(Shape2D shape, Motion2D motion, Consumer<MutableBodyHit2D<T>> visitor) {
        return search.sweepAll(probe(shape), path(motion), ownHit.data, ownHit, visitor);
    }

    /** The same, for a body, which is not moved. */
    public int sweepAll(Body2D<T> body, Motion2D motion, Consumer<MutableBodyHit2D<T>> visitor) {
        return search.sweepAll(probe(body), path(motion), ownHit.data, ownHit, visitor);
    }

    /**
     * Shows the visitor the bodies that touch or overlap a shape, in the order they were added, and returns how many
     * there are. A large convex shape, such as a camera's view, takes the bodies well inside it without testing them.
     */
    public int overlapping(Shape2D shape, Consumer<Body2D<T>> visitor) {
        return search.overlapping(probe(shape), visitor);
    }

    /** The same, for a shape at a position. */
    public int overlapping(Shape2D shape, double x, double y, Consumer<Body2D<T>> visitor) {
        return search.overlapping(probe(shape, x, y), visitor);
    }

    /** The same, for a body. */
    public int overlapping(Body2D<T> body, Consumer<Body2D<T>> visitor) {
        return search.overlapping(probe(body), visitor);
    }

    /** The same, for bounds. A body's shape must touch them, and not just its own bounds. */
    public int overlapping(Aabb2D bounds, Consumer<Body2D<T>> visitor) {
        Vec2 min = VectorArguments.require(
                "bounds.min", Objects.requireNonNull(bounds, "bounds").min());
        Vec2 max = VectorArguments.require("bounds.max", bounds.max());
        return search.overlapping(search.probe().setBox(min.x(), min.y(), 0, max.x(), max.y(), 0), visitor);
    }

    /** The same, for the bodies that have a point inside them or on their surface. A chain contains nothing. */
    public int containing(Vec2 point, Consumer<Body2D<T>> visitor) {
        return search.containing(probe(point), visitor);
    }

    /** The same, from numbers. */
    public int containing(double x, double y, Consumer<Body2D<T>> visitor) {
        return search.containing(probe(x, y), visitor);
    }

    /**
     * Returns the body that is nearest to a shape, or null if none is within a distance, which may be infinite. Of
     * bodies that tie, it is the one that was added first.
     *
     * @param out gets the closest points if a body is found, with the shape as A. If the two touch or overlap, all its
     *     numbers are 0
     */
    public @Nullable Body2D<T> nearest(Shape2D shape, double maxDistance, MutableClosestPoints2D out) {
        return nearest(probe(shape), maxDistance, out);
    }

    /** The same, for a shape at a position. */
    public @Nullable Body2D<T> nearest(
            Shape2D shape, double x, double y, double maxDistance, MutableClosestPoints2D out) {
        return nearest(probe(shape, x, y), maxDistance, out);
    }

    /** The same, for a body. */
    public @Nullable Body2D<T> nearest(Body2D<T> body, double maxDistance, MutableClosestPoints2D out) {
        return nearest(probe(body), maxDistance, out);
    }

    /** The same, for a point. */
    public @Nullable Body2D<T> nearest(Vec2 point, double maxDistance, MutableClosestPoints2D out) {
        return nearest(probe(point), maxDistance, out);
    }

    /** The same, for a point, from numbers. */
    public @Nullable Body2D<T> nearest(double x, double y, double maxDistance, MutableClosestPoints2D out) {
        return nearest(probe(x, y), maxDistance, out);
    }

    /**
     * Finds a shape's manifolds against the solid bodies within a margin of it, and returns whether there are any.
     * Flush bodies count as one surface in any world, so none of the manifolds is a ghost.
     */
    public boolean manifolds(Shape2D shape, double margin, BodyManifoldList2D<T> out) {
        return manifolds(probe(shape), margin, out);
    }

    /** The same, for a shape at a position. */
    public boolean manifolds(Shape2D shape, double x, double y, double margin, BodyManifoldList2D<T> out) {
        return manifolds(probe(shape, x, y), margin, out);
    }

    /** The same, for a body. */
    public boolean manifolds(Body2D<T> body, double margin, BodyManifoldList2D<T> out) {
        return manifolds(probe(body), margin, out);
    }

    /**
     * Fills {@code out} with a short translation that leaves a shape at most touching the solid bodies. It is zero if
     * the shape is free already.
     *
     * @return false if the shape is wedged, so that no way out was found within the diagonal of its bounds plus its
     *     penetration
     */
    public boolean pushOut(Convex2D shape, MutableTranslation2D out) {
        return search.pushOut(probe(shape), Objects.requireNonNull(out, "out").data());
    }

    /** The same, for a shape at a position. */
    public boolean pushOut(Convex2D shape, double x, double y, MutableTranslation2D out) {
        return search.pushOut(
                probe(shape, x, y), Objects.requireNonNull(out, "out").data());
    }

    /**
     * The same, for a body, which is not moved.
     *
     * @throws IllegalArgumentException if its shape is not convex
     */
    public boolean pushOut(Body2D<T> body, MutableTranslation2D out) {
        if (!(Objects.requireNonNull(body, "body").shape() instanceof Convex2D)) {
            throw Arguments.invalid("body", body, "only a convex body can be pushed out, so use its manifolds");
        }
        return search.pushOut(probe(body), Objects.requireNonNull(out, "out").data());
    }

    /** Takes the settings of one of the world's own queries, which ignore a body of another world. */
    void select(long mask, @Nullable Body2D<T> skip) {
        search.setMask(mask);
        search.setSkip(skip);
    }

    /** Visits the bodies whose bounds hold a point. */
    void near(Vec2 point, Consumer<Body2D<T>> visitor) {
        search.near(probe(point), visitor);
    }

    private @Nullable Body2D<T> nearest(Probe<Core2D> probe, double maxDistance, MutableClosestPoints2D out) {
        if (!(maxDistance >= 0)) {
            throw Arguments.invalid("maxDistance", maxDistance, "use a number from 0 to infinity");
        }
        return search.nearest(
                probe, maxDistance, Objects.requireNonNull(out, "out").data());
    }

    private boolean manifolds(Probe<Core2D> probe, double margin, BodyManifoldList2D<T> out) {
        return search.manifolds(
                probe, Arguments.requireSize("margin", margin), Objects.requireNonNull(out, "out").data);
    }

    private Probe<Core2D> probe(Shape2D shape) {
        return search.probe().setShape(Objects.requireNonNull(shape, "shape").core(), shape.composite());
    }

    private Probe<Core2D> probe(Shape2D shape, double x, double y) {
        Arguments.requireVector("position", x, y);
        return search.probe().setShapeAt(Objects.requireNonNull(shape, "shape").core(), shape.composite(), x, y, 0);
    }

    private Probe<Core2D> probe(Body2D<T> body) {
        return search.probe().setBody(Objects.requireNonNull(body, "body").requireIn(bodies));
    }

    private Probe<Core2D> probe(Vec2 point) {
        return probe(Objects.requireNonNull(point, "point").x(), point.y());
    }

    private Probe<Core2D> probe(double x, double y) {
        Arguments.requireVector("point", x, y);
        return search.probe().setPoint(x, y, 0);
    }

    private MutableVec3 start(Vec2 from) {
        return start(Objects.requireNonNull(from, "from").x(), from.y());
    }

    private MutableVec3 start(double x, double y) {
        Arguments.requireVector("from", x, y);
        return search.from().set(x, y, 0);
    }

    private MutableVec3 end(Vec2 to) {
        return end(Objects.requireNonNull(to, "to").x(), to.y());
    }

    private MutableVec3 end(double x, double y) {
        Arguments.requireVector("to", x, y);
        return search.to().set(x, y, 0);
    }

    private MutableVec3 path(Vec2 motion) {
        return search.motion().set(VectorArguments.require("motion", motion));
    }

    private MutableVec3 path(double x, double y) {
        Arguments.requireVector("motion", x, y);
        return search.motion().set(x, y, 0);
    }

    private SteadyMotion path(Motion2D motion) {
        return search.turningMotion().set(Objects.requireNonNull(motion, "motion"));
    }

    private BodyHitResult<Body2D<T>> dataOf(MutableBodyHit2D<T> out) {
        return Objects.requireNonNull(out, "out").data;
    }
}
