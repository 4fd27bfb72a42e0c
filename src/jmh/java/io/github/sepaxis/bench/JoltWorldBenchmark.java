package io.github.sepaxis.bench;

import com.github.stephengold.joltjni.BodyCreationSettings;
import com.github.stephengold.joltjni.BoxShape;
import com.github.stephengold.joltjni.NarrowPhaseQuery;
import com.github.stephengold.joltjni.PhysicsSystem;
import com.github.stephengold.joltjni.Quat;
import com.github.stephengold.joltjni.RRayCast;
import com.github.stephengold.joltjni.RVec3;
import com.github.stephengold.joltjni.RayCastResult;
import com.github.stephengold.joltjni.Vec3;
import com.github.stephengold.joltjni.enumerate.EActivation;
import com.github.stephengold.joltjni.enumerate.EMotionType;
import org.joml.Vector3d;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Setup;

/**
 * The rays of {@link BoxWorldBenchmark.Rays} in Jolt, without locks and in a freshly optimised tree. They get no
 * normal, which would take another call.
 */
public class JoltWorldBenchmark extends BoxWorldBenchmark.Rays {
    private final RRayCast[] rays = new RRayCast[RAYS];
    private final RayCastResult[] results = new RayCastResult[RAYS];
    private PhysicsSystem system;
    private NarrowPhaseQuery query;

    /** A result cannot be reset, but is small enough to be made beforehand. */
    @Setup(Level.Invocation)
    public void renewResults() {
        if (system == null) {
            load();
        }
        for (int i = 0; i < RAYS; i++) {
            if (results[i] != null) {
                results[i].close();
            }
            results[i] = new RayCastResult();
        }
    }

    @Benchmark
    public int query() {
        hits = 0;
        for (int i = 0; i < RAYS; i++) {
            hits += query.castRay(rays[i], results[i]) ? 1 : 0;
        }
        return hits;
    }

    @Override
    Agreement expected() {
        return new Agreement(super.expected().expectedHits(), Agreement.ITERATIVE);
    }

    private void load() {
        system = JoltLevels.newSystem(crowd.count);
        for (int i = 0; i < crowd.count; i++) {
            Vector3d half = crowd.halfSize(i);
            BodyCreationSettings box = new BodyCreationSettings(
                    new BoxShape(new Vec3(half.x, half.y, half.z)),
                    new RVec3(crowd.position(i, 0), crowd.position(i, 1), crowd.position(i, 2)),
                    new Quat(rotation(i, 0), rotation(i, 1), rotation(i, 2), rotation(i, 3)),
                    EMotionType.Static,
                    0);
            system.getBodyInterface().createAndAddBody(box, EActivation.DontActivate);
            if (i % 1000 == 999 || i == crowd.count - 1) {
                // Adding bodies one by one would otherwise use up the tree's nodes.
                system.optimizeBroadPhase();
            }
        }
        query = system.getNarrowPhaseQueryNoLock();
        for (int i = 0; i < RAYS; i++) {
            rays[i] = new RRayCast(
                    new RVec3(from[i].x(), from[i].y(), from[i].z()),
                    new Vec3(to[i].x() - from[i].x(), to[i].y() - from[i].y(), to[i].z() - from[i].z()));
        }
    }

    private float rotation(int body, int part) {
        return (float) crowd.rotation(body, part);
    }
}
