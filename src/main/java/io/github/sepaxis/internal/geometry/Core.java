package io.github.sepaxis.internal.geometry;

import static io.github.sepaxis.internal.geometry.Frame.CENTER;
import static io.github.sepaxis.internal.geometry.Frame.HALF_SIZE;
import static io.github.sepaxis.internal.geometry.Frame.SIZE;
import static java.lang.Math.abs;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Vec3;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A convex shape as the algorithms see it: a point, a segment, a box, a hull or a triangle, placed by a frame, with a
 * radius around it.
 *
 * <p>Every core is also a polytope, so that the general algorithms need no special cases. Points, segments and boxes
 * use {@link Polytope#CUBE}, stretched by the frame's half sizes: a segment has only the first of them, and a point
 * none.
 *
 * <p>The core of a public shape never changes. Batches, worlds and casts keep cores of their own, which they overwrite.
 */
public final class Core {
    /** The position, axes and half sizes, laid out as {@link Frame} describes. */
    public final double[] frame = new double[Frame.ARRAY_LENGTH];

    public CoreKind kind = CoreKind.POINT;
    public Polytope polytope = Polytope.CUBE;
    public double radius;

    /** A copy of the frame's {@link Frame#SIZE}, so that a pair can be ordered before its frames arrive from memory. */
    double size;

    /** The numbers of a triangle core. A copy shares them with its source, until either is set to another triangle. */
    private @Nullable Triangle triangle;

    /** The numbers that {@link #setTriangle} overwrites. */
    private @Nullable Triangle ownTriangle;

    private @Nullable Prism ownPrism;

    public void setSphere(double radius) {
        setShape(CoreKind.POINT, Polytope.CUBE, 0, 0, 0, radius);
    }

    public void setCapsule(double halfLength, double radius) {
        setShape(halfLength > 0 ? CoreKind.SEGMENT : CoreKind.POINT, Polytope.CUBE, halfLength, 0, 0, radius);
    }

    public void setBox(double halfSizeX, double halfSizeY, double halfSizeZ) {
        setShape(CoreKind.BOX, Polytope.CUBE, halfSizeX, halfSizeY, halfSizeZ, 0);
    }

    /** The half extent is that of the polytope's bounds in its own frame. */
    public void setHull(Polytope polytope, Vec3 halfExtent, double radius) {
        setShape(CoreKind.HULL, polytope, halfExtent.x(), halfExtent.y(), halfExtent.z(), radius);
    }

    /** Becomes the triangle with these corners in the world. Only the first call allocates. */
    public void setTriangle(
            double ax, double ay, double az, double bx, double by, double bz, double cx, double cy, double cz) {
        if (ownTriangle == null) {
            ownTriangle = new Triangle();
        }
        if (kind != CoreKind.TRIANGLE || triangle != ownTriangle) {
            // A query loads one triangle after another into the same core, and these stay the same.
            triangle = ownTriangle;
            kind = CoreKind.TRIANGLE;
            polytope = ownTriangle.polytope;
            Frame.setRotation(frame, Mat3.IDENTITY);
        }
        double halfX = halfRange(ax, bx, cx), halfY = halfRange(ay, by, cy), halfZ = halfRange(az, bz, cz);
        setSize(halfX, halfY, halfZ, 0);
        Frame.setVector(frame, CENTER, ax, ay, az);
        ownTriangle.set(bx - ax, by - ay, bz - az, cx - ax, cy - ay, cz - az, size);
    }

    /**
     * Becomes a {@link Prism}, and keeps its position and rotation. Corner A of the top is at its position. Only the
     * first call allocates.
     */
    public void setPrism(double bx, double by, double bz, double cx, double cy, double cz, double bottom) {
        if (ownPrism == null) {
            ownPrism = new Prism();
        }
        ownPrism.set(bx, by, bz, cx, cy, cz, bottom);
        double halfHeight = (Math.max(0, Math.max(by, cy)) - bottom) / 2;
        setShape(CoreKind.HULL, ownPrism.polytope, halfRange(0, bx, cx), halfHeight, halfRange(0, bz, cz), 0);
    }

    private static double halfRange(double a, double b, double c) {
        return (abs(a - b) + abs(b - c) + abs(c - a)) / 4;
    }

    /** Returns the numbers of a core that {@linkplain #isTriangle is a triangle}. */
    public Triangle triangle() {
        return Objects.requireNonNull(triangle);
    }

    private void setShape(CoreKind kind, Polytope polytope, double halfX, double halfY, double halfZ, double radius) {
        this.kind = kind;
        this.polytope = polytope;
        setSize(halfX, halfY, halfZ, radius);
    }

    private void setSize(double halfX, double halfY, double halfZ, double radius) {
        this.radius = radius;
        size = halfX + halfY + halfZ + 3 * radius;
        Frame.setVector(frame, HALF_SIZE, halfX, halfY, halfZ);
        frame[SIZE] = size;
    }

    public void copyFrom(Core source) {
        System.arraycopy(source.frame, 0, frame, 0, Frame.ARRAY_LENGTH);
        kind = source.kind;
        polytope = source.polytope;
        radius = source.radius;
        size = source.size;
        triangle = source.triangle;
    }

    /**
     * Becomes a shape in the frame that starts at {@code at}. A null shape stands for a box, which its frame describes
     * in full.
     */
    public void setPlaced(@Nullable Core shape, double[] frames, int at) {
        System.arraycopy(frames, at, frame, 0, Frame.ARRAY_LENGTH);
        size = frame[SIZE];
        radius = shape == null ? 0 : shape.radius;
        CoreKind newKind = shape == null ? CoreKind.BOX : shape.kind;
        Polytope newPolytope = shape == null ? Polytope.CUBE : shape.polytope;
        if (newKind == CoreKind.POINT || newKind == CoreKind.SEGMENT) {
            // Far from the origin, a capsule's two ends can round to one point.
            newKind = frame[HALF_SIZE] > 0 ? CoreKind.SEGMENT : CoreKind.POINT;
        }
        // Storing a reference makes work for the garbage collector, even if it is the same one.
        if (kind != newKind || polytope != newPolytope) {
            kind = newKind;
            polytope = newPolytope;
        }
    }

    /** Reads a number from each cache line of the core, and returns their sum. Java has no prefetch instruction. */
    public double prefetch() {
        return frame[0] + frame[Frame.ARRAY_LENGTH / 2] + frame[Frame.ARRAY_LENGTH - 1];
    }

    public boolean isBox() {
        return kind == CoreKind.BOX;
    }

    /** Returns whether the core has a polytope of its own. To the general algorithms, a triangle is a flat hull. */
    public boolean isHull() {
        return kind == CoreKind.HULL || kind == CoreKind.TRIANGLE;
    }

    /**
     * Returns whether it is a convex shape that is no thicker than this. A flat hull's first two faces are its large
     * ones.
     */
    public boolean isFlat(double thickness) {
        if (radius > 0 || isTriangle()) {
            return false;
        }
        double[] planes = polytope.planes;
        return isHull()
                ? planes[3] + planes[7] <= thickness && Frame.dot(planes, 0, planes[4], planes[5], planes[6]) < -0.5
                : 2 * Math.min(frame[HALF_SIZE], Math.min(frame[HALF_SIZE + 1], frame[HALF_SIZE + 2])) <= thickness;
    }

    public boolean isTriangle() {
        return kind == CoreKind.TRIANGLE;
    }

    /** Returns whether the core lies on the frame's first axis, as a point, a segment or a box that thin does. */
    public boolean liesOnFirstAxis() {
        return frame[HALF_SIZE + 1] + frame[HALF_SIZE + 2] == 0 && !isHull();
    }

    /** Returns how far outside the surface rounding may put a point that was computed to lie on it. */
    public double surfaceSlack() {
        return Tolerances.surfaceSlack(frame[SIZE], distanceFromOrigin());
    }

    /** Returns false if the shape is sure to stay in range when it is turned about the origin and moved this far. */
    public boolean mayLeaveRange(double distance) {
        return !Arguments.isInRange(distance + distanceFromOrigin() + Anchor.MAX_VERTEX_DISTANCE * frame[SIZE]);
    }

    /** Returns the Manhattan distance from the world's origin, which is close enough for sizing a tolerance. */
    public double distanceFromOrigin() {
        return abs(frame[CENTER]) + abs(frame[CENTER + 1]) + abs(frame[CENTER + 2]);
    }
}
