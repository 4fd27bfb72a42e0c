package io.github.sepaxis.docs;

import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.OrientedBox;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

final class TextbookSat {
    record Overlap(Vec3 normal, double penetration) {}

    static Optional<Overlap> collide(OrientedBox a, OrientedBox b) {
        Overlap least = new Overlap(Vec3.ZERO, Double.POSITIVE_INFINITY);
        for (Vec3 axis : candidateAxes(a, b)) {
            double distance = b.center().minus(a.center()).dot(axis);
            double overlap = radius(a, axis) + radius(b, axis) - Math.abs(distance);
            if (overlap < 0) {
                return Optional.empty(); // One gap proves that the boxes are apart.
            }
            if (overlap < least.penetration()) {
                least = new Overlap(distance < 0 ? axis.negated() : axis, overlap);
            }
        }
        return Optional.of(least);
    }

    static double radius(OrientedBox box, Vec3 axis) {
        return box.halfSize().x() * Math.abs(box.axis(0).dot(axis))
                + box.halfSize().y() * Math.abs(box.axis(1).dot(axis))
                + box.halfSize().z() * Math.abs(box.axis(2).dot(axis));
    }

    static List<Vec3> candidateAxes(OrientedBox a, OrientedBox b) {
        List<Vec3> axes = new ArrayList<>(List.of(a.axis(0), a.axis(1), a.axis(2), b.axis(0), b.axis(1), b.axis(2)));
        for (int i = 0; i < 3; i++) {
            for (int j = 0; j < 3; j++) {
                Vec3 cross = a.axis(i).cross(b.axis(j));
                if (cross.length() > 1e-6) { // Parallel edges give no direction.
                    axes.add(cross.normalized());
                }
            }
        }
        return axes;
    }
}
