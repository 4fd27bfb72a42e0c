package io.github.sepaxis.batch;

import static io.github.sepaxis.testing.BoxSpec.cube;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import io.github.sepaxis.contact.Contact;
import io.github.sepaxis.contact.ManifoldList;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.query.ShapeCollider;
import io.github.sepaxis.testing.BoxPair;
import io.github.sepaxis.testing.BoxScene;
import io.github.sepaxis.testing.BoxSpec;
import io.github.sepaxis.testing.Cases;
import io.github.sepaxis.testing.Draw;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoxBatchTest {
    private final Draw draw = new Draw(Long.getLong("sepaxis.seed", 1));
    private final ContactList out = new ContactList();

    /** {@link KernelLoadingTest} covers the time before then. */
    @BeforeAll
    static void waitForTheKernel() {
        assertThat(VectorKernels.awaitWarmUp()).isEqualTo(BoxBatch.isVectorized());
    }

    /** The bits are the same with and without the kernel, so only counting shows that it is used. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aKernelGetsTheDecidedHitsOnceItIsReady(boolean isReady) {
        AtomicInteger queued = new AtomicInteger();
        ContactKernel counting = (ContactKernel) Proxy.newProxyInstance(
                ContactKernel.class.getClassLoader(), new Class<?>[] {ContactKernel.class}, (proxy, method, unused) -> {
                    queued.addAndGet(method.getName().equals("queue") ? 1 : 0);
                    return method.getName().equals("isReady") ? isReady : null;
                });
        BoxStore boxes = new BoxStore(200);
        for (int i = 0; i < boxes.count(); i++) {
            boxes.core(i)
                    .copyFrom(BoxSpec.box(1, 2, 3)
                            .turned(draw.turn())
                            .moved(draw.within(1))
                            .toBox()
                            .core());
            boxes.coreChanged(i);
        }

        new BatchWorker(boxes, () -> counting).collide(IntStream.range(0, 200).toArray(), 0, 100, out);

        assertThat(queued.get()).isBetween(isReady ? 80 : 0, isReady ? 100 : 0);
    }

    @Test
    void equalsTheSingleCallOnEveryCaseInBothOrders() {
        BatchFixture fixture = new BatchFixture(Cases.between("box").stream()
                .map(BoxPair::of)
                .flatMap(pair -> Stream.of(pair, pair.swapped()))
                .toList());

        fixture.assertEqualsSingleCalls(fixture.pairCount(), out);
    }

    @ParameterizedTest
    @EnumSource
    void equalsTheSingleCallOnEveryKindOfScene(BoxScene scene) {
        int pairCount = Integer.getInteger("jqwik.tries.default", 1000);

        new BatchFixture(
                        Stream.generate(() -> scene.draw(draw)).limit(pairCount).toList())
                .assertEqualsSingleCalls(pairCount, out);
    }

    @ParameterizedTest
    @EnumSource
    void manifoldsEqualTheSingleCallOnEveryKindOfScene(BoxScene scene) {
        int pairCount = Integer.getInteger("jqwik.tries.default", 1000);
        List<BoxPair> scenes =
                Stream.generate(() -> scene.draw(draw)).limit(pairCount).toList();
        ManifoldList manifolds = new ManifoldList();

        for (double margin : new double[] {1e30, 0.05, 1e-7, 0}) {
            // A new batch each time, because one that has met resting boxes skips the prefilter for a while.
            BatchFixture fixture = new BatchFixture(scenes);
            List<BatchFixture.Patch> expected = fixture.singleManifolds(pairCount, margin);

            assertThat(fixture.batch.manifolds(fixture.pairs, pairCount, margin, manifolds))
                    .isEqualTo(expected.size());
            assertThat(BatchFixture.patchesIn(manifolds)).isEqualTo(expected);
        }
    }

    @Test
    void aListThatABatchHasFilledCanServeAQueryOnTwoShapes() {
        BoxPair touching = new BoxPair(cube(1), cube(1).moved(1.5, 0, 0));
        BatchFixture fixture = new BatchFixture(List.of(new BoxPair(cube(1), cube(1).moved(3, 0, 0)), touching));
        ManifoldList manifolds = new ManifoldList();
        fixture.batch.manifolds(fixture.pairs, 2, 0, manifolds);
        assertThat(manifolds.pairIndex(0)).isEqualTo(1);
        assertThatIndexOutOfBoundsException().isThrownBy(() -> manifolds.pairIndex(1));

        ShapeCollider.manifolds(touching.a().toBox(), touching.b().toBox(), 0, manifolds);

        assertThat(manifolds.pairIndex(0)).isZero();
    }

    @Test
    void equalsTheSingleCallForEveryLengthOfTailAndForgetsLongerRuns() {
        BatchFixture fixture = BatchFixture.drawn(draw, 270);

        for (int pairCount = 270; pairCount >= 0; pairCount--) {
            fixture.assertEqualsSingleCalls(pairCount, out);
        }
    }

    @Test
    void pairsMayRepeatBoxesMixScalesAndNameOneBoxTwice() {
        BatchFixture fixture = BatchFixture.drawn(draw, 2000);
        Arrays.setAll(fixture.pairs, i -> draw.below(80));

        fixture.assertEqualsSingleCalls(2000, out);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1.5, 2, 2.5})
    void everyPairMayHitOrTouchOrMiss(double distance) {
        BoxPair pair = new BoxPair(cube(1), cube(1).moved(distance, 0, 0));

        new BatchFixture(Collections.nCopies(300, pair)).assertEqualsSingleCalls(300, out);

        assertThat(out.size()).isEqualTo(distance <= 2 ? 300 : 0);
    }

    @Test
    void entriesBeyondThePairCountAreNotRead() {
        BatchFixture fixture = BatchFixture.drawn(draw, 20);
        Arrays.fill(fixture.pairs, 2 * 11, 2 * 20, -1);

        fixture.assertEqualsSingleCalls(11, out);
    }

    @Test
    void settingASlotAgainReplacesItsBoxAndLeavesEarlierResultsAlone() {
        BatchFixture fixture = new BatchFixture(List.of(new BoxPair(cube(1), cube(1).moved(1.5, 0, 0))));
        fixture.batch.collide(fixture.pairs, 1, out);

        fixture.batch.set(1, cube(1).moved(1.75, 0, 0).toBox());

        assertThat(out.penetration(0)).isEqualTo(0.5);
        fixture.batch.collide(fixture.pairs, 1, out);
        assertThat(out.penetration(0)).isEqualTo(0.25);
    }

    @Test
    void thePrimitiveGettersSpellOutEachContact() {
        BatchFixture fixture = BatchFixture.drawn(draw, 50);

        assertThat(fixture.batch.collide(fixture.pairs, 50, out)).isPositive();

        for (int i = 0; i < out.size(); i++) {
            Vec3 normal = new Vec3(out.normalX(i), out.normalY(i), out.normalZ(i));
            Vec3 point = new Vec3(out.pointX(i), out.pointY(i), out.pointZ(i));
            assertThat(out.contact(i)).isEqualTo(new Contact(normal, point, out.penetration(i)));
        }
    }

    @Test
    void anEmptyBatchAnswersAnEmptyQuestion() {
        BoxBatch empty = new BoxBatch(0);

        assertThat(empty.boxCount()).isZero();
        assertThat(empty.collide(new int[0], 0, out)).isZero();
        assertThat(empty.intersects(new int[0], 0, new boolean[0])).isZero();
    }
}
