package io.github.sepaxis.bench;

import com.github.stephengold.joltjni.BodyCreationSettings;
import com.github.stephengold.joltjni.Float3;
import com.github.stephengold.joltjni.IndexedTriangleList;
import com.github.stephengold.joltjni.Jolt;
import com.github.stephengold.joltjni.MapObj2Bp;
import com.github.stephengold.joltjni.MeshShapeSettings;
import com.github.stephengold.joltjni.ObjVsBpFilter;
import com.github.stephengold.joltjni.ObjVsObjFilter;
import com.github.stephengold.joltjni.PhysicsSystem;
import com.github.stephengold.joltjni.Quat;
import com.github.stephengold.joltjni.RVec3;
import com.github.stephengold.joltjni.TransformedShape;
import com.github.stephengold.joltjni.enumerate.EMotionType;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Loads Jolt's native library, and gives it a world or a terrain. */
final class JoltLevels {
    private static final String LIBRARY = "/linux/x86-64/com/github/stephengold/libjoltjni.so";

    private static boolean isLoaded;

    private JoltLevels() {}

    static void requireAvailable() throws Timer.UnavailableException {
        if (!System.getProperty("os.name").equals("Linux")
                || !System.getProperty("os.arch").equals("amd64")) {
            throw new Timer.UnavailableException("the benchmarks have Jolt's native library only for Linux on x86-64");
        }
    }

    /** Copies the triangles to native memory, ready for {@code create()} to build the mesh. */
    static MeshShapeSettings settings(Terrain terrain) {
        load();
        MeshShapeSettings settings = new MeshShapeSettings(new Float3[0], new IndexedTriangleList());
        float[] positions = terrain.positions;
        for (int at = 0; at < positions.length; at += 3) {
            settings.addTriangleVertex(new Float3(positions[at], positions[at + 1], positions[at + 2]));
        }
        int[] indices = terrain.indices;
        for (int at = 0; at < indices.length; at += 3) {
            settings.addIndexedTriangle(indices[at], indices[at + 1], indices[at + 2]);
        }
        return settings;
    }

    /** Returns the mesh in the form whose queries skip the broad phase and its locks. Only a body can give that. */
    static TransformedShape placedMesh(Terrain terrain) {
        MeshShapeSettings mesh = settings(terrain);
        PhysicsSystem system = newSystem(1);
        BodyCreationSettings body = new BodyCreationSettings(mesh, new RVec3(), new Quat(), EMotionType.Static, 0);
        return system.getBodyInterface().createBody(body).getTransformedShape();
    }

    /** Returns an empty world with one layer. */
    static PhysicsSystem newSystem(int maxBodies) {
        load();
        PhysicsSystem system = new PhysicsSystem();
        system.init(maxBodies, 0, 1, 1, new MapObj2Bp(1, 1).add(0, 0), new ObjVsBpFilter(1, 1), new ObjVsObjFilter(1));
        return system;
    }

    private static synchronized void load() {
        if (isLoaded) {
            return;
        }
        try (InputStream library = Jolt.class.getResourceAsStream(LIBRARY)) {
            Path file = Files.createTempFile("libjoltjni", ".so");
            Files.copy(library, file, StandardCopyOption.REPLACE_EXISTING);
            System.load(file.toString());
            Files.delete(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Jolt.registerDefaultAllocator();
        Jolt.installDefaultTraceCallback();
        Jolt.newFactory();
        Jolt.registerTypes();
        isLoaded = true;
    }
}
