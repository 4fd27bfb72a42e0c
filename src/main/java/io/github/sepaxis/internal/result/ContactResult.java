package io.github.sepaxis.internal.result;

import io.github.sepaxis.internal.solid.BoxPatch;
import io.github.sepaxis.internal.solid.ConvexPair;
import org.jspecify.annotations.Nullable;

/** The writable side of a contact buffer. Setters store {@code -0.0} as {@code 0.0}, as vectors do. */
public final class ContactResult {
    public double normalX;
    public double normalY;
    public double normalZ;
    public double pointX;
    public double pointY;
    public double pointZ;
    public double penetration;

    private @Nullable BoxPatch boxPatch;
    private @Nullable ConvexPair convexPair;

    public ConvexPair convexPair() {
        if (convexPair == null) {
            convexPair = new ConvexPair();
        }
        return convexPair;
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

    /**
     * Moves the point to the middle of the deepest part that two boxes share along a normal from the reference box.
     * Leaves it alone if no part is as deep as the stored penetration, which happens only on an axis that did not win.
     */
    public void movePointToPatch(double[] reference, double[] incident, double x, double y, double z) {
        // Made on first use: most contacts need no clipping, and the allocating queries make a buffer for each.
        if (boxPatch == null) {
            boxPatch = new BoxPatch();
        }
        BoxPatch patch = boxPatch;
        patch.aim(reference, incident, x, y, z);
        if (patch.findMiddle(penetration)) {
            setPoint(patch.midwayX(0), patch.midwayY(0), patch.midwayZ(0));
        }
    }
}
