package io.github.sepaxis.bench;

import com.bulletphysics.collision.shapes.BoxShape;
import io.github.sepaxis.bench.JBulletSolver.Placed;
import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;

/** JBullet's GJK and EPA, which is how it collides boxes. */
public class JBulletBoxBenchmark extends BoxBenchmark {
    private final JBulletSolver solver = new JBulletSolver();
    private Placed[] boxes;

    @Override
    void load(PlainBox[] plain) {
        boxes = Arrays.stream(plain).map(JBulletBoxBenchmark::convert).toArray(Placed[]::new);
    }

    @Override
    double tolerance() {
        return Agreement.WITH_MARGIN;
    }

    @Benchmark
    public int collide() {
        return report(solver.countHits(boxes, pairs));
    }

    static Placed convert(PlainBox box) {
        return Placed.of(new BoxShape(JBulletSolver.vector(box.halfSize())), box.center(), box.rotation());
    }
}
