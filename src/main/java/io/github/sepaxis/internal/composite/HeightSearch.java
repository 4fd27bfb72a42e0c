package io.github.sepaxis.internal.composite;

import static io.github.sepaxis.internal.composite.HeightStore.FROM_BELOW;
import static io.github.sepaxis.internal.composite.HeightStore.PRISM;
import static java.lang.Math.abs;
import static java.lang.Math.max;
import static java.lang.Math.min;

import io.github.sepaxis.internal.tree.BoundsKind;
import io.github.sepaxis.internal.tree.BoundsQuery;
import io.github.sepaxis.internal.tree.BoxTest;
import io.github.sepaxis.internal.tree.MutableBounds;
import io.github.sepaxis.math.Vec3;

/** Finds the parts of a height field that a search reaches, by descending the pyramid of its highest samples. */
final class HeightSearch {
    /** An overlap that spans more cells than this takes prisms, rather than look for holes among them all. */
    private static final int MAX_CELLS_TO_CHECK = 1024;

    private HeightSearch() {}

    static void run(HeightStore field, BoundsQuery query, BoxTest test, BoundsQuery.Visitor visitor) {
        MutableBounds range = test.range;
        int minX = field.cellX(range.minX), maxX = field.cellX(range.maxX);
        int minZ = field.cellZ(range.minZ), maxZ = field.cellZ(range.maxZ);
        int form = formOfParts(field, query);
        if (test.search() == BoxTest.Search.OVERLAP && hasWall(field, minX, minZ, maxX, maxZ)) {
            // These parts will be each other's neighbours, and a triangle cannot cover the side of a prism.
            form |= PRISM;
        }

        // The range lies within two by two squares of this level.
        int level = HeightSamples.levelCovering(max(1, max(maxX - minX, maxZ - minZ)));
        int x = minX >> level, z = minZ >> level;
        int first = firstQuadrant(field, test, level, x, z);
        for (int i = 0; i < 4; i++) {
            int squareX = x + ((i ^ first) & 1), squareZ = z + ((i ^ first) >> 1);
            if (squareX <= maxX >> level
                    && squareZ <= maxZ >> level
                    && !visitSquare(field, query, test, visitor, form, level, squareX, squareZ)) {
                return;
            }
        }
    }

    /** Returns the {@code PRISM} and {@code FROM_BELOW} flags that every part of this search gets. */
    private static int formOfParts(HeightStore field, BoundsQuery query) {
        MutableBounds box = query.bounds;
        double x = (box.minX + box.maxX) / 2, y = (box.minY + box.maxY) / 2, z = (box.minZ + box.maxZ) / 2;
        if (y < field.bounds().minY) {
            return PRISM | FROM_BELOW;
        }
        return query.kind != BoundsKind.LOOSE && y > field.surfaceAt(x, z) ? 0 : PRISM;
    }

    /** Returns whether any of these cells may be at the rim or beside a hole. */
    private static boolean hasWall(HeightStore field, int minX, int minZ, int maxX, int maxZ) {
        if (minX == 0 || minZ == 0 || maxX == field.cellsX - 1 || maxZ == field.cellsZ - 1) {
            return true;
        }
        if (!field.hasHoles()) {
            return false;
        }
        boolean found = (maxX - minX + 1) * (maxZ - minZ + 1) > MAX_CELLS_TO_CHECK;
        for (int z = minZ - 1; z <= maxZ + 1 && !found; z++) {
            for (int x = minX - 1; x <= maxX + 1; x++) {
                found |= field.isHole(x, z);
            }
        }
        return found;
    }

    /** Returns which of two by two squares to visit first. Bit 0 is for x, and bit 1 for z. */
    private static int firstQuadrant(HeightStore field, BoxTest test, int level, int x, int z) {
        double width = 1L << level;
        int octant = test.firstOctant((x + 1) * width * field.scale.x(), 0, (z + 1) * width * field.scale.z());
        return (octant & 1) | ((octant & 4) >> 1);
    }

    /** Returns false if the search is over. */
    private static boolean visitSquare(
            HeightStore field,
            BoundsQuery query,
            BoxTest test,
            BoundsQuery.Visitor visitor,
            int form,
            int level,
            int x,
            int z) {
        int fromX = x << level, fromZ = z << level;
        if (fromX >= field.cellsX || fromZ >= field.cellsZ) {
            return true;
        }
        int toX = fromX + min(1 << level, field.cellsX - fromX), toZ = fromZ + min(1 << level, field.cellsZ - fromZ);
        int coarser = max(0, HeightSamples.FIRST_LEVEL - level);
        Vec3 scale = field.scale;
        double top = level == 0
                ? topOfCell(field, x, z)
                : field.samples.highestIn(level + coarser, x >> coarser, z >> coarser) * scale.y();
        if (!test.reaches(
                fromX * scale.x(), field.bounds().minY, fromZ * scale.z(), toX * scale.x(), top, toZ * scale.z())) {
            return true;
        }
        if (level == 0) {
            return field.isHole(x, z) || visitCell(field, query, test, visitor, form, x, z);
        }
        int first = firstQuadrant(field, test, level - 1, 2 * x, 2 * z);
        for (int i = 0; i < 4; i++) {
            int quadrant = i ^ first;
            if (!visitSquare(
                    field, query, test, visitor, form, level - 1, 2 * x + (quadrant & 1), 2 * z + (quadrant >> 1))) {
                return false;
            }
        }
        return true;
    }

    private static double topOfCell(HeightStore field, int x, int z) {
        HeightSamples samples = field.samples;
        return max(max(samples.get(x, z), samples.get(x + 1, z)), max(samples.get(x, z + 1), samples.get(x + 1, z + 1)))
                * field.scale.y();
    }

    private static boolean visitCell(
            HeightStore field, BoundsQuery query, BoxTest test, BoundsQuery.Visitor visitor, int form, int x, int z) {
        for (int half = 0; half < 2; half++) {
            if (test.search() == BoxTest.Search.NEAREST || mayTouch(field, query, test, x, z, half)) {
                int piece = form | half | (hasWall(field, x, z, x, z) ? PRISM : 0);
                if (!query.visitPiece(visitor, z * (long) field.cellsX + x, piece)) {
                    return false;
                }
            }
        }
        return true;
    }

    /**
     * Returns false if the search's bounds stay above the triangle's plane, or beyond its diagonal, while they are over
     * the cell.
     */
    private static boolean mayTouch(HeightStore field, BoundsQuery query, BoxTest test, int x, int z, int half) {
        // The axes u and v run from the triangle's right angle to its other corners, and are one cell long.
        int column = field.cornerColumn(half);
        double perX = (1 - 2 * column) / field.scale.x(), perZ = (1 - 2 * half) / field.scale.z();
        double corner = field.height(x + column, z + half);
        double riseU = field.height(x + 1 - column, z + half) - corner,
                riseV = field.height(x + column, z + 1 - half) - corner;

        MutableBounds box = query.bounds;
        double u = ((box.minX + box.maxX) / 2 - (x + column) * field.scale.x()) * perX;
        double v = ((box.minZ + box.maxZ) / 2 - (z + half) * field.scale.z()) * perZ;
        double halfU = (box.maxX - box.minX) / 2 * abs(perX), halfV = (box.maxZ - box.minZ) / 2 * abs(perZ);
        double above = box.minY - corner - (riseU * u + abs(riseU) * halfU) - (riseV * v + abs(riseV) * halfV);
        double beyond = u - halfU + v - halfV - 1;
        if (test.search() == BoxTest.Search.OVERLAP) {
            return above <= 0 && beyond <= 0;
        }
        double speedU = query.motionX * perX, speedV = query.motionZ * perZ;
        return dipsToZero(above, query.motionY - riseU * speedU - riseV * speedV, test)
                && dipsToZero(beyond, speedU + speedV, test);
    }

    private static boolean dipsToZero(double gap, double rate, BoxTest test) {
        return gap + rate * (rate < 0 ? test.exit : test.entry) <= 0;
    }
}
