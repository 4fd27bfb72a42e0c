package io.github.sepaxis.shape;

import static java.lang.Math.abs;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.composite.BlockTable;
import io.github.sepaxis.internal.composite.SolidCores;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;

/** Stretches the parts of a block from the unit cube to the size of a cell. */
final class BlockParts {
    /** The cosine up to which a box's stretched axes are still at right angles, but for rounding. */
    private static final double PERPENDICULAR = 1e-14;

    private BlockParts() {}

    static List<Convex> stretched(List<? extends Convex> parts, Vec3 cellSize) {
        List<Convex> result = new ArrayList<>();
        for (Convex part : Objects.requireNonNull(parts, "parts")) {
            int index = result.size();
            if (part == null) {
                throw new NullPointerException("parts has null for part " + index);
            }
            BlockTable.requireInUnitCell(index, part, part.core, SolidCores.INSTANCE);
            result.add(stretched(index, part, cellSize));
        }
        return result;
    }

    private static Convex stretched(int index, Convex part, Vec3 size) {
        if (part instanceof OrientedBox box) {
            return stretched(box, size);
        }
        if (part instanceof ConvexHull hull) {
            ConvexHull stretched = stretchedHull(hull::vertex, hull.vertexCount(), size);
            stretched.core.polytope.inputRounding +=
                    hull.core.polytope.inputRounding * Math.max(size.x(), Math.max(size.y(), size.z()));
            return stretched;
        }
        if (part.core.radius > 0 && (size.x() != size.y() || size.x() != size.z())) {
            throw Arguments.invalid(
                    "part " + index, part, "use cubic cells for a round part, or give a hull in its place");
        }
        if (part instanceof Sphere sphere) {
            return Sphere.of(stretched(sphere.center(), size), sphere.radius() * size.x());
        }
        Capsule capsule = (Capsule) part;
        return Capsule.of(
                stretched(capsule.start(), size), stretched(capsule.end(), size), capsule.radius() * size.x());
    }

    /** A box stays a box unless the stretch shears it. */
    private static Convex stretched(OrientedBox box, Vec3 size) {
        Vec3 u = stretched(box.axis(0), size), v = stretched(box.axis(1), size), w = stretched(box.axis(2), size);
        Vec3 half = stretched(box.halfSize(), new Vec3(u.length(), v.length(), w.length()));
        u = u.normalized();
        v = v.normalized();
        w = w.normalized();
        if (abs(u.dot(v)) + abs(v.dot(w)) + abs(w.dot(u)) > PERPENDICULAR) {
            return stretchedHull(box::corner, 8, size);
        }
        return OrientedBox.of(stretched(box.center(), size), new Mat3(u, v, w), half);
    }

    private static ConvexHull stretchedHull(IntFunction<Vec3> vertex, int count, Vec3 size) {
        List<Vec3> points = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            points.add(stretched(vertex.apply(i), size));
        }
        return ConvexHull.of(points);
    }

    static Vec3 stretched(Vec3 vector, Vec3 size) {
        return new Vec3(vector.x() * size.x(), vector.y() * size.y(), vector.z() * size.z());
    }
}
