package io.github.sepaxis.bench;

import io.github.sepaxis.box.BoxCollider;
import io.github.sepaxis.contact.Contact;
import io.github.sepaxis.contact.MutableContact;
import io.github.sepaxis.shape.OrientedBox;
import java.util.Arrays;
import java.util.Optional;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.infra.Blackhole;

/** {@link BoxCollider}, one pair a call. */
public class BoxColliderBenchmark extends BoxBenchmark {
    private final MutableContact contact = new MutableContact();
    private OrientedBox[] boxes;

    @Override
    void load(PlainBox[] plain) {
        boxes = Arrays.stream(plain).map(PlainBox::toOrientedBox).toArray(OrientedBox[]::new);
    }

    @Benchmark
    public int collide() {
        int hits = 0;
        for (int i = 0; i < pairs.length; i += 2) {
            if (BoxCollider.collide(boxes[pairs[i]], boxes[pairs[i + 1]], contact)) {
                hits++;
            }
        }
        return report(hits);
    }

    @Benchmark
    public int collideOptional(Blackhole blackhole) {
        int hits = 0;
        for (int i = 0; i < pairs.length; i += 2) {
            Optional<Contact> found = BoxCollider.collide(boxes[pairs[i]], boxes[pairs[i + 1]]);
            if (found.isPresent()) {
                blackhole.consume(found.get());
                hits++;
            }
        }
        return report(hits);
    }

    @Benchmark
    public int intersects() {
        int hits = 0;
        for (int i = 0; i < pairs.length; i += 2) {
            if (BoxCollider.intersects(boxes[pairs[i]], boxes[pairs[i + 1]])) {
                hits++;
            }
        }
        return report(hits);
    }
}
