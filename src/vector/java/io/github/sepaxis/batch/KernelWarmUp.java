package io.github.sepaxis.batch;

import io.github.sepaxis.internal.geometry.BoxAxes;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.Frame;

/**
 * Tries the Vector API kernel out, and gets it compiled before any caller uses it.
 *
 * <p>Loading the Vector API takes almost half a second, and until C2 has compiled the kernel, it allocates and is far
 * slower than scalar code. So a daemon thread runs it on sample boxes until it is fast, and then ends. Which path a
 * batch takes changes no result.
 */
final class KernelWarmUp {
    /** Compiled, a contact's arithmetic takes about 5 ns. While any of it is not, it takes more than 100. */
    private static final long COMPILED_NANOS_PER_CONTACT = 40;

    /** The thread pauses after each burst of calls, so that it makes little garbage while C2 is still at work. */
    private static final int CALLS_PER_BURST = 20, PAUSE_MILLIS = 10;

    /** It usually takes a fifth of this many bursts. If the kernel is still slow after them, it stays unused. */
    private static final int MAX_BURSTS = 1000;

    private static volatile boolean isCompiled;

    private final VectorKernel kernel = new VectorKernel();
    private final BoxStore boxes = new BoxStore(2);
    private final int[] pairs = {0, 1, 1, 0};
    private final ContactList contacts = new ContactList();

    /** The JVM initialises a class once, when it is first used. So the trial runs once, and only if it is needed. */
    private static final class Trial {
        static final boolean HAS_PASSED = passesTrial();
    }

    private static final class Background {
        static final boolean HAS_STARTED = startThread();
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
        return Background.HAS_STARTED && isCompiled;
    }

    /**
     * Methods link when they are first called, so only running the kernel shows whether the incubator API still fits.
     */
    private static boolean passesTrial() {
        try {
            if (!VmOptions.allowVectorCompilation() || ContactLanes.Species.DOUBLES.length() < 2) {
                return false;
            }
            new KernelWarmUp().buildSampleContacts();
            return true;
        } catch (LinkageError | RuntimeException incompatible) {
            return false;
        }
    }

    private static boolean startThread() {
        try {
            Thread thread = new Thread(KernelWarmUp::runUntilCompiled, "Sepaxis vector warm-up");
            thread.setDaemon(true);
            thread.start();
            return true;
        } catch (SecurityException forbidden) {
            return false;
        }
    }

    private static void runUntilCompiled() {
        if (!isSupported()) {
            return;
        }
        KernelWarmUp warmUp = new KernelWarmUp();
        try {
            for (int burst = 0; burst < MAX_BURSTS && !isCompiled; burst++) {
                Thread.sleep(PAUSE_MILLIS);
                isCompiled = warmUp.runBurst();
            }
        } catch (InterruptedException askedToStop) {
            Thread.currentThread().interrupt();
        }
    }

    /** Returns whether the kernel was as fast as compiled code. A busy machine can only make it seem slower. */
    private boolean runBurst() {
        for (int call = 0; call < CALLS_PER_BURST; call++) {
            buildSampleContacts();
        }
        return kernel.timeArithmetic() <= COMPILED_NANOS_PER_CONTACT;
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
