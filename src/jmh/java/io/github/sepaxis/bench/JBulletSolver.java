package io.github.sepaxis.bench;

import com.bulletphysics.collision.dispatch.CollisionObject;
import com.bulletphysics.collision.narrowphase.DiscreteCollisionDetectorInterface.ClosestPointInput;
import com.bulletphysics.collision.narrowphase.GjkEpaPenetrationDepthSolver;
import com.bulletphysics.collision.narrowphase.GjkPairDetector;
import com.bulletphysics.collision.narrowphase.PointCollector;
import com.bulletphysics.collision.narrowphase.VoronoiSimplexSolver;
import com.bulletphysics.collision.shapes.ConvexShape;
import com.bulletphysics.linearmath.Transform;
import javax.vecmath.Quat4f;
import javax.vecmath.Vector3f;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** JBullet's GJK and EPA, with every solver object reused. */
final class JBulletSolver {
    private final GjkPairDetector detector = new GjkPairDetector();
    private final VoronoiSimplexSolver simplex = new VoronoiSimplexSolver();
    private final GjkEpaPenetrationDepthSolver epa = new GjkEpaPenetrationDepthSolver();
    private final ClosestPointInput input = new ClosestPointInput();
    private final PointCollector result = new PointCollector();

    record Placed(ConvexShape shape, Transform transform) {
        static Placed of(ConvexShape shape, Vector3d position, Quaterniond q) {
            Transform transform = new Transform();
            transform.setRotation(new Quat4f((float) q.x, (float) q.y, (float) q.z, (float) q.w));
            transform.origin.set(vector(position));
            return new Placed(shape, transform);
        }

        CollisionObject toCollisionObject() {
            CollisionObject object = new CollisionObject();
            object.setCollisionShape(shape);
            object.setWorldTransform(transform);
            return object;
        }
    }

    int countHits(Placed[] shapes, int[] pairs) {
        int hits = 0;
        for (int i = 0; i < pairs.length; i += 2) {
            if (touch(shapes[pairs[i]], shapes[pairs[i + 1]])) {
                hits++;
            }
        }
        return hits;
    }

    private boolean touch(Placed a, Placed b) {
        // Lets GJK stop as soon as it knows that the shapes are apart, instead of finding how far.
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

    static Vector3f vector(Vector3d v) {
        return new Vector3f((float) v.x, (float) v.y, (float) v.z);
    }
}
