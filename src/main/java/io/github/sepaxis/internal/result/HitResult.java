package io.github.sepaxis.internal.result;

/** The numbers of a hit. In 2D every z is 0. Stores {@code -0.0} as {@code 0.0}, as vectors do. */
public class HitResult {
    public double fraction;
    public double pointX, pointY, pointZ;
    public double normalX, normalY, normalZ;
    public boolean startedInside;

    /** Sets the time, and the surface normal as a direction times a sign. */
    public final void set(double fraction, boolean startedInside, double x, double y, double z, double sign) {
        this.fraction = fraction + 0.0;
        this.startedInside = startedInside;
        normalX = sign * x + 0.0;
        normalY = sign * y + 0.0;
        normalZ = sign * z + 0.0;
    }

    public final void setPoint(double x, double y, double z) {
        pointX = x + 0.0;
        pointY = y + 0.0;
        pointZ = z + 0.0;
    }

    public final void copyFrom(HitResult hit) {
        set(hit.fraction, hit.startedInside, hit.normalX, hit.normalY, hit.normalZ, 1);
        setPoint(hit.pointX, hit.pointY, hit.pointZ);
    }
}
