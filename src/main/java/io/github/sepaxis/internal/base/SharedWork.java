package io.github.sepaxis.internal.base;

import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import org.jspecify.annotations.Nullable;

/**
 * Numbered chunks of one call's work, which the caller takes from the front and its helpers from the back.
 *
 * <p>The caller waits only for chunks that a helper has begun. So an executor that is busy, full, shut down, or running
 * the caller itself costs speed but never a deadlock, and a helper that starts after the call finds nothing to touch.
 */
public final class SharedWork {
    /** What a helper does with a chunk. Helpers are numbered from 0, and each runs on one thread. */
    public interface Job {
        void run(int helper, int chunk);
    }

    /** What {@link #takeFront} returns when every chunk is taken. */
    public static final int NONE = -1;

    private int front;
    private int back;
    private int running;
    private @Nullable Throwable failure;

    private SharedWork(int chunkCount) {
        back = chunkCount;
    }

    /** Offers the chunks to this many helpers. If it returns, the caller must call {@link #finish}. */
    public static SharedWork start(int chunkCount, Executor executor, int helpers, Job job) {
        SharedWork work = new SharedWork(chunkCount);
        try {
            for (int i = 0; i < helpers; i++) {
                int helper = i;
                executor.execute(() -> work.help(helper, job));
            }
        } catch (RejectedExecutionException noMoreHelp) {
            return work;
        } catch (RuntimeException | Error broken) {
            work.finish();
            throw broken;
        }
        return work;
    }

    /** Returns the caller's next chunk, in ascending order, or {@link #NONE}. */
    public synchronized int takeFront() {
        return front < back ? front++ : NONE;
    }

    /** Hands out no more chunks, waits for the begun ones, and returns the first chunk that helpers took. */
    public synchronized int finish() {
        front = back;
        boolean interrupted = false;
        while (running > 0) {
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
            giveBack(thrown);
        }
    }

    private synchronized int takeBack() {
        if (front == back) {
            return NONE;
        }
        running++;
        return --back;
    }

    private synchronized void giveBack(@Nullable Throwable thrown) {
        if (failure == null) {
            failure = thrown;
        }
        if (--running == 0) {
            notifyAll();
        }
    }
}
