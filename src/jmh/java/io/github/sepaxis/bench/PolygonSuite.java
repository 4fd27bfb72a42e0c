package io.github.sepaxis.bench;

import static io.github.sepaxis.bench.PolygonWorkload.EIGHT;
import static io.github.sepaxis.bench.PolygonWorkload.FOUR;
import static io.github.sepaxis.bench.PolygonWorkload.SIXTY_FOUR;
import static io.github.sepaxis.bench.PolygonWorkload.SIX_HUNDRED_FORTY;

/** Polygon against polygon: small ones against the Java engines, and large ones against each other. */
final class PolygonSuite extends Suite {
    private static final String COLLIDE = "PolygonCollider.collide";

    PolygonSuite() {
        super("polygons");
        addSmall(FOUR);
        addSmall(EIGHT);
        addLarge();
    }

    private void addSmall(String workload) {
        Row jbox2d = addPeer(workload, "JBox2D collidePolygons", new JmhTimer(JBox2dPolygonBenchmark.class, "collide"));
        Row gdx = addPeer(workload, "libGDX overlapConvexPolygons", new JmhTimer(GdxPolygonBenchmark.class, "collide"));
        Row collide = add(workload, COLLIDE, ours("collide"));
        collide.against(jbox2d).mustReach(2.5);
        collide.against(gdx).mustReach(5);
        add(workload, "PolygonCollider.manifold", ours("manifold")).against(jbox2d);
        add(workload, "PolygonCollider.intersects", ours("intersects"));
        addPeer(workload, "dyn4j Sat", new JmhTimer(Dyn4jPolygonBenchmark.class, "sat"))
                .against(collide);
        addPeer(workload, "dyn4j Gjk", new JmhTimer(Dyn4jPolygonBenchmark.class, "gjk"))
                .against(collide);
    }

    // With ten times the vertices, a linear search is 0.1 times as fast and a quadratic one 0.01.
    private void addLarge() {
        Row smaller = add(SIXTY_FOUR, COLLIDE, ours("collide"));
        add(SIX_HUNDRED_FORTY, COLLIDE, ours("collide")).against(smaller);
    }

    private static Timer ours(String method) {
        return new JmhTimer(PolygonColliderBenchmark.class, method);
    }
}
