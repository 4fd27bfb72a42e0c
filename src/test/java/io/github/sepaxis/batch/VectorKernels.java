package io.github.sepaxis.batch;

import java.util.Objects;

/** Lets a test wait for the Vector API kernel, which a batch otherwise does without until it has been compiled. */
public final class VectorKernels {
    private static final String WARM_UP_THREAD = "Sepaxis vector warm-up";

    private VectorKernels() {}

    /** Waits until the warm-up has ended, and returns whether batches now use the kernel. */
    public static boolean awaitWarmUp() {
        if (!BoxBatch.isVectorized()) {
            return false;
        }
        ContactKernel kernel = Objects.requireNonNull(KernelLoader.newKernel());
        if (!kernel.isReady()) {
            Thread.getAllStackTraces().keySet().stream()
                    .filter(thread -> thread.getName().equals(WARM_UP_THREAD))
                    .forEach(VectorKernels::join);
        }
        return kernel.isReady();
    }

    private static void join(Thread thread) {
        try {
            thread.join();
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
