package io.github.sepaxis.bench;

import com.bulletphysics.collision.broadphase.DbvtBroadphase;
import com.bulletphysics.collision.dispatch.CollisionDispatcher;
import com.bulletphysics.collision.dispatch.CollisionObject;
import com.bulletphysics.collision.dispatch.CollisionWorld;
import com.bulletphysics.collision.dispatch.DefaultCollisionConfiguration;
import com.bulletphysics.collision.narrowphase.PersistentManifold;
import com.bulletphysics.collision.shapes.BoxShape;
import com.bulletphysics.linearmath.Transform;
import javax.vecmath.Quat4f;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** JBullet's collision world on its dynamic tree, with no dynamics. */
public class JBulletWorldBenchmark extends WorldBenchmark {
    @Param("10000-boxes")
    public String workload;

    private final DefaultCollisionConfiguration configuration = new DefaultCollisionConfiguration();
    private final CollisionDispatcher dispatcher = new CollisionDispatcher(configuration);
    private final CollisionWorld world = new CollisionWorld(dispatcher, new DbvtBroadphase(), configuration);
    private final Transform transform = new Transform();
    private final Quat4f rotation = new Quat4f();
    private BoxCrowd crowd;
    private CollisionObject[] bodies;

    @Setup
    public void setUp() {
        crowd = new BoxCrowd(Crowd.countOf(workload));
        bodies = new CollisionObject[crowd.count];
        for (int i = 0; i < bodies.length; i++) {
            bodies[i] = new CollisionObject();
            bodies[i].setCollisionShape(new BoxShape(JBulletSolver.vector(crowd.halfSize(i))));
            bodies[i].setCollisionFlags(0); // An object starts out static.
            place(i);
            world.addCollisionObject(bodies[i]);
        }
    }

    @Benchmark
    public int frame() {
        crowd.advance();
        for (int i = 0; i < bodies.length; i++) {
            place(i);
        }
        world.performDiscreteCollisionDetection();
        hits = 0;
        for (int i = 0; i < dispatcher.getNumManifolds(); i++) {
            hits += touches(dispatcher.getManifoldByIndexInternal(i)) ? 1 : 0;
        }
        return hits;
    }

    @Override
    Agreement expected() {
        return new Agreement(crowd.contacts(), Agreement.WITH_MARGIN);
    }

    private void place(int i) {
        rotation.set((float) crowd.rotation(i, 0), (float) crowd.rotation(i, 1), (float) crowd.rotation(i, 2), (float)
                crowd.rotation(i, 3));
        transform.setRotation(rotation);
        transform.origin.set((float) crowd.position(i, 0), (float) crowd.position(i, 1), (float) crowd.position(i, 2));
        bodies[i].setWorldTransform(transform);
    }

    private static boolean touches(PersistentManifold manifold) {
        for (int i = 0; i < manifold.getNumContacts(); i++) {
            if (manifold.getContactPoint(i).getDistance() <= 0) {
                return true;
            }
        }
        return false;
    }
}
