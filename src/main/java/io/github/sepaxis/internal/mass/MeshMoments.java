package io.github.sepaxis.internal.mass;

import io.github.sepaxis.internal.base.IntList;
import io.github.sepaxis.internal.composite.MeshStore;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.tree.MutableBounds;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Vec3;
import java.util.Map;
import java.util.TreeMap;

/** The moments of what a closed mesh encloses: the signed cones from one point to all its triangles. */
public final class MeshMoments {
    /**
     * How far the sums over a closed surface can be from zero through their own rounding, as a fraction of its area.
     */
    private static final double SUM_ROUNDING = 1e-12;

    private final MeshStore mesh;
    private final MeshWinding winding;
    private final Core unplaced = new Core();
    private final Vec3 origin;

    private MeshMoments(MeshStore mesh) {
        this.mesh = mesh;
        winding = new MeshWinding(mesh);
        Frame.setRotation(unplaced.frame, Mat3.IDENTITY);
        MutableBounds bounds = mesh.bounds();
        origin = new Vec3(bounds.minX, bounds.minY, bounds.minZ)
                .lerp(new Vec3(bounds.maxX, bounds.maxY, bounds.maxZ), 0.5);
    }

    /** Throws {@link IllegalArgumentException} if the mesh is not closed. */
    public static Moments of(MeshStore mesh, Core pose) {
        MeshMoments moments = new MeshMoments(mesh);
        Mat3 rotation = Frame.rotation(pose.frame);
        Vec3 position = Frame.vector(pose.frame, Frame.CENTER).plus(rotation.times(moments.origin));
        return moments.sum(pose).placed(position, rotation);
    }

    private Moments sum(Core pose) {
        Map<Integer, Shell> shells = new TreeMap<>();
        double volume = 0;
        Vec3 areaSum = Vec3.ZERO;
        Mat3 flux = Moments.ZERO;
        double area = 0;
        for (int triangle = 0; triangle < winding.signs.length; triangle++) {
            Vec3 a = vertex(mesh.vertex(triangle, 0)),
                    b = vertex(mesh.vertex(triangle, 1)),
                    c = vertex(mesh.vertex(triangle, 2));
            Vec3 outwards = b.minus(a).cross(c.minus(a)).times(0.5 * winding.signs[triangle]);
            Moments means = Moments.meansOfTriangle(a, b, c);
            Moments cone = means.weighted(outwards.dot(a)).coneToOrigin(3);
            boolean isReversed = winding.signs[triangle] < 0;
            shells.computeIfAbsent(winding.shells[triangle], number -> new Shell())
                    .add(a, isReversed ? c : b, isReversed ? b : c, cone);
            volume += cone.volume();
            areaSum = areaSum.plus(outwards);
            flux = Moments.add(flux, Moments.outer(outwards, means.first()), 1);
            area += outwards.length();
        }
        // Over a closed surface the normals cancel, and each axis measures the same volume.
        Mat3 excess = Moments.add(flux, Mat3.IDENTITY, -volume);
        double leak = (excess.column0().length()
                        + excess.column1().length()
                        + excess.column2().length())
                / mesh.bounds().perimeter();
        requireClosed(areaSum.length() + leak - SUM_ROUNDING * area, pose);
        return Shell.sum(shells.values());
    }

    /** Edges that have no match are only T-junctions if the holes between them are no wider than the rounding. */
    private void requireClosed(double holeArea, Core pose) {
        IntList unmatched = winding.unmatchedSides();
        double length = 0;
        for (int i = 0; i < unmatched.size; i++) {
            length += vertex(winding.from(unmatched.get(i))).distanceTo(vertex(winding.to(unmatched.get(i))));
        }
        if (unmatched.size > 0 && holeArea > length * mesh.maxRounding()) {
            MutableVec3 at = mesh.placeVertex(winding.from(unmatched.get(0)), pose, new MutableVec3());
            throw new IllegalArgumentException("the mesh is not closed, and has no inside to weigh. " + unmatched.size
                    + " edges have no match, such as one at " + new Vec3(at.x, at.y, at.z)
                    + ": close it, or use its convex hull");
        }
    }

    private Vec3 vertex(int vertex) {
        MutableVec3 at = mesh.placeVertex(vertex, unplaced, new MutableVec3());
        return new Vec3(at.x, at.y, at.z).minus(origin);
    }
}
