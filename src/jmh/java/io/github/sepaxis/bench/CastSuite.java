package io.github.sepaxis.bench;

/** Sweeps of boxes and of polygons, and rays against boxes, each against the Java engine that has them. */
final class CastSuite extends Suite {
    CastSuite() {
        super("casts");
        Row jbullet = addPeer(
                CastWorkload.BOXES, "JBullet GjkConvexCast", new JmhTimer(BoxSweepBenchmark.JBullet.class, "sweep"));
        add(CastWorkload.BOXES, "ConvexCollider.sweep", new JmhTimer(BoxSweepBenchmark.Ours.class, "sweep"))
                .against(jbullet)
                .mustReach(15);
        addPolygons(PolygonWorkload.FOUR);
        addPolygons(PolygonWorkload.EIGHT);
        Row turning = addPeer(
                TurningSweepBenchmark.WORKLOAD,
                "dyn4j ConservativeAdvancement",
                new JmhTimer(TurningSweepBenchmark.Dyn4j.class, "sweep"));
        add(
                        TurningSweepBenchmark.WORKLOAD,
                        "ShapeCollider2D.sweep",
                        new JmhTimer(TurningSweepBenchmark.Ours.class, "sweep"))
                .against(turning);

        Row gdx = addPeer(
                CastWorkload.RAYS,
                "libGDX intersectRayOrientedBounds",
                new JmhTimer(RayBenchmark.Gdx.class, "raycast"));
        add(CastWorkload.RAYS, "ConvexCollider.raycast", new JmhTimer(RayBenchmark.Ours.class, "raycast"))
                .against(gdx)
                .mustReach(2);
    }

    private void addPolygons(String workload) {
        Row dyn4j = addPeer(
                workload, "dyn4j ConservativeAdvancement", new JmhTimer(PolygonSweepBenchmark.Dyn4j.class, "sweep"));
        add(workload, "ConvexCollider2D.sweep", new JmhTimer(PolygonSweepBenchmark.Ours.class, "sweep"))
                .against(dyn4j)
                .mustReach(4);
    }
}
