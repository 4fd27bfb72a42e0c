package io.github.sepaxis.bench;

import java.util.Arrays;
import org.dyn4j.collision.narrowphase.Gjk;
import org.dyn4j.collision.narrowphase.NarrowphaseDetector;
import org.dyn4j.collision.narrowphase.Penetration;
import org.dyn4j.collision.narrowphase.Sat;
import org.dyn4j.geometry.Polygon;
import org.dyn4j.geometry.Transform;
import org.dyn4j.geometry.Vector2;
import org.openjdk.jmh.annotations.Benchmark;

/** dyn4j's two detectors. Each gives a normal and a depth, but no point. */
public class Dyn4jPolygonBenchmark extends PolygonBenchmark {
    private final Sat sat = new Sat();
    private final Gjk gjk = new Gjk();
    private final Penetration penetration = new Penetration();
    private Placed[] polygons;

    record Placed(Polygon shape, Transform transform) {}

    @Override
    void load(PlainPolygon[] plain) {
        polygons = Arrays.stream(plain).map(Dyn4jPolygonBenchmark::convert).toArray(Placed[]::new);
    }

    @Benchmark
    public int sat() {
        return report(hitsOf(sat));
    }

    @Benchmark
    public int gjk() {
        return report(hitsOf(gjk));
    }

    private int hitsOf(NarrowphaseDetector detector) {
        int hits = 0;
        for (int i = 0; i < pairs.length; i += 2) {
            Placed a = polygons[pairs[i]];
            Placed b = polygons[pairs[i + 1]];
            if (detector.detect(a.shape, a.transform, b.shape, b.transform, penetration)) {
                hits++;
            }
        }
        return hits;
    }

    static Placed convert(PlainPolygon polygon) {
        Vector2[] outline =
                polygon.local().stream().map(v -> new Vector2(v.x, v.y)).toArray(Vector2[]::new);
        Transform transform = new Transform();
        transform.setRotation(polygon.radians());
        transform.setTranslation(polygon.position().x, polygon.position().y);
        return new Placed(new Polygon(outline), transform);
    }
}
