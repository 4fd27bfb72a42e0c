package io.github.sepaxis.internal.geometry;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.base.Turns;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * A convex 2D shape as the algorithms see it: a {@link PackedPolygon}, a radius around it, and a pose. A circle is a
 * point with a radius, and a capsule is a segment with one.
 *
 * <p>The core of a public shape never changes. Only private copies, such as those of worlds and casts, are moved.
 */
public final class Core2D {
    public CoreKind2D kind;

    /** The vertices and edges in the core's own frame. All moved copies of a shape share this array. */
    public double[] polygon;

    public double radius;

    /** Half the width plus half the height of the unrotated shape. Tolerances are fractions of this length. */
    public double size;

    /**
     * The {@link PolygonCircles}, in the core's own frame. Only polygons use them, so the setters for circles
     * and segments leave them alone.
     */
    public double middleX, middleY, innerRadius, outerRadius;

    /** The answer of {@link PackedPolygon#hasNeedleTip}, which would take O(n) to work out in each query. */
    public boolean hasNeedleTip;

    /** The answer of {@link PackedPolygon#hasNearlyStraightVertex}, kept for the same reason. */
    public boolean hasNearlyStraightVertex;

    /** How far storing the vertices in floats may have moved them. It is 0 if they came in doubles. */
    public double inputRounding;

    /** The array that {@link #setSegment} overwrites. Unlike any other polygon, it is never shared. */
    private double @Nullable [] ownSegment;

    /** The array that {@link #setRectangle} overwrites. */
    private double @Nullable [] ownRectangle;

    /** The world position of the core's own origin. */
    public double x, y;

    /** The counter-clockwise rotation, where 1 is a full turn, and its cosine and sine. */
    public double turns, cos, sin;

    /** Makes an unrotated core with its origin at (x, y). */
    public Core2D(CoreKind2D kind, double[] polygon, double radius, double size, double x, double y) {
        this.kind = kind;
        this.polygon = polygon;
        this.radius = radius;
        this.size = size;
        Vec2 middle = PolygonCircles.middle(polygon);
        middleX = middle.x();
        middleY = middle.y();
        innerRadius = PolygonCircles.innerRadius(polygon, middle);
        outerRadius = PolygonCircles.outerRadius(polygon, middle);
        hasNeedleTip = PackedPolygon.hasNeedleTip(polygon);
        hasNearlyStraightVertex = PackedPolygon.hasNearlyStraightVertex(polygon, size);
        this.x = x;
        this.y = y;
        cos = 1;
    }

    public Core2D(Core2D source) {
        // NullAway does not see that copyFrom sets these two.
        kind = source.kind;
        polygon = source.polygon;
        copyFrom(source);
    }

    /** Returns the core of a circle, or of a bare point if the radius is 0. */
    public static Core2D point(double x, double y, double radius) {
        return new Core2D(CoreKind2D.POINT, PackedPolygon.POINT, radius, 2 * radius, x, y);
    }

    /** Returns a copy around the same vertices. */
    public Core2D withRadius(CoreKind2D newKind, double newRadius) {
        Core2D copy = new Core2D(this);
        copy.kind = newKind;
        copy.radius = newRadius;
        // Adding the difference of the radii would make the size depend on the steps that led to this one.
        copy.size = PackedPolygon.halfWidthPlusHalfHeight(polygon) + 2 * newRadius;
        return copy;
    }

    /** Returns whether the shape is a polygon with sharp corners. */
    public boolean isPolygon() {
        return kind == CoreKind2D.POLYGON;
    }

    public int vertexCount() {
        return polygon.length / PackedPolygon.STRIDE;
    }

    /** Returns the rotation as one about the z axis, in a new matrix. */
    public Mat3 rotationMatrix() {
        return new Mat3(new Vec3(cos, sin, 0), new Vec3(-sin, cos, 0), Vec3.UNIT_Z);
    }

    /** Returns the length of the edge at this offset in {@link #polygon}. */
    public double edgeLength(int edge) {
        int end = PackedPolygon.next(polygon, edge);
        double along = (polygon[end] - polygon[edge]) * polygon[edge + PackedPolygon.EDGE_X]
                + (polygon[end + 1] - polygon[edge + 1]) * polygon[edge + PackedPolygon.EDGE_Y];
        return along * polygon[edge + PackedPolygon.INVERSE_LENGTH];
    }

    /** Becomes a circle, or a bare point if the radius is 0. */
    public void setCircle(double centerX, double centerY, double newRadius) {
        setUnrotated(CoreKind2D.POINT, PackedPolygon.POINT, newRadius, 2 * newRadius, centerX, centerY);
    }

    /**
     * Becomes the segment between two different points. Its first edge faces to the right of the way from A to B.
     * Only the first call allocates.
     */
    public void setSegment(double ax, double ay, double bx, double by) {
        double anchorX = Anchor.within(Math.min(ax, bx), Math.max(ax, bx));
        double anchorY = Anchor.within(Math.min(ay, by), Math.max(ay, by));
        double[] segment = ownSegment();
        PackedPolygon.writeSegment(ax - anchorX, ay - anchorY, bx - anchorX, by - anchorY, segment);
        setUnrotated(CoreKind2D.SEGMENT, segment, 0, (Math.abs(bx - ax) + Math.abs(by - ay)) / 2, anchorX, anchorY);
    }

    /**
     * Becomes an upright rectangle with positive half sizes. Only the first call allocates. Copies share its vertices,
     * and are good only until the next call.
     */
    public void setRectangle(double centerX, double centerY, double halfX, double halfY) {
        if (ownRectangle == null) {
            ownRectangle = new double[4 * PackedPolygon.STRIDE];
        }
        PackedPolygon.writeRectangle(halfX, halfY, ownRectangle);
        setUnrotated(CoreKind2D.POLYGON, ownRectangle, 0, halfX + halfY, centerX, centerY);
        hasNeedleTip = false;
        middleX = middleY = 0;
        innerRadius = Math.min(halfX, halfY);
        outerRadius = halfX + halfY;
    }

    private double[] ownSegment() {
        if (ownSegment == null) {
            ownSegment = new double[2 * PackedPolygon.STRIDE];
        }
        return ownSegment;
    }

    private void setUnrotated(
            CoreKind2D newKind, double[] ends, double newRadius, double newSize, double newX, double newY) {
        kind = newKind;
        polygon = ends;
        radius = newRadius;
        size = newSize;
        hasNeedleTip = true;
        hasNearlyStraightVertex = false;
        inputRounding = 0;
        x = newX;
        y = newY;
        turns = 0;
        cos = 1;
        sin = 0;
    }

    /**
     * Applies another core's pose on top of this one's. It gives the bits of {@link #place}, with less trigonometry.
     */
    public void moveBy(Core2D pose) {
        double movedX = pose.cos * x - pose.sin * y + pose.x, movedY = pose.sin * x + pose.cos * y + pose.y;
        x = movedX + 0.0;
        y = movedY + 0.0;
        if (pose.turns != 0) {
            boolean wasRotated = turns != 0;
            turns = Turns.wrapped(turns + pose.turns) + 0.0;
            cos = wasRotated ? Turns.cos(turns) : pose.cos;
            sin = wasRotated ? Turns.sin(turns) : pose.sin;
        }
    }

    public void copyFrom(Core2D source) {
        kind = source.kind;
        polygon = source.polygon;
        if (polygon == source.ownSegment) {
            System.arraycopy(polygon, 0, ownSegment(), 0, polygon.length);
            polygon = ownSegment();
        }
        inputRounding = source.inputRounding;
        radius = source.radius;
        size = source.size;
        middleX = source.middleX;
        middleY = source.middleY;
        innerRadius = source.innerRadius;
        outerRadius = source.outerRadius;
        hasNeedleTip = source.hasNeedleTip;
        hasNearlyStraightVertex = source.hasNearlyStraightVertex;
        x = source.x;
        y = source.y;
        turns = source.turns;
        cos = source.cos;
        sin = source.sin;
    }

    /**
     * Sets the pose to that of {@code source}, rotated about the world's origin and then moved. This core must be a
     * copy of the source. Adding 0.0 turns {@code -0.0} into {@code 0.0}, so that equal shapes have equal hash codes.
     */
    public void place(Core2D source, double offsetX, double offsetY, double addedTurns) {
        double addedCos = Turns.cos(addedTurns), addedSin = Turns.sin(addedTurns);
        double movedX = addedCos * source.x - addedSin * source.y + offsetX;
        double movedY = addedSin * source.x + addedCos * source.y + offsetY;
        x = movedX + 0.0;
        y = movedY + 0.0;
        // Multiplying the two rotations instead would let the cosine and the sine drift over many moves.
        boolean wasRotated = source.turns != 0;
        turns = Turns.wrapped(source.turns + addedTurns) + 0.0;
        cos = wasRotated ? Turns.cos(turns) : addedCos;
        sin = wasRotated ? Turns.sin(turns) : addedSin;
    }

    /** Gives the bits of {@link #place} for a source that is at the origin and not rotated. */
    public void setPose(double newX, double newY, double newTurns) {
        x = newX + 0.0;
        y = newY + 0.0;
        turns = Turns.wrapped(newTurns) + 0.0;
        cos = Turns.cos(newTurns);
        sin = Turns.sin(newTurns);
    }

    /**
     * Returns the x, in world axes, of the vector at this offset in {@link #polygon}: a vertex, or an edge's direction
     * if {@link PackedPolygon#EDGE_X} is added. The core's position is not included.
     */
    public double rotatedX(int offset) {
        return cos * polygon[offset] - sin * polygon[offset + 1];
    }

    /** As {@link #rotatedX}, for y. */
    public double rotatedY(int offset) {
        return sin * polygon[offset] + cos * polygon[offset + 1];
    }

    /** Returns the dot product of that rotated vector with a world direction. */
    public double rotatedDot(int offset, double directionX, double directionY) {
        return rotatedX(offset) * directionX + rotatedY(offset) * directionY;
    }

    /** As {@link PackedPolygon#supportAtAngle}, for an angle in the world. */
    public int supportAtAngle(double edgeAngle) {
        return PackedPolygon.supportAtAngle(polygon, edgeAngle - turns);
    }

    /** Returns the vertex that lies deepest behind an edge of another core: the support point against its normal. */
    public int deepestVertexBehind(Core2D other, int edgeOfOther) {
        return supportAtAngle(other.polygon[edgeOfOther + PackedPolygon.ANGLE] + other.turns + 0.5);
    }

    /** Rejects a move that has carried a vertex beyond the largest coordinate allowed. */
    public void requireInRange() {
        if (mayLeaveRange(0)) {
            for (int quarterTurns = 0; quarterTurns < 4; quarterTurns++) {
                int vertex = supportAtAngle(quarterTurns / 4.0);
                Arguments.requireVector("a position after the move", x + rotatedX(vertex), y + rotatedY(vertex));
            }
        }
    }

    /** Returns false if no rotation and no move by this distance can carry a vertex out of range. Takes O(1). */
    public boolean mayLeaveRange(double distance) {
        return !Arguments.isInRange(distance + Math.abs(x) + Math.abs(y) + Anchor.MAX_VERTEX_DISTANCE * size);
    }
}
