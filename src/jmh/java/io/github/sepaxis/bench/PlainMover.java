package io.github.sepaxis.bench;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector3d;

/**
 * A moving box, polygon or point with a slow sweep test of its own, for the reasons of {@link PlainBox}. A polygon lies
 * in the plane z = 0.
 *
 * @param edges the edge directions whose cross products can separate it from another, none for a polygon
 */
record PlainMover(List<Vector3d> corners, List<Vector3d> normals, List<Vector3d> edges, Vector3d motion) {
    static PlainMover of(PlainBox box, Vector3d motion) {
        List<Vector3d> corners = new ArrayList<>();
        for (int i = 0; i < 8; i++) {
            Vector3d signs = new Vector3d(i & 1, i >> 1 & 1, i >> 2).mul(2).sub(1, 1, 1);
            corners.add(box.rotation().transform(signs.mul(box.halfSize())).add(box.center()));
        }
        List<Vector3d> axes = List.of(box.axes());
        return new PlainMover(corners, axes, axes, motion);
    }

    static PlainMover of(PlainPolygon polygon, Vector3d motion) {
        List<Vector3d> corners = new ArrayList<>();
        List<Vector3d> normals = new ArrayList<>();
        List<Vector2d> outline = polygon.world();
        for (int i = 0; i < outline.size(); i++) {
            Vector2d from = outline.get(i);
            Vector2d to = outline.get((i + 1) % outline.size());
            corners.add(new Vector3d(from, 0));
            normals.add(new Vector3d(to.y - from.y, from.x - to.x, 0));
        }
        return new PlainMover(corners, normals, List.of(), motion);
    }

    static PlainMover point(Vector3d start, Vector3d motion) {
        return new PlainMover(List.of(start), List.of(), List.of(), motion);
    }

    Vector3d sweptMin() {
        Vector3d min = new Vector3d(Double.POSITIVE_INFINITY);
        corners.forEach(corner -> min.min(corner).min(new Vector3d(corner).add(motion)));
        return min;
    }

    Vector3d sweptMax() {
        Vector3d max = new Vector3d(Double.NEGATIVE_INFINITY);
        corners.forEach(corner -> max.max(corner).max(new Vector3d(corner).add(motion)));
        return max;
    }

    /** When the two first touch if they keep moving: 0 if they start in overlap, and infinity if never. */
    double firstTouch(PlainMover other) {
        List<Vector3d> axes = new ArrayList<>(normals);
        axes.addAll(other.normals);
        edges.forEach(edge -> other.edges.forEach(across -> axes.add(new Vector3d(edge).cross(across))));
        double entry = 0;
        double exit = Double.POSITIVE_INFINITY;
        for (Vector3d axis : axes) {
            double speed = motion.dot(axis) - other.motion.dot(axis);
            double front = (other.extreme(axis, -1) - extreme(axis, 1)) / speed;
            double back = (other.extreme(axis, 1) - extreme(axis, -1)) / speed;
            entry = Math.max(entry, Math.min(front, back));
            exit = Math.min(exit, Math.max(front, back));
        }
        return entry <= exit ? entry : Double.POSITIVE_INFINITY;
    }

    private double extreme(Vector3d axis, int sign) {
        double farthest = Double.NEGATIVE_INFINITY;
        for (Vector3d corner : corners) {
            farthest = Math.max(farthest, sign * corner.dot(axis));
        }
        return sign * farthest;
    }
}
