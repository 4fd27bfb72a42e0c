package io.github.sepaxis.bench;

import java.util.Iterator;
import org.dyn4j.collision.CollisionItem;
import org.dyn4j.collision.CollisionPair;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.geometry.Polygon;
import org.dyn4j.geometry.Transform;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.AbstractCollisionWorld;
import org.dyn4j.world.WorldCollisionData;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** dyn4j's broad phase, narrow phase and manifolds as they come, with no dynamics. */
public class Dyn4jWorldBenchmark extends WorldBenchmark {
    @Param("10000-polygons")
    public String workload;

    private final Detection world = new Detection();
    private PolygonCrowd crowd;
    private Body[] bodies;

    @Setup
    public void setUp() {
        crowd = new PolygonCrowd(Crowd.countOf(workload));
        bodies = new Body[crowd.count];
        for (int i = 0; i < bodies.length; i++) {
            bodies[i] = new Body();
            bodies[i].addFixture(new Polygon(
                    crowd.outline(i).stream().map(v -> new Vector2(v.x, v.y)).toArray(Vector2[]::new)));
            place(i);
            world.addBody(bodies[i]);
        }
    }

    @Benchmark
    public int frame() {
        crowd.advance();
        for (int i = 0; i < bodies.length; i++) {
            place(i);
        }
        hits = world.countContacts();
        return hits;
    }

    @Override
    Agreement expected() {
        return new Agreement(crowd.contacts(), Agreement.ITERATIVE);
    }

    private void place(int i) {
        Transform transform = bodies[i].getTransform();
        transform.setRotation(crowd.angle(i));
        transform.setTranslation(crowd.position(i, 0), crowd.position(i, 1));
    }

    private static final class Detection extends AbstractCollisionWorld<Body, BodyFixture, WorldCollisionData<Body>> {
        private int contacts;

        int countContacts() {
            contacts = 0;
            detect();
            return contacts;
        }

        @Override
        protected WorldCollisionData<Body> createCollisionData(CollisionPair<CollisionItem<Body, BodyFixture>> pair) {
            return new WorldCollisionData<>(pair);
        }

        @Override
        protected void processCollisions(Iterator<WorldCollisionData<Body>> collisions) {
            while (collisions.hasNext()) {
                contacts += collisions.next().isManifoldCollision() ? 1 : 0;
            }
        }
    }
}
