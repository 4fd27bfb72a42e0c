package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.base.ArrayGrowth;
import io.github.sepaxis.internal.result.ManifoldResult;
import java.util.Arrays;

/**
 * The pairs that touch, in the order of their events. A record is a head word, which is the pair with its flags and its
 * number of points, and then the packed manifold. A sensor's pair has only the head.
 */
final class Records {
    /** Set in a head until the pair's {@code enter} is out. */
    static final long ENTERING = 1L << 60;

    private static final int POINTS_SHIFT = 61;

    long[] words = new long[64];
    int size;

    private final int dimensions;

    Records(int dimensions) {
        this.dimensions = dimensions;
    }

    static int pointCount(long head) {
        return (int) (head >>> POINTS_SHIFT);
    }

    int length(long head) {
        return pointCount(head) == 0 ? 1 : 1 + ManifoldResult.packedLength(pointCount(head), dimensions);
    }

    void addSensed(long head) {
        int at = reserve(1);
        words[at] = head;
    }

    void add(long pair, ManifoldResult manifold) {
        long head = pair | ((long) manifold.size << POINTS_SHIFT);
        int at = reserve(length(head));
        words[at] = head;
        manifold.pack(words, at + 1, dimensions);
    }

    void addAll(Records source, int from, int to) {
        int at = reserve(to - from);
        System.arraycopy(source.words, from, words, at, to - from);
    }

    void unpack(int at, ManifoldResult out) {
        out.unpack(words, at + 1, pointCount(words[at]), dimensions);
    }

    /** Keeps the pairs at rest with their manifolds, and hands over those in which a body has changed. */
    void withdrawChanged(byte[] flags, DoubtfulPairs doubtful) {
        int kept = 0;
        for (int at = 0, length; at < size; at += length) {
            long head = words[at];
            length = length(head);
            if (((flags[PairList.a(head)] | flags[PairList.b(head)]) & Bodies.CHANGED) != 0) {
                doubtful.add(head & PairList.PAIR_BITS);
            } else {
                if (kept != at) {
                    System.arraycopy(words, at, words, kept, length);
                }
                kept += length;
            }
        }
        size = kept;
    }

    private int reserve(int length) {
        if (length > words.length - size) {
            words = Arrays.copyOf(words, Math.max(Math.addExact(size, length), ArrayGrowth.beyond(words.length)));
        }
        size += length;
        return size - length;
    }
}
