package io.github.sepaxis.examples;

import de.javagl.obj.Obj;
import de.javagl.obj.ObjData;
import de.javagl.obj.ObjReader;
import de.javagl.obj.ObjUtils;
import io.github.sepaxis.contact.Hit;
import io.github.sepaxis.contact.ManifoldList;
import io.github.sepaxis.draw.SvgScene;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.query.ShapeCollider;
import io.github.sepaxis.shape.Capsule;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.shape.Sphere;
import io.github.sepaxis.shape.TriangleMesh;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Loads a level from an OBJ file in which y is up, drops shapes on it, and draws where they land.
 *
 * <pre>mvn -q -Pexample -Dexample=Level -Dlevel=dungeon.obj</pre>
 */
public final class Level {
    /** The shapes fall in a grid of this many by this many. */
    private static final int ROWS = 4;

    private Level() {}

    /** The arguments, both optional, are the OBJ file and the picture to write. */
    public static void main(String[] args) throws IOException {
        Path file = Path.of(args.length > 0 ? args[0] : System.getProperty("level", "src/examples/yard.obj"));
        Path picture = Path.of(args.length > 1 ? args[1] : "target/level.svg");

        TriangleMesh level = load(file);
        System.out.println(file + " has " + level.triangleCount() + " triangles");
        SvgScene scene = draw(level, System.out::println);
        System.out.println("Wrote " + Files.writeString(picture, scene.toSvg()));
    }

    static TriangleMesh load(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            Obj obj = ObjUtils.triangulate(ObjReader.read(in));
            return TriangleMesh.of(ObjData.getVerticesArray(obj), ObjData.getFaceVertexIndicesArray(obj));
        }
    }

    static SvgScene draw(TriangleMesh level, Consumer<String> log) {
        SvgScene scene = new SvgScene(new Vec3(2, 4, 5)).add(level, Palette.GREY);
        Vec3 corner = level.bounds().min(), extent = level.bounds().max().minus(corner);
        double size = extent.length() / (8 * ROWS);
        Vec3 fall = new Vec3(0, -extent.y() - 6 * size, 0);
        ManifoldList manifolds = new ManifoldList();

        for (int i = 0; i < ROWS * ROWS; i++) {
            int row = i / ROWS, column = i % ROWS;
            Vec3 start = corner.plus(new Vec3(
                    (column + 0.5) * extent.x() / ROWS, extent.y() + 3 * size, (row + 0.5) * extent.z() / ROWS));
            Convex shape = shape(i, size).translated(start);
            String name = shape.getClass().getSimpleName();

            Optional<Hit> hit = ShapeCollider.sweep(shape, fall, level, Vec3.ZERO);
            if (hit.isEmpty()) {
                log.accept(name + " falls past the level");
                continue;
            }
            Convex landed = shape.translated(fall.times(hit.get().fraction()));
            scene.add(landed, Palette.BLUE);

            // The margin finds the contacts of a shape that only just touches.
            ShapeCollider.manifolds(level, landed, size / 50, manifolds);
            int points = 0;
            for (int m = 0; m < manifolds.size(); m++) {
                scene.add(manifolds.get(m), Palette.RED);
                points += manifolds.get(m).size();
            }
            log.accept(name + " lands on triangle " + hit.get().part() + ", contact points: " + points);
        }
        return scene;
    }

    private static Convex shape(int number, double size) {
        return switch (number % 3) {
            case 0 -> OrientedBox.of(Vec3.ZERO, Mat3.fromAxisAngle(Vec3.UNIT_Y, number), new Vec3(size, size, size));
            case 1 -> Sphere.of(Vec3.ZERO, size);
            default -> Capsule.of(new Vec3(-size, 0, 0), new Vec3(size, 0, 0), size / 2);
        };
    }
}
