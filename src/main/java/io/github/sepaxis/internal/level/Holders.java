package io.github.sepaxis.internal.level;

import static java.lang.Math.max;

import io.github.sepaxis.internal.base.Pool;
import io.github.sepaxis.internal.composite.Part;
import io.github.sepaxis.internal.geometry.MutableVec3;
import java.util.ArrayList;
import java.util.List;

/**
 * The parts that hold the point of a hit. The part that was hit is one of them.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
final class Holders<C> {
    /** The hit's point, on the surface of the part that was hit. */
    final MutableVec3 point = new MutableVec3();

    /** The greatest seam tolerance and the greatest rounding of any holder. */
    double tolerance, rounding;

    private final PartGeometry<C> geometry;
    private final Seams<C> seams;
    private final List<Part<C>> parts = new ArrayList<>();

    Holders(PartGeometry<C> geometry, Seams<C> seams) {
        this.geometry = geometry;
        this.seams = seams;
    }

    /**
     * Finds the parts within a distance of {@link #point}, and returns whether there is any but the one that was hit.
     */
    boolean find(Part<C> hitPart, double distance) {
        // The wider search also serves the questions to the seams that follow.
        Pool<Part<C>> around = seams.neighbours.rememberAround(point, 2 * distance);
        boolean hasNeighbour = false;
        parts.clear();
        tolerance = rounding = 0;
        for (int i = 0; i < around.size(); i++) {
            Part<C> part = around.get(i);
            boolean isSame = part.isSameAs(hitPart);
            if (isSame || seams.holds(part, point, distance)) {
                parts.add(part);
                tolerance = max(tolerance, part.tolerance);
                rounding = max(rounding, part.rounding);
                hasNeighbour |= !isSame;
            }
        }
        return hasNeighbour;
    }

    int size() {
        return parts.size();
    }

    Part<C> get(int index) {
        return parts.get(index);
    }

    /** Writes a face's normal, and returns whether the face's plane passes through the point. */
    boolean isFaceAtPoint(Part<C> part, int face, C mover, MutableVec3 normal) {
        geometry.faceNormal(part.core, face, normal);
        return seams.isUsable(part, face)
                && geometry.top(part.core, normal) - point.dot(normal) <= seams.gapTolerance(part, mover);
    }
}
