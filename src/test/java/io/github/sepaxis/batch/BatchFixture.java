package io.github.sepaxis.batch;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.box.BoxCollider;
import io.github.sepaxis.contact.Contact;
import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.contact.ManifoldList;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.testing.BoxPair;
import io.github.sepaxis.testing.BoxScene;
import io.github.sepaxis.testing.Draw;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A filled batch, pairs for it, and what the single call says about them. */
final class BatchFixture {
    /** Records compare doubles by their bits. */
    record Hit(int pairIndex, Contact contact) {}

    /** A manifold's numbers: the normal, and then each point, its penetration and its id. */
    record Patch(int pairIndex, List<Object> numbers) {
        static Patch of(int pairIndex, Manifold manifold) {
            List<Object> numbers = new ArrayList<>(List.of(manifold.normal()));
            for (int i = 0; i < manifold.size(); i++) {
                numbers.addAll(List.of(manifold.point(i), manifold.penetration(i), manifold.featureId(i)));
            }
            return new Patch(pairIndex, numbers);
        }
    }

    final BoxBatch batch;
    final OrientedBox[] boxes;
    final int[] pairs;

    /** Pair {@code i} is scene {@code i}. Even slots are set from boxes and odd ones from primitives. */
    BatchFixture(List<BoxPair> scenes) {
        batch = new BoxBatch(2 * scenes.size());
        boxes = new OrientedBox[2 * scenes.size()];
        pairs = IntStream.range(0, boxes.length).toArray();
        for (int i = 0; i < scenes.size(); i++) {
            boxes[2 * i] = scenes.get(i).a().toBox();
            boxes[2 * i + 1] = scenes.get(i).b().toBox();
            batch.set(2 * i, boxes[2 * i]);
            scenes.get(i).b().setIn(batch, 2 * i + 1);
        }
    }

    static BatchFixture drawn(Draw draw, int pairCount) {
        return new BatchFixture(
                Stream.generate(() -> BoxScene.any(draw)).limit(pairCount).toList());
    }

    int pairCount() {
        return pairs.length / 2;
    }

    List<Hit> singleCalls(int pairCount) {
        List<Hit> hits = new ArrayList<>();
        for (int i = 0; i < pairCount; i++) {
            int pairIndex = i;
            BoxCollider.collide(boxes[pairs[2 * i]], boxes[pairs[2 * i + 1]])
                    .ifPresent(contact -> hits.add(new Hit(pairIndex, contact)));
        }
        return hits;
    }

    static List<Hit> hitsIn(ContactList list) {
        return IntStream.range(0, list.size())
                .mapToObj(i -> new Hit(list.pairIndex(i), list.contact(i)))
                .toList();
    }

    List<Patch> singleManifolds(int pairCount, double margin) {
        List<Patch> patches = new ArrayList<>();
        Manifold manifold = new Manifold();
        for (int i = 0; i < pairCount; i++) {
            if (BoxCollider.manifold(boxes[pairs[2 * i]], boxes[pairs[2 * i + 1]], margin, manifold)) {
                patches.add(Patch.of(i, manifold));
            }
        }
        return patches;
    }

    static List<Patch> patchesIn(ManifoldList list) {
        return IntStream.range(0, list.size())
                .mapToObj(i -> Patch.of(list.pairIndex(i), list.get(i)))
                .toList();
    }

    /** Checks {@code collide} and {@code intersects} on the first {@code pairCount} pairs. */
    void assertEqualsSingleCalls(int pairCount, ContactList out) {
        List<Hit> expected = singleCalls(pairCount);
        assertThat(batch.collide(pairs, pairCount, out)).isEqualTo(expected.size());
        assertThat(hitsIn(out)).isEqualTo(expected);

        // Starts as the opposite of the answer, with one entry to spare that must stay as it is.
        boolean[] verdicts = new boolean[pairCount + 1];
        boolean[] expectedVerdicts = new boolean[pairCount + 1];
        expected.forEach(hit -> expectedVerdicts[hit.pairIndex()] = true);
        IntStream.rangeClosed(0, pairCount).forEach(i -> verdicts[i] = !expectedVerdicts[i]);
        expectedVerdicts[pairCount] = true;
        assertThat(batch.intersects(pairs, pairCount, verdicts)).isEqualTo(expected.size());
        assertThat(verdicts).isEqualTo(expectedVerdicts);
    }
}
