package io.github.sepaxis.internal.solid;

import static io.github.sepaxis.internal.geometry.Frame.CENTER;
import static io.github.sepaxis.internal.geometry.Frame.SIZE;
import static java.lang.Math.abs;

import io.github.sepaxis.internal.cast.CastTolerances;
import io.github.sepaxis.internal.cast.MovingPair;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.result.ContactResult;
import io.github.sepaxis.internal.result.HitResult;

/** A still core A and a moving core B of any kinds. It moves a copy of B, and measures with the static algorithms. */
final class MovingCores implements MovingPair {
    private final Workspace work;
    private final Core movedB = new Core();
    private final MutableVec3 startOfB = new MutableVec3(), motion = new MutableVec3();
    private final Separation separation = new Separation();
    private final ContactResult contact = new ContactResult();

    private Core a = movedB;
    private double touching;

    /** The fraction that the separation belongs to, or NaN. A hit's point is usually wanted where it was measured. */
    private double measuredFraction;

    MovingCores(Workspace work) {
        this.work = work;
    }

    /** Starts on a new pair in canonical order, and returns this. */
    MovingCores of(Core a, Core b, double dx, double dy, double dz) {
        this.a = a;
        movedB.copyFrom(b);
        startOfB.set(b.frame, CENTER);
        motion.set(dx, dy, dz);
        touching = CastTolerances.touching(a, b);
        measuredFraction = Double.NaN;
        return this;
    }

    @Override
    public double gapAt(double fraction, MutableVec3 normal) {
        Separation measured = separationAt(fraction);
        normal.set(measured.normalX, measured.normalY, measured.normalZ);
        return -measured.penetration;
    }

    /** Sets the point of {@code out} to where the shapes touch at this fraction. */
    void findPoint(double fraction, HitResult out) {
        ConvexContactPoint.find(a, movedB, separationAt(fraction), work, contact);
        out.setPoint(contact.pointX, contact.pointY, contact.pointZ);
    }

    private Separation separationAt(double fraction) {
        if (fraction != measuredFraction) {
            Frame.setVector(
                    movedB.frame,
                    CENTER,
                    startOfB.x + fraction * motion.x,
                    startOfB.y + fraction * motion.y,
                    startOfB.z + fraction * motion.z);
            ConvexSeparation.find(a, movedB, Double.POSITIVE_INFINITY, work, separation);
            measuredFraction = fraction;
        }
        return separation;
    }

    @Override
    public double closingSpeed(MutableVec3 normal) {
        return -normal.dot(motion);
    }

    @Override
    public double motionLength() {
        return abs(motion.x) + abs(motion.y) + abs(motion.z);
    }

    @Override
    public double size() {
        return a.frame[SIZE];
    }

    @Override
    public double touchingTolerance() {
        return touching;
    }
}
