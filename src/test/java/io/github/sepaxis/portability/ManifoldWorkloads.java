package io.github.sepaxis.portability;

import io.github.sepaxis.batch.BoxBatch;
import io.github.sepaxis.box.BoxCollider;
import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.contact.ManifoldList;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.testing.BoxPair;
import io.github.sepaxis.testing.BoxScene;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.ResultHash;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;

/** Box manifolds, without a margin and with one wide enough to need the distance between most pairs that are apart. */
final class ManifoldWorkloads {
    private static final String TOUCHING = "cde437907b62fe3d";
    private static final String WITHIN_MARGIN = "8031203595f7ffab";

    private static final int PAIRS = 1500;

    private final OrientedBox[] boxes = new OrientedBox[2 * PAIRS];
    private final double[] margins = new double[PAIRS];
    private final Manifold manifold = new Manifold();
    private final BoxBatch batch = new BoxBatch(2 * PAIRS);
    private final int[] pairs = IntStream.range(0, 2 * PAIRS).toArray();
    private final ManifoldList manifolds = new ManifoldList();

    ManifoldWorkloads() {
        Draw draw = new Draw(2);
        for (int pair = 0; pair < PAIRS; pair++) {
            BoxPair drawn = BoxScene.any(draw);
            boxes[2 * pair] = drawn.a().toBox();
            boxes[2 * pair + 1] = drawn.b().toBox();
            drawn.a().setIn(batch, 2 * pair);
            drawn.b().setIn(batch, 2 * pair + 1);
            margins[pair] = draw.magnitude(1e-2, 1) * drawn.a().halfSize().largestMagnitude();
        }
    }

    List<Workload> all() {
        double[] zeros = new double[PAIRS];
        return List.of(
                new Workload("BoxCollider.manifold", TOUCHING, true, hash -> run(zeros, hash)),
                new Workload("BoxCollider.manifold+margin", WITHIN_MARGIN, true, hash -> run(margins, hash)),
                new Workload("BoxBatch.manifolds", TOUCHING, true, hash -> runBatch(1, hash)),
                new Workload("BoxBatch.manifolds+threads", TOUCHING, false, hash -> runBatch(3, hash)));
    }

    private void run(double[] marginOfPair, ResultHash hash) {
        for (int pair = 0; pair < PAIRS; pair++) {
            if (BoxCollider.manifold(boxes[2 * pair], boxes[2 * pair + 1], marginOfPair[pair], manifold)) {
                add(pair, manifold, hash);
            }
        }
    }

    private void runBatch(int parallelism, ResultHash hash) {
        batch.manifolds(pairs, PAIRS, 0, manifolds, ForkJoinPool.commonPool(), parallelism);
        for (int i = 0; i < manifolds.size(); i++) {
            add(manifolds.pairIndex(i), manifolds.get(i), hash);
        }
    }

    private static void add(int pair, Manifold manifold, ResultHash hash) {
        hash.addLong(pair);
        hash.add(manifold.normalX(), manifold.normalY(), manifold.normalZ());
        for (int i = 0; i < manifold.size(); i++) {
            hash.add(manifold.pointX(i), manifold.pointY(i), manifold.pointZ(i));
            hash.add(manifold.penetration(i));
            hash.addLong(manifold.featureId(i));
        }
    }
}
