package io.github.sepaxis.bench;

import com.bulletphysics.BulletGlobals;
import com.bulletphysics.collision.shapes.BoxShape;
import com.bulletphysics.collision.shapes.CapsuleShape;
import com.bulletphysics.collision.shapes.ConvexHullShape;
import com.bulletphysics.collision.shapes.ConvexShape;
import com.bulletphysics.collision.shapes.SphereShape;
import com.bulletphysics.util.ObjectArrayList;
import io.github.sepaxis.bench.JBulletSolver.Placed;
import io.github.sepaxis.bench.PlainConvex.Model;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import javax.vecmath.Vector3f;
import org.joml.Vector3d;
import org.openjdk.jmh.annotations.Benchmark;

/** JBullet's GJK and EPA on hulls, spheres, capsules and boxes, with its default margin. */
public class JBulletConvexBenchmark extends ConvexBenchmark {
    /** On round shapes JBullet returns no result at all for up to one overlap in eight, deep ones among them. */
    private static final double LOST_HITS = 0.15;

    private final JBulletSolver solver = new JBulletSolver();
    private Placed[] shapes;

    @Override
    void load(PlainConvex[] plain) {
        shapes = convertAll(plain);
    }

    static Placed[] convertAll(PlainConvex[] plain) {
        Map<Model, ConvexShape> models = new HashMap<>();
        return Arrays.stream(plain)
                .map(shape -> Placed.of(
                        models.computeIfAbsent(shape.model(), JBulletConvexBenchmark::convert),
                        shape.position(),
                        shape.rotation()))
                .toArray(Placed[]::new);
    }

    @Override
    double tolerance() {
        return LOST_HITS;
    }

    @Benchmark
    public int collide() {
        return report(solver.countHits(shapes, pairs));
    }

    private static ConvexShape convert(Model model) {
        return switch (model.kind()) {
            case HULL -> shrunkHull(model);
            case BOX -> new BoxShape(JBulletSolver.vector(model.lastPoint()));
            case CAPSULE -> new CapsuleShape((float) model.radius(), (float) (2 * model.lastPoint().y));
            case SPHERE -> new SphereShape((float) model.radius());
        };
    }

    /** JBullet adds its margin around a hull, so the hull shrinks until the two together have its mean width. */
    private static ConvexShape shrunkHull(Model model) {
        Random random = new Random(1);
        double meanExtent = Stream.generate(() -> ConvexWorkload.direction(random))
                .limit(1000)
                .mapToDouble(direction -> model.farthest(direction).dot(direction))
                .average()
                .orElseThrow();
        double scale = 1 - BulletGlobals.CONVEX_DISTANCE_MARGIN / meanExtent;
        ObjectArrayList<Vector3f> points = new ObjectArrayList<>();
        for (Vector3d point : model.points()) {
            points.add(JBulletSolver.vector(new Vector3d(point).mul(scale)));
        }
        return new ConvexHullShape(points);
    }
}
