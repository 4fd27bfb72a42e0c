package io.github.sepaxis.bench;

import io.github.sepaxis.math.Pose2D;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import java.util.List;
import org.joml.Vector2d;

/**
 * A placed polygon in no contestant's form, with a slow overlap test of its own, for the reasons of {@link PlainBox}.
 *
 * @param local the counter-clockwise outline around the origin
 * @param world the same outline, turned by {@code radians} and moved to {@code position}
 */
record PlainPolygon(List<Vector2d> local, Vector2d position, double radians, List<Vector2d> world) {

    static PlainPolygon placed(List<Vector2d> local, Vector2d position, double radians) {
        double cos = StrictMath.cos(radians);
        double sin = StrictMath.sin(radians);
        List<Vector2d> world = local.stream()
                .map(v -> new Vector2d(cos * v.x - sin * v.y, sin * v.x + cos * v.y).add(position))
                .toList();
        return new PlainPolygon(local, position, radians, world);
    }

    Vector2d min() {
        return world.stream().reduce((u, v) -> new Vector2d(u).min(v)).orElseThrow();
    }

    Vector2d max() {
        return world.stream().reduce((u, v) -> new Vector2d(u).max(v)).orElseThrow();
    }

    boolean overlaps(PlainPolygon other) {
        return !hasEdgeThatShutsOut(other) && !other.hasEdgeThatShutsOut(this);
    }

    ConvexPolygon toConvexPolygon() {
        return ConvexPolygon.of(local.stream().map(v -> new Vec2(v.x, v.y)).toList())
                .transformed(Pose2D.of(new Vec2(position.x, position.y), radians));
    }

    private boolean hasEdgeThatShutsOut(PlainPolygon other) {
        for (int i = 0; i < world.size(); i++) {
            if (other.liesRightOf(world.get(i), world.get((i + 1) % world.size()))) {
                return true;
            }
        }
        return false;
    }

    private boolean liesRightOf(Vector2d from, Vector2d to) {
        for (Vector2d v : world) {
            if ((to.x - from.x) * (v.y - from.y) >= (to.y - from.y) * (v.x - from.x)) {
                return false;
            }
        }
        return true;
    }
}
