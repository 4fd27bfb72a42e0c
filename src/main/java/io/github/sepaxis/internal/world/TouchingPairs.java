package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.base.ArrayGrowth;
import io.github.sepaxis.internal.base.ParallelLoop;
import io.github.sepaxis.internal.result.ManifoldResult;
import java.util.Arrays;

/**
 * The pairs that touch, with their manifolds, in the order of their events.
 *
 * <p>They are records of varying length in one array, and are addressed by where they start. A record's first word, its
 * header, holds the pair as in {@link PairList}, some flags and the number of points. The packed manifold follows. A
 * pair with a sensor, or with only ghost contacts, has only the header. A pair with several manifolds has a record for
 * each.
 */
public final class TouchingPairs {
    /** Set in a header until the pair's {@code enter} event has been delivered. */
    private static final long ENTERING = 1L << 60;

    /** Set if the manifold is followed by two more words for each point: its part of A and its part of B. */
    private static final long HAS_PARTS = 1L << 59;

    /** Set in each of a pair's records but the first. */
    private static final long FURTHER = 1L << 58;

    private static final int POINT_COUNT_SHIFT = 61;

    private final int dimensions;
    private long[] words = new long[64];
    private int end;

    TouchingPairs(int dimensions) {
        this.dimensions = dimensions;
    }

    /** Copies the manifold of the record that starts at {@code at}. */
    public void readManifold(int at, ManifoldResult out) {
        int pointCount = pointCount(words[at]);
        out.unpack(words, at + 1, pointCount, dimensions);
        if ((words[at] & HAS_PARTS) != 0) {
            int parts = at + 1 + ManifoldResult.packedLength(pointCount, dimensions);
            for (int point = 0; point < pointCount; point++) {
                out.setParts(point, words[parts + 2 * point], words[parts + 2 * point + 1]);
            }
        }
    }

    /** Returns where the last record ends. The first starts at 0. */
    int end() {
        return end;
    }

    /** Returns where the record after this one starts. */
    int next(int at) {
        return at + recordLength(words[at]);
    }

    long pair(int at) {
        return PairList.withoutFlags(words[at]);
    }

    boolean hasManifold(int at) {
        return pointCount(words[at]) > 0;
    }

    boolean isEntering(int at) {
        return (words[at] & ENTERING) != 0;
    }

    void clearEntering(int at) {
        words[at] &= ~ENTERING;
    }

    void addWithoutManifold(long pair, boolean isEntering) {
        addRecord(pair, isEntering, 0);
    }

    void add(long pair, boolean isEntering, ManifoldResult manifold) {
        int at = addRecord(pair, isEntering, manifold.size);
        manifold.pack(words, at + 1, dimensions);
    }

    void addWithParts(long pair, boolean isEntering, ManifoldResult manifold) {
        int at = addRecord(pair | HAS_PARTS, isEntering, manifold.size);
        manifold.pack(words, at + 1, dimensions);
        int parts = at + 1 + ManifoldResult.packedLength(manifold.size, dimensions);
        for (int point = 0; point < manifold.size; point++) {
            words[parts + 2 * point] = manifold.partA(point);
            words[parts + 2 * point + 1] = manifold.partB(point);
        }
    }

    /** Adds another manifold of the pair that was added last. */
    void addFurtherManifold(long pair, ManifoldResult manifold) {
        addWithParts(pair | FURTHER, false, manifold);
    }

    /** Moves the pairs in which a body has changed to a list. The others keep their order and their manifolds. */
    void removeChanged(byte[] bodyFlags, PairList removedOut) {
        int kept = 0;
        for (int at = 0, length; at < end; at += length) {
            long pair = pair(at);
            length = recordLength(words[at]);
            if (((bodyFlags[PairList.idA(pair)] | bodyFlags[PairList.idB(pair)]) & BodyStore.CHANGED) != 0) {
                if ((words[at] & FURTHER) == 0) {
                    removedOut.add(pair);
                }
            } else {
                if (kept != at) {
                    System.arraycopy(words, at, words, kept, length);
                }
                kept += length;
            }
        }
        end = kept;
    }

    private static int pointCount(long header) {
        return (int) (header >>> POINT_COUNT_SHIFT);
    }

    private int recordLength(long header) {
        int pointCount = pointCount(header), partWords = (header & HAS_PARTS) == 0 ? 0 : 2 * pointCount;
        return pointCount == 0 ? 1 : 1 + ManifoldResult.packedLength(pointCount, dimensions) + partWords;
    }

    private int addRecord(long pairWithFlags, boolean isEntering, int pointCount) {
        long header = pairWithFlags | (isEntering ? ENTERING : 0) | ((long) pointCount << POINT_COUNT_SHIFT);
        int at = reserve(recordLength(header));
        words[at] = header;
        return at;
    }

    /** Adds this many words at the end, and returns where they start. */
    private int reserve(int length) {
        if (length > words.length - end) {
            words = Arrays.copyOf(words, Math.max(Math.addExact(end, length), ArrayGrowth.beyond(words.length)));
        }
        end += length;
        return end - length;
    }

    /** Lets a {@link ParallelLoop} merge the records that its threads make. Sizes are counted in words. */
    record ListType(int dimensions) implements ParallelLoop.ListType<TouchingPairs> {
        @Override
        public TouchingPairs newList() {
            return new TouchingPairs(dimensions);
        }

        @Override
        public int size(TouchingPairs list) {
            return list.end;
        }

        @Override
        public void truncate(TouchingPairs list, int size) {
            list.end = size;
        }

        @Override
        public void append(TouchingPairs source, int from, int to, TouchingPairs out) {
            int at = out.reserve(to - from);
            System.arraycopy(source.words, from, out.words, at, to - from);
        }
    }
}
