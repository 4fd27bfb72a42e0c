package io.github.sepaxis.internal.tree;

import static java.lang.Math.abs;
import static java.lang.Math.max;
import static java.lang.Math.min;

/**
 * Tells whether a search reaches a box, within its current limit. It serves grids, which need no {@link StaticTree}
 * because the bounds of their cells follow from the indices. The search's bounds must be padded for rounding.
 */
public final class BoxTest {
    /** The kinds of search. */
    public enum Search {
        OVERLAP,
        CAST,
        NEAREST
    }

    /** Slower motion along an axis counts as this, so that no fraction is zero times infinity. */
    private static final double MIN_MOTION = 1e-250;

    /** Everything that the search can reach with its first limit. */
    public final MutableBounds range = new MutableBounds();

    /** The fractions between which a cast is in the box that it last reached. They are 0 for other searches. */
    public double entry, exit;

    private final BoundsQuery query;
    private final MutableBounds box;
    private Search search = Search.OVERLAP;
    private double inverseX, inverseY, inverseZ;

    BoxTest(BoundsQuery query) {
        this.query = query;
        box = query.bounds;
    }

    BoxTest start(Search newSearch) {
        search = newSearch;
        entry = exit = 0;
        range.setExpanded(box, search == Search.NEAREST ? query.limit : 0);
        if (search == Search.CAST) {
            double x = query.motionX * query.limit, y = query.motionY * query.limit, z = query.motionZ * query.limit;
            range.set(
                    box.minX + min(x, 0),
                    box.minY + min(y, 0),
                    box.minZ + min(z, 0),
                    box.maxX + max(x, 0),
                    box.maxY + max(y, 0),
                    box.maxZ + max(z, 0));
            inverseX = inverse(query.motionX);
            inverseY = inverse(query.motionY);
            inverseZ = inverse(query.motionZ);
        }
        return this;
    }

    public Search search() {
        return search;
    }

    public boolean reaches(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
        // How far the search's bounds would have to move along each axis to arrive at the box, and to leave it.
        double toX = minX - box.maxX, toY = minY - box.maxY, toZ = minZ - box.maxZ;
        double pastX = maxX - box.minX, pastY = maxY - box.minY, pastZ = maxZ - box.minZ;
        if (search == Search.CAST) {
            entry = 0;
            exit = query.limit;
            return clip(toY, pastY, inverseY) && clip(toX, pastX, inverseX) && clip(toZ, pastZ, inverseZ);
        }
        if (search == Search.OVERLAP) {
            return toX <= 0 && toY <= 0 && toZ <= 0 && pastX >= 0 && pastY >= 0 && pastZ >= 0;
        }
        double x = max(0, max(toX, -pastX)), y = max(0, max(toY, -pastY)), z = max(0, max(toZ, -pastZ));
        return x * x + y * y + z * z <= query.limit * query.limit + Double.MIN_NORMAL;
    }

    /**
     * Returns the octant around a point that the search should visit first. Bits 0, 1 and 2 are set for the upper side
     * along x, y and z. Visiting {@code i ^ result} for i from 0 to 7 takes the octants roughly nearest first.
     */
    public int firstOctant(double x, double y, double z) {
        if (search == Search.CAST) {
            return (inverseX < 0 ? 1 : 0) | (inverseY < 0 ? 2 : 0) | (inverseZ < 0 ? 4 : 0);
        }
        return search == Search.OVERLAP
                ? 0
                : (box.minX + box.maxX > 2 * x ? 1 : 0)
                        | (box.minY + box.maxY > 2 * y ? 2 : 0)
                        | (box.minZ + box.maxZ > 2 * z ? 4 : 0);
    }

    private boolean clip(double toArrive, double toLeave, double inverse) {
        double first = (inverse > 0 ? toArrive : toLeave) * inverse,
                last = (inverse > 0 ? toLeave : toArrive) * inverse;
        entry = first > entry ? first : entry;
        exit = last < exit ? last : exit;
        return entry <= exit;
    }

    private static double inverse(double motion) {
        return 1 / (abs(motion) < MIN_MOTION ? MIN_MOTION : motion);
    }
}
