package io.github.sepaxis.internal.level;

import static java.lang.Math.abs;

import io.github.sepaxis.internal.base.Branchless;
import io.github.sepaxis.internal.base.IntList;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.geometry.PatchPoints;

/**
 * Gives the points of merged manifolds their feature ids. An id names the body's feature and the rough direction of the
 * normal, but not the level's part, so it survives sliding over a seam. No two points of one pair of shapes get the
 * same.
 */
final class PointIds {
    /** Weights that keep two axes from tying on a slope of 45 degrees. */
    private static final double WEIGHT_Y = 1.07, WEIGHT_Z = 0.93;

    /** The six directions take the lowest three bits of the level's feature. */
    private static final int DIRECTION_BITS = 3;

    /** An odd number whose multiples are spread well, to mix a part's index into a feature. */
    private static final int MIXER = 0x9E3779B1;

    /** For each id so far, the level's body, the level's feature and the body's feature. */
    private final IntList given = new IntList();

    void clear() {
        given.size = 0;
    }

    static int bodyFeature(PartContact contact, PatchPoints points, int point) {
        return (Long.hashCode(contact.bodyPart) * MIXER + points.bodyFeature(point)) & Integer.MAX_VALUE;
    }

    /** Returns the level's half of the next point's id. */
    int levelFeature(PartContact contact, PatchPoints points, int point, MutableVec3 normal, int bodyFeature) {
        int feature = points.partFeature(point);
        int base = feature == PatchPoints.ANY_FEATURE
                ? 0
                : (Long.hashCode(contact.levelPart) * MIXER + feature + 1) * MIXER;
        int plain = (base << DIRECTION_BITS) | direction(normal), repeats = 0;
        for (int at = 0; at < given.size; at += 3) {
            if (given.get(at + 2) == bodyFeature && given.get(at + 1) == plain && given.get(at) == contact.worldBody) {
                repeats++;
            }
        }
        given.add(contact.worldBody);
        given.add(plain);
        given.add(bodyFeature);
        return (plain + (repeats << DIRECTION_BITS)) & Integer.MAX_VALUE;
    }

    private static int direction(MutableVec3 normal) {
        int axis = Branchless.indexOfGreatest(abs(normal.x), WEIGHT_Y * abs(normal.y), WEIGHT_Z * abs(normal.z));
        return 2 * axis + ((axis == 0 ? normal.x : axis == 1 ? normal.y : normal.z) < 0 ? 1 : 0);
    }
}
