package io.github.sepaxis.examples;

import static io.github.sepaxis.examples.Palette.AMBER;
import static io.github.sepaxis.examples.Palette.BLUE;
import static io.github.sepaxis.examples.Palette.GREY;
import static io.github.sepaxis.examples.Palette.RED;

import io.github.sepaxis.box.BoxCollider;
import io.github.sepaxis.contact.Contact;
import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.convex.ConvexCollider;
import io.github.sepaxis.draw.SvgScene;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.ConvexHull;
import io.github.sepaxis.shape.OrientedBox;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The 3D pictures of the manual. */
final class BoxPictures {
    private static final Vec3 VIEW = new Vec3(3, 2.8, 5).normalized();
    private static final Vec3 RIGHT = Vec3.UNIT_Y.cross(VIEW).normalized();
    private static final Vec3 UP = VIEW.cross(RIGHT);

    private BoxPictures() {}

    /** A crate with one corner sunk into a slab. */
    static SvgScene faceVertex() {
        OrientedBox a = OrientedBox.of(new Vec3(0, -0.35, 0), Mat3.IDENTITY, new Vec3(2.4, 0.35, 1.9));
        Mat3 onCorner = turn(Vec3.UNIT_Y, 1.55).times(turn(new Vec3(-1, 0, 1), 0.9));
        OrientedBox b = OrientedBox.of(new Vec3(0.3, 1.2, 0.3), onCorner, new Vec3(0.9, 0.9, 0.9));
        Contact contact = BoxCollider.collide(a, b).orElseThrow();

        SvgScene scene = new SvgScene(VIEW).add(a, BLUE).add(b, AMBER);
        // The three edges at the deepest corner, corner 0, cut a triangle out of the face.
        List<Vec3> cut = new ArrayList<>(List.of(contact.point()));
        for (int neighbour : new int[] {1, 2, 4}) {
            cut.add(ConvexCollider.raycast(b.corner(neighbour), contact.point(), a)
                    .orElseThrow()
                    .point());
        }
        scene.add(ConvexHull.of(cut), RED).add(contact, RED);
        note(scene, contact.point(), -1.9, -1.5, "point: B's deepest vertex", RED);
        note(scene, contact.point().plus(contact.normal().times(0.6)), 2.7, 0.95, "normal: that of A's face", RED);
        return scene.label(new Vec3(-1, 0, 1.45), "A", BLUE).label(beside(b.center(), 0.45, 0.6), "B", AMBER);
    }

    /** Two beams that cross, edge on edge. */
    static SvgScene edgeEdge() {
        Mat3 along = turn(Vec3.UNIT_Y, -0.25).times(turn(Vec3.UNIT_X, Math.PI / 4));
        OrientedBox a = OrientedBox.of(along.column0().times(-0.9), along, new Vec3(3.4, 0.45, 0.45));
        Mat3 across = turn(Vec3.UNIT_Y, -0.25).times(turn(Vec3.UNIT_Z, Math.PI / 4));
        OrientedBox b = OrientedBox.of(
                across.column2().times(0.9).plus(new Vec3(0, 1.22, 0)), across, new Vec3(0.45, 0.45, 3.4));
        Contact contact = BoxCollider.collide(a, b).orElseThrow();

        SvgScene scene = new SvgScene(VIEW)
                .add(a, BLUE)
                .add(b, AMBER)
                .arrow(a.corner(2), a.corner(3).plus(a.axis(0).times(1.2)), BLUE)
                .arrow(b.corner(4), b.corner(0).minus(b.axis(2).times(1.2)), AMBER)
                .add(contact, RED);
        note(scene, contact.point(), -0.3, -1.9, "point: midway between the edges", RED);
        note(scene, contact.point().plus(contact.normal().times(0.7)), -1, 1.6, "normal: across both edges", RED);
        return scene.label(beside(a.corner(3), 1.45, -0.4), "A's edge", BLUE)
                .label(beside(b.corner(0), 1.45, 0.4), "B's edge", AMBER);
    }

    /** A crate that overhangs a ledge, so that the patch has corners of the crate and crossings of edges. */
    static SvgScene manifold() {
        OrientedBox a = OrientedBox.of(new Vec3(0, -0.3, 0), Mat3.IDENTITY, new Vec3(2, 0.3, 1.8));
        OrientedBox b = OrientedBox.of(new Vec3(1.6, 0.74, 0), turn(Vec3.UNIT_Y, 0.15), new Vec3(1.2, 0.75, 1));
        Manifold manifold = new Manifold();
        BoxCollider.manifold(a, b, 0, manifold);

        List<Vec3> points = new ArrayList<>();
        for (int i = 0; i < manifold.size(); i++) {
            points.add(manifold.point(i));
        }
        points.sort(Comparator.comparingDouble(RIGHT::dot));
        SvgScene scene = new SvgScene(VIEW).add(a, BLUE).add(b, AMBER).add(ConvexHull.of(points), RED);
        scene.add(manifold, RED);
        note(scene, points.get(0), -1.4, -1.3, "a corner of B", RED);
        note(scene, points.get(points.size() - 1), 1.1, -1.3, "where two edges cross", RED);
        return scene.label(new Vec3(-1.1, 0, 1.1), "A", BLUE).label(beside(b.center(), 0, 0.7), "B", AMBER);
    }

    /** Adds a label, offset to the right of a point and up as seen in the picture, with a line to the point. */
    private static void note(SvgScene scene, Vec3 point, double right, double up, String text, int rgb) {
        Vec3 end = beside(point, right, up);
        Vec3 start = point.plus(end.minus(point).normalized().times(0.1));
        scene.line(start, end, GREY).label(beside(end, 0, Math.copySign(0.16, up)), text, rgb);
    }

    private static Vec3 beside(Vec3 point, double right, double up) {
        return point.plus(RIGHT.times(right)).plus(UP.times(up));
    }

    private static Mat3 turn(Vec3 axis, double radians) {
        return Mat3.fromAxisAngle(axis, radians);
    }
}
