package io.github.sepaxis.world;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.planar.shape.Circle;
import io.github.sepaxis.shape.Sphere;
import io.github.sepaxis.testing.Slow;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryMXBean;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;

/** A chain of three balls crawls along: each step adds one at the front and removes the hindmost. */
@Slow
class ChurnTest {
    private static final int STEPS = 1_000_000;
    private static final int WARM_UP = 1000;
    private static final int CHAIN = 3;

    private int enters;
    private int exits;

    @Test
    void theSolidWorldKeepsSteadyMemoryForAMillionSteps() {
        CollisionWorld<String> world = new CollisionWorld<>();
        Deque<Body<String>> chain = new ArrayDeque<>();
        Sphere ball = Sphere.of(Vec3.ZERO, 0.75);
        ContactListener<String> counter = new ContactListener<>() {
            @Override
            public void enter(Body<String> a, Body<String> b) {
                enters++;
            }

            @Override
            public void exit(Body<String> a, Body<String> b) {
                exits++;
            }
        };

        assertSteady(step -> {
            chain.addLast(world.add(ball, "link"));
            chain.getLast().setPose(step, 0, 0, 0, 0, 0, 1);
            if (chain.size() > CHAIN) {
                world.remove(chain.removeFirst());
            }
            world.step(counter);
        });
        assertThat(world.bodyCount()).isEqualTo(CHAIN);
    }

    @Test
    void theFlatWorldKeepsSteadyMemoryForAMillionSteps() {
        CollisionWorld2D<String> world = new CollisionWorld2D<>();
        Deque<Body2D<String>> chain = new ArrayDeque<>();
        Circle ball = Circle.of(Vec2.ZERO, 0.75);
        ContactListener2D<String> counter = new ContactListener2D<>() {
            @Override
            public void enter(Body2D<String> a, Body2D<String> b) {
                enters++;
            }

            @Override
            public void exit(Body2D<String> a, Body2D<String> b) {
                exits++;
            }
        };

        assertSteady(step -> {
            chain.addLast(world.add(ball, "link"));
            chain.getLast().setPose(step, 0, 0);
            if (chain.size() > CHAIN) {
                world.remove(chain.removeFirst());
            }
            world.step(counter);
        });
        assertThat(world.bodyCount()).isEqualTo(CHAIN);
    }

    private void assertSteady(IntConsumer step) {
        long warm = 0;
        for (int i = 0; i < STEPS; i++) {
            if (i == WARM_UP) {
                warm = liveBytes();
            }
            step.accept(i);
        }
        assertThat(liveBytes() - warm)
                .as("growth, against half of what an int a step would leak")
                .isLessThan(2L * STEPS);
        assertThat(enters).isEqualTo(STEPS - 1);
        assertThat(exits).isEqualTo(STEPS - CHAIN);
    }

    private static long liveBytes() {
        MemoryMXBean memory = ManagementFactory.getMemoryMXBean();
        memory.gc();
        return memory.getHeapMemoryUsage().getUsed();
    }
}
