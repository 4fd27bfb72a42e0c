package io.github.sepaxis.bench;

import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.convex.ConvexCollider;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.ConvexHull;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Prisms and cones, whose large faces and crowded tips are the worst case of the hull algorithms. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(
        value = 1,
        jvmArgs = {"-Xms1g", "-Xmx1g", "-XX:+UseG1GC"})
public class ManySidesBenchmark {
    /** The number of sides, followed by {@code -sides}. */
    @Param("128-sides")
    public String workload;

    private final Manifold manifold = new Manifold();
    private List<Vec3> conePoints;
    private ConvexHull prism, turnedPrism, prismOnTop, cone, turnedCone;

    @Setup
    public void setUp() {
        int sides = Integer.parseInt(workload.replace("-sides", ""));
        conePoints = ring(sides, -1);
        conePoints.add(Vec3.UNIT_Y);
        List<Vec3> prismPoints = ring(sides, -1);
        prismPoints.addAll(ring(sides, 1));

        Pose turn = Pose.of(Vec3.ZERO, Mat3.fromAxisAngle(new Vec3(1, 2, 3), 1));
        cone = ConvexHull.of(conePoints);
        turnedCone = cone.transformed(turn);
        prism = ConvexHull.of(prismPoints);
        turnedPrism = prism.transformed(turn);
        prismOnTop = prism.transformed(Pose.of(new Vec3(0.1, 1.99, 0), Mat3.fromAxisAngle(Vec3.UNIT_Y, 0.3)));
    }

    @Benchmark
    public boolean prismInPrism() {
        return ConvexCollider.manifold(prism, turnedPrism, 0, manifold);
    }

    @Benchmark
    public boolean coneInCone() {
        return ConvexCollider.manifold(cone, turnedCone, 0, manifold);
    }

    @Benchmark
    public boolean capOnCap() {
        return ConvexCollider.manifold(prism, prismOnTop, 0, manifold);
    }

    @Benchmark
    public ConvexHull buildCone() {
        return ConvexHull.of(conePoints);
    }

    @Benchmark
    public ConvexHull scaleCone() {
        return cone.scaled(2);
    }

    private static List<Vec3> ring(int sides, double y) {
        List<Vec3> points = new ArrayList<>();
        for (int side = 0; side < sides; side++) {
            double angle = 2 * Math.PI * side / sides;
            points.add(new Vec3(Math.cos(angle), y, Math.sin(angle)));
        }
        return points;
    }
}
