package io.github.sepaxis.bench;

import io.github.sepaxis.box.BoxCollider;
import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.shape.OrientedBox;
import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;

/** {@link BoxCollider#manifold}, one pair a call. */
public class BoxManifoldBenchmark extends BoxBenchmark {
    private final Manifold manifold = new Manifold();
    private OrientedBox[] boxes;

    // A field, as in an engine, so that the compiler cannot fold a constant zero into the query.
    double margin;

    @Override
    void load(PlainBox[] plain) {
        boxes = Arrays.stream(plain).map(PlainBox::toOrientedBox).toArray(OrientedBox[]::new);
    }

    @Benchmark
    public int manifold() {
        int hits = 0;
        for (int i = 0; i < pairs.length; i += 2) {
            if (BoxCollider.manifold(boxes[pairs[i]], boxes[pairs[i + 1]], margin, manifold)) {
                hits++;
            }
        }
        return report(hits);
    }

    /** Also finds the pairs that are nearly touching. */
    public static class WithMargin extends BoxManifoldBenchmark {
        static final double MARGIN = 0.02;

        public WithMargin() {
            margin = MARGIN;
        }

        @Override
        double tolerance() {
            return Agreement.WITH_MARGIN;
        }
    }
}
