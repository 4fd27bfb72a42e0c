package io.github.sepaxis.internal.base;

import java.util.Objects;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * The threads that a caller has offered for one call, and the one rule for an executor that fails: the calling thread
 * does the work. An exception from the executor ends there. An {@link Error} is kept, and thrown again as soon as the
 * call has reached a point at which it loses nothing.
 */
public final class Threads {
    private static final Executor NONE = Runnable::run;

    private Executor executor = NONE;
    private int parallelism = 1;
    private @Nullable Error failure;

    /** Checks and takes a public method's arguments. The parallelism counts the calling thread. */
    public void offer(Executor newExecutor, int newParallelism) {
        Objects.requireNonNull(newExecutor, "executor");
        Arguments.requireParallelism(newParallelism);
        executor = newExecutor;
        parallelism = newParallelism;
        failure = null;
    }

    /** Goes back to the calling thread alone, and lets go of the executor. */
    public void release() {
        executor = NONE;
        parallelism = 1;
    }

    /** Throws the executor's error, if it has thrown one since {@link #offer}. */
    public void throwKeptError() {
        Error kept = failure;
        if (kept != null) {
            failure = null;
            throw kept;
        }
    }

    public int parallelism() {
        return parallelism;
    }

    /** Hands a task to the executor. If that fails, this returns false, and the rest of the call does without it. */
    boolean tryToStart(Runnable task) {
        try {
            executor.execute(task);
            return true;
        } catch (Exception refused) {
            // An executor that is written in Kotlin can throw a checked exception too.
            release();
        } catch (Error error) {
            release();
            failure = error;
        }
        return false;
    }
}
