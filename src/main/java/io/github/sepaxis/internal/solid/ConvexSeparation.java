package io.github.sepaxis.internal.solid;

import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.CoreKind;

/**
 * Finds the normal and the penetration of any two cores in canonical order.
 *
 * <p>A radius adds to the depth and changes no direction, so only the cores matter. While they are apart, the normal
 * joins their closest points, and once they touch, it is their axis of least overlap. {@link RoundPairs} and
 * {@link TrianglePairs} have closed forms for both. Any other pair takes {@link Gjk} for the first, and
 * {@link SatPolytopes} for the second.
 */
public final class ConvexSeparation {
    private ConvexSeparation() {}

    /** Returns whether the shapes touch or overlap, which is exactly when {@link #find} succeeds without a margin. */
    public static boolean intersects(Core a, Core b, Workspace work) {
        if (RoundPairs.supports(a, b)) {
            return RoundPairs.separate(a, b, 0, 0, 0, 0, work.separation());
        }
        return TrianglePairs.supports(a, b)
                ? work.trianglePairs().intersects(a, b, work.separation())
                : work.gjk().measure(a, b, reach(a, b, 0), work.separation()) != Gjk.Outcome.FAR;
    }

    /** Returns whether the shapes are within the margin of each other, and if so fills {@code out}. */
    public static boolean find(Core a, Core b, double margin, Workspace work, Separation out) {
        boolean isNear = RoundPairs.supports(a, b)
                ? RoundPairs.separate(a, b, 0, 0, 0, margin, out)
                : separatePolytopes(a, b, margin, work, out);
        if (isNear && out.penetration < -margin) {
            // Rounding has carried it just past the margin.
            out.penetration = -margin;
        }
        return isNear;
    }

    /** Returns the distance of the cores up to which they count. A hull touches every point that it was built from. */
    private static double reach(Core a, Core b, double margin) {
        double reach = a.radius + b.radius + margin;
        return b.kind == CoreKind.POINT ? Math.max(reach, a.radius + a.polytope.buildError + a.surfaceSlack()) : reach;
    }

    private static boolean separatePolytopes(Core a, Core b, double margin, Workspace work, Separation out) {
        if (TrianglePairs.supports(a, b)) {
            return work.trianglePairs().separate(a, b, 0, 0, 0, margin, out);
        }
        Gjk.Outcome outcome = work.gjk().measure(a, b, reach(a, b, margin), out);
        if (outcome == Gjk.Outcome.TOUCHING) {
            work.polytopes().sat.search(a, b, out);
        }
        return outcome != Gjk.Outcome.FAR;
    }
}
