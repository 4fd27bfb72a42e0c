package io.github.sepaxis.levels;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.contact.ManifoldList;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.query.ShapeCollider;
import io.github.sepaxis.shape.ConvexHull;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.shape.Shape;
import io.github.sepaxis.shape.TriangleMesh;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Short ways to make the shapes of the level tests. */
final class Shapes {
    /** Turns the unit cube by half a turn about its middle, which takes a {@link #wedge} to the other half of it. */
    static final Pose UPSIDE_DOWN = Pose.of(new Vec3(1, 1, 0), Mat3.fromQuaternion(0, 0, 1, 0));

    private Shapes() {}

    /** Returns the half of the unit cube beneath a slope that rises along x. */
    static ConvexHull wedge() {
        return ConvexHull.fromVertices(new double[] {0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 0, 1, 1, 0, 1, 1, 1, 1}, 0, 3, 6);
    }

    static OrientedBox box(Vec3 min, Vec3 max) {
        return OrientedBox.of(min.lerp(max, 0.5), Mat3.IDENTITY, max.minus(min).times(0.5));
    }

    static OrientedBox box(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
        return box(new Vec3(minX, minY, minZ), new Vec3(maxX, maxY, maxZ));
    }

    static OrientedBox crate(double x, double y, double z) {
        return OrientedBox.of(new Vec3(x, y, z), Mat3.IDENTITY, new Vec3(0.5, 0.5, 0.5));
    }

    static TriangleMesh mesh(List<List<Vec3>> triangles, boolean inFloats) {
        double[] positions = triangles.stream()
                .flatMap(List::stream)
                .flatMapToDouble(v -> DoubleStream.of(v.x(), v.y(), v.z()))
                .toArray();
        if (!inFloats) {
            return TriangleMesh.of(
                    positions, IntStream.range(0, positions.length / 3).toArray());
        }
        float[] rounded = new float[positions.length];
        for (int i = 0; i < rounded.length; i++) {
            rounded[i] = (float) positions[i];
        }
        return TriangleMesh.fromTriangles(rounded);
    }

    /**
     * Returns a strip of triangles from z = -3 to 3, whose profile runs through the points x0, y0, x1, y1 and so on.
     */
    static TriangleMesh strip(double... xy) {
        List<List<Vec3>> triangles = new ArrayList<>();
        for (int i = 0; i + 3 < xy.length; i += 2) {
            for (double z = -3; z < 3; z += 1.5) {
                triangles.addAll(Cut.quad(
                        new Vec3(xy[i], xy[i + 1], z),
                        new Vec3(xy[i], xy[i + 1], z + 1.5),
                        new Vec3(xy[i + 2], xy[i + 3], z + 1.5),
                        new Vec3(xy[i + 2], xy[i + 3], z)));
            }
        }
        return mesh(triangles, false);
    }

    static List<Manifold> manifolds(Shape a, Shape b, double margin) {
        ManifoldList list = new ManifoldList();
        boolean hit = ShapeCollider.manifolds(a, b, margin, list);
        assertThat(hit).isEqualTo(list.size() > 0);
        return IntStream.range(0, list.size()).mapToObj(list::get).toList();
    }

    static double depth(Manifold manifold) {
        return IntStream.range(0, manifold.size())
                .mapToDouble(manifold::penetration)
                .max()
                .orElseThrow();
    }

    static List<Long> ids(Manifold manifold) {
        return IntStream.range(0, manifold.size()).mapToObj(manifold::featureId).toList();
    }
}
