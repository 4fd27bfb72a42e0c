package io.github.sepaxis.bench;

import io.github.sepaxis.bench.PlainConvex.Model;
import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.contact.MutableContact;
import io.github.sepaxis.convex.ConvexCollider;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.Capsule;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.shape.ConvexHull;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.shape.Sphere;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.openjdk.jmh.annotations.Benchmark;

/** {@link ConvexCollider}, one pair a call. */
public class ConvexColliderBenchmark extends ConvexBenchmark {
    private final MutableContact contact = new MutableContact();
    private final Manifold manifold = new Manifold();
    private Convex[] shapes;

    @Override
    void load(PlainConvex[] plain) {
        shapes = convertAll(plain);
    }

    static Convex[] convertAll(PlainConvex[] plain) {
        Map<Model, Convex> models = new HashMap<>();
        return Arrays.stream(plain)
                .map(shape -> models.computeIfAbsent(shape.model(), ConvexColliderBenchmark::convert)
                        .transformed(poseOf(shape)))
                .toArray(Convex[]::new);
    }

    @Benchmark
    public int collide() {
        int hits = 0;
        for (int i = 0; i < pairs.length; i += 2) {
            if (ConvexCollider.collide(shapes[pairs[i]], shapes[pairs[i + 1]], contact)) {
                hits++;
            }
        }
        return report(hits);
    }

    @Benchmark
    public int manifold() {
        int hits = 0;
        for (int i = 0; i < pairs.length; i += 2) {
            if (ConvexCollider.manifold(shapes[pairs[i]], shapes[pairs[i + 1]], 0, manifold)) {
                hits++;
            }
        }
        return report(hits);
    }

    private static Convex convert(Model model) {
        List<Vec3> points =
                model.points().stream().map(ConvexColliderBenchmark::vector).toList();
        return switch (model.kind()) {
            case HULL -> ConvexHull.of(points);
            case BOX -> OrientedBox.of(Vec3.ZERO, Mat3.IDENTITY, vector(model.lastPoint()));
            case CAPSULE -> Capsule.of(points.get(0), points.get(1), model.radius());
            case SPHERE -> Sphere.of(Vec3.ZERO, model.radius());
        };
    }

    private static Pose poseOf(PlainConvex shape) {
        Quaterniond q = shape.rotation();
        return Pose.of(vector(shape.position()), Mat3.fromQuaternion(q.x, q.y, q.z, q.w));
    }

    static Vec3 vector(Vector3d v) {
        return new Vec3(v.x, v.y, v.z);
    }
}
