package io.github.sepaxis.bench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Two shapes of a workload, by index. */
record Pair(int a, int b) {

    /**
     * Draws {@code count} pairs, repeating the pool if it is too small. Both the order of the pairs and the order
     * within each are shuffled, so that the branch predictor cannot learn them.
     */
    static List<Pair> draw(List<Pair> pool, int count, Random random) {
        List<Pair> shuffled = new ArrayList<>(pool);
        Collections.shuffle(shuffled, random);
        List<Pair> drawn = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            Pair pair = shuffled.get(i % shuffled.size());
            drawn.add(random.nextBoolean() ? pair : new Pair(pair.b, pair.a));
        }
        Collections.shuffle(drawn, random);
        return drawn;
    }

    static int[] flatten(List<Pair> pairs) {
        int[] indices = new int[2 * pairs.size()];
        for (int i = 0; i < pairs.size(); i++) {
            indices[2 * i] = pairs.get(i).a;
            indices[2 * i + 1] = pairs.get(i).b;
        }
        return indices;
    }
}
