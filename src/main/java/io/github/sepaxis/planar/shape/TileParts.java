package io.github.sepaxis.planar.shape;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.composite.BlockTable;
import io.github.sepaxis.internal.composite.PlaneCores;
import io.github.sepaxis.math.Vec2;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Stretches the parts of a tile from the unit square to the size of a cell. */
final class TileParts {
    private TileParts() {}

    static List<Convex2D> stretched(List<? extends Convex2D> parts, Vec2 cellSize) {
        List<Convex2D> result = new ArrayList<>();
        for (Convex2D part : Objects.requireNonNull(parts, "parts")) {
            int index = result.size();
            if (part == null) {
                throw new NullPointerException("parts has null for part " + index);
            }
            BlockTable.requireInUnitCell(index, part, part.core, PlaneCores.INSTANCE);
            result.add(stretched(index, part, cellSize));
        }
        return result;
    }

    private static Convex2D stretched(int index, Convex2D part, Vec2 size) {
        if (part instanceof ConvexPolygon polygon) {
            List<Vec2> corners = new ArrayList<>(polygon.vertices());
            corners.replaceAll(corner -> stretched(corner, size));
            ConvexPolygon stretched = ConvexPolygon.hullOf(corners);
            stretched.core.inputRounding = polygon.core.inputRounding * Math.max(size.x(), size.y());
            return stretched;
        }
        if (size.x() != size.y() && part.core.radius > 0) {
            throw Arguments.invalid(
                    "part " + index, part, "use square cells for a round part, or give a polygon in its place");
        }
        if (part instanceof Circle circle) {
            return Circle.of(stretched(circle.center(), size), circle.radius() * size.x());
        }
        Capsule2D capsule = (Capsule2D) part;
        return Capsule2D.of(
                stretched(capsule.start(), size), stretched(capsule.end(), size), capsule.radius() * size.x());
    }

    static Vec2 stretched(Vec2 vector, Vec2 size) {
        return new Vec2(vector.x() * size.x(), vector.y() * size.y());
    }
}
