package io.github.sepaxis.internal.solid;

import static java.lang.Math.abs;
import static java.lang.Math.max;
import static java.lang.Math.min;

/**
 * Trims a patch that was clipped to the sides of a thin triangle. Those sides are so nearly parallel that rounding or
 * slack lets them meet far beyond the triangle's tips, or never.
 */
final class SliverTips {
    /**
     * The ratio of width to length below which a triangle is trimmed. If smaller, the slack of clipping could carry a
     * point farther past a tip than a point may be off. A larger value only costs time.
     */
    private static final double THIN = 0.05;

    private SliverTips() {}

    /** Clips the patch to the bounds of the triangle with these three corners, if that is thin. */
    static void trim(Patch patch, double[] us, double[] vs, double slack) {
        double minU = min(us[0], min(us[1], us[2])), maxU = max(us[0], max(us[1], us[2]));
        double minV = min(vs[0], min(vs[1], vs[2])), maxV = max(vs[0], max(vs[1], vs[2]));
        double twiceArea = abs((us[1] - us[0]) * (vs[2] - vs[0]) - (vs[1] - vs[0]) * (us[2] - us[0]));
        double length = max(maxU - minU, maxV - minV);
        if (twiceArea <= THIN * length * length) {
            patch.clip(1, 0, maxU + slack);
            patch.clip(-1, 0, slack - minU);
            patch.clip(0, 1, maxV + slack);
            patch.clip(0, -1, slack - minV);
        }
    }
}
