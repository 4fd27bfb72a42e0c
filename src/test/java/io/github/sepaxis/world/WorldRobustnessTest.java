package io.github.sepaxis.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.shape.Sphere;
import io.github.sepaxis.shape.VoxelGrid;
import io.github.sepaxis.testing.ForkedJvm;
import io.github.sepaxis.testing.Slow;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Shapes and executors that a world must cope with. */
class WorldRobustnessTest {
    private final CollisionWorld<Integer> world = new CollisionWorld<>();
    private final List<Double> depths = new ArrayList<>();
    private final ContactListener<Integer> listener = new ContactListener<>() {
        @Override
        public void contact(Body<Integer> a, Body<Integer> b, Manifold manifold) {
            depths.add(manifold.penetration(0));
        }
    };

    @Test
    void longThinBodiesSideBySideAreNotAllNearEachOther() {
        for (int i = 0; i < 40_000; i++) {
            int layer = i / 200;
            world.add(OrientedBox.of(new Vec3(0, i % 200, layer), Mat3.IDENTITY, new Vec3(5000, 0.1, 0.1)), i);
        }

        world.step(listener);

        assertThat(depths).isEmpty();
        assertThat(world.containing(new Vec3(4000, 7, 1)))
                .extracting(Body::owner)
                .containsExactly(207);
    }

    @Test
    void anErrorOfTheExecutorReachesTheCallerAndTheNextStepMakesUpForIt() {
        List<Body<Integer>> upper = new ArrayList<>();
        for (int i = 0; i < 2000; i++) {
            world.addStatic(Sphere.of(new Vec3(10 * i, 0, 0), 1), i);
            upper.add(world.add(Sphere.of(new Vec3(10 * i, 1.5, 0), 1), i));
        }
        world.step(listener);
        upper.forEach(body -> body.setPose(0, -0.25, 0, 0, 0, 0, 1));
        world.step(listener);
        depths.clear();

        Error failure = new OutOfMemoryError("unable to create native thread");
        upper.forEach(body -> body.setPosition(0, -0.5, 0));

        assertThatThrownBy(() -> world.step(
                        listener,
                        task -> {
                            throw failure;
                        },
                        2))
                .isSameAs(failure);
        assertThat(depths).isEmpty();
        world.step(
                listener,
                task -> {
                    throw new IllegalStateException("shut down");
                },
                2);
        assertThat(depths).hasSize(2000).containsOnly(1.0);
    }

    @Test
    void anErrorOfTheExecutorReachesTheCallerAlsoIfNoPairNeedsATest() {
        VoxelGrid grid = VoxelGrid.builder(new Vec3(1, 1, 1)).set(0, 0, 0, 1).build(), edited = grid.with(0, 0, 0, 2);
        IntStream.range(0, 3000).forEach(i -> world.addStatic(grid, i).setPosition(3 * i, 0, 0));
        world.step(listener);
        world.bodies().forEach(body -> body.setShape(edited));
        Error failure = new InternalError();

        assertThatThrownBy(() -> world.step(
                        listener,
                        task -> {
                            throw failure;
                        },
                        2))
                .isSameAs(failure);
    }

    @Test
    @Slow
    void aWorldThatRanOutOfMemoryCarriesOnOnceTheCrowdIsRemoved() throws Exception {
        assertThat(ForkedJvm.run(List.of("-Xmx32m"), OutOfMemoryProbe.class))
                .containsExactly("ran out", "1 enter, 1 contact, 0 exit");
    }

    /** Piles up more pairs than its heap can hold. */
    static final class OutOfMemoryProbe {
        private OutOfMemoryProbe() {}

        public static void main(String[] args) {
            CollisionWorld<Integer> world = new CollisionWorld<>();
            int[] counts = new int[3];
            ContactListener<Integer> counter =
                    ContactListener.of((a, b) -> counts[0]++, (a, b, manifold) -> counts[1]++, (a, b) -> counts[2]++);
            for (int i = 0; i < 1000; i++) {
                world.add(OrientedBox.of(Vec3.ZERO, Mat3.IDENTITY, new Vec3(1, 1, 1)), i);
            }
            try {
                world.step(counter);
            } catch (OutOfMemoryError expected) {
                System.out.println("ran out");
            }
            world.bodies().stream().skip(2).forEach(world::remove);
            world.step(counter);
            System.out.println(counts[0] + " enter, " + counts[1] + " contact, " + counts[2] + " exit");
        }
    }
}
