package io.github.sepaxis.bench;

import java.util.Arrays;
import org.joml.Intersectiond;
import org.joml.Vector3d;
import org.openjdk.jmh.annotations.Benchmark;

/** JOML's boolean test, in the form that takes primitives: flat boxes spare it five vector objects each. */
public class JomlBoxBenchmark extends BoxBenchmark {
    private Box[] boxes;

    private record Box(
            double x,
            double y,
            double z,
            double ux,
            double uy,
            double uz,
            double vx,
            double vy,
            double vz,
            double wx,
            double wy,
            double wz,
            double halfU,
            double halfV,
            double halfW) {

        static Box of(PlainBox box) {
            Vector3d c = box.center();
            Vector3d[] axes = box.axes();
            Vector3d u = axes[0];
            Vector3d v = axes[1];
            Vector3d w = axes[2];
            Vector3d half = box.halfSize();
            return new Box(c.x, c.y, c.z, u.x, u.y, u.z, v.x, v.y, v.z, w.x, w.y, w.z, half.x, half.y, half.z);
        }
    }

    @Override
    void load(PlainBox[] plain) {
        boxes = Arrays.stream(plain).map(Box::of).toArray(Box[]::new);
    }

    @Benchmark
    public int intersects() {
        int hits = 0;
        for (int i = 0; i < pairs.length; i += 2) {
            Box a = boxes[pairs[i]];
            Box b = boxes[pairs[i + 1]];
            if (Intersectiond.testObOb(
                    a.x, a.y, a.z, a.ux, a.uy, a.uz, a.vx, a.vy, a.vz, a.wx, a.wy, a.wz, a.halfU, a.halfV, a.halfW, b.x,
                    b.y, b.z, b.ux, b.uy, b.uz, b.vx, b.vy, b.vz, b.wx, b.wy, b.wz, b.halfU, b.halfV, b.halfW)) {
                hits++;
            }
        }
        return report(hits);
    }
}
