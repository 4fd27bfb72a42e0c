package io.github.sepaxis.internal.base;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IndexSortTest {
    @ParameterizedTest
    @CsvSource({"0, 5", "40, 5", "49, 1", "3000, 1000", "3000, 5000000000000", "30, 5000000000000"})
    void sortsStablyByKeysOfAnyLength(int count, long maxKey) {
        long[] keys = new Random(1).longs(count, 0, maxKey + 1).toArray();
        IndexSort sort = new IndexSort();

        sort.start(count);
        sort.sortBy(index -> keys[index], maxKey);

        assertThat(IntStream.range(0, count).map(sort::indexAt).boxed().toList())
                .isEqualTo(IntStream.range(0, count)
                        .boxed()
                        .sorted(Comparator.comparingLong(index -> keys[index]))
                        .toList());
    }
}
