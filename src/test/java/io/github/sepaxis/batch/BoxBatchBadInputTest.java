package io.github.sepaxis.batch;

import static io.github.sepaxis.batch.BatchFixture.hitsIn;
import static io.github.sepaxis.testing.BoxSpec.cube;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import io.github.sepaxis.batch.BatchFixture.Hit;
import io.github.sepaxis.contact.ManifoldList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** After every test here, the batch and every kind of output must be as they were. */
class BoxBatchBadInputTest {
    private static final int PAIRS = 5000;
    private static final int UNSET_SLOT = 2;

    private final BoxBatch batch = new BoxBatch(3);
    private final int[] pairs = IntStream.range(0, 2 * PAIRS).map(i -> i % 2).toArray();
    private final ContactList out = new ContactList();
    private final boolean[] verdicts = new boolean[PAIRS];
    private final ManifoldList manifolds = new ManifoldList();
    private List<Hit> before;
    private List<BatchFixture.Patch> manifoldsBefore;

    @BeforeEach
    void fill() {
        batch.set(0, cube(1).toBox());
        batch.set(1, cube(1).moved(1.5, 0.25, 0).toBox());
        batch.collide(pairs, PAIRS, out);
        batch.collide(new int[] {1, 0}, 1, out);
        before = hitsIn(out);
        batch.manifolds(new int[] {1, 0}, 1, 0, manifolds);
        manifoldsBefore = BatchFixture.patchesIn(manifolds);
    }

    @AfterEach
    void nothingHasChanged() {
        assertThat(hitsIn(out)).hasSize(1).isEqualTo(before);
        assertThat(BatchFixture.patchesIn(manifolds)).hasSize(1).isEqualTo(manifoldsBefore);
        assertThat(verdicts).containsOnly(false);
        batch.collide(new int[] {1, 0}, 1, out);
        assertThat(hitsIn(out)).isEqualTo(before);
        assertThatIllegalArgumentException().isThrownBy(() -> batch.collide(new int[] {0, UNSET_SLOT}, 1, out));
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 3, Integer.MAX_VALUE, Integer.MIN_VALUE})
    void anIndexOutsideTheBatchEvenInTheLastPair(int index) {
        pairs[2 * PAIRS - 1] = index;

        assertEveryQueryRefuses(PAIRS, IndexOutOfBoundsException.class, "pairs", Integer.toString(index));
    }

    @Test
    void aPairThatNamesASlotNeverSet() {
        pairs[2 * PAIRS - 2] = UNSET_SLOT;

        assertEveryQueryRefuses(PAIRS, IllegalArgumentException.class, "pairs", "set");
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, PAIRS + 1, 1 << 30, Integer.MAX_VALUE})
    void aPairCountThatTheArrayCannotHold(int pairCount) {
        assertEveryQueryRefuses(pairCount, IllegalArgumentException.class, "pairCount", Integer.toString(pairCount));
    }

    @ParameterizedTest
    @ValueSource(doubles = {-1e-9, Double.NaN, Double.POSITIVE_INFINITY, 2e30})
    void aMarginOutOfRange(double margin) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> batch.manifolds(pairs, PAIRS, margin, manifolds))
                .withMessageContaining("margin");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> batch.manifolds(pairs, PAIRS, margin, manifolds, Runnable::run, 4))
                .withMessageContaining("margin");
    }

    @Test
    void tooFewVerdicts() {
        boolean[] tooShort = new boolean[PAIRS - 1];

        assertThatIllegalArgumentException()
                .isThrownBy(() -> batch.intersects(pairs, PAIRS, tooShort))
                .withMessageContainingAll("out", "4999");
        assertThat(tooShort).containsOnly(false);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, -1})
    void aParallelismBelowOne(int parallelism) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> batch.collide(pairs, PAIRS, out, Runnable::run, parallelism))
                .withMessageContainingAll("parallelism", Integer.toString(parallelism));
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, Integer.MIN_VALUE})
    void aNegativeBoxCount(int boxCount) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new BoxBatch(boxCount))
                .withMessageContainingAll("boxCount", Integer.toString(boxCount));
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 3})
    void settingASlotOutsideTheBatch(int index) {
        assertThatIndexOutOfBoundsException()
                .isThrownBy(() -> batch.set(index, cube(1).toBox()))
                .withMessageContainingAll("index", Integer.toString(index));
        assertThatIndexOutOfBoundsException().isThrownBy(() -> cube(1).setIn(batch, index));
    }

    @ParameterizedTest
    @ValueSource(doubles = {Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY})
    void aNumberThatIsNotFiniteInAnyPlace(double bad) {
        IntStream.range(0, 10).forEach(place -> assertSetRefuses(place, bad));
    }

    @Test
    void aCoordinateOrHalfSizeAbove1e30() {
        IntStream.of(0, 1, 2, 7, 8, 9).forEach(place -> assertSetRefuses(place, 2e30));
    }

    @Test
    void aNegativeHalfSize() {
        IntStream.of(7, 8, 9).forEach(place -> assertSetRefuses(place, -0.5));
    }

    @Test
    void aZeroQuaternion() {
        assertSetRefuses(6, 0);
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 1})
    void readingAContactThatIsNotInTheList(int i) {
        List<IntConsumer> getters = List.of(
                out::pairIndex,
                out::contact,
                out::penetration,
                out::normalX,
                out::normalY,
                out::normalZ,
                out::pointX,
                out::pointY,
                out::pointZ);
        getters.forEach(getter -> assertThatIndexOutOfBoundsException().isThrownBy(() -> getter.accept(i)));
    }

    @Test
    void nulls() {
        assertThatNullPointerException().isThrownBy(() -> batch.set(UNSET_SLOT, null));
        assertThatNullPointerException().isThrownBy(() -> batch.collide(null, 0, out));
        assertThatNullPointerException().isThrownBy(() -> batch.collide(pairs, 0, null));
        assertThatNullPointerException().isThrownBy(() -> batch.collide(pairs, 1, out, null, 1));
        assertThatNullPointerException().isThrownBy(() -> batch.intersects(pairs, 0, null));
    }

    private void assertEveryQueryRefuses(int pairCount, Class<? extends Throwable> type, String... words) {
        List<Runnable> queries = List.of(
                () -> batch.collide(pairs, pairCount, out),
                () -> batch.collide(pairs, pairCount, out, Runnable::run, 4),
                () -> batch.manifolds(pairs, pairCount, 0, manifolds),
                () -> batch.manifolds(pairs, pairCount, 0, manifolds, Runnable::run, 4),
                () -> batch.intersects(pairs, pairCount, verdicts));
        queries.forEach(
                query -> assertThatExceptionOfType(type).isThrownBy(query::run).withMessageContainingAll(words));
    }

    private void assertSetRefuses(int place, double bad) {
        double[] n = {7, 8, 9, 0, 0, 0, 1, 4, 5, 6};
        n[place] = bad;
        for (int slot : new int[] {1, UNSET_SLOT}) {
            assertThatIllegalArgumentException()
                    .as("%s as number %d", bad, place)
                    .isThrownBy(() -> batch.set(slot, n[0], n[1], n[2], n[3], n[4], n[5], n[6], n[7], n[8], n[9]))
                    .withMessageContaining(bad == 0 ? "quaternion" : Double.toString(bad));
        }
    }
}
