package io.github.sepaxis.portability;

import io.github.sepaxis.batch.BoxBatch;
import io.github.sepaxis.batch.ContactList;
import io.github.sepaxis.box.BoxCollider;
import io.github.sepaxis.box.EdgeEdgeContactBuilder;
import io.github.sepaxis.box.FaceVertexContactBuilder;
import io.github.sepaxis.box.SatBoxBox;
import io.github.sepaxis.contact.MutableContact;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.testing.BoxPair;
import io.github.sepaxis.testing.BoxScene;
import io.github.sepaxis.testing.BoxSpec;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.ResultHash;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;

/** Every way to ask about the same pairs of boxes. They share two hashes, so each must equal the single call. */
final class BoxWorkloads {
    private static final String CONTACTS = "34d8065a503a0042";
    private static final String VERDICTS = "fd7cd8a96368bb44";

    private static final int PAIRS = 3001;

    /** Every length of tail for up to eight lanes, both sides of a block's end, and a long run. */
    private static final int[] PAIR_COUNTS = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 63, 64, 65, 127, 130, PAIRS};

    private final BoxSpec[] specs = new BoxSpec[2 * PAIRS];
    private final OrientedBox[] boxes = new OrientedBox[2 * PAIRS];
    private final int[] pairs = IntStream.range(0, 2 * PAIRS).toArray();
    private final BoxBatch batch = new BoxBatch(2 * PAIRS);
    private final MutableContact contact = new MutableContact();
    private final ContactList contacts = new ContactList();
    private final boolean[] verdicts = new boolean[PAIRS];

    BoxWorkloads() {
        Draw draw = new Draw(1);
        for (int pair = 0; pair < PAIRS; pair++) {
            BoxPair drawn = BoxScene.any(draw);
            specs[2 * pair] = drawn.a();
            specs[2 * pair + 1] = drawn.b();
        }
        for (int i = 0; i < specs.length; i++) {
            boxes[i] = specs[i].toBox();
        }
    }

    List<Workload> all() {
        return List.of(
                new Workload("BoxCollider.collide", CONTACTS, true, this::collide),
                new Workload("BoxCollider.intersects", VERDICTS, true, this::intersects),
                new Workload("SatBoxBox+builders", CONTACTS, true, this::searchAndBuild),
                new Workload("BoxBatch.collide", CONTACTS, true, this::batchCollide),
                new Workload("BoxBatch.intersects", VERDICTS, true, this::batchIntersects),
                new Workload("BoxBatch.collide+threads", CONTACTS, false, this::batchCollideOnThreads));
    }

    private void collide(ResultHash hash) {
        for (int count : PAIR_COUNTS) {
            for (int pair = 0; pair < count; pair++) {
                if (BoxCollider.collide(boxes[2 * pair], boxes[2 * pair + 1], contact)) {
                    addContact(hash, pair);
                }
            }
        }
    }

    private void intersects(ResultHash hash) {
        for (int count : PAIR_COUNTS) {
            for (int pair = 0; pair < count; pair++) {
                hash.addLong(BoxCollider.intersects(boxes[2 * pair], boxes[2 * pair + 1]) ? 1 : 0);
            }
        }
    }

    private void searchAndBuild(ResultHash hash) {
        for (int count : PAIR_COUNTS) {
            for (int pair = 0; pair < count; pair++) {
                OrientedBox a = boxes[2 * pair];
                OrientedBox b = boxes[2 * pair + 1];
                int axis = SatBoxBox.leastPenetrationAxis(a, b);
                if (axis == SatBoxBox.SEPARATED) {
                    continue;
                }
                if (axis < 6) {
                    FaceVertexContactBuilder.build(a, b, axis, contact);
                } else {
                    EdgeEdgeContactBuilder.build(a, b, axis, contact);
                }
                addContact(hash, pair);
            }
        }
    }

    private void batchCollide(ResultHash hash) {
        for (int i = 0; i < specs.length; i++) {
            specs[i].setIn(batch, i);
        }
        for (int count : PAIR_COUNTS) {
            batch.collide(pairs, count, contacts);
            addContacts(hash);
        }
    }

    private void batchIntersects(ResultHash hash) {
        setBoxes();
        for (int count : PAIR_COUNTS) {
            batch.intersects(pairs, count, verdicts);
            for (int pair = 0; pair < count; pair++) {
                hash.addLong(verdicts[pair] ? 1 : 0);
            }
        }
    }

    private void batchCollideOnThreads(ResultHash hash) {
        setBoxes();
        for (int count : PAIR_COUNTS) {
            batch.collide(pairs, count, contacts, ForkJoinPool.commonPool(), 3);
            addContacts(hash);
        }
    }

    private void setBoxes() {
        for (int i = 0; i < boxes.length; i++) {
            batch.set(i, boxes[i]);
        }
    }

    private void addContact(ResultHash hash, int pair) {
        hash.addLong(pair);
        hash.add(contact.normalX(), contact.normalY(), contact.normalZ());
        hash.add(contact.pointX(), contact.pointY(), contact.pointZ());
        hash.add(contact.penetration());
    }

    private void addContacts(ResultHash hash) {
        for (int i = 0; i < contacts.size(); i++) {
            hash.addLong(contacts.pairIndex(i));
            hash.add(contacts.normalX(i), contacts.normalY(i), contacts.normalZ(i));
            hash.add(contacts.pointX(i), contacts.pointY(i), contacts.pointZ(i));
            hash.add(contacts.penetration(i));
        }
    }
}
