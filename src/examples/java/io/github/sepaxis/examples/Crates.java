package io.github.sepaxis.examples;

import io.github.sepaxis.batch.BoxBatch;
import io.github.sepaxis.batch.ContactList;
import io.github.sepaxis.box.BoxCollider;
import io.github.sepaxis.contact.Contact;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.OrientedBox;
import java.io.PrintStream;
import java.time.Duration;
import java.util.Locale;
import java.util.Random;

/** Collides a few crates one pair at a time, then a heap of them as a batch. */
public final class Crates {
    private static final Vec3 X_AXIS = new Vec3(1, 0, 0);
    private static final Vec3 Z_AXIS = new Vec3(0, 0, 1);
    private static final int CRATES_IN_HEAP = 4096;

    private Crates() {}

    public static void main(String[] args) {
        printContacts(System.out);
        System.out.println();
        // The JIT compiler takes a few seconds to optimise the batch.
        timeBatch(System.out, 100_000, Duration.ofSeconds(4), Duration.ofSeconds(1));
    }

    static void printContacts(PrintStream out) {
        OrientedBox floor = OrientedBox.of(new Vec3(0, -0.5, 0), Mat3.IDENTITY, new Vec3(50, 0.5, 50));
        OrientedBox resting = crate(new Vec3(2, 0.49, 3), Mat3.IDENTITY);
        OrientedBox tumbling = crate(new Vec3(-2, 0.7, 0), Mat3.fromAxisAngle(new Vec3(0.6, 0, 0.8), 0.7));
        OrientedBox edgeUp = crate(new Vec3(0, 3, 0), Mat3.fromAxisAngle(X_AXIS, Math.PI / 4));
        OrientedBox edgeDown = crate(new Vec3(0, 4.4, 0), Mat3.fromAxisAngle(Z_AXIS, Math.PI / 4));

        printContact(out, "crate flat on the floor", floor, resting);
        printContact(out, "corner in the floor", floor, tumbling);
        printContact(out, "edge across edge", edgeUp, edgeDown);
        printContact(out, "crate in the air", floor, edgeUp);
    }

    static void timeBatch(PrintStream out, int pairCount, Duration warmUp, Duration measurement) {
        Random random = new Random(1);
        BoxBatch heap = heapOfCrates(random);
        int[] pairs = randomPairs(random, pairCount);
        ContactList contacts = new ContactList();

        out.println(
                BoxBatch.isVectorized()
                        ? "Vector API: on"
                        : "Vector API: off (it needs --add-modules jdk.incubator.vector, and is optional)");
        Runnable collideAll = () -> heap.collide(pairs, pairCount, contacts);
        meanNanos(collideAll, warmUp);
        double nanos = meanNanos(collideAll, measurement);
        out.printf(
                Locale.ROOT,
                "%,d pairs, %,d contacts in %.2f ms on one thread: %.1f ns a pair%n",
                pairCount,
                contacts.size(),
                nanos / 1e6,
                nanos / pairCount);
    }

    private static OrientedBox crate(Vec3 center, Mat3 rotation) {
        return OrientedBox.of(center, rotation, new Vec3(0.5, 0.5, 0.5));
    }

    private static void printContact(PrintStream out, String title, OrientedBox a, OrientedBox b) {
        String outcome = BoxCollider.collide(a, b).map(Crates::describe).orElse("no contact");
        out.printf("%-24s %s%n", title, outcome);
    }

    private static String describe(Contact contact) {
        return String.format(
                Locale.ROOT,
                "normal %s  point %s  penetration %.3f",
                describe(contact.normal()),
                describe(contact.point()),
                contact.penetration());
    }

    private static String describe(Vec3 v) {
        return String.format(Locale.ROOT, "(%.3f, %.3f, %.3f)", v.x(), v.y(), v.z());
    }

    /** Crates turned at random and packed so tightly that many pairs touch, like a broad phase's candidates. */
    private static BoxBatch heapOfCrates(Random random) {
        BoxBatch heap = new BoxBatch(CRATES_IN_HEAP);
        for (int i = 0; i < CRATES_IN_HEAP; i++) {
            Vec3 center = new Vec3(random.nextDouble(2.5), random.nextDouble(2.5), random.nextDouble(2.5));
            Mat3 rotation = Mat3.fromQuaternion(
                    random.nextGaussian(), random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
            heap.set(i, crate(center, rotation));
        }
        return heap;
    }

    private static int[] randomPairs(Random random, int pairCount) {
        int[] pairs = new int[2 * pairCount];
        for (int i = 0; i < pairCount; i++) {
            int first = random.nextInt(CRATES_IN_HEAP);
            pairs[2 * i] = first;
            pairs[2 * i + 1] = (first + random.nextInt(1, CRATES_IN_HEAP)) % CRATES_IN_HEAP;
        }
        return pairs;
    }

    /** Repeats the task for the given time, and at least once. */
    private static double meanNanos(Runnable task, Duration duration) {
        long start = System.nanoTime();
        long elapsed;
        int runs = 0;
        do {
            task.run();
            runs++;
            elapsed = System.nanoTime() - start;
        } while (elapsed < duration.toNanos());
        return (double) elapsed / runs;
    }
}
