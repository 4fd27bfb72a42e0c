package io.github.sepaxis.bench;

import com.bulletphysics.collision.narrowphase.DiscreteCollisionDetectorInterface.ClosestPointInput;
import com.bulletphysics.collision.narrowphase.GjkEpaPenetrationDepthSolver;
import com.bulletphysics.collision.narrowphase.GjkPairDetector;
import com.bulletphysics.collision.narrowphase.PointCollector;
import com.bulletphysics.collision.narrowphase.VoronoiSimplexSolver;
import com.bulletphysics.collision.shapes.BoxShape;
import com.bulletphysics.linearmath.Transform;
import java.util.Arrays;
import javax.vecmath.Quat4f;
import javax.vecmath.Vector3f;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.openjdk.jmh.annotations.Benchmark;

/** JBullet's GJK and EPA, which is how it collides boxes, with every solver object reused. */
public class JBulletBoxBenchmark extends BoxBenchmark {
    private final GjkPairDetector detector = new GjkPairDetector();
    private final VoronoiSimplexSolver simplex = new VoronoiSimplexSolver();
    private final GjkEpaPenetrationDepthSolver epa = new GjkEpaPenetrationDepthSolver();
    private final ClosestPointInput input = new ClosestPointInput();
    private final PointCollector result = new PointCollector();
    private Box[] boxes;

    private record Box(BoxShape shape, Transform transform) {}

    @Override
    void load(PlainBox[] plain) {
        boxes = Arrays.stream(plain).map(JBulletBoxBenchmark::convert).toArray(Box[]::new);
    }

    @Override
    double tolerance() {
        return Agreement.WITH_MARGIN;
    }

    @Benchmark
    public int collide() {
        int hits = 0;
        for (int i = 0; i < pairs.length; i += 2) {
            if (touch(boxes[pairs[i]], boxes[pairs[i + 1]])) {
                hits++;
            }
        }
        return report(hits);
    }

    private boolean touch(Box a, Box b) {
        // Lets GJK stop as soon as it knows that the boxes are apart, instead of finding how far.
        float margins = a.shape.getMargin() + b.shape.getMargin();
        input.maximumDistanceSquared = margins * margins;
        input.transformA.set(a.transform);
        input.transformB.set(b.transform);
        result.hasResult = false;
        result.distance = Float.MAX_VALUE;
        detector.init(a.shape, b.shape, simplex, epa);
        detector.getClosestPoints(input, result, null);
        return result.hasResult && result.distance <= 0;
    }

    private static Box convert(PlainBox box) {
        Quaterniond q = box.rotation();
        Transform transform = new Transform();
        transform.setRotation(new Quat4f((float) q.x, (float) q.y, (float) q.z, (float) q.w));
        transform.origin.set(vector(box.center()));
        return new Box(new BoxShape(vector(box.halfSize())), transform);
    }

    private static Vector3f vector(Vector3d v) {
        return new Vector3f((float) v.x, (float) v.y, (float) v.z);
    }
}
