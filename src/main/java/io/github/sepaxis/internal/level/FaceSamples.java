package io.github.sepaxis.internal.level;

import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.geometry.PatchPoints;

/**
 * Picks the points at which a face is tested for being covered: the corners and the middle of the piece of it that lies
 * in front of another core.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
final class FaceSamples<C> {
    private final PartGeometry<C> geometry;
    private final MutableVec3 axis = new MutableVec3(), from = new MutableVec3(), to = new MutableVec3();
    private PatchPoints corners = new PatchPoints(), spare = new PatchPoints();

    FaceSamples(PartGeometry<C> geometry) {
        this.geometry = geometry;
    }

    /** Returns the points, with the middle last. There are none if the other core is not in front of the face. */
    PatchPoints find(C part, int face, MutableVec3 normal, C other) {
        corners.truncate(0);
        for (int i = 0, count = geometry.cornerCount(part, face); i < count; i++) {
            geometry.corner(part, face, i, to);
            corners.add(to.x, to.y, to.z);
        }
        // The other core's extent is measured along the face's own sides. Then a body that has sunk a little into a
        // floor covers only a shallow strip of each tile's side, however the floor is turned.
        if (setAxisToLongestSide()) {
            double slack = geometry.touching(part, other);
            clipToExtent(other, slack);
            if (geometry.dimensions() == 3) {
                axis.cross(normal);
                clipToExtent(other, slack);
            }
        }
        addMiddle();
        return corners;
    }

    private boolean setAxisToLongestSide() {
        double longest = 0;
        for (int i = 0, before = corners.size() - 1; i < corners.size(); before = i++) {
            double length = corners.position(i, to)
                    .addScaled(corners.position(before, from), -1)
                    .length();
            if (length > longest) {
                longest = length;
                axis.set(to).scale(1 / length);
            }
        }
        return longest > 0;
    }

    private void clipToExtent(C other, double slack) {
        clip(1, geometry.top(other, axis) + slack);
        clip(-1, slack - geometry.bottom(other, axis));
    }

    /** Keeps the piece whose height along the axis, times the sign, is at most the limit. */
    private void clip(double sign, double limit) {
        PatchPoints kept = spare;
        kept.truncate(0);
        for (int i = 0, before = corners.size() - 1; i < corners.size(); before = i++) {
            double fromInside = limit - sign * corners.height(before, axis);
            double toInside = limit - sign * corners.height(i, axis);
            corners.position(i, to);
            if ((fromInside < 0) != (toInside < 0)) {
                corners.position(before, from)
                        .addScaled(to, -1)
                        .scale(toInside / (toInside - fromInside))
                        .addScaled(to, 1);
                kept.add(from.x, from.y, from.z);
            }
            if (toInside >= 0) {
                kept.add(to.x, to.y, to.z);
            }
        }
        spare = corners;
        corners = kept;
    }

    private void addMiddle() {
        if (corners.size() == 0) {
            return;
        }
        corners.position(0, from);
        axis.set(0, 0, 0);
        for (int i = 1; i < corners.size(); i++) {
            axis.addScaled(corners.position(i, to).addScaled(from, -1), 1.0 / corners.size());
        }
        corners.add(from.x + axis.x, from.y + axis.y, from.z + axis.z);
    }
}
