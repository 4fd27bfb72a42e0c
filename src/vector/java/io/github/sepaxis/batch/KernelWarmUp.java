package io.github.sepaxis.batch;

import io.github.sepaxis.internal.geometry.BoxAxes;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.Frame;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;

/**
 * Tries the Vector API kernel out, and gets it compiled before any caller uses it.
 *
 * <p>Loading the Vector API takes almost half a second, and until C2 has compiled the kernel, it allocates and is far
 * slower than scalar code. So a daemon thread runs it on sample boxes until it makes no more garbage, and then ends.
 * Which path a batch takes changes no result.
 */
final class KernelWarmUp {
    /** The thread pauses after each burst of calls, so that it makes little garbage while C2 is still at work. */
    private static final int CALLS_PER_BURST = 20, FIRST_PAUSE_MILLIS = 10;

    /** It usually takes a fifth of this many bursts. The pauses grow, so that a busy compiler gets a whole minute. */
    private static final int MAX_BURSTS = 1000;

    /** Counting a burst's garbage takes less than this, and any loop that is not compiled yet takes ten times more. */
    private static final long MAX_BYTES_WHEN_COMPILED = 20_000;

    private final VectorKernel kernel = new VectorKernel();
    private final BoxStore boxes = new BoxStore(2);
    private final int[] pairs = {0, 1, 1, 0};
    private final ContactList contacts = new ContactList();

    /** The JVM initialises a class once, when it is first used. So the trial runs once, and only if it is needed. */
    private static final class Trial {
        static final boolean HAS_PASSED = passesTrial();
    }

    /** The thread's result, which is set once. It counts as finished only if the kernel has been compiled. */
    private static final class Background {
        static final Future<?> COMPILED = startThread();
    }

    private KernelWarmUp() {
        for (int i = 0; i < boxes.count(); i++) {
            Core box = boxes.core(i);
            Frame.setVector(box.frame, Frame.CENTER, i, i, i);
            Frame.setRotation(box.frame, 1 + i, 2, 3 - i, 5);
            box.setBox(1, 2, 3 + i);
            boxes.coreChanged(i);
        }
    }

    /** Returns whether the kernel works in this JVM and can be compiled. The first call waits for the trial. */
    static boolean isSupported() {
        return Trial.HAS_PASSED;
    }

    /** Returns whether the kernel has been compiled. The first call starts the thread, and no call waits for it. */
    static boolean isFinished() {
        return Background.COMPILED.isDone();
    }

    /**
     * Methods link when they are first called, so only running the kernel shows whether the incubator API still fits.
     */
    private static boolean passesTrial() {
        try {
            if (!HotSpot.compilesVectors() || ContactLanes.Species.DOUBLES.length() < 2) {
                return false;
            }
            new KernelWarmUp().buildSampleContacts();
            // The count is negative if it has been switched off.
            return HotSpot.allocatedBytes() > 0;
        } catch (ReflectiveOperationException | LinkageError | RuntimeException incompatible) {
            return false;
        }
    }

    private static Future<?> startThread() {
        CompletableFuture<Boolean> compiled = new CompletableFuture<>();
        try {
            Thread thread = new Thread(() -> runUntilCompiled(compiled), "Sepaxis vector warm-up");
            thread.setDaemon(true);
            thread.start();
            return compiled;
        } catch (SecurityException | OutOfMemoryError noThread) {
            // Nothing will complete it, so batches do without the kernel.
            return compiled;
        }
    }

    private static void runUntilCompiled(CompletableFuture<Boolean> compiled) {
        if (!isSupported()) {
            return;
        }
        KernelWarmUp warmUp = new KernelWarmUp();
        try {
            for (int burst = 0; burst < MAX_BURSTS && !compiled.isDone(); burst++) {
                Thread.sleep(FIRST_PAUSE_MILLIS + burst / 10);
                if (warmUp.garbageOfBurst() <= MAX_BYTES_WHEN_COMPILED) {
                    compiled.complete(true);
                }
            }
        } catch (InterruptedException askedToStop) {
            Thread.currentThread().interrupt();
        } catch (ReflectiveOperationException cannotCount) {
            // Nothing then shows that the kernel has been compiled, so it stays unused.
        }
    }

    /** Garbage tells compiled code from the rest on any machine, however slow or busy. Time does not. */
    private long garbageOfBurst() throws ReflectiveOperationException {
        long before = HotSpot.allocatedBytes();
        for (int call = 0; call < CALLS_PER_BURST; call++) {
            buildSampleContacts();
        }
        return HotSpot.allocatedBytes() - before;
    }

    /** Takes every axis in both orders, so that the compiler has seen every branch. The numbers are never read. */
    private void buildSampleContacts() {
        contacts.clear();
        for (int i = 0; i < 4 * BoxAxes.COUNT; i++) {
            kernel.queue(i % 2, i % BoxAxes.COUNT, contacts.reserve(1));
        }
        kernel.buildQueued(boxes, pairs, contacts);
    }
}
