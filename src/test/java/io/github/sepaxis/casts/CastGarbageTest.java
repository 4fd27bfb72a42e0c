package io.github.sepaxis.casts;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import io.github.sepaxis.contact.Hit;
import io.github.sepaxis.convex.ConvexCollider;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.Capsule;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.shape.Sphere;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.ForkedJvm;
import io.github.sepaxis.testing.Slow;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** The casts that return an {@code Optional} allocate little more than their result, for spheres and capsules. */
@Slow
class CastGarbageTest {
    /** The interpreter has no escape analysis. */
    @Test
    void noRayOrRoundSweepTakes400Bytes() throws Exception {
        List<String> report = ForkedJvm.run(List.of("-Xint", "-Xmx256m"), Probe.class).stream()
                .filter(line -> line.matches("\\S+=[\\d,]+"))
                .toList();

        assertThat(report).hasSize(3 + 6).allSatisfy(line -> {
            String[] parts = line.split("[=,]", -1);
            assertThat(Long.parseLong(parts[1])).as("most bytes of %s", line).isBetween(1L, 399L);
            for (int outcome = 2; outcome < 5; outcome++) {
                assertThat(Integer.parseInt(parts[outcome]))
                        .as("outcomes of %s", line)
                        .isGreaterThan(5);
            }
        });
    }

    /** Prints {@code name=bytes,misses,hits,startsInside}, where the bytes are the most that any one call took. */
    public static final class Probe {
        private static final int CASTS = 400;
        private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

        private static final Convex SPHERE = Sphere.of(Vec3.ZERO, 1);
        private static final Convex CAPSULE = Capsule.of(new Vec3(-1, 0, 0), new Vec3(1, 0, 0), 1);
        private static final Convex BOX = OrientedBox.of(Vec3.ZERO, Mat3.IDENTITY, new Vec3(1.5, 1, 1));

        private Probe() {}

        public static void main(String[] arguments) {
            Draw draw = new Draw(1);
            for (Convex target : List.of(SPHERE, CAPSULE, BOX)) {
                measure("ray:" + nameOf(target), () -> {
                    Vec3 from = draw.within(2).toVec3(), to = draw.within(2).toVec3();
                    return () -> ConvexCollider.raycast(from, to, target);
                });
                for (Convex shape : List.of(SPHERE, CAPSULE)) {
                    measure(nameOf(shape) + ":" + nameOf(target), () -> anySweep(shape, target, draw));
                }
            }
        }

        /** Half of the sweeps are on a grid and along its axes, so that the shapes meet flat, slide and graze. */
        private static Supplier<Optional<Hit>> anySweep(Convex shape, Convex target, Draw draw) {
            boolean onGrid = draw.coin();
            Vec3 start = onGrid
                    ? new Vec3(draw.below(3), draw.below(4), 0)
                    : draw.within(4).toVec3();
            Vec3 motion = onGrid
                    ? new Vec3(4 * draw.below(2), -4 * draw.below(2), 0)
                    : draw.within(3).toVec3().minus(start);
            Mat3 rotation =
                    onGrid ? Mat3.IDENTITY : Mat3.fromAxisAngle(draw.direction().toVec3(), draw.angle());
            Convex placed = shape.transformed(Pose.of(start, rotation));
            return () -> ConvexCollider.sweep(placed, motion, target, Vec3.ZERO);
        }

        private static void measure(String name, Supplier<Supplier<Optional<Hit>>> casts) {
            long most = 0;
            int[] outcomes = new int[3];
            for (int i = 0; i < CASTS; i++) {
                Supplier<Optional<Hit>> cast = casts.get();
                // The first call may load classes.
                int outcome = cast.get().map(hit -> hit.startedInside() ? 2 : 1).orElse(0);
                long before = THREADS.getCurrentThreadAllocatedBytes();
                Optional<Hit> again = cast.get();
                most = Math.max(most, THREADS.getCurrentThreadAllocatedBytes() - before);
                outcomes[again.isPresent() ? outcome : 0]++;
            }
            System.out.println(name + "=" + most + "," + outcomes[0] + "," + outcomes[1] + "," + outcomes[2]);
        }

        private static String nameOf(Convex shape) {
            return shape.getClass().getSimpleName();
        }
    }
}
