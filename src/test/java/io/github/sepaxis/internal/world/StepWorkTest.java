package io.github.sepaxis.internal.world;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.level.PartGeometry;
import io.github.sepaxis.internal.result.ManifoldResult;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.shape.ConvexHull;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.shape.Shape;
import io.github.sepaxis.shape.Sphere;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The work that a step or a query must not do, which its results cannot show. */
class StepWorkTest {
    private final NamedBodies named = new NamedBodies();
    private final BodyStore<String, Core> bodies = named.store;
    private final List<String> tests = new ArrayList<>();
    private final Stepper<String, String> stepper =
            new Stepper<>(bodies, AlwaysTouching::new, NamedBodies::newGeometry, new NoEvents(), 3);

    @Test
    void onlyPairsInWhichSomethingChangedAreTestedAgain() {
        int a = named.add("a", cubeAt(0), false);
        named.add("b", cubeAt(0.75), false);
        named.add("c", cubeAt(1.5), false);

        assertThat(step()).containsExactlyInAnyOrder("manifold ab", "manifold bc");
        assertThat(step()).isEmpty();
        named.setShape(a, cubeAt(0.001));
        assertThat(step()).containsExactly("manifold ab");
    }

    @Test
    void aSensorCostsNoManifold() {
        bodies.setSensor(named.add("a", cubeAt(0), false), true);
        named.add("b", cubeAt(0.75), false);

        assertThat(step()).containsExactly("intersects ab");
    }

    @Test
    void longThinBodiesThatMoveSidewaysAreNotTested() {
        int rods = 1000;
        for (int i = 0; i < rods; i++) {
            named.add("rod", rodAt(i), false);
        }
        step();
        for (int rod = 0; rod < rods; rod++) {
            named.setShape(rod, rodAt(rod + 100));
        }

        assertThat(step()).isEmpty();
    }

    @Test
    void smallBodiesFarFromTheOriginAreTestedOnlyAgainstTheirNeighbours() {
        int count = 5000;
        for (int i = 0; i < count; i++) {
            named.add("box", cubeAt(0.75 * i).translated(new Vec3(1e9, 1e9, 1e9)), false);
        }

        assertThat(step()).hasSize(count - 1);
    }

    @Test
    void aLargeConvexQueryTestsOnlyTheBodiesAtItsBorder() {
        for (int i = 0; i < 8000; i++) {
            int x = i % 20, y = i / 20 % 20, z = i / 400;
            named.add("ball", Sphere.of(new Vec3(x, y, z), 0.1), i % 2 == 0);
        }
        Convex view = ConvexHull.of(
                List.of(new Vec3(-1, -1, -1), new Vec3(31.5, -1, -1), new Vec3(-1, 31.5, -1), new Vec3(-1, -1, 31.5)));
        List<String> found = new ArrayList<>();
        AtomicInteger exactTests = new AtomicInteger();
        BodySearch<String, Core> search = new BodySearch<>(bodies, counting("intersects", exactTests), name -> 0);

        search.overlapping(search.probe().setShape(view.core(), null), found::add);

        // The slanted face is x + y + z = 29.5, and no ball touches it.
        assertThat(found).hasSize((int) IntStream.range(0, 8000)
                .filter(i -> i % 20 + i / 20 % 20 + i / 400 < 30)
                .count());
        assertThat(exactTests).hasValue(0);
        search.overlapping(search.probe().setShape(Sphere.of(Vec3.ZERO, 1.05).core(), null), found::add);
        assertThat(exactTests).hasPositiveValue();
    }

    @SuppressWarnings("unchecked")
    private static PartGeometry<Core> counting(String methodName, AtomicInteger calls) {
        PartGeometry<Core> geometry = NamedBodies.newGeometry();
        return (PartGeometry<Core>) Proxy.newProxyInstance(
                PartGeometry.class.getClassLoader(),
                new Class<?>[] {PartGeometry.class},
                (proxy, method, arguments) -> {
                    calls.addAndGet(method.getName().equals(methodName) ? 1 : 0);
                    return method.invoke(geometry, arguments);
                });
    }

    private List<String> step() {
        tests.clear();
        stepper.step("listener", Runnable::run, 1);
        return tests;
    }

    private static Shape cubeAt(double x) {
        return OrientedBox.of(new Vec3(x, 0, 0), Mat3.IDENTITY, new Vec3(0.5, 0.5, 0.5));
    }

    private static Shape rodAt(double y) {
        return OrientedBox.of(new Vec3(0, y, 0), Mat3.IDENTITY, new Vec3(5000, 0.1, 0.1));
    }

    private final class AlwaysTouching implements PairCollider {
        @Override
        public boolean intersects(int a, int b) {
            tests.add("intersects " + bodies.body(a) + bodies.body(b));
            return true;
        }

        @Override
        public boolean manifold(int a, int b, int axis, double margin, ManifoldResult out) {
            tests.add("manifold " + bodies.body(a) + bodies.body(b));
            out.start(1, 0, 0);
            out.add(0, 0, 0, 0.25, 0, 0);
            return true;
        }

        @Override
        public double prefetch(int id) {
            return 0;
        }
    }

    private static final class NoEvents implements EventSink<String, String> {
        @Override
        public void enter(String listener, String a, String b) {}

        @Override
        public void contact(String listener, String a, String b, ContactTable table, int index) {}

        @Override
        public void exit(String listener, String a, String b) {}

        @Override
        public long prefetch(String body) {
            return 0;
        }
    }
}
