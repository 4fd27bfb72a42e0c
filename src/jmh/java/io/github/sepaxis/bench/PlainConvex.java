package io.github.sepaxis.bench;

import java.util.List;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** A placed convex shape in no contestant's form, with a slow overlap test of its own, as {@link PlainBox} has. */
record PlainConvex(Model model, Vector3d position, Quaterniond rotation) {
    private static final int MOST_STEPS = 20_000;
    private static final double TOUCHING = 1e-6;

    enum Kind {
        HULL,
        BOX,
        CAPSULE,
        SPHERE
    }

    /** Geometry that many shapes share. The last point of a box is its half size, and that of a capsule lies on y. */
    record Model(Kind kind, List<Vector3d> points, double radius) {
        Vector3d lastPoint() {
            return points.get(points.size() - 1);
        }

        Vector3d farthest(Vector3d direction) {
            Vector3d farthest = points.get(0);
            for (Vector3d point : points) {
                if (point.dot(direction) > farthest.dot(direction)) {
                    farthest = point;
                }
            }
            return farthest;
        }
    }

    /** The least and the greatest corner of the axis-aligned bounds. */
    Vector3d[] bounds() {
        Vector3d min = new Vector3d(Double.POSITIVE_INFINITY);
        Vector3d max = new Vector3d(Double.NEGATIVE_INFINITY);
        for (Vector3d point : model.points()) {
            Vector3d placed = place(point);
            min.min(placed);
            max.max(placed);
        }
        Vector3d padding = new Vector3d(model.radius());
        return new Vector3d[] {min.sub(padding), max.add(padding)};
    }

    /** Gilbert's algorithm, which is undecided only on pairs that barely touch or barely miss. */
    boolean overlaps(PlainConvex other) {
        if (model.kind() == Kind.BOX && other.model.kind() == Kind.BOX) {
            // Without a radius the search converges slowly, and boxes have an exact test.
            return asBox().overlaps(other.asBox());
        }
        double radii = model.radius() + other.model.radius();
        Vector3d gap = other.farthest(position).sub(farthest(position));
        for (int i = 0; i < MOST_STEPS && gap.length() > radii + TOUCHING; i++) {
            Vector3d nearest = other.farthest(new Vector3d(gap).negate()).sub(farthest(gap));
            if (nearest.dot(gap) > radii * gap.length()) {
                return false;
            }
            Vector3d step = nearest.sub(gap);
            gap.add(step.mul(Math.min(1, -gap.dot(step) / step.lengthSquared())));
        }
        return true;
    }

    private PlainBox asBox() {
        return new PlainBox(position, rotation, model.lastPoint());
    }

    private Vector3d farthest(Vector3d direction) {
        return place(model.farthest(rotation.transformInverse(new Vector3d(direction))));
    }

    Vector3d place(Vector3d point) {
        return rotation.transform(new Vector3d(point)).add(position);
    }
}
