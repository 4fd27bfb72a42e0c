package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.clip.ManifoldPoints;
import java.util.Arrays;

/** The manifolds that one worker found in one step, packed. */
final class Records {
    long[] words = new long[64];

    private int size;

    void clear() {
        size = 0;
    }

    /** Returns where it was stored. */
    int add(ManifoldPoints manifold) {
        int at = reserve(ManifoldPoints.packedLength(manifold.size));
        manifold.pack(words, at);
        return at;
    }

    int copy(Records source, int from) {
        int length = ManifoldPoints.packedLength((int) source.words[from]);
        int at = reserve(length);
        System.arraycopy(source.words, from, words, at, length);
        return at;
    }

    private int reserve(int length) {
        if (size + length > words.length) {
            words = Arrays.copyOf(words, Math.addExact(size + length, size / 2));
        }
        size += length;
        return size - length;
    }
}
