package io.github.sepaxis.shape;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.composite.BlockTable;
import io.github.sepaxis.internal.composite.SolidCores;
import io.github.sepaxis.internal.geometry.Affine;
import io.github.sepaxis.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Stretches the parts of a block from the unit cube to the size of a cell. */
final class BlockParts {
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
        if (part.core.radius > 0 && (size.x() != size.y() || size.x() != size.z())) {
            throw Arguments.invalid(
                    "part " + index, part, "use cubic cells for a round part, or give a hull in its place");
        }
        return part.mapped(Affine.stretching(size));
    }

    static Vec3 stretched(Vec3 vector, Vec3 size) {
        return new Vec3(vector.x() * size.x(), vector.y() * size.y(), vector.z() * size.z());
    }
}
