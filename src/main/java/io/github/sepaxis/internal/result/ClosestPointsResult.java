package io.github.sepaxis.internal.result;

/** The numbers of a gap. In 2D every z is 0. The setters store {@code -0.0} as {@code 0.0}, as vectors do. */
public final class ClosestPointsResult {
    public double pointAX, pointAY, pointAZ;
    public double pointBX, pointBY, pointBZ;
    public double normalX, normalY, normalZ;
    public double distance;

    public void setPointA(double x, double y, double z) {
        pointAX = x + 0.0;
        pointAY = y + 0.0;
        pointAZ = z + 0.0;
    }

    public void setPointB(double x, double y, double z) {
        pointBX = x + 0.0;
        pointBY = y + 0.0;
        pointBZ = z + 0.0;
    }

    public void setNormal(double x, double y, double z) {
        normalX = x + 0.0;
        normalY = y + 0.0;
        normalZ = z + 0.0;
    }

    public void copyFrom(ClosestPointsResult gap) {
        setPointA(gap.pointAX, gap.pointAY, gap.pointAZ);
        setPointB(gap.pointBX, gap.pointBY, gap.pointBZ);
        setNormal(gap.normalX, gap.normalY, gap.normalZ);
        distance = gap.distance;
    }

    /** Exchanges the roles of A and B, if asked to. */
    public void mirrorIf(boolean swapped) {
        if (swapped) {
            double x = pointAX, y = pointAY, z = pointAZ;
            setPointA(pointBX, pointBY, pointBZ);
            setPointB(x, y, z);
            setNormal(-normalX, -normalY, -normalZ);
        }
    }
}
