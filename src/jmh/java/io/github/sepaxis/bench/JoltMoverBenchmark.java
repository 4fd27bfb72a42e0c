package io.github.sepaxis.bench;

import com.github.stephengold.joltjni.BodyCreationSettings;
import com.github.stephengold.joltjni.BodyFilter;
import com.github.stephengold.joltjni.BroadPhaseLayerFilter;
import com.github.stephengold.joltjni.CapsuleShape;
import com.github.stephengold.joltjni.CharacterVirtual;
import com.github.stephengold.joltjni.CharacterVirtualSettings;
import com.github.stephengold.joltjni.ExtendedUpdateSettings;
import com.github.stephengold.joltjni.ObjectLayerFilter;
import com.github.stephengold.joltjni.PhysicsSystem;
import com.github.stephengold.joltjni.Quat;
import com.github.stephengold.joltjni.RVec3;
import com.github.stephengold.joltjni.ShapeFilter;
import com.github.stephengold.joltjni.TempAllocator;
import com.github.stephengold.joltjni.TempAllocatorImpl;
import com.github.stephengold.joltjni.Vec3;
import com.github.stephengold.joltjni.enumerate.EActivation;
import com.github.stephengold.joltjni.enumerate.EMotionType;
import org.openjdk.jmh.annotations.Benchmark;

/** Jolt's {@code CharacterVirtual} on the same walk, with its stairs and its sticking to the floor. */
public class JoltMoverBenchmark extends MoverBenchmark {
    private final Vec3 velocity = new Vec3(), gravity = new Vec3(0, -GRAVITY, 0);
    private PhysicsSystem system;
    private CharacterVirtual character;
    private ExtendedUpdateSettings update;
    private BroadPhaseLayerFilter anyBroadLayer;
    private ObjectLayerFilter anyLayer;
    private BodyFilter anyBody;
    private ShapeFilter anyShape;
    private TempAllocator allocator;

    @Override
    void load(Terrain terrain) {
        system = JoltLevels.newSystem(1);
        system.getBodyInterface()
                .createAndAddBody(
                        new BodyCreationSettings(
                                JoltLevels.settings(terrain), new RVec3(), new Quat(), EMotionType.Static, 0),
                        EActivation.DontActivate);
        system.optimizeBroadPhase();
        CharacterVirtualSettings settings = new CharacterVirtualSettings();
        settings.setShape(new CapsuleShape((float) Terrain.CAPSULE_HALF_LENGTH, (float) Terrain.CAPSULE_RADIUS));
        settings.setMaxSlopeAngle((float) MAX_SLOPE);
        character = new CharacterVirtual(settings, new RVec3(), new Quat(), 0, system);
        update = new ExtendedUpdateSettings();
        update.setWalkStairsStepUp(new Vec3(0, STEP, 0));
        update.setStickToFloorStepDown(new Vec3(0, -SNAP, 0));
        anyBroadLayer = new BroadPhaseLayerFilter();
        anyLayer = new ObjectLayerFilter();
        anyBody = new BodyFilter();
        anyShape = new ShapeFilter();
        allocator = new TempAllocatorImpl(1 << 20);
    }

    @Benchmark
    public int query() {
        character.setPosition(new RVec3(START_X, START_Y, START_Z));
        int grounded = 0;
        boolean isGrounded = false;
        double speedY = 0;
        for (int frame = 0; frame < PAIRS; frame++) {
            speedY = (isGrounded ? 0 : speedY) - GRAVITY * FRAME;
            velocity.set((float) speedX[frame], (float) speedY, (float) speedZ[frame]);
            character.setLinearVelocity(velocity);
            character.extendedUpdate(
                    (float) FRAME, gravity, update, anyBroadLayer, anyLayer, anyBody, anyShape, allocator);
            isGrounded = character.isSupported();
            grounded += isGrounded ? 1 : 0;
        }
        return report(grounded);
    }
}
