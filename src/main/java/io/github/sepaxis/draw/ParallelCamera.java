package io.github.sepaxis.draw;

import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.planar.shape.Convex2D;
import io.github.sepaxis.planar.shape.ConvexPolygon;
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
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * Projects 3D points onto the page without perspective, and paints the faces of a shape that point towards the viewer.
 */
final class ParallelCamera {
    /**
     * If the sine between the view and the up direction is below this, rounding would decide what is up, so another up
     * direction is chosen.
     */
    private static final double PARALLEL_SINE = 1e-9;

    /** A face that looks away from the viewer by less than this is edge-on, and is painted whatever the rounding. */
    private static final double EDGE_ON_COSINE = 1e-9;

    private static final double LIT_OPACITY = 0.08;
    private static final double SHADED_OPACITY = 0.36;

    private final Vec3 towardsViewer;
    private final PlaneBasis page;
    private final Vec3 towardsLight;

    /** Both directions are unit vectors. */
    ParallelCamera(Vec3 towardsViewer, Vec3 up) {
        this.towardsViewer = towardsViewer;
        Vec3 right = up.cross(towardsViewer);
        if (right.length() < PARALLEL_SINE) {
            page = PlaneBasis.across(towardsViewer);
        } else {
            Vec3 top = towardsViewer.cross(right).normalized();
            page = new PlaneBasis(top.cross(towardsViewer), top);
        }
        towardsLight = page.lift(new Vec2(-0.6, 1)).plus(towardsViewer).normalized();
    }

    Vec2 project(Vec3 point) {
        return page.project(point);
    }

    /** Returns a 3D sink that projects its segments and passes them on. */
    LineSink projecting(LineSink2D sink) {
        return (from, to) -> sink.line(project(from), project(to));
    }

    /**
     * Paints the front faces with solid edges. Drawn over a dashed wireframe, they leave only the hidden edges dashed.
     */
    void paintNearSide(Shape shape, Canvas canvas, int rgb) {
        if (shape instanceof OrientedBox box) {
            for (int axis = 0; axis < 3; axis++) {
                paintFace(boxFace(box, axis, 0), box.axis(axis).negated(), canvas, rgb);
                paintFace(boxFace(box, axis, 1), box.axis(axis), canvas, rgb);
            }
        } else if (shape instanceof ConvexHull hull) {
            for (int face = 0; face < hull.faceCount(); face++) {
                List<Vec2> corners = new ArrayList<>();
                for (int vertex : hull.face(face)) {
                    corners.add(project(hull.vertex(vertex)));
                }
                paintFace(corners, hull.faceNormal(face), canvas, rgb);
            }
        } else if (shape instanceof Sphere sphere) {
            paintRounded(sphere.center(), sphere.center(), sphere.radius(), canvas, rgb);
        } else if (shape instanceof Capsule capsule) {
            paintRounded(capsule.start(), capsule.end(), capsule.radius(), canvas, rgb);
        } else if (shape instanceof Rounded rounded) {
            List<Vec2> corners = new ArrayList<>();
            ShapeEdges.of(rounded.inner(), projecting((from, to) -> Collections.addAll(corners, from, to)));
            Convex2D silhouette = ConvexPolygon.hullOf(corners).rounded(rounded.radius());
            canvas.region(sink -> ShapeEdges2D.of(silhouette, sink), rgb, opacity(towardsViewer));
        } else if (shape instanceof TriangleMesh mesh) {
            paintMesh(mesh, canvas, rgb);
        } else if (shape instanceof HeightField field) {
            paintMesh(GridOutlines.surfaceOf(field), canvas, rgb);
        } else if (shape instanceof VoxelGrid grid) {
            GridOutlines.visitVisibleParts(grid, part -> paintNearSide(part, canvas, rgb));
        } else if (shape instanceof Compound compound) {
            for (int part = 0; part < compound.partCount(); part++) {
                paintNearSide(compound.part(part), canvas, rgb);
            }
        }
    }

    /** A two-sided triangle always faces the viewer, whatever its winding. */
    private void paintMesh(TriangleMesh mesh, Canvas canvas, int rgb) {
        MeshOutline outline = new MeshOutline(mesh);
        for (int triangle = 0; triangle < outline.triangleCount(); triangle++) {
            Vec3 a = outline.corner(triangle, 0), b = outline.corner(triangle, 1), c = outline.corner(triangle, 2);
            Vec3 normal = b.minus(a).normalized().cross(c.minus(a).normalized()).normalized();
            boolean showsBack = !mesh.isOneSided() && normal.dot(towardsViewer) < 0;
            paintFace(
                    Arrays.asList(project(a), project(b), project(c)),
                    showsBack ? normal.negated() : normal,
                    canvas,
                    rgb);
        }
    }

    /** Returns the projected corners of the face on the negative (0) or positive (1) side of an axis. */
    private List<Vec2> boxFace(OrientedBox box, int axis, int side) {
        int first = side << axis, u = 1 << ((axis + 1) % 3), v = 1 << ((axis + 2) % 3);
        List<Vec2> corners = new ArrayList<>();
        for (int corner : new int[] {first, first | u, first | u | v, first | v}) {
            corners.add(project(box.corner(corner)));
        }
        return corners;
    }

    private void paintFace(List<Vec2> corners, Vec3 normal, Canvas canvas, int rgb) {
        if (normal.dot(towardsViewer) > -EDGE_ON_COSINE) {
            canvas.region(sink -> ShapeEdges2D.ofLoop(corners, sink), rgb, opacity(normal));
        }
    }

    private void paintRounded(Vec3 start, Vec3 end, double radius, Canvas canvas, int rgb) {
        canvas.region(
                sink -> ShapeEdges2D.ofRounded(project(start), project(end), radius, sink),
                rgb,
                opacity(towardsViewer));
    }

    private double opacity(Vec3 normal) {
        return SHADED_OPACITY + (LIT_OPACITY - SHADED_OPACITY) * Math.max(0, normal.dot(towardsLight));
    }
}
