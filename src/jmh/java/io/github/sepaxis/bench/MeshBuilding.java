package io.github.sepaxis.bench;

import com.github.stephengold.joltjni.MeshShapeSettings;
import com.github.stephengold.joltjni.ShapeRefC;
import com.github.stephengold.joltjni.ShapeResult;
import io.github.sepaxis.shape.TriangleMesh;
import java.lang.ref.Reference;
import java.util.Arrays;
import java.util.OptionalDouble;

/** The time to build a terrain's mesh and the memory that it keeps, for each triangle. A build is too long for JMH. */
final class MeshBuilding {
    /** The fastest counts, so the first serves as the warm-up. */
    private static final int BUILDS = 3;

    private MeshBuilding() {}

    static Timing ofSepaxis(String workload, Schedule unused) {
        Terrain terrain = new Terrain(workload);
        long[] nanos = new long[BUILDS];
        long bytes = 0;
        for (int build = 0; build < BUILDS; build++) {
            bytes = timeSepaxis(terrain, nanos, build);
        }
        return timing(nanos, bytes, terrain);
    }

    /** Returns the bytes kept. It is a method of its own, so that the mesh is garbage before the next is measured. */
    private static long timeSepaxis(Terrain terrain, long[] nanos, int build) {
        long before = Footprint.liveBytes(), start = System.nanoTime();
        TriangleMesh mesh = TriangleMesh.of(terrain.positions, terrain.indices);
        nanos[build] = System.nanoTime() - start;
        try {
            return Footprint.liveBytes() - before;
        } finally {
            Reference.reachabilityFence(mesh);
        }
    }

    /** Copying the triangles through JNI is not timed. */
    static Timing ofJolt(String workload, Schedule unused) throws Timer.UnavailableException {
        JoltLevels.requireAvailable();
        Terrain terrain = new Terrain(workload);
        long[] nanos = new long[BUILDS];
        long bytes = 0;
        for (int build = 0; build < BUILDS; build++) {
            MeshShapeSettings settings = JoltLevels.settings(terrain);
            long start = System.nanoTime();
            ShapeResult result = settings.create();
            nanos[build] = System.nanoTime() - start;
            ShapeRefC mesh = result.get();
            new Agreement(terrain.triangleCount(), Agreement.EXACT)
                    .check("Jolt's mesh", mesh.getStats().getNumTriangles());
            bytes = mesh.getStats().getSizeBytes();
        }
        return timing(nanos, bytes, terrain);
    }

    private static Timing timing(long[] nanos, long bytes, Terrain terrain) {
        Arrays.sort(nanos);
        double triangles = terrain.triangleCount();
        return new Timing(nanos[0] / triangles, nanos[BUILDS / 2] / triangles, OptionalDouble.of(bytes / triangles));
    }
}
