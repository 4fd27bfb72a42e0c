package io.github.sepaxis.bench;

import com.badlogic.gdx.math.Intersector;
import com.badlogic.gdx.math.Intersector.MinimumTranslationVector;
import com.badlogic.gdx.math.Polygon;
import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;

/** libGDX's test with its MTV. A polygon caches its world vertices, so placing it is not timed. */
public class GdxPolygonBenchmark extends PolygonBenchmark {
    private final MinimumTranslationVector mtv = new MinimumTranslationVector();
    private Polygon[] polygons;

    @Override
    void load(PlainPolygon[] plain) {
        polygons = Arrays.stream(plain).map(GdxPolygonBenchmark::convert).toArray(Polygon[]::new);
    }

    @Override
    double tolerance() {
        return Agreement.SINGLE_PRECISION;
    }

    @Benchmark
    public int collide() {
        int hits = 0;
        for (int i = 0; i < pairs.length; i += 2) {
            if (Intersector.overlapConvexPolygons(polygons[pairs[i]], polygons[pairs[i + 1]], mtv)) {
                hits++;
            }
        }
        return report(hits);
    }

    private static Polygon convert(PlainPolygon plain) {
        float[] outline = new float[2 * plain.local().size()];
        for (int i = 0; i < outline.length; i++) {
            outline[i] = (float) plain.local().get(i / 2).get(i % 2);
        }
        Polygon polygon = new Polygon(outline);
        polygon.setPosition((float) plain.position().x, (float) plain.position().y);
        polygon.setRotation((float) Math.toDegrees(plain.radians()));
        return polygon;
    }
}
