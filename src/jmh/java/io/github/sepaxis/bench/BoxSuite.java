package io.github.sepaxis.bench;

import static io.github.sepaxis.bench.BoxWorkload.CANDIDATES;
import static io.github.sepaxis.bench.BoxWorkload.HITS;
import static io.github.sepaxis.bench.BoxWorkload.LARGE;
import static io.github.sepaxis.bench.BoxWorkload.LARGE_SCALE;
import static io.github.sepaxis.bench.BoxWorkload.RESTING;

import io.github.sepaxis.batch.BoxBatch;
import io.github.sepaxis.bench.BoxBatchBenchmark.VectorOff;
import io.github.sepaxis.bench.BoxBatchBenchmark.VectorOn;
import java.util.List;

/** Box against box: contacts against native ODE, and boolean tests against JOML. */
final class BoxSuite extends Suite {
    private static final String COLLIDE = "BoxCollider.collide";
    private static final String INTERSECTS = "BoxCollider.intersects";
    private static final String OPTIONAL_COLLIDE = "BoxCollider.collide, Optional";
    private static final String PLAIN_COLLIDE = "BoxBatch.collide, vector off";
    private static final String PLAIN_INTERSECTS = "BoxBatch.intersects, vector off";
    private static final String VECTOR_COLLIDE = "BoxBatch.collide, vector on";
    private static final String VECTOR_INTERSECTS = "BoxBatch.intersects, vector on";

    private static final JmhTimer SINGLE = new JmhTimer(BoxColliderBenchmark.class, "collide");
    private static final JmhTimer BATCH = new JmhTimer(VectorOn.class, "collide");

    BoxSuite() {
        super("boxes");
        for (String workload : List.of(CANDIDATES, HITS, RESTING)) {
            addContacts(workload);
            addBooleans(workload);
        }
        addTwoThreads();
        addLarge();

        row(CANDIDATES, OPTIONAL_COLLIDE).mustReach(1.7);
        row(CANDIDATES, PLAIN_COLLIDE).mustReach(2.5);
        row(CANDIDATES, VECTOR_COLLIDE).mustReach(4);
        row(CANDIDATES, INTERSECTS).mustReach(1);
        row(CANDIDATES, PLAIN_INTERSECTS).mustReach(2);
        row(CANDIDATES, VECTOR_INTERSECTS).mustReach(2.5);
        row(RESTING, COLLIDE).mustReach(1);
        row(RESTING, PLAIN_COLLIDE).against(row(RESTING, COLLIDE)).mustReach(1);
        row(RESTING, VECTOR_COLLIDE).against(row(RESTING, COLLIDE)).mustReach(1);
    }

    private void addContacts(String workload) {
        // Picking one point of a patch can cost ODE more than keeping four, so the faster of the two is the peer.
        Row[] ode = {
            addPeer(workload, "ODE dBoxBox, 1 contact", new OdeTimer(1)),
            addPeer(workload, "ODE dBoxBox, 4 contacts", new OdeTimer(4))
        };
        add(workload, COLLIDE, SINGLE).against(ode);
        add(workload, VECTOR_COLLIDE, ifVectorized(BATCH)).against(ode);
        add(workload, PLAIN_COLLIDE, new JmhTimer(VectorOff.class, "collide")).against(ode);
        add(workload, OPTIONAL_COLLIDE, new JmhTimer(BoxColliderBenchmark.class, "collideOptional"))
                .against(ode);
        addPeer(workload, "JBullet GJK + EPA", new JmhTimer(JBulletBoxBenchmark.class, "collide"))
                .against(ode);
    }

    private void addBooleans(String workload) {
        Row joml = addPeer(workload, "JOML testObOb", new JmhTimer(JomlBoxBenchmark.class, "intersects"));
        add(workload, INTERSECTS, new JmhTimer(BoxColliderBenchmark.class, "intersects"))
                .against(joml);
        add(workload, VECTOR_INTERSECTS, ifVectorized(new JmhTimer(VectorOn.class, "intersects")))
                .against(joml);
        add(workload, PLAIN_INTERSECTS, new JmhTimer(VectorOff.class, "intersects"))
                .against(joml);
        addPeer(workload, "libGDX OrientedBoundingBox", new JmhTimer(GdxBoxBenchmark.class, "intersects"))
                .against(joml);
    }

    // Two runs that share nothing show the most that a second thread can give on this machine.
    private void addTwoThreads() {
        Timer onExecutor = ifVectorized(new JmhTimer(VectorOn.class, "collideOnTwoThreads"));
        Row separate = add(CANDIDATES, "BoxBatch.collide, two separate runs", ifVectorized(BATCH.withCopies(2)))
                .against(row(CANDIDATES, VECTOR_COLLIDE));
        add(CANDIDATES, "BoxBatch.collide, two threads", onExecutor).against(separate);
    }

    private void addLarge() {
        int pairs = LARGE_SCALE * PairBenchmark.PAIRS;
        add(LARGE, COLLIDE, SINGLE.withPairs(pairs)).against(row(CANDIDATES, COLLIDE));
        add(LARGE, VECTOR_COLLIDE, ifVectorized(BATCH.withPairs(pairs))).against(row(CANDIDATES, VECTOR_COLLIDE));
    }

    static Timer ifVectorized(Timer timer) {
        return (workload, schedule) -> {
            if (!BoxBatch.isVectorized()) {
                throw new Timer.UnavailableException("the Vector API kernel does not run on this JVM and CPU");
            }
            return timer.time(workload, schedule);
        };
    }
}
