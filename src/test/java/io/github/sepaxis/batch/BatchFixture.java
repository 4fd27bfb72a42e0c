package io.github.sepaxis.batch;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.box.BoxCollider;
import io.github.sepaxis.contact.Contact;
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

    /** Checks both queries on the first {@code pairCount} pairs. */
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
