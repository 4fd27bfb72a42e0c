package io.github.sepaxis.internal.result;

import io.github.sepaxis.internal.base.Branchless;

/** The numbers of a hit. In 2D every z is 0. The setters store {@code -0.0} as {@code 0.0}, as vectors do. */
public final class HitResult {
    public double fraction;
    public double pointX, pointY, pointZ;
    public double normalX, normalY, normalZ;
    public boolean startedInside;

    /** False only if a turning sweep ran out of steps. */
    public boolean isConverged = true;

    /** The part that was hit. A cast against a shape of many parts sets it last, since setting the time resets it. */
    public long part;

    public void setTime(double fraction, boolean startedInside) {
        part = 0;
        isConverged = true;
        this.fraction = fraction + 0.0;
        this.startedInside = startedInside;
    }

    public void setNormal(double x, double y, double z) {
        normalX = x + 0.0;
        normalY = y + 0.0;
        normalZ = z + 0.0;
    }

    public void setPoint(double x, double y, double z) {
        pointX = x + 0.0;
        pointY = y + 0.0;
        pointZ = z + 0.0;
    }

    /** Makes the normal point out of the other shape, if asked to. */
    public void mirrorIf(boolean mirror) {
        double sign = Branchless.minusOneIf(mirror);
        setNormal(sign * normalX, sign * normalY, sign * normalZ);
    }

    public void copyFrom(HitResult hit) {
        setTime(hit.fraction, hit.startedInside);
        setNormal(hit.normalX, hit.normalY, hit.normalZ);
        setPoint(hit.pointX, hit.pointY, hit.pointZ);
        part = hit.part;
        isConverged = hit.isConverged;
    }
}
