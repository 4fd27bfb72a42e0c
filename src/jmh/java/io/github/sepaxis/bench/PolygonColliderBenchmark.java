package io.github.sepaxis.bench;

import io.github.sepaxis.planar.contact.Manifold2D;
import io.github.sepaxis.planar.contact.MutableContact2D;
import io.github.sepaxis.planar.polygon.PolygonCollider;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;

/** {@link PolygonCollider}, one pair a call. */
public class PolygonColliderBenchmark extends PolygonBenchmark {
    private final MutableContact2D contact = new MutableContact2D();
    private final Manifold2D manifold = new Manifold2D();
    private ConvexPolygon[] polygons;

    @Override
    void load(PlainPolygon[] plain) {
        polygons = Arrays.stream(plain).map(PlainPolygon::toConvexPolygon).toArray(ConvexPolygon[]::new);
    }

    @Benchmark
    public int collide() {
        int hits = 0;
        for (int i = 0; i < pairs.length; i += 2) {
            if (PolygonCollider.collide(polygons[pairs[i]], polygons[pairs[i + 1]], contact)) {
                hits++;
            }
        }
        return report(hits);
    }

    @Benchmark
    public int manifold() {
        int hits = 0;
        for (int i = 0; i < pairs.length; i += 2) {
            if (PolygonCollider.manifold(polygons[pairs[i]], polygons[pairs[i + 1]], 0, manifold)) {
                hits++;
            }
        }
        return report(hits);
    }

    @Benchmark
    public int intersects() {
        int hits = 0;
        for (int i = 0; i < pairs.length; i += 2) {
            if (PolygonCollider.intersects(polygons[pairs[i]], polygons[pairs[i + 1]])) {
                hits++;
            }
        }
        return report(hits);
    }
}
