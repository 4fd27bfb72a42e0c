package io.github.sepaxis.examples;

import io.github.sepaxis.draw.SvgScene;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.ConvexHull;
import io.github.sepaxis.shape.HeightField;
import io.github.sepaxis.shape.Sphere;
import io.github.sepaxis.shape.VoxelGrid;
import io.github.sepaxis.world.Body;
import io.github.sepaxis.world.BodyHit;
import io.github.sepaxis.world.CollisionWorld;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/**
 * Builds a hut of blocks on a height field, knocks a block out of its wall with a ray, and drops a ball on its roof.
 *
 * <pre>mvn -q -Pexample -Dexample=Hut</pre>
 */
public final class Hut {
    private static final int WALL = 1, ROOF = 2;

    private Hut() {}

    /** The optional argument is the picture to write. */
    public static void main(String[] args) throws IOException {
        Path picture = Path.of(args.length > 0 ? args[0] : "target/hut.svg");
        System.out.println(
                "Wrote " + Files.writeString(picture, play(System.out::println).toSvg()));
    }

    static SvgScene play(Consumer<String> log) {
        CollisionWorld<String> world = new CollisionWorld<>();
        VoxelGrid hut = hut();
        Body<String> ground = world.addStatic(valley(), "the ground"), hutBody = world.addStatic(hut, "the hut");

        Vec3 eye = new Vec3(1.5, 1.6, 6), target = new Vec3(1.5, 0, -6);
        long cell = world.raycast(eye, target).orElseThrow().part();
        int x = hut.cellX(cell), y = hut.cellY(cell), z = hut.cellZ(cell);
        log.accept("The ray breaks the block at " + List.of(x, y, z));
        hutBody.setShape(hut.with(x, y, z, 0));
        log.accept("The next ray goes in as far as z = "
                + Math.round(world.raycast(eye, target).orElseThrow().point().z()));

        Sphere ball = Sphere.of(new Vec3(1.5, 8, 1.5), 0.4);
        Vec3 fall = new Vec3(0, -10, 0);
        BodyHit<String> landing = world.sweep(ball, fall).orElseThrow();
        log.accept(String.format(
                Locale.ROOT,
                "The ball lands on %s, where the slope is %.0f degrees",
                landing.body().owner(),
                Math.toDegrees(Math.acos(landing.surfaceNormal().y()))));

        return new SvgScene(new Vec3(2, 3, 5))
                .add(ground.placedShape(), Palette.GREY)
                .add(hutBody.placedShape(), Palette.BLUE)
                .add(ball.translated(fall.times(landing.fraction())), Palette.RED);
    }

    /** It is level in the middle, and rises to both sides. */
    private static HeightField valley() {
        int side = 13;
        float[] heights = new float[side * side];
        for (int i = 0; i < heights.length; i++) {
            int beyondTheMiddle = Math.max(0, Math.abs(i % side - 6) - 3);
            heights[i] = 0.2f * beyondTheMiddle * beyondTheMiddle;
        }
        return HeightField.of(heights, side, side, new Vec3(1, 1, 1)).translated(new Vec3(-4.5, 0, -4.5));
    }

    /** Its walls rise from two blocks to four, under one slope of wedges. */
    private static VoxelGrid hut() {
        ConvexHull wedge =
                ConvexHull.fromVertices(new double[] {0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 0, 1, 1, 0, 1, 1, 1, 1}, 0, 3, 6);
        VoxelGrid.Builder hut = VoxelGrid.builder(new Vec3(1, 1, 1)).define(ROOF, List.of(wedge));
        for (int z = 0; z < 3; z++) {
            for (int x = 0; x < 3; x++) {
                boolean isRoom = x == 1 && z == 1;
                for (int y = isRoom ? 2 : 0; y < 2 + x; y++) {
                    hut.set(x, y, z, WALL);
                }
                hut.set(x, 2 + x, z, ROOF);
            }
        }
        return hut.build();
    }
}
