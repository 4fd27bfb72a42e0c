package io.github.sepaxis.world;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.shape.Sphere;
import java.util.ArrayList;
import java.util.List;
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
    void aStepGoesOnWhenTheExecutorCannotStartAThread() {
        List<Body<Integer>> upper = new ArrayList<>();
        for (int i = 0; i < 2000; i++) {
            world.addStatic(Sphere.of(new Vec3(10 * i, 0, 0), 1), i);
            upper.add(world.add(Sphere.of(new Vec3(10 * i, 1.5, 0), 1), i));
        }
        world.step(listener);
        upper.forEach(body -> body.setPose(0, -0.25, 0, 0, 0, 0, 1));
        world.step(listener);
        depths.clear();

        world.step(
                listener,
                task -> {
                    throw new OutOfMemoryError("unable to create native thread");
                },
                2);
        world.step(listener);

        assertThat(depths).hasSize(4000).containsOnly(0.75);
    }
}
