package io.github.sepaxis.testing;

import java.util.ArrayList;
import java.util.List;

/** A box as the oracle sees it. Points are measured from its centre, which keeps far-away boxes accurate. */
public record OracleBox(Xyz center, List<Xyz> axes, Xyz halfSize, List<Xyz> corners) {

    public static OracleBox of(BoxSpec box) {
        Turn turn = box.turn();
        List<Xyz> axes = List.of(turn.apply(Xyz.X), turn.apply(Xyz.Y), turn.apply(Xyz.Z));
        List<Xyz> corners = new ArrayList<>();
        for (int signs = 0; signs < 8; signs++) {
            Xyz corner = Xyz.ZERO;
            for (int i = 0; i < 3; i++) {
                double sign = (signs >> i & 1) == 0 ? -1 : 1;
                corner = corner.plus(axes.get(i).times(sign * box.halfSize().get(i)));
            }
            corners.add(corner);
        }
        return new OracleBox(box.center(), axes, box.halfSize(), corners);
    }

    public Xyz supportCorner(Xyz direction) {
        Xyz farthest = corners.get(0);
        for (Xyz corner : corners) {
            if (corner.dot(direction) > farthest.dot(direction)) {
                farthest = corner;
            }
        }
        return farthest;
    }

    public double extentAlong(Xyz direction) {
        return supportCorner(direction).dot(direction);
    }

    public double boundsDiagonal() {
        return 2 * new Xyz(extentAlong(Xyz.X), extentAlong(Xyz.Y), extentAlong(Xyz.Z)).length();
    }

    /** The distance to the surface, negative inside. */
    public double signedDistance(Xyz fromCenter) {
        double x = Math.abs(fromCenter.dot(axes.get(0))) - halfSize.x();
        double y = Math.abs(fromCenter.dot(axes.get(1))) - halfSize.y();
        double z = Math.abs(fromCenter.dot(axes.get(2))) - halfSize.z();
        double beyondNearestFace = Math.max(x, Math.max(y, z));
        return beyondNearestFace <= 0
                ? beyondNearestFace
                : new Xyz(Math.max(x, 0), Math.max(y, 0), Math.max(z, 0)).length();
    }
}
