package io.github.sepaxis.examples;

import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.Capsule;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.shape.Sphere;
import io.github.sepaxis.world.Body;
import io.github.sepaxis.world.CollisionWorld;
import io.github.sepaxis.world.ContactListener;
import java.util.ArrayList;
import java.util.List;

/** A runner crosses an arena, through a gate, over a coin and into a boulder, while a turret watches past a pillar. */
public final class Arena implements ContactListener<String> {
    private static final Vec3 TURRET = new Vec3(6, 0, 8);

    private final CollisionWorld<String> world = new CollisionWorld<>();
    private final Body<String> runner = world.add(Capsule.of(new Vec3(0, -0.5, 0), new Vec3(0, 0.5, 0), 0.4), "runner");
    private final Body<String> boulder = world.add(Sphere.of(Vec3.ZERO, 1), "boulder");
    private final Body<String> coin = world.addStatic(Sphere.of(new Vec3(8, 0, 0), 0.25), "coin");
    private final List<String> log = new ArrayList<>();
    private String inSight = "";
    private int frame;

    private Arena() {
        world.addStatic(OrientedBox.of(new Vec3(6, 0, 4), Mat3.IDENTITY, new Vec3(0.3, 2, 0.3)), "pillar");
        world.addStatic(OrientedBox.of(new Vec3(3, 0, 0), Mat3.IDENTITY, new Vec3(0.5, 2, 0.2)), "gate")
                .setSensor(true);
        coin.setSensor(true);
    }

    public static void main(String[] args) {
        play().forEach(System.out::println);
    }

    static List<String> play() {
        Arena arena = new Arena();
        while (arena.frame <= 11) {
            arena.advance();
        }
        return arena.log;
    }

    private void advance() {
        Vec3 position = new Vec3(frame, 0, 0);
        runner.setPose(Pose.of(position, Mat3.IDENTITY));
        boulder.setPose(Pose.of(new Vec3(23 - frame, 0, 0), Mat3.fromAxisAngle(Vec3.UNIT_Z, frame)));
        world.step(this);

        String seen =
                world.raycast(TURRET, position).map(hit -> hit.body().owner()).orElse("nothing");
        if (!seen.equals(inSight)) {
            inSight = seen;
            note("turret sees " + seen);
        }
        frame++;
    }

    /** The runner was added first, so it is {@code a} in each of its pairs. */
    @Override
    public void enter(Body<String> a, Body<String> b) {
        note(a.owner() + " meets " + b.owner());
        if (b.equals(coin)) {
            world.remove(coin);
        }
    }

    @Override
    public void exit(Body<String> a, Body<String> b) {
        note(a.owner() + (b.isRemoved() ? " has taken " : " leaves ") + b.owner());
    }

    private void note(String what) {
        log.add("frame " + frame + ": " + what);
    }
}
