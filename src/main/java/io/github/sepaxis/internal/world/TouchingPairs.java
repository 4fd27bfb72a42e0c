package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.base.ParallelLoop;
import io.github.sepaxis.internal.result.ManifoldResult;
import java.util.Arrays;

/**
 * A list of pairs that touch. It has an entry for each manifold, and one for each pair that has none, because it has a
 * sensor or only ghost contacts. The entries of a pair follow one another.
 *
 * <p>An entry is a header and an address in the {@link ManifoldPages}. The header holds the pair as in {@link
 * PairList}, two flags and the number of points.
 */
final class TouchingPairs {
    /** Set in a pair's first header until its {@code enter} event has been delivered. */
    private static final long ENTERING = 1L << 60;

    /** Set if the manifold names its parts. */
    private static final long HAS_PARTS = 1L << 59;

    private static final int POINT_COUNT_SHIFT = 61;

    private long[] headers = new long[16];
    private int[] addresses = new int[16];
    private int size;

    int size() {
        return size;
    }

    void clear() {
        size = 0;
    }

    long pair(int index) {
        return PairList.withoutFlags(headers[index]);
    }

    /** Returns whether this is a pair's first entry. */
    boolean startsPair(int index) {
        return index == 0 || pair(index) != pair(index - 1);
    }

    /** Returns 0 if the entry has no manifold. */
    int pointCount(int index) {
        return (int) (headers[index] >>> POINT_COUNT_SHIFT);
    }

    boolean hasParts(int index) {
        return (headers[index] & HAS_PARTS) != 0;
    }

    int address(int index) {
        return addresses[index];
    }

    void setAddress(int index, int address) {
        addresses[index] = address;
    }

    boolean isEntering(int index) {
        return (headers[index] & ENTERING) != 0;
    }

    void setEntering(int index, boolean isEntering) {
        headers[index] = (headers[index] & ~ENTERING) | (isEntering ? ENTERING : 0);
    }

    void addWithoutManifold(long pair) {
        add(pair, 0);
    }

    void add(long pair, ManifoldResult manifold, boolean hasParts, ManifoldPages.Writer writer) {
        long header = pair | (hasParts ? HAS_PARTS : 0) | ((long) manifold.size << POINT_COUNT_SHIFT);
        add(header, writer.write(manifold, hasParts));
    }

    void addFrom(TouchingPairs source, int index) {
        add(source.headers[index], source.addresses[index]);
    }

    private void add(long header, int address) {
        reserve(size + 1);
        headers[size] = header;
        addresses[size++] = address;
    }

    /** Copying is no pause here, because every step goes through the whole list anyway. */
    private void reserve(int count) {
        if (count > addresses.length) {
            int capacity = PairList.capacityFor(count);
            headers = Arrays.copyOf(headers, capacity);
            addresses = Arrays.copyOf(addresses, capacity);
        }
    }

    /** Lets a {@link ParallelLoop} merge the entries that its threads make. */
    static final class ListType implements ParallelLoop.ListType<TouchingPairs> {
        @Override
        public TouchingPairs newList() {
            return new TouchingPairs();
        }

        @Override
        public int size(TouchingPairs list) {
            return list.size;
        }

        @Override
        public void truncate(TouchingPairs list, int size) {
            list.size = size;
        }

        @Override
        public void append(TouchingPairs source, int from, int to, TouchingPairs out) {
            out.reserve(out.size + (to - from));
            System.arraycopy(source.headers, from, out.headers, out.size, to - from);
            System.arraycopy(source.addresses, from, out.addresses, out.size, to - from);
            out.size += to - from;
        }
    }
}
