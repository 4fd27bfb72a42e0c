package io.github.sepaxis.portability;

import com.sun.management.ThreadMXBean;
import io.github.sepaxis.box.BoxCollider;
import io.github.sepaxis.convex.ConvexCollider;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.testing.ConvexPair;
import io.github.sepaxis.testing.ConvexScene;
import io.github.sepaxis.testing.ConvexSpec;
import io.github.sepaxis.testing.Draw;
import java.lang.management.ManagementFactory;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Prints, as {@code name=bytes,results}, the most that any one call of an {@code Optional} query allocates. */
public final class OptionalGarbageProbe {
    private static final int PAIRS = 300;
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private OptionalGarbageProbe() {}

    public static void main(String[] arguments) {
        Draw draw = new Draw(1);
        Map<String, List<Convex[]>> round = new LinkedHashMap<>();
        for (ConvexSpec.Kind a : List.of(ConvexSpec.Kind.SPHERE, ConvexSpec.Kind.CAPSULE)) {
            for (ConvexSpec.Kind b : List.of(ConvexSpec.Kind.SPHERE, ConvexSpec.Kind.CAPSULE, ConvexSpec.Kind.BOX)) {
                round.put(a + "-" + b, pairs(() -> {
                    ConvexPair pair = ConvexScene.pick(draw).draw(a, b, draw);
                    return new Convex[] {pair.a().toShape(), pair.b().toShape()};
                }));
            }
        }
        round.forEach((name, pairs) -> {
            measure("collide:" + name, pairs, ConvexCollider::collide);
            measure("closestPoints:" + name, pairs, ConvexCollider::closestPoints);
        });
        for (double tilt : new double[] {0, 1e-3}) {
            List<Convex[]> stacks = pairs(() -> stack(tilt, draw));
            measure("collide:stack:" + tilt, stacks, ConvexCollider::collide);
            measure(
                    "BoxCollider:stack:" + tilt,
                    stacks,
                    (a, b) -> BoxCollider.collide((OrientedBox) a, (OrientedBox) b));
        }
    }

    /** A crate whose centre is over the one below, and which mostly overhangs it. */
    private static Convex[] stack(double tilt, Draw draw) {
        Mat3 rotation = Mat3.fromAxisAngle(Vec3.UNIT_Y, draw.coin() ? 0 : draw.angle())
                .times(Mat3.fromAxisAngle(Vec3.UNIT_Z, tilt));
        Vec3 center = new Vec3(draw.between(-0.8, 0.8), 1.49, draw.between(-0.8, 0.8));
        return new Convex[] {
            OrientedBox.of(Vec3.ZERO, Mat3.IDENTITY, new Vec3(1, 1, 1)),
            OrientedBox.of(center, rotation, new Vec3(draw.between(0.3, 2), 0.5, draw.between(0.3, 2)))
        };
    }

    private static List<Convex[]> pairs(Supplier<Convex[]> source) {
        return Stream.generate(source).limit(PAIRS).toList();
    }

    private static void measure(String name, List<Convex[]> pairs, BiFunction<Convex, Convex, Optional<?>> query) {
        long most = 0;
        int results = 0;
        // Only the second round counts, because the first one loads classes.
        for (int round = 0; round < 2; round++) {
            most = 0;
            results = 0;
            for (Convex[] pair : pairs) {
                long before = THREADS.getCurrentThreadAllocatedBytes();
                results += query.apply(pair[0], pair[1]).isPresent() ? 1 : 0;
                most = Math.max(most, THREADS.getCurrentThreadAllocatedBytes() - before);
            }
        }
        System.out.println(name + "=" + most + "," + results);
    }
}
