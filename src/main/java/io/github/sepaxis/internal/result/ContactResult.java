package io.github.sepaxis.internal.result;

import io.github.sepaxis.internal.base.Branchless;

/** The numbers of a contact. In 2D every z is 0. The setters store {@code -0.0} as {@code 0.0}, as vectors do. */
public final class ContactResult {
    public double normalX, normalY, normalZ;
    public double pointX, pointY, pointZ;
    public double penetration;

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

    /** Exchanges the roles of A and B, if asked to. */
    public void mirrorIf(boolean swapped) {
        double sign = Branchless.minusOneIf(swapped);
        setNormal(sign * normalX, sign * normalY, sign * normalZ);
    }
}
