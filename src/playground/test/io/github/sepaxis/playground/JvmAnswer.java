package io.github.sepaxis.playground;

import io.github.sepaxis.box.BoxCollider;
import io.github.sepaxis.box.SatBoxBox;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.planar.polygon.PolygonCollider;
import io.github.sepaxis.planar.polygon.SatPolygonPolygon;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import io.github.sepaxis.shape.OrientedBox;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * What the library says on the JVM about the shapes that the page shows.
 *
 * @param numbers the penetration, normal, point and MTV in the page's order, or none if the shapes are apart
 */
record JvmAnswer(int winner, List<Double> numbers) {
    static JvmAnswer ofBoxes(List<Vec3> cornersA, List<Vec3> cornersB) {
        OrientedBox a = box(cornersA), b = box(cornersB);
        DoubleStream.Builder numbers = DoubleStream.builder();
        BoxCollider.collide(a, b).ifPresent(contact -> {
            numbers.add(contact.penetration());
            for (Vec3 v : List.of(contact.normal(), contact.point(), contact.mtvForB())) {
                numbers.add(v.x()).add(v.y()).add(v.z());
            }
        });
        return new JvmAnswer(
                SatBoxBox.leastPenetrationAxis(a, b), numbers.build().boxed().toList());
    }

    /** A polygon chooses its own first vertex, so the winning edge is found again by its start among the page's. */
    static JvmAnswer ofPolygons(List<Vec3> cornersA, List<Vec3> cornersB) {
        ConvexPolygon a = ConvexPolygon.of(flat(cornersA)), b = ConvexPolygon.of(flat(cornersB));
        DoubleStream.Builder numbers = DoubleStream.builder();
        PolygonCollider.collide(a, b).ifPresent(contact -> {
            numbers.add(contact.penetration());
            for (Vec2 v : List.of(contact.normal(), contact.point(), contact.mtvForB())) {
                numbers.add(v.x()).add(v.y());
            }
        });
        int winner = SatPolygonPolygon.leastPenetrationAxis(a, b), edgesOfA = a.vertexCount();
        if (winner >= edgesOfA) {
            winner = edgesOfA + indexOf(b.vertex(winner - edgesOfA), cornersB);
        } else if (winner >= 0) {
            winner = indexOf(a.vertex(winner), cornersA);
        }
        return new JvmAnswer(winner, numbers.build().boxed().toList());
    }

    private static int indexOf(Vec2 vertex, List<Vec3> corners) {
        return flat(corners).stream()
                .map(corner -> corner.distanceTo(vertex) < 1e-9)
                .toList()
                .indexOf(true);
    }

    private static List<Vec2> flat(List<Vec3> corners) {
        return corners.stream().map(corner -> new Vec2(corner.x(), corner.y())).toList();
    }

    private static OrientedBox box(List<Vec3> corners) {
        Vec3 low = corners.get(0);
        Vec3 x = corners.get(1).minus(low),
                y = corners.get(2).minus(low),
                z = corners.get(4).minus(low);
        return OrientedBox.of(
                low.lerp(corners.get(7), 0.5),
                new Mat3(x.normalized(), y.normalized(), z.normalized()),
                new Vec3(x.length(), y.length(), z.length()).times(0.5));
    }
}
