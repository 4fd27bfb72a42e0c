package io.github.sepaxis.bench;

import java.util.Arrays;
import org.jbox2d.collision.Collision;
import org.jbox2d.collision.Manifold;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.common.Transform;
import org.jbox2d.common.Vec2;
import org.jbox2d.pooling.normal.DefaultWorldPool;
import org.joml.Vector2d;
import org.openjdk.jmh.annotations.Benchmark;

/** JBox2D's polygon manifold, which it leaves in local coordinates. It takes at most 8 vertices. */
public class JBox2dPolygonBenchmark extends PolygonBenchmark {
    private final Collision collision = new DefaultWorldPool(100, 10).getCollision();
    private final Manifold manifold = new Manifold();
    private Placed[] polygons;

    private record Placed(PolygonShape shape, Transform transform) {}

    @Override
    void load(PlainPolygon[] plain) {
        polygons = Arrays.stream(plain).map(JBox2dPolygonBenchmark::convert).toArray(Placed[]::new);
    }

    @Override
    double tolerance() {
        return Agreement.WITH_MARGIN;
    }

    @Benchmark
    public int collide() {
        int hits = 0;
        for (int i = 0; i < pairs.length; i += 2) {
            Placed a = polygons[pairs[i]];
            Placed b = polygons[pairs[i + 1]];
            collision.collidePolygons(manifold, a.shape, a.transform, b.shape, b.transform);
            if (manifold.pointCount > 0) {
                hits++;
            }
        }
        return report(hits);
    }

    private static Placed convert(PlainPolygon polygon) {
        Vec2[] outline =
                polygon.local().stream().map(JBox2dPolygonBenchmark::vector).toArray(Vec2[]::new);
        PolygonShape shape = new PolygonShape();
        shape.set(outline, outline.length);
        Transform transform = new Transform();
        transform.set(vector(polygon.position()), (float) polygon.radians());
        return new Placed(shape, transform);
    }

    private static Vec2 vector(Vector2d v) {
        return new Vec2((float) v.x, (float) v.y);
    }
}
