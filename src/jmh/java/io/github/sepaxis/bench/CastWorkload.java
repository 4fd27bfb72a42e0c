package io.github.sepaxis.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.joml.Vector3d;

/**
 * The scattered shapes of the other workloads, each with a motion. Pairs start apart, their swept bounds overlap, and
 * half of them hit.
 *
 * @param movers what the first index of a pair refers to
 */
record CastWorkload(List<PlainMover> movers, List<Pair> pairs) {
    static final String BOXES = "box-sweeps";
    static final String RAYS = "ray-box";
    static final int HITS = PairBenchmark.PAIRS / 2;

    private static final long SEED = 1;
    private static final double MOTION = 1.5;
    private static final double RAY_LENGTH = 6;

    static CastWorkload sweeping(PlainBox[] boxes) {
        Random random = new Random(SEED);
        List<PlainMover> movers = Arrays.stream(boxes)
                .map(box -> PlainMover.of(box, motion(1, random)))
                .toList();
        return new CastWorkload(movers, drawPairs(movers, movers, false, random));
    }

    static CastWorkload sweeping(PlainPolygon[] polygons) {
        Random random = new Random(SEED);
        List<PlainMover> movers = Arrays.stream(polygons)
                .map(polygon -> PlainMover.of(polygon, motion(0, random)))
                .toList();
        return new CastWorkload(movers, drawPairs(movers, movers, false, random));
    }

    /** Pairs a ray with a box that stands still. libGDX's rays have no end, so none of these ends short of a hit. */
    static CastWorkload raysAt(PlainBox[] boxes) {
        Random random = new Random(SEED);
        List<PlainMover> rays = Arrays.stream(boxes)
                .map(box -> PlainMover.point(box.center(), motion(1, random).normalize(RAY_LENGTH)))
                .toList();
        List<PlainMover> targets = Arrays.stream(boxes)
                .map(box -> PlainMover.of(box, new Vector3d()))
                .toList();
        return new CastWorkload(rays, drawPairs(rays, targets, true, random));
    }

    /** Indices: a0, b0, a1, b1 and so on. */
    int[] indices() {
        return Pair.flatten(pairs);
    }

    private static Vector3d motion(double shareOfZ, Random random) {
        return new Vector3d(random.nextDouble(-1, 1), random.nextDouble(-1, 1), shareOfZ * random.nextDouble(-1, 1))
                .mul(MOTION);
    }

    private static List<Pair> drawPairs(
            List<PlainMover> movers, List<PlainMover> targets, boolean endless, Random random) {
        List<Pair> candidates = withOverlappingSweptBounds(movers, targets);
        Collections.shuffle(candidates, random);
        List<Pair> hits = new ArrayList<>();
        List<Pair> misses = new ArrayList<>();
        for (int i = 0; i < candidates.size() && Math.min(hits.size(), misses.size()) < HITS; i++) {
            Pair pair = candidates.get(i);
            double touch = movers.get(pair.a()).firstTouch(targets.get(pair.b()));
            if (touch > 0 && touch <= 1) {
                hits.add(pair);
            } else if (endless ? Double.isInfinite(touch) : touch > 1) {
                misses.add(pair);
            }
        }
        List<Pair> drawn = new ArrayList<>();
        for (int i = 0; i < HITS; i++) {
            drawn.add(hits.get(i % hits.size()));
            drawn.add(misses.get(i % misses.size()));
        }
        Collections.shuffle(drawn, random);
        return drawn;
    }

    private static List<Pair> withOverlappingSweptBounds(List<PlainMover> movers, List<PlainMover> targets) {
        Vector3d[] min = targets.stream().map(PlainMover::sweptMin).toArray(Vector3d[]::new);
        Vector3d[] max = targets.stream().map(PlainMover::sweptMax).toArray(Vector3d[]::new);
        List<Pair> pairs = new ArrayList<>();
        for (int a = 0; a < movers.size(); a++) {
            Vector3d low = movers.get(a).sweptMin();
            Vector3d high = movers.get(a).sweptMax();
            for (int b = 0; b < min.length; b++) {
                if (a != b && isAtMost(low, max[b]) && isAtMost(min[b], high)) {
                    pairs.add(new Pair(a, b));
                }
            }
        }
        return pairs;
    }

    private static boolean isAtMost(Vector3d u, Vector3d v) {
        return u.x <= v.x && u.y <= v.y && u.z <= v.z;
    }
}
