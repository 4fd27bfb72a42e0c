package io.github.sepaxis.planar.query;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import io.github.sepaxis.math.Pose2D;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.planar.contact.ManifoldList2D;
import io.github.sepaxis.planar.contact.MutableClosestPoints2D;
import io.github.sepaxis.planar.contact.MutableHit2D;
import io.github.sepaxis.planar.contact.MutableTranslation2D;
import io.github.sepaxis.planar.shape.Compound2D;
import io.github.sepaxis.planar.shape.Convex2D;
import io.github.sepaxis.planar.shape.Shape2D;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.ForkedJvm;
import io.github.sepaxis.testing.Slow;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/** The buffer forms allocate nothing once their buffers have grown. */
@Slow
class LevelGarbage2DTest {
    /** The interpreter has no escape analysis. */
    @Test
    void noQueryAllocatesInTheInterpreter() throws Exception {
        assertThat(ForkedJvm.run(List.of("-Xint", "-Xmx256m"), Probe.class))
                .contains("intersects=0", "manifolds=0", "distance=0", "raycast=0", "sweep=0", "pushOut=0");
    }

    /** Prints {@code name=bytes} for each query that both hit and missed. */
    public static final class Probe {
        private static final int SCENES = 180;
        private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

        private Probe() {}

        private record Scene(Shape2D a, Convex2D body, Shape2D b, Vec2 from, Vec2 to, Vec2 motion) {}

        public static void main(String[] arguments) {
            Draw draw = new Draw(1);
            Pieces.Kind[] kinds = Pieces.Kind.values();
            Scene[] scenes = new Scene[SCENES];
            for (int i = 0; i < SCENES; i++) {
                boolean onGrid = draw.coin();
                Pose2D pose = Pose2D.of(Vec2.UNIT_X, onGrid ? 0 : draw.angle());
                Pieces a = Pieces.any(kinds[i % 3], onGrid, draw), b = Pieces.any(kinds[i / 3 % 3], onGrid, draw);
                Shape2D level = b.shape() instanceof Compound2D solid && draw.coin()
                        ? solid.withSeamTolerance(0.01)
                        : b.shape();
                Vec2 from = Pieces.point(4, onGrid, draw), to = Pieces.point(4, onGrid, draw);
                scenes[i] = new Scene(a.shape(), a.parts().get(0), level.transformed(pose), from, to, to.minus(from));
            }
            ManifoldList2D manifolds = new ManifoldList2D();
            MutableClosestPoints2D gap = new MutableClosestPoints2D();
            MutableHit2D hit = new MutableHit2D();
            MutableTranslation2D push = new MutableTranslation2D();
            measure("intersects", scenes, s -> ShapeCollider2D.intersects(s.a, s.b, gap));
            measure(
                    "manifolds",
                    scenes,
                    s -> ShapeCollider2D.manifolds(s.a, s.b, 0.1, manifolds)
                            && manifolds.get(manifolds.size() - 1).partA(0) >= 0);
            measure("distance", scenes, s -> ShapeCollider2D.closestPoints(s.a, s.b, gap));
            measure("raycast", scenes, s -> ShapeCollider2D.raycast(s.from, s.to, s.b, hit));
            measure("sweep", scenes, s -> ShapeCollider2D.sweep(s.a, s.motion, s.b, Vec2.ZERO, hit));
            measure("pushOut", scenes, s -> ShapeCollider2D.pushOut(s.body, s.b, push) && push.x() != 0);
        }

        private static void measure(String name, Scene[] scenes, Predicate<Scene> query) {
            long bytes = 0;
            int hits = 0;
            // Only the second round counts, because the first one grows the buffers.
            for (int round = 0; round < 2; round++) {
                hits = 0;
                long before = THREADS.getCurrentThreadAllocatedBytes();
                for (Scene scene : scenes) {
                    hits += query.test(scene) ? 1 : 0;
                }
                bytes = THREADS.getCurrentThreadAllocatedBytes() - before;
            }
            if (hits > 10 && hits < SCENES - 10) {
                System.out.println(name + "=" + bytes);
            }
        }
    }
}
