package io.github.sepaxis.examples;

import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.planar.query.ShapeCollider2D;
import io.github.sepaxis.planar.shape.Capsule2D;
import io.github.sepaxis.planar.shape.Circle;
import io.github.sepaxis.planar.shape.Compound2D;
import io.github.sepaxis.planar.shape.Convex2D;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import io.github.sepaxis.planar.shape.Outlines;
import java.util.List;
import java.util.Locale;

/** Pushes a crate, a ball and a walker out of a concave level. */
public final class Polygons {
    /** A wall on the left, a floor, and a ramp up to the right. */
    private static final Compound2D LEVEL = Compound2D.of(Outlines.decompose(List.of(
            new Vec2(0, 0),
            new Vec2(10, 0),
            new Vec2(10, 4),
            new Vec2(6, 1),
            new Vec2(1, 1),
            new Vec2(1, 5),
            new Vec2(0, 5))));

    private Polygons() {}

    public static void main(String[] args) {
        System.out.println("The level has " + LEVEL.partCount() + " convex pieces.");
        show("crate in the corner", ConvexPolygon.rectangle(new Vec2(1.4, 1.3), new Vec2(0.5, 0.5)));
        show("ball on the ramp", Circle.of(new Vec2(8, 2.75), 0.5));
        show("walker in the floor", Capsule2D.of(new Vec2(4, 1.2), new Vec2(4, 2.2), 0.4));
    }

    static Convex2D pushOut(Convex2D player) {
        return player.translated(ShapeCollider2D.pushOut(player, LEVEL).orElseThrow());
    }

    private static void show(String name, Convex2D player) {
        Vec2 from = player.bounds().center();
        Vec2 to = pushOut(player).bounds().center();
        System.out.printf(
                Locale.ROOT, "%-20s (%.2f, %.2f) -> (%.2f, %.2f)%n", name, from.x(), from.y(), to.x(), to.y());
    }
}
