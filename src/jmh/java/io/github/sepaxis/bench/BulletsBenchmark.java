package io.github.sepaxis.bench;

import io.github.sepaxis.math.Pose2D;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.planar.shape.Circle;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import io.github.sepaxis.world.Body2D;
import io.github.sepaxis.world.CollisionWorld2D;
import io.github.sepaxis.world.ContactListener2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Small, fast sensors that meet only a few static walls, and are replaced every second or two. */
public class BulletsBenchmark extends WorldBenchmark {
    static final int BULLETS = 5000;

    private static final int WALLS = 200, LEAST_FRAMES = 60;
    private static final long WALL = 1, BULLET = 2;
    private static final double SIDE = 200, RADIUS = 0.1, SPEED = 0.8, HALF_LENGTH = 3, HALF_WIDTH = 0.5;

    private static final class Bullet {
        Body2D<String> body;
        double x, y, speedX, speedY;
        int framesLeft;
    }

    @Param("bullets")
    public String workload;

    private final Random random = new Random(1);
    private final CollisionWorld2D<String> world = new CollisionWorld2D<>();
    private final Circle shape = Circle.of(Vec2.ZERO, RADIUS);
    private final List<Pose2D> walls = new ArrayList<>();
    private final List<Bullet> bullets = new ArrayList<>();
    private final ContactListener2D<String> counter = new ContactListener2D<>() {
        @Override
        public void enter(Body2D<String> a, Body2D<String> b) {
            hits++;
        }

        @Override
        public void exit(Body2D<String> a, Body2D<String> b) {
            hits--;
        }
    };

    @Setup
    public void setUp() {
        ConvexPolygon wall = ConvexPolygon.rectangle(Vec2.ZERO, new Vec2(HALF_LENGTH, HALF_WIDTH));
        for (int i = 0; i < WALLS; i++) {
            walls.add(
                    Pose2D.of(new Vec2(random.nextDouble(SIDE), random.nextDouble(SIDE)), random.nextDouble(Math.PI)));
            world.addStatic(wall, "wall").setPose(walls.get(i));
        }
        for (int i = 0; i < BULLETS; i++) {
            bullets.add(new Bullet());
            fire(bullets.get(i));
            bullets.get(i).framesLeft = 1 + random.nextInt(bullets.get(i).framesLeft);
        }
    }

    @Benchmark
    public int frame() {
        for (Bullet bullet : bullets) {
            if (--bullet.framesLeft == 0) {
                world.remove(bullet.body);
                fire(bullet);
            }
            bullet.x += bullet.speedX;
            bullet.y += bullet.speedY;
            bullet.body.setPose(bullet.x, bullet.y, 0);
        }
        world.step(counter);
        return hits;
    }

    @Override
    Agreement expected() {
        long touching = bullets.stream()
                .mapToLong(bullet ->
                        walls.stream().filter(wall -> touches(bullet, wall)).count())
                .sum();
        return new Agreement((int) touching, Agreement.EXACT);
    }

    private void fire(Bullet bullet) {
        double angle = random.nextDouble(2 * Math.PI);
        bullet.x = random.nextDouble(SIDE);
        bullet.y = random.nextDouble(SIDE);
        bullet.speedX = SPEED * Math.cos(angle);
        bullet.speedY = SPEED * Math.sin(angle);
        bullet.framesLeft = LEAST_FRAMES + random.nextInt(LEAST_FRAMES);
        bullet.body = world.add(shape, "bullet");
        bullet.body.setSensor(true);
        bullet.body.setFilter(BULLET, WALL);
    }

    private static boolean touches(Bullet bullet, Pose2D wall) {
        double x = bullet.x - wall.position().x(),
                y = bullet.y - wall.position().y();
        double cos = Math.cos(wall.rotation()), sin = Math.sin(wall.rotation());
        double along = Math.abs(cos * x + sin * y) - HALF_LENGTH, across = Math.abs(cos * y - sin * x) - HALF_WIDTH;
        return Math.hypot(Math.max(0, along), Math.max(0, across)) <= RADIUS;
    }
}
