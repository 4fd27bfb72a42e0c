package io.github.sepaxis.internal.solid;

import io.github.sepaxis.internal.geometry.Core;

/**
 * Finds the normal and the penetration of any two cores in canonical order.
 *
 * <p>A radius adds to the depth and changes no direction, so only the cores matter. While they are apart, the normal
 * joins their closest points, which GJK finds. Once they touch, it is their axis of least overlap.
 */
public final class ConvexSeparation {
    private ConvexSeparation() {}

    /** Returns whether the shapes touch or overlap, which is exactly when {@link #find} succeeds without a margin. */
    public static boolean intersects(Core a, Core b, Workspace work) {
        return work.gjk().measure(a, b, a.radius + b.radius, work.separation()) != Gjk.Outcome.FAR;
    }

    /** Returns whether the shapes are within the margin of each other, and if so fills {@code out}. */
    public static boolean find(Core a, Core b, double margin, Workspace work, Separation out) {
        Gjk.Outcome outcome = work.gjk().measure(a, b, a.radius + b.radius + margin, out);
        if (outcome == Gjk.Outcome.FAR) {
            return false;
        }
        if (outcome == Gjk.Outcome.TOUCHING) {
            work.polytopes().sat.search(a, b, out);
        }
        out.penetration = Math.max(-margin, out.penetration);
        return true;
    }
}
