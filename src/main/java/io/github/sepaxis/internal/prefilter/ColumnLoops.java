package io.github.sepaxis.internal.prefilter;

import java.util.ArrayList;
import java.util.List;

/**
 * A list of loops over {@link Columns}, which is put together once and then run on block after block.
 *
 * <p>HotSpot's C2 compiler turns a loop into SIMD instructions by itself, if it has no branch, reads and writes every
 * array at the same index, and is short: on JDK 17, about eight arrays at most. It often gives up once it has inlined
 * many such loops into one method, and the prefilter is then up to three times slower. A call through this list has too
 * many targets to be inlined, so each loop is compiled alone.
 */
final class ColumnLoops {
    /** A loop over the first {@code count} entries of some columns. */
    interface Loop {
        void run(int count);
    }

    private final List<Loop> loops = new ArrayList<>();

    void add(Loop loop) {
        loops.add(loop);
    }

    void run(int count) {
        for (int i = 0; i < loops.size(); i++) {
            loops.get(i).run(count);
        }
    }
}
