package com.example.consumer;

import io.github.sepaxis.batch.BoxBatch;
import io.github.sepaxis.batch.ContactList;
import io.github.sepaxis.box.BoxCollider;
import io.github.sepaxis.contact.Contact;
import io.github.sepaxis.contact.MutableContact;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.OrientedBox;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Uses the installed jar as an outside program would, and prints how it was loaded and which batch path ran. */
public final class Main {
    private static final int PAIR_COUNT = 1000;

    private Main() {}

    public static void main(String[] args) throws InterruptedException {
        OrientedBox a = OrientedBox.of(new Vec3(0, 0, 0), Mat3.IDENTITY, new Vec3(1, 1, 1));
        OrientedBox b = a.translated(new Vec3(1.5, 0, 0));
        Contact contact = BoxCollider.collide(a, b).orElseThrow();
        check(contact.penetration() == 0.5, "wrong contact: " + contact);

        MutableContact buffer = new MutableContact();
        check(BoxCollider.collide(a, b, buffer) && buffer.toContact().equals(contact), "the buffer form disagrees");

        checkBatchAgainstSingleCalls();
        awaitVectorWarmUp();
        checkBatchAgainstSingleCalls();

        String path = BoxBatch.class.getModule().isNamed() ? "module-path" : "class-path";
        System.out.println(path + (BoxBatch.isVectorized() ? " simd" : " scalar"));
    }

    /** The first batch starts the warm-up, and only later ones use the Vector API. */
    private static void awaitVectorWarmUp() throws InterruptedException {
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            if (thread.getName().equals("Sepaxis vector warm-up")) {
                thread.join();
            }
        }
    }

    /** Reaches every kind of contact, since a kernel built by another JDK is linked only as it runs. */
    private static void checkBatchAgainstSingleCalls() {
        Random random = new Random(1);
        BoxBatch batch = new BoxBatch(2 * PAIR_COUNT);
        List<Contact> expected = new ArrayList<>();
        for (int i = 0; i < PAIR_COUNT; i++) {
            OrientedBox a = randomBox(random);
            OrientedBox b = randomBox(random);
            batch.set(2 * i, a);
            batch.set(2 * i + 1, b);
            BoxCollider.collide(a, b).ifPresent(expected::add);
        }
        int[] pairs = IntStream.range(0, 2 * PAIR_COUNT).toArray();
        ContactList contacts = new ContactList();
        int hits = batch.collide(pairs, PAIR_COUNT, contacts);
        check(
                IntStream.range(0, hits).mapToObj(contacts::contact).toList().equals(expected),
                "batch collide disagrees");
        check(batch.intersects(pairs, PAIR_COUNT, new boolean[PAIR_COUNT]) == hits, "batch intersects disagrees");
    }

    private static OrientedBox randomBox(Random random) {
        Mat3 rotation = random.nextBoolean()
                ? Mat3.IDENTITY
                : Mat3.fromQuaternion(random.nextGaussian(), random.nextGaussian(), random.nextGaussian(), 1);
        Vec3 center = new Vec3(random.nextDouble(4), random.nextDouble(4), random.nextDouble(4));
        return OrientedBox.of(center, rotation, new Vec3(1, 0.5, 1.5));
    }

    private static void check(boolean holds, String failure) {
        if (!holds) {
            throw new AssertionError(failure);
        }
    }
}
