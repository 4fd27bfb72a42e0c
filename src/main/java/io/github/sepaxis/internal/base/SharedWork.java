package io.github.sepaxis.internal.base;

import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * Hands out the chunks of one run of a {@link ParallelLoop}: to the calling thread from the front, and to its helper
 * threads from the back.
 *
 * <p>The caller waits only for chunks that a helper has begun. So an executor that is busy, full, shut down, or running
 * the caller itself costs speed but never a deadlock, and a helper that starts after the call finds nothing to do.
 */
final class SharedWork {
    /** What a helper does with a chunk. Helpers are numbered from 0, and each runs on one thread. */
    interface Job {
        void run(int helper, int chunk);
    }

    /** What {@link #takeFront} returns when every chunk is taken. */
    static final int NONE = -1;

    // The chunks from front up to, but not including, back have not been taken.
    private int front;
    private int back;

    private int chunksInProgress;
    private @Nullable Throwable failure;

    private SharedWork(int chunkCount) {
        back = chunkCount;
    }

    /** Submits as many of the helpers as the executor takes. The caller must then call {@link #finish}. */
    static SharedWork start(int chunkCount, Threads threads, int helperCount, Job job) {
        SharedWork work = new SharedWork(chunkCount);
        // All tasks are made first, so that running out of memory cannot leave some of them running.
        Runnable[] tasks = new Runnable[helperCount];
        for (int i = 0; i < helperCount; i++) {
            int helper = i;
            AtomicBoolean hasRun = new AtomicBoolean();
            // A helper owns scratch memory, so an executor that retries a task must not start it twice.
            tasks[i] = () -> {
                if (!hasRun.getAndSet(true)) {
                    work.help(helper, job);
                }
            };
        }
        int started = 0;
        while (started < helperCount && threads.tryToStart(tasks[started])) {
            started++;
        }
        return work;
    }

    /** Returns the caller's next chunk, in ascending order, or {@link #NONE}. */
    synchronized int takeFront() {
        return front < back ? front++ : NONE;
    }

    /**
     * Stops handing out chunks, waits for those in progress, and returns the lowest chunk that a helper took. If a
     * helper's job threw, this throws the same.
     */
    synchronized int finish() {
        front = back;
        boolean interrupted = false;
        while (chunksInProgress > 0) {
            try {
                wait();
            } catch (InterruptedException e) {
                // Helpers are still using the caller's data, so leaving early is not safe.
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        if (failure instanceof Error error) {
            throw error;
        }
        if (failure instanceof RuntimeException exception) {
            throw exception;
        }
        return back;
    }

    private void help(int helper, Job job) {
        for (int chunk = takeBack(); chunk != NONE; chunk = takeBack()) {
            Throwable thrown = null;
            try {
                job.run(helper, chunk);
            } catch (RuntimeException | Error e) {
                thrown = e;
            }
            completeChunk(thrown);
        }
    }

    private synchronized int takeBack() {
        if (front == back) {
            return NONE;
        }
        chunksInProgress++;
        return --back;
    }

    private synchronized void completeChunk(@Nullable Throwable thrown) {
        if (failure == null) {
            failure = thrown;
        }
        if (--chunksInProgress == 0) {
            notifyAll();
        }
    }
}
