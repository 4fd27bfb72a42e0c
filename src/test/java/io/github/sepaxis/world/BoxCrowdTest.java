package io.github.sepaxis.world;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.box.BoxCollider;
import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.OrientedBox;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A world of nothing but turned boxes, so that its pairs go through the prefilter, against single calls. */
class BoxCrowdTest {
    private final Random random = new Random(Long.getLong("sepaxis.seed", 1));
    private final List<String> events = new ArrayList<>();
    private final ContactListener<Integer> listener = new ContactListener<>() {
        @Override
        public void enter(Body<Integer> a, Body<Integer> b) {
            events.add(entering(a, b));
        }

        @Override
        public void contact(Body<Integer> a, Body<Integer> b, Manifold manifold) {
            events.add(touching(a, b, manifold));
        }
    };

    @ParameterizedTest
    @CsvSource({"0, 1", "0.1, 1", "0, 3", "0.1, 3"})
    void givesTheBitsOfSingleCalls(double margin, int threads) {
        CollisionWorld<Integer> world = new CollisionWorld<>(margin);
        for (int i = 0; i < 500; i++) {
            Mat3 rotation = Mat3.fromQuaternion(random.nextGaussian(), random.nextGaussian(), random.nextGaussian(), 1);
            world.add(OrientedBox.of(between(0, 12), rotation, between(0.25, 1)), i)
                    .setSensor(i % 9 == 0);
        }

        world.step(listener, ForkJoinPool.commonPool(), threads);

        assertThat(events).hasSizeGreaterThan(1000);
        assertThat(events.stream().sorted()).containsExactlyElementsOf(expectedEvents(world));
    }

    private static List<String> expectedEvents(CollisionWorld<Integer> world) {
        List<Body<Integer>> bodies = world.bodies();
        List<String> expected = new ArrayList<>();
        Manifold manifold = new Manifold();
        for (Body<Integer> b : bodies) {
            for (Body<Integer> a : bodies.subList(0, b.owner())) {
                boolean isSolid = !a.isSensor() && !b.isSensor();
                double margin = isSolid ? world.margin() : 0;
                if (BoxCollider.manifold((OrientedBox) a.shape(), (OrientedBox) b.shape(), margin, manifold)) {
                    expected.add(entering(a, b));
                    if (isSolid) {
                        expected.add(touching(a, b, manifold));
                    }
                }
            }
        }
        return expected.stream().sorted().toList();
    }

    private static String entering(Body<Integer> a, Body<Integer> b) {
        return a + " meets " + b;
    }

    private static String touching(Body<Integer> a, Body<Integer> b, Manifold manifold) {
        List<Long> ids = IntStream.range(0, manifold.size())
                .mapToObj(manifold::featureId)
                .toList();
        return a + " touches " + b + " in " + manifold + " with " + ids;
    }

    private Vec3 between(double low, double high) {
        return new Vec3(random.nextDouble(low, high), random.nextDouble(low, high), random.nextDouble(low, high));
    }
}
