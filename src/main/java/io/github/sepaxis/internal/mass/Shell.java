package io.github.sepaxis.internal.mass;

import io.github.sepaxis.internal.base.Trigonometry;
import io.github.sepaxis.internal.tree.MutableBounds;
import io.github.sepaxis.math.Vec3;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;

/**
 * One closed surface of a mesh. It is a cavity if it lies inside another that is wound the other way, and otherwise
 * solid.
 */
final class Shell {
    /** Three corners for each triangle. */
    private final List<Vec3> corners = new ArrayList<>();

    private final MutableBounds bounds = new MutableBounds(), corner = new MutableBounds();
    private Moments moments = Moments.NONE;
    private boolean isCavity;

    /** Takes a triangle, and the moments of the signed cone from the origin to it. */
    void add(Vec3 a, Vec3 b, Vec3 c, Moments cone) {
        for (Vec3 v : List.of(a, b, c)) {
            corner.set(v.x(), v.y(), v.z(), v.x(), v.y(), v.z());
            if (corners.isEmpty()) {
                bounds.copyFrom(corner);
            }
            bounds.include(corner);
            corners.add(v);
        }
        moments = moments.plus(cone);
    }

    /** Returns the moments of the solid shells, less those of the cavities. */
    static Moments sum(Collection<Shell> all) {
        List<Shell> shells = new ArrayList<>(all);
        shells.sort(Comparator.comparingDouble(shell -> -Math.abs(shell.moments.volume())));
        boolean areWoundAlike = shells.stream()
                .allMatch(shell -> shell.winding() == shells.get(0).winding());
        Moments sum = Moments.NONE;
        for (int i = 0; i < shells.size(); i++) {
            Shell shell = shells.get(i);
            for (int k = i - 1; k >= 0 && !areWoundAlike; k--) {
                Shell around = shells.get(k);
                if (around.encloses(shell)) {
                    shell.isCavity = !around.isCavity && around.winding() != shell.winding();
                    break;
                }
            }
            sum = sum.plus(shell.moments.weighted(shell.isCavity ? -shell.winding() : shell.winding()));
        }
        return sum;
    }

    private double winding() {
        return Math.signum(moments.volume());
    }

    /** Seen from inside, the triangles cover the whole sphere of directions, and seen from outside they cancel. */
    private boolean encloses(Shell other) {
        if (!bounds.contains(other.bounds)) {
            return false;
        }
        Vec3 point = other.corners
                .get(0)
                .plus(other.corners.get(1))
                .plus(other.corners.get(2))
                .times(1.0 / 3);
        double solidAngle = 0;
        for (int at = 0; at < corners.size(); at += 3) {
            Vec3 a = corners.get(at).minus(point).normalized(),
                    b = corners.get(at + 1).minus(point).normalized(),
                    c = corners.get(at + 2).minus(point).normalized();
            solidAngle += 2 * Trigonometry.atan2(a.dot(b.cross(c)), 1 + a.dot(b) + b.dot(c) + c.dot(a));
        }
        return Math.abs(solidAngle) > 2 * Math.PI;
    }
}
