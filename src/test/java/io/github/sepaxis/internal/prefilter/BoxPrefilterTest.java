package io.github.sepaxis.internal.prefilter;

import static io.github.sepaxis.internal.prefilter.BoxPrefilter.BLOCK_SIZE;
import static io.github.sepaxis.internal.prefilter.BoxPrefilter.UNDECIDED;
import static io.github.sepaxis.testing.BoxSpec.box;
import static io.github.sepaxis.testing.BoxSpec.cube;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.box.BoxCollider;
import io.github.sepaxis.box.SatBoxBox;
import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.testing.BoxPair;
import io.github.sepaxis.testing.BoxScene;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Xyz;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A batch may skip the prefilter, so these tests call it directly. Whatever it decides must be the exact answer. */
class BoxPrefilterTest {
    private static final int BLOCKS = Math.max(1, Integer.getInteger("jqwik.tries.default", 1000) / BLOCK_SIZE);

    private final Draw draw = new Draw(Long.getLong("sepaxis.seed", 1));
    private final BoxPrefilter prefilter = new BoxPrefilter();
    private final int[] listed = new int[BLOCK_SIZE], axes = new int[BLOCK_SIZE];

    @ParameterizedTest
    @EnumSource
    void decidesNothingWronglyOnAnyKindOfScene(BoxScene scene) {
        for (int i = 0; i < BLOCKS; i++) {
            List<BoxPair> block = load(() -> scene.draw(draw));

            checkIntersections(block);
            checkAxes(block, 0);
            checkAxes(
                    block, draw.magnitude(1e-6, 1) * block.get(0).a().halfSize().largestMagnitude());
        }
    }

    /** Each pair is pushed apart until it overlaps or misses by an amount on either side of the error bound. */
    @Test
    void decidesNothingWronglyOnBoxesThatOnlyJustTouchOrMiss() {
        for (int i = 0; i < 4 * BLOCKS; i++) {
            List<BoxPair> block = load(this::nearlyTouching);

            assertThat(checkIntersections(block)).as("undecided pairs").isBetween(BLOCK_SIZE / 8, BLOCK_SIZE * 7 / 8);
            checkAxes(block, 0);
        }
    }

    @Test
    void decidesNearlyEveryPairInGeneralPosition() {
        List<BoxPair> block = load(this::inGeneralPosition);

        assertThat(checkIntersections(block)).isLessThan(BLOCK_SIZE / 100);
        assertThat(checkAxes(block, 0)).isLessThan(BLOCK_SIZE / 50);
    }

    @Test
    void provesThatRestingCratesTouchButLeavesTheirTiedAxesUndecided() {
        List<BoxPair> block = load(() -> new BoxPair(
                box(10, 1, 10), cube(0.5).turned(new Xyz(0, 1, 0), draw.angle()).moved(draw.between(-5, 5), 1.495, 0)));

        assertThat(checkIntersections(block)).isZero();
        assertThat(checkAxes(block, 0)).isEqualTo(BLOCK_SIZE);
    }

    private BoxPair inGeneralPosition() {
        return new BoxPair(
                box(1, 0.5, 0.75).turned(draw.turn()),
                box(0.3, 1, 0.6).turned(draw.turn()).moved(draw.within(2)));
    }

    private BoxPair nearlyTouching() {
        BoxPair pair = inGeneralPosition();
        return BoxCollider.collide(pair.a().toBox(), pair.b().toBox())
                .map(contact ->
                        contact.normal().times(contact.penetration() + draw.sign() * draw.magnitude(1e-8, 1e-3)))
                .map(push -> new BoxPair(pair.a(), pair.b().moved(push.x(), push.y(), push.z())))
                .orElse(pair);
    }

    private List<BoxPair> load(Supplier<BoxPair> source) {
        List<BoxPair> block = Stream.generate(source).limit(BLOCK_SIZE).toList();
        for (int k = 0; k < BLOCK_SIZE; k++) {
            prefilter.load(
                    k,
                    block.get(k).a().toBox().core().frame,
                    0,
                    block.get(k).b().toBox().core().frame,
                    0);
        }
        return block;
    }

    /** Returns how many pairs stay undecided. */
    private int checkIntersections(List<BoxPair> block) {
        boolean[] touches = new boolean[BLOCK_SIZE];
        int undecidedCount = prefilter.findIntersections(BLOCK_SIZE, touches, 0, listed);
        for (int k = 0; k < BLOCK_SIZE; k++) {
            BoxPair pair = block.get(k);
            if (Arrays.binarySearch(listed, 0, undecidedCount, k) < 0) {
                assertThat(touches[k])
                        .as("%s", pair)
                        .isEqualTo(
                                BoxCollider.collide(pair.a().toBox(), pair.b().toBox())
                                        .isPresent());
            }
        }
        return undecidedCount;
    }

    /** Returns how many pairs stay undecided. */
    private int checkAxes(List<BoxPair> block, double margin) {
        int listedCount = prefilter.findAxes(BLOCK_SIZE, margin, listed, axes), undecidedCount = 0;
        Manifold manifold = new Manifold();
        for (int k = 0; k < BLOCK_SIZE; k++) {
            BoxPair pair = block.get(k);
            OrientedBox a = pair.a().toBox(), b = pair.b().toBox();
            int place = Arrays.binarySearch(listed, 0, listedCount, k);
            if (place < 0) {
                assertThat(BoxCollider.manifold(a, b, margin, manifold))
                        .as("%s", pair)
                        .isFalse();
            } else if (axes[place] == UNDECIDED) {
                undecidedCount++;
            } else {
                assertThat(axes[place]).as("%s", pair).isEqualTo(SatBoxBox.leastPenetrationAxis(a, b));
            }
        }
        return undecidedCount;
    }
}
