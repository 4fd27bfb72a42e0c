package io.github.sepaxis.bench;

import io.github.sepaxis.batch.BoxBatch;
import io.github.sepaxis.batch.ContactList;
import io.github.sepaxis.contact.ManifoldList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.TearDown;

/** {@link BoxBatch}, all pairs in one call. */
public abstract class BoxBatchBenchmark extends BoxBenchmark {
    private final boolean vectorized;
    private final ContactList contacts = new ContactList();
    private final ManifoldList manifolds = new ManifoldList();
    private final ExecutorService executor = Executors.newFixedThreadPool(2);
    private BoxBatch batch;
    private boolean[] overlaps;

    BoxBatchBenchmark(boolean vectorized) {
        this.vectorized = vectorized;
    }

    /** With the vector module. */
    @Fork(jvmArgsAppend = "--add-modules=jdk.incubator.vector")
    public static class VectorOn extends BoxBatchBenchmark {
        public VectorOn() {
            super(true);
        }
    }

    /** Without any flag. */
    public static class VectorOff extends BoxBatchBenchmark {
        public VectorOff() {
            super(false);
        }
    }

    @Override
    void load(PlainBox[] boxes) {
        if (BoxBatch.isVectorized() != vectorized) {
            throw new IllegalStateException("this benchmark needs BoxBatch.isVectorized() to be " + vectorized
                    + "; check the fork's --add-modules jdk.incubator.vector");
        }
        batch = new BoxBatch(boxes.length);
        for (int i = 0; i < boxes.length; i++) {
            batch.set(i, boxes[i].toOrientedBox());
        }
        overlaps = new boolean[pairs.length / 2];
        // The Vector API kernel is compiled in the background, from the first call on. Timing must wait for that.
        batch.collide(pairs, pairs.length / 2, contacts);
        Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().startsWith("Sepaxis"))
                .forEach(BoxBatchBenchmark::awaitEnd);
    }

    private static void awaitEnd(Thread thread) {
        try {
            thread.join();
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    @TearDown
    public void stopThreads() {
        executor.shutdown();
    }

    @Benchmark
    public int collide() {
        return report(batch.collide(pairs, pairs.length / 2, contacts));
    }

    @Benchmark
    public int collideOnTwoThreads() {
        return report(batch.collide(pairs, pairs.length / 2, contacts, executor, 2));
    }

    @Benchmark
    public int manifolds() {
        return report(batch.manifolds(pairs, pairs.length / 2, 0, manifolds));
    }

    @Benchmark
    public int manifoldsOnTwoThreads() {
        return report(batch.manifolds(pairs, pairs.length / 2, 0, manifolds, executor, 2));
    }

    @Benchmark
    public int intersects() {
        return report(batch.intersects(pairs, pairs.length / 2, overlaps));
    }
}
