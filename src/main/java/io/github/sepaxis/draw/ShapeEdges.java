package io.github.sepaxis.draw;

import io.github.sepaxis.internal.base.Trigonometry;
import io.github.sepaxis.internal.base.Turns;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.Polytope;
import io.github.sepaxis.math.Aabb;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.Capsule;
import io.github.sepaxis.shape.Compound;
import io.github.sepaxis.shape.ConvexHull;
import io.github.sepaxis.shape.HeightField;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.shape.Rounded;
import io.github.sepaxis.shape.Shape;
import io.github.sepaxis.shape.Sphere;
import io.github.sepaxis.shape.TriangleMesh;
import io.github.sepaxis.shape.VoxelGrid;
import java.util.function.IntFunction;

/** Produces the wireframe segments of each kind of 3D shape. A new kind of shape needs a case here. */
final class ShapeEdges {
    private ShapeEdges() {}

    static void of(Shape shape, LineSink sink) {
        if (shape instanceof OrientedBox box) {
            ofBox(box::corner, box.halfSize(), sink);
        } else if (shape instanceof ConvexHull hull) {
            for (int edge = 0; edge < hull.edgeCount(); edge++) {
                sink.line(hull.vertex(hull.edgeStart(edge)), hull.vertex(hull.edgeEnd(edge)));
            }
        } else if (shape instanceof Sphere sphere) {
            ofRounded(sphere.center(), sphere.center(), sphere.radius(), sink);
        } else if (shape instanceof Capsule capsule) {
            ofRounded(capsule.start(), capsule.end(), capsule.radius(), sink);
        } else if (shape instanceof Rounded rounded) {
            ofRoundedHull(rounded.core(), sink);
        } else if (shape instanceof TriangleMesh mesh) {
            new MeshOutline(mesh).drawEdges(sink);
        } else if (shape instanceof Compound compound) {
            for (int part = 0; part < compound.partCount(); part++) {
                of(compound.part(part), sink);
            }
        } else if (shape instanceof HeightField field) {
            of(GridOutlines.surfaceOf(field), sink);
        } else if (shape instanceof VoxelGrid grid) {
            GridOutlines.visitVisibleParts(grid, part -> of(part, sink));
        } else {
            throw new AssertionError("no outline for " + shape);
        }
    }

    static void of(Aabb bounds, LineSink sink) {
        Vec3 min = bounds.min(), max = bounds.max();
        IntFunction<Vec3> corner = index -> new Vec3(
                ((index & 1) == 0 ? min : max).x(),
                ((index & 2) == 0 ? min : max).y(),
                ((index & 4) == 0 ? min : max).z());
        ofBox(corner, max.minus(min), sink);
    }

    /**
     * Corners are numbered as by {@link OrientedBox#corner}, with one bit for each axis. Along an axis of zero size the
     * corners coincide in pairs, so those with that bit set are skipped and no edge is drawn twice.
     */
    private static void ofBox(IntFunction<Vec3> corner, Vec3 size, LineSink sink) {
        int flatAxes = (size.x() == 0 ? 1 : 0) | (size.y() == 0 ? 2 : 0) | (size.z() == 0 ? 4 : 0);
        if (flatAxes == 7) {
            sink.line(corner.apply(0), corner.apply(0));
        }
        for (int axisBit = 1; axisBit < 8; axisBit <<= 1) {
            for (int from = 0; from < 8; from++) {
                if ((from & axisBit) == 0 && ((from | axisBit) & flatAxes) == 0) {
                    sink.line(corner.apply(from), corner.apply(from | axisBit));
                }
            }
        }
    }

    /** Draws the flat faces, and an arc across each end of each round edge. */
    private static void ofRoundedHull(Core core, LineSink sink) {
        Polytope polytope = core.polytope;
        Mat3 rotation = Frame.rotation(core.frame);
        Vec3 origin = Frame.vector(core.frame, Frame.CENTER);
        for (int halfEdge = 0; halfEdge < polytope.from.length; halfEdge++) {
            Vec3 start = rotation.times(Frame.vector(polytope.vertices, 3 * polytope.from[halfEdge]))
                    .plus(origin);
            Vec3 end = rotation.times(Frame.vector(polytope.vertices, 3 * polytope.to[halfEdge]))
                    .plus(origin);
            Vec3 left = rotation.times(Frame.vector(polytope.planes, 4 * polytope.leftFace[halfEdge]));
            Vec3 right = rotation.times(Frame.vector(polytope.planes, 4 * polytope.rightFace[halfEdge]));
            Vec3 from = start.plus(left.times(core.radius));
            if (!start.equals(end)) {
                sink.line(from, end.plus(left.times(core.radius)));
            }
            PlaneBasis across =
                    new PlaneBasis(left, left.cross(rotation.times(Frame.vector(polytope.directions, 3 * halfEdge))));
            double radians = Trigonometry.atan2(Math.abs(right.dot(across.v())), right.dot(left));
            int steps = (int) Math.ceil(radians / Math.PI * UnitCircle.HALF);
            for (int step = 1; step <= steps; step++) {
                double turns = radians / (2 * Math.PI) * step / steps;
                Vec3 to = start.plus(across.lift(new Vec2(Turns.cos(turns), -Turns.sin(turns)))
                        .times(core.radius));
                sink.line(from, to);
                from = to;
            }
        }
    }

    /** Draws a capsule, or a sphere if the ends are equal: a circle around each end, and two outlines lengthwise. */
    private static void ofRounded(Vec3 start, Vec3 end, double radius, LineSink sink) {
        if (radius == 0) {
            sink.line(start, end);
            return;
        }
        boolean hasLength = !start.equals(end);
        Vec3 axis = hasLength ? end.minus(start).normalized() : Vec3.UNIT_Z;
        PlaneBasis crossSection = PlaneBasis.across(axis).times(radius);
        arc(start, crossSection, 0, UnitCircle.STEPS, sink);
        if (hasLength) {
            arc(end, crossSection, 0, UnitCircle.STEPS, sink);
        }
        for (Vec3 side : new Vec3[] {crossSection.u(), crossSection.v()}) {
            PlaneBasis lengthwise = new PlaneBasis(side, axis.times(radius));
            arc(end, lengthwise, 0, UnitCircle.HALF, sink);
            if (hasLength) {
                sink.line(end.minus(side), start.minus(side));
            }
            arc(start, lengthwise, UnitCircle.HALF, UnitCircle.STEPS, sink);
            if (hasLength) {
                sink.line(start.plus(side), end.plus(side));
            }
        }
    }

    private static void arc(Vec3 center, PlaneBasis plane, int firstStep, int lastStep, LineSink sink) {
        Vec3 from = center.plus(plane.lift(UnitCircle.at(firstStep)));
        for (int step = firstStep + 1; step <= lastStep; step++) {
            Vec3 to = center.plus(plane.lift(UnitCircle.at(step)));
            sink.line(from, to);
            from = to;
        }
    }
}
