package io.github.sepaxis.internal.level;

import io.github.sepaxis.internal.composite.Part;
import io.github.sepaxis.internal.geometry.MutableVec3;

/**
 * Finds the exposed face of a part along whose normal another core overlaps it least.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
final class ExposedFace<C> {
    // What the last successful search found.
    int face;
    double overlap;
    final MutableVec3 normal = new MutableVec3();

    private final PartGeometry<C> geometry;
    private final Seams<C> seams;
    private double[] overlaps = new double[6];

    ExposedFace(PartGeometry<C> geometry, Seams<C> seams) {
        this.geometry = geometry;
        this.seams = seams;
    }

    /**
     * Returns whether there is such a face.
     *
     * @param mustStraddle whether to pass over the faces that the other core lies wholly behind, such as the far side
     *     of a thick wall
     */
    boolean find(Part<C> part, C other, boolean mustStraddle) {
        int count = geometry.faceCount(part.core);
        if (overlaps.length < count) {
            overlaps = new double[2 * count];
        }
        for (int i = 0; i < count; i++) {
            geometry.faceNormal(part.core, i, normal);
            double top = geometry.top(part.core, normal);
            boolean isCandidate = seams.isUsable(part, i) && !(mustStraddle && geometry.top(other, normal) < top);
            overlaps[i] = isCandidate ? top - geometry.bottom(other, normal) : Double.POSITIVE_INFINITY;
        }
        // Testing a face for exposure is the costly step, so the faces are tried in order.
        for (face = leastOf(count); face != Seams.NO_FACE; face = leastOf(count)) {
            if (part.isSurface || seams.isFaceExposed(part, face, other)) {
                overlap = overlaps[face];
                geometry.faceNormal(part.core, face, normal);
                return true;
            }
            overlaps[face] = Double.POSITIVE_INFINITY;
        }
        return false;
    }

    private int leastOf(int count) {
        int best = Seams.NO_FACE;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < count; i++) {
            if (overlaps[i] < least) {
                least = overlaps[i];
                best = i;
            }
        }
        return best;
    }
}
