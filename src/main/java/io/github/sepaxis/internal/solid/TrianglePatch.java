package io.github.sepaxis.internal.solid;

import static io.github.sepaxis.internal.geometry.Frame.AXIS_0;
import static io.github.sepaxis.internal.geometry.Frame.CENTER;
import static io.github.sepaxis.internal.geometry.Frame.HALF_SIZE;
import static io.github.sepaxis.internal.geometry.Frame.SIZE;
import static java.lang.Math.abs;
import static java.lang.Math.copySign;
import static java.lang.Math.max;
import static java.lang.Math.min;
import static java.lang.Math.sqrt;

import io.github.sepaxis.internal.base.Branchless;
import io.github.sepaxis.internal.geometry.BoxProjection;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.CoreFaces;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.geometry.PatchPoints;
import io.github.sepaxis.internal.geometry.Polytope;
import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.internal.geometry.Triangle;

/**
 * The quick path of {@link PartPatch}, for a sphere, a capsule or a box on the face of a triangle. It clips in the
 * body's own coordinates, where the lowest feature is an interval or a rectangle, so it needs no search and no view.
 *
 * <p>Its feature ids are those of {@link SupportFeature}, because the points of both are merged.
 */
final class TrianglePatch {
    /** A capsule touches with one end only if the sine of its tilt is above this, as in {@link SupportFeature}. */
    private static final double STEEPEST_SINE = sqrt(1 - 0.1 * 0.1);

    /** A triangle that is narrower than this fraction of its size has corners too sharp for plain clipping. */
    private static final double MIN_WIDTH = 0.1;

    /** A feature id is four times the number of the vertex, edge or face, plus one of these. */
    private static final int VERTEX = 0, EDGE = 1, FACE = 2;

    /** The cosine, of 45 degrees, below which a contact's normal sees more of a triangle's edge than of its face. */
    private static final double MIN_COSINE = 0.7;

    private final Patch polygon = new Patch();

    /**
     * The contact's normal, the middle of the body's lowest feature as measured from corner A, and that feature's axes.
     */
    private final MutableVec3 normal = new MutableVec3(), middle = new MutableVec3();

    private final MutableVec3 axisU = new MutableVec3(), axisV = new MutableVec3(), point = new MutableVec3();

    /** The planes that stand on the triangle's edges along the normal, laid out as in {@link Triangle#sides}. */
    private double[] sides = new double[12];

    private final double[] leaningSides = sides;

    /** Scaled so that its dot product with a point is the height above the triangle, measured along the normal. */
    private final MutableVec3 slope = new MutableVec3();

    /** Returns whether this path can take the pair. Thin triangles need {@link SliverTips}. */
    static boolean supports(Core part, Core body) {
        return part.isTriangle() && !body.isHull() && part.triangle().width > MIN_WIDTH * part.frame[SIZE];
    }

    void clipToFace(Core part, int face, Core body, PatchPoints out) {
        slope.set(CoreFaces.normal(part, face, normal));
        sides = part.triangle().sides();
        clip(part, body, out);
    }

    /** Does the same along a contact's normal. It returns false instead if the triangle is too steep against that. */
    boolean clipAlong(Core part, MutableVec3 direction, Core body, PatchPoints out) {
        Triangle triangle = part.triangle();
        double cosine = triangle.alongNormal(direction.x, direction.y, direction.z);
        if (abs(cosine) < MIN_COSINE) {
            return false;
        }
        normal.set(direction);
        slope.set(triangle.normalX, triangle.normalY, triangle.normalZ).scale(1 / cosine);
        sides = leaningSides;
        double[] upright = triangle.sides();
        for (int at = 0; at < sides.length; at += 4) {
            point.set(upright, at).addScaled(slope, -normal.dot(upright, at)).store(sides, at);
            sides[at + 3] = upright[at + 3];
        }
        clip(part, body, out);
        return true;
    }

    private void clip(Core part, Core body, PatchPoints out) {
        middle.set(body.frame, CENTER).addScaled(point.set(part.frame, CENTER), -1);
        double size = max(part.frame[SIZE], body.frame[SIZE]);
        if (body.liesOnFirstAxis()) {
            addSegment(part, body, Tolerances.POINT_SLACK * size, out);
        } else {
            addRectangle(part, body, Tolerances.unitScale(size), out);
        }
    }

    private void addSegment(Core part, Core body, double slack, PatchPoints out) {
        double halfLength = body.frame[HALF_SIZE], tilt = normal.dot(axisU.set(body.frame, AXIS_0));
        boolean isSteep = abs(tilt) > STEEPEST_SINE;
        double from = isSteep ? -copySign(halfLength, tilt) : -halfLength, to = isSteep ? from : halfLength;
        // A body that only grazes the rim can be clipped away by rounding.
        if (!addInterval(part, body, from, to, 0, out)) {
            addInterval(part, body, from, to, slack, out);
        }
    }

    /**
     * Adds the ends of that part of a stretch of the segment which is over the face, and returns whether there is one.
     */
    private boolean addInterval(Core part, Core body, double start, double end, double slack, PatchPoints out) {
        double from = start, to = end;
        for (int at = 0; at < sides.length; at += 4) {
            double inside = sides[at + 3] + slack - middle.dot(sides, at), rate = axisU.dot(sides, at);
            boolean startsOutside = from * rate > inside, endsOutside = to * rate > inside;
            if (startsOutside && endsOutside) {
                return false;
            }
            from = startsOutside ? min(inside / rate, to) : from;
            to = endsOutside ? max(inside / rate, from) : to;
        }
        addOnSegment(part, body, from, out);
        if (to > from) {
            addOnSegment(part, body, to, out);
        }
        return true;
    }

    private void addOnSegment(Core part, Core body, double along, PatchPoints out) {
        boolean isAtEnd = abs(along) >= (1 - Tolerances.VERTEX_SNAP) * body.frame[HALF_SIZE];
        point.set(middle).addScaled(axisU, along);
        add(part, body, PatchPoints.ANY_FEATURE, isAtEnd ? (along > 0 ? 4 : 0) + VERTEX : EDGE, out);
    }

    private void addRectangle(Core part, Core body, double scale, PatchPoints out) {
        double[] box = body.frame;
        int w = BoxProjection.mostAlignedAxis(box, normal.x, normal.y, normal.z);
        int u = Frame.nextAxis(w), v = Frame.nextAxis(u);
        boolean isOnPlusSide = normal.dot(point.set(box, Frame.axis(w))) < 0;
        middle.addScaled(point, isOnPlusSide ? box[HALF_SIZE + w] : -box[HALF_SIZE + w]);
        axisU.set(box, Frame.axis(u));
        axisV.set(box, Frame.axis(v));
        double halfU = box[HALF_SIZE + u] * scale, halfV = box[HALF_SIZE + v] * scale;
        if (!clipRectangle(halfU, halfV, scale, 0)) {
            clipRectangle(halfU, halfV, scale, Tolerances.POINT_SLACK);
        }

        double snap = Tolerances.VERTEX_SNAP * min(halfU, halfV) + 2 * Patch.MAX_CLIP_ERROR;
        for (int i = 0; i < polygon.size(); i++) {
            double atU = polygon.u(i), atV = polygon.v(i), insideU = halfU - abs(atU), insideV = halfV - abs(atV);
            int vertex = (isOnPlusSide ? 1 << w : 0) | (atU > 0 ? 1 << u : 0) | (atV > 0 ? 1 << v : 0);
            point.set(middle).addScaled(axisU, atU / scale).addScaled(axisV, atV / scale);
            if (insideU * insideU + insideV * insideV <= snap * snap) {
                add(part, body, PatchPoints.ANY_FEATURE, 4 * vertex + VERTEX, out);
            } else if (min(insideU, insideV) <= PartPatch.ON_OUTLINE) {
                add(part, body, PatchPoints.ANY_FEATURE, 4 * edgeAt(vertex, insideU < insideV ? v : u) + EDGE, out);
            } else {
                add(part, body, cornerBelow(), 4 * (2 * w + (isOnPlusSide ? 0 : 1)) + FACE, out);
            }
        }
    }

    /** Returns whether any of the rectangle is over the face. Lengths are in scaled units. */
    private boolean clipRectangle(double halfU, double halfV, double scale, double slack) {
        polygon.setParallelogram(0, 0, halfU, 0, 0, halfV);
        for (int at = 0; at < sides.length; at += 4) {
            double inside = (sides[at + 3] - middle.dot(sides, at)) * scale + slack;
            polygon.clip(axisU.dot(sides, at), axisV.dot(sides, at), inside);
        }
        return polygon.size() > 0;
    }

    /** Returns the number of the cube's edge that leaves a vertex along an axis. */
    private static int edgeAt(int vertex, int axis) {
        int halfEdge = Polytope.CUBE.firstHalfEdge[vertex];
        while (Polytope.CUBE.to[halfEdge] != (vertex ^ (1 << axis))) {
            halfEdge++;
        }
        return Polytope.CUBE.edgeOf[halfEdge];
    }

    /** Returns the corner that {@link #point} is above, which is the one opposite the edge that it is farthest from. */
    private int cornerBelow() {
        return Branchless.indexOfGreatest(
                sides[7] - point.dot(sides, 4), sides[11] - point.dot(sides, 8), sides[3] - point.dot(sides, 0));
    }

    /** Adds the foot of {@link #point} on the face. */
    private void add(Core part, Core body, int partFeature, int bodyFeature, PatchPoints out) {
        double height = point.dot(slope);
        point.addScaled(normal, -height);
        double[] frame = part.frame;
        out.add(
                frame[CENTER] + point.x,
                frame[CENTER + 1] + point.y,
                frame[CENTER + 2] + point.z,
                body.radius - height,
                partFeature,
                bodyFeature);
    }
}
