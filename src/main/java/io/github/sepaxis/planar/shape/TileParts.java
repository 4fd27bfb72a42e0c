package io.github.sepaxis.planar.shape;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.composite.BlockTable;
import io.github.sepaxis.internal.composite.PlaneCores;
import io.github.sepaxis.internal.geometry.Affine;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;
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
        if (part.core.radius > 0 && size.x() != size.y()) {
            throw Arguments.invalid(
                    "part " + index, part, "use square cells for a round part, or give a polygon in its place");
        }
        return part.mapped(Affine.stretching(new Vec3(size.x(), size.y(), size.x())));
    }

    static Vec2 stretched(Vec2 vector, Vec2 size) {
        return new Vec2(vector.x() * size.x(), vector.y() * size.y());
    }
}
