package io.github.sepaxis.planar.query;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.geometry.VectorArguments;
import io.github.sepaxis.internal.level.LevelQueries;
import io.github.sepaxis.internal.level.NearestHit;
import io.github.sepaxis.internal.level.PlaneGeometry;
import io.github.sepaxis.internal.level.SteadyMotion;
import io.github.sepaxis.internal.narrow.NarrowPhase2D;
import io.github.sepaxis.internal.plane.Workspace2D;
import io.github.sepaxis.internal.result.ContactResult;
import io.github.sepaxis.internal.result.ManifoldListResult;
import io.github.sepaxis.math.Motion2D;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.planar.contact.ClosestPoints2D;
import io.github.sepaxis.planar.contact.Hit2D;
import io.github.sepaxis.planar.contact.ManifoldList2D;
import io.github.sepaxis.planar.contact.MutableClosestPoints2D;
import io.github.sepaxis.planar.contact.MutableHit2D;
import io.github.sepaxis.planar.contact.MutableTranslation2D;
import io.github.sepaxis.planar.convex.ConvexCollider2D;
import io.github.sepaxis.planar.shape.Convex2D;
import io.github.sepaxis.planar.shape.Shape2D;
import java.util.Objects;
import java.util.Optional;

/**
 * Queries on any two 2D shapes, including those of many parts: chains and compounds. Two convex shapes get exactly the
 * results of {@link ConvexCollider2D}.
 *
 * <pre>{@code
 * ManifoldList2D manifolds = new ManifoldList2D();
 * ShapeCollider2D.manifolds(level, crate, 0.02, manifolds);
 * for (int i = 0; i < manifolds.size(); i++) {
 *     solver.add(manifolds.get(i));
 * }
 * }</pre>
 *
 * <p>A shape answers by its surface, and not by how it was cut into parts, so nothing catches on the seams of a flat
 * floor. A chain is only an outline: a shape that lies wholly inside a loop does not touch it.
 *
 * <p>The methods that take a buffer allocate nothing once it has grown. The others make several kilobytes of scratch
 * memory in each call, so use buffers for the queries that run every frame.
 *
 * @since 0.2.0
 */
public final class ShapeCollider2D {
    private ShapeCollider2D() {}

    /** Returns whether the shapes touch or overlap. */
    public static boolean intersects(Shape2D a, Shape2D b) {
        return intersects(a, b, new Workspace2D());
    }

    /** Does the same without allocating. The buffer only lends its scratch memory, and keeps its contents. */
    public static boolean intersects(Shape2D a, Shape2D b, MutableClosestPoints2D scratch) {
        return intersects(a, b, Objects.requireNonNull(scratch, "scratch").workspace());
    }

    private static boolean intersects(Shape2D a, Shape2D b, Workspace2D work) {
        if (areConvex(a, b)) {
            return NarrowPhase2D.intersects(a.core(), b.core());
        }
        LevelQueries<Core2D> queries = queriesOn(a, b, work);
        return queries.intersects(queries.first, queries.second);
    }

    /**
     * Finds a manifold for each line on which the shapes touch, or are within the margin of each other. Normals point
     * from {@code a} to {@code b}. With a margin of 0, it hits exactly when {@code intersects} does.
     *
     * <p>Each manifold has a depth of its own. To get one translation that frees a shape, use {@link #pushOut}.
     *
     * @return whether there is any manifold. If not, {@code out} is left empty
     * @throws IllegalArgumentException if the margin is negative, not finite or above 1e30
     */
    public static boolean manifolds(Shape2D a, Shape2D b, double margin, ManifoldList2D out) {
        Arguments.requireSize("margin", margin);
        ManifoldListResult manifolds = Objects.requireNonNull(out, "out").data();
        if (!areConvex(a, b)) {
            LevelQueries<Core2D> queries = queriesOn(a, b, out.workspace());
            return queries.manifolds(queries.first, queries.second, margin, manifolds);
        }
        manifolds.clear();
        boolean hit = NarrowPhase2D.manifold(a.core(), b.core(), margin, out.workspace(), manifolds.add());
        if (!hit) {
            manifolds.clear();
        }
        return hit;
    }

    /**
     * Returns the width of the gap between the shapes, which is 0 exactly when they touch or overlap. It is infinite if
     * no part counts, as when one shape is behind every segment of a one-sided chain.
     */
    public static double distance(Shape2D a, Shape2D b) {
        return distance(a, b, new MutableClosestPoints2D());
    }

    /** Does the same without allocating. If the distance is above 0 and finite, {@code out} gets the closest points. */
    public static double distance(Shape2D a, Shape2D b, MutableClosestPoints2D out) {
        Objects.requireNonNull(out, "out");
        if (areConvex(a, b)) {
            return NarrowPhase2D.closestPoints(a.core(), b.core(), out.workspace(), out.data()) ? out.distance() : 0;
        }
        LevelQueries<Core2D> queries = queriesOn(a, b, out.workspace());
        return queries.distance(queries.first, queries.second, out.data());
    }

    /** Returns the nearest point of each shape to the other, or nothing if the distance is 0 or infinite. */
    public static Optional<ClosestPoints2D> closestPoints(Shape2D a, Shape2D b) {
        MutableClosestPoints2D gap = new MutableClosestPoints2D();
        return closestPoints(a, b, gap) ? Optional.of(gap.toClosestPoints()) : Optional.empty();
    }

    /** Returns whether the shapes are a finite distance apart, and if so fills {@code out}. */
    public static boolean closestPoints(Shape2D a, Shape2D b, MutableClosestPoints2D out) {
        double distance = distance(a, b, out);
        return distance > 0 && distance < Double.POSITIVE_INFINITY;
    }

    /**
     * Returns where the segment from one point to another first meets the shape. On a chain, the normal is that of the
     * segment that the hit names, turned to face the ray.
     *
     * @throws IllegalArgumentException if a coordinate is not finite or above 1e30
     */
    public static Optional<Hit2D> raycast(Vec2 from, Vec2 to, Shape2D shape) {
        MutableHit2D hit = new MutableHit2D();
        return raycast(from, to, shape, hit) ? Optional.of(hit.toHit()) : Optional.empty();
    }

    /** Returns whether the ray hits, and if so fills {@code out}. */
    public static boolean raycast(Vec2 from, Vec2 to, Shape2D shape, MutableHit2D out) {
        if (Objects.requireNonNull(shape, "shape") instanceof Convex2D convex) {
            return ConvexCollider2D.raycast(from, to, convex, out);
        }
        LevelQueries<Core2D> queries =
                PlaneGeometry.queries(Objects.requireNonNull(out, "out").workspace());
        MutableVec3 start = queries.firstVector.set(VectorArguments.require("from", from));
        MutableVec3 motion =
                queries.secondVector.set(VectorArguments.require("to", to)).addScaled(start, -1);
        NearestHit nearest = queries.raycast(start, motion, queries.first.set(shape.core(), shape.composite()));
        if (nearest != null) {
            out.data().copyFrom(nearest.hit);
        }
        return nearest != null;
    }

    /**
     * Moves both shapes in a straight line, and returns where they first touch. The surface normal and the part are
     * B's.
     *
     * <p>As with {@link ConvexCollider2D#sweep}, a graze is no hit. So a shape slides freely over the seams of a floor,
     * and over ledges lower than the seam tolerance. If the shapes overlap from the start, the hit is on the part that
     * overlaps most, and has that part's shortest way out.
     *
     * @throws IllegalArgumentException if a motion is not finite or above 1e30
     */
    public static Optional<Hit2D> sweep(Shape2D a, Vec2 motionA, Shape2D b, Vec2 motionB) {
        MutableHit2D hit = new MutableHit2D();
        return sweep(a, motionA, b, motionB, hit) ? Optional.of(hit.toHit()) : Optional.empty();
    }

    /** Returns whether the moving shapes meet, and if so fills {@code out}. */
    public static boolean sweep(Shape2D a, Vec2 motionA, Shape2D b, Vec2 motionB, MutableHit2D out) {
        if (areConvex(a, b)) {
            return ConvexCollider2D.sweep((Convex2D) a, motionA, (Convex2D) b, motionB, out);
        }
        LevelQueries<Core2D> queries =
                queriesOn(a, b, Objects.requireNonNull(out, "out").workspace());
        queries.firstVector.set(VectorArguments.require("motionA", motionA));
        queries.secondVector.set(VectorArguments.require("motionB", motionB));
        return queries.sweep(queries.first, queries.firstVector, queries.second, queries.secondVector, out.data());
    }

    /**
     * Moves and turns both shapes from where they are, and returns where they first press together. No contact is
     * missed, however far they turn. The hit is within 1e-9 of their size plus the distance travelled, unless it says
     * that it has not {@linkplain Hit2D#isConverged converged}. The surface normal and the part are B's.
     *
     * <p>Shapes that start touching and never press in do not hit. If neither turns, the result is that of the straight
     * sweep.
     */
    public static Optional<Hit2D> sweep(Shape2D a, Motion2D motionA, Shape2D b, Motion2D motionB) {
        MutableHit2D hit = new MutableHit2D();
        return sweep(a, motionA, b, motionB, hit) ? Optional.of(hit.toHit()) : Optional.empty();
    }

    /** Returns whether the turning shapes meet, and if so fills {@code out}. */
    public static boolean sweep(Shape2D a, Motion2D motionA, Shape2D b, Motion2D motionB, MutableHit2D out) {
        LevelQueries<Core2D> queries = queriesOn(
                Objects.requireNonNull(a, "a"),
                Objects.requireNonNull(b, "b"),
                Objects.requireNonNull(out, "out").workspace());
        SteadyMotion first = queries.firstMotion.set(Objects.requireNonNull(motionA, "motionA"));
        SteadyMotion second = queries.secondMotion.set(Objects.requireNonNull(motionB, "motionB"));
        return (first.isTurning() || second.isTurning())
                ? queries.sweep(queries.first, first, queries.second, second, out.data())
                : sweep(a, motionA.translation(), b, motionB.translation(), out);
    }

    /**
     * Returns a short translation that leaves {@code a} at most touching {@code b}. It is zero if {@code a} is free
     * already, and the contact's {@code mtvForA()} if {@code b} is convex.
     *
     * @return nothing if {@code a} is wedged, so that no way out was found within the diagonal of its bounds plus its
     *     penetration
     */
    public static Optional<Vec2> pushOut(Convex2D a, Shape2D b) {
        MutableTranslation2D push = new MutableTranslation2D();
        return pushOut(a, b, push) ? Optional.of(push.toVec2()) : Optional.empty();
    }

    /** Returns false if {@code a} is wedged, and otherwise fills {@code out}. */
    public static boolean pushOut(Convex2D a, Shape2D b, MutableTranslation2D out) {
        boolean isConvex = areConvex(a, b);
        LevelQueries<Core2D> queries =
                queriesOn(a, b, Objects.requireNonNull(out, "out").workspace());
        if (!isConvex) {
            return queries.pushOut(a.core(), queries.second, out.data());
        }
        ContactResult contact = queries.contact;
        boolean hit = NarrowPhase2D.collide(a.core(), b.core(), out.workspace(), contact);
        out.data().set(contact.normalX, contact.normalY, contact.normalZ).scale(hit ? -contact.penetration : 0);
        return true;
    }

    private static boolean areConvex(Shape2D a, Shape2D b) {
        Objects.requireNonNull(a, "a");
        Objects.requireNonNull(b, "b");
        return a instanceof Convex2D && b instanceof Convex2D;
    }

    private static LevelQueries<Core2D> queriesOn(Shape2D a, Shape2D b, Workspace2D work) {
        LevelQueries<Core2D> queries = PlaneGeometry.queries(work);
        queries.first.set(a.core(), a.composite());
        queries.second.set(b.core(), b.composite());
        return queries;
    }
}
