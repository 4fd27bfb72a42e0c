package io.github.sepaxis.internal.world;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.internal.base.IntList;
import io.github.sepaxis.internal.level.PartGeometry;
import io.github.sepaxis.internal.result.ManifoldResult;
import io.github.sepaxis.internal.tree.MutableBounds;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The work that a step must not do, which its events cannot show. */
class StepWorkTest {
    private final BodyStore<String, String> bodies = new BodyStore<>(0);
    private final List<String> tests = new ArrayList<>();
    private final Stepper<String, String> stepper =
            new Stepper<>(bodies, AlwaysTouching::new, StepWorkTest::noGeometry, new PendingEvents<>(), 3);

    @Test
    void onlyPairsInWhichSomethingChangedAreTestedAgain() {
        int a = add("a", cubeAt(0));
        add("b", cubeAt(0.75));
        add("c", cubeAt(1.5));
        assertThat(step()).containsExactlyInAnyOrder("manifold ab", "manifold bc");
        assertThat(step()).isEmpty();

        bodies.move(a, cubeAt(0.001));
        assertThat(step()).as("within its fat bounds").containsExactly("manifold ab");
        bodies.move(a, cubeAt(0.25));
        assertThat(step()).as("with a new proxy").containsExactly("manifold ab");
    }

    @Test
    void aSensorCostsNoManifold() {
        bodies.setSensor(add("a", cubeAt(0)), true);
        add("b", cubeAt(0.75));

        assertThat(step()).containsExactly("intersects ab");
    }

    @Test
    void longThinBodiesThatMoveSidewaysAreNotAllNearEachOther() {
        int rods = 1000;
        for (int i = 0; i < rods; i++) {
            add("rod", rodAt(i));
        }
        step();

        for (int rod = 0; rod < rods; rod++) {
            bodies.move(rod, rodAt(rod + 100));
        }

        for (int rod = 0; rod < rods; rod++) {
            IntList near = new IntList();
            bodies.trees.movingTree.findOverlaps(
                    bodies.trees.movingTree, bodies.trees.proxies[rod], -1, new IntList(), near);
            assertThat(near.size).as("itself and its neighbours").isBetween(1, 3);
        }
    }

    private int add(String name, MutableBounds bounds) {
        return bodies.add(name, name, false, 1, -1, bounds);
    }

    private List<String> step() {
        tests.clear();
        stepper.step("listener", Runnable::run, 1);
        return tests;
    }

    private static PartGeometry<String> noGeometry() {
        throw new AssertionError("convex bodies need no scratch for levels");
    }

    private static MutableBounds cubeAt(double x) {
        return new MutableBounds().set(x, 0, 0, x + 1, 1, 1);
    }

    private static MutableBounds rodAt(double y) {
        return new MutableBounds().set(0, y, 0, 10_000, y + 0.2, 0.2);
    }

    private final class AlwaysTouching implements PairCollider<String> {
        @Override
        public boolean intersects(String a, String b) {
            tests.add("intersects " + a + b);
            return true;
        }

        @Override
        public boolean manifold(String a, String b, double margin, ManifoldResult out) {
            tests.add("manifold " + a + b);
            out.start(1, 0, 0);
            out.add(0, 0, 0, 0.25, 0, 0);
            return true;
        }

        @Override
        public double prefetch(String core) {
            return 0;
        }
    }
}
