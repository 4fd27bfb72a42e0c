package io.github.sepaxis.internal.plane;

import static java.lang.Math.abs;

import io.github.sepaxis.internal.cast.CastTolerances;
import io.github.sepaxis.internal.cast.MovingPair;
import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.geometry.MutableVec3;

/** A still core A and a moving core B of any kinds. It moves a copy of B, and measures with the static algorithms. */
final class MovingCores2D implements MovingPair {
    private final Core2D movedB = Core2D.point(0, 0, 0);
    private final Separation2D separation = new Separation2D();

    private Core2D a = movedB;
    private double startX, startY, motionX, motionY;
    private double touching;

    /** The fraction that the separation belongs to, or NaN. A hit's point is usually wanted where it was measured. */
    private double measuredFraction;

    /** Starts on a new pair in canonical order, and returns this. */
    MovingCores2D of(Core2D a, Core2D b, double dx, double dy) {
        this.a = a;
        movedB.copyFrom(b);
        startX = b.x;
        startY = b.y;
        motionX = dx;
        motionY = dy;
        touching = CastTolerances.touching(a, b);
        measuredFraction = Double.NaN;
        return this;
    }

    @Override
    public double gapAt(double fraction, MutableVec3 normal) {
        Separation2D measured = separationAt(fraction);
        normal.set(measured.normalX, measured.normalY, 0);
        return -measured.penetration;
    }

    /** Returns the separation at this fraction. The next measurement overwrites it. */
    Separation2D separationAt(double fraction) {
        if (fraction != measuredFraction) {
            moveTo(fraction);
            separation.set(a, movedB, MinkowskiWalk.findFeatures(a, movedB, Double.POSITIVE_INFINITY));
            measuredFraction = fraction;
        }
        return separation;
    }

    /** As {@link #separationAt}, but along the normal of a given {@link FeaturePair}, which saves the search. */
    Separation2D separationAlong(long features, double fraction) {
        moveTo(fraction);
        separation.set(a, movedB, features);
        measuredFraction = Double.NaN;
        return separation;
    }

    private void moveTo(double fraction) {
        movedB.x = startX + fraction * motionX;
        movedB.y = startY + fraction * motionY;
    }

    @Override
    public double closingSpeed(MutableVec3 normal) {
        return -(normal.x * motionX + normal.y * motionY);
    }

    @Override
    public double motionLength() {
        return abs(motionX) + abs(motionY);
    }

    @Override
    public double size() {
        return a.size;
    }

    @Override
    public double touchingTolerance() {
        return touching;
    }
}
