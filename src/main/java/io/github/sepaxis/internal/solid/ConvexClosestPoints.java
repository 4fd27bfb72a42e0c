package io.github.sepaxis.internal.solid;

import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.result.ClosestPointsResult;
import io.github.sepaxis.internal.result.ContactResult;

/** Finds the closest points of two cores in canonical order that are known to be apart. */
public final class ConvexClosestPoints {
    private ConvexClosestPoints() {}

    public static void find(Core a, Core b, Workspace work, ClosestPointsResult out) {
        Separation separation = work.separation();
        ConvexSeparation.find(a, b, Double.POSITIVE_INFINITY, work, separation);
        double width = 0;
        if (separation.hasWitness) {
            width = -separation.penetration;
            out.setPointA(
                    separation.pointX(a, a.radius), separation.pointY(a, a.radius), separation.pointZ(a, a.radius));
        } else {
            // The box test can see a gap that is too narrow for GJK to measure. The contact point then serves as both
            // closest points.
            ContactResult contact = work.polytopes().contact;
            ConvexContactPoint.find(a, b, separation, work, contact);
            out.setPointA(contact.pointX, contact.pointY, contact.pointZ);
        }
        out.setNormal(separation.normalX, separation.normalY, separation.normalZ);
        out.setPointB(
                out.pointAX + width * out.normalX,
                out.pointAY + width * out.normalY,
                out.pointAZ + width * out.normalZ);
        // Shapes that are apart have a distance above 0, even where rounding would make it less.
        out.distance = Math.max(Double.MIN_VALUE, width);
    }
}
