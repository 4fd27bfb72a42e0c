package io.github.sepaxis.levels;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.contact.Hit;
import io.github.sepaxis.math.Motion2D;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.planar.contact.Hit2D;
import io.github.sepaxis.planar.query.ShapeCollider2D;
import io.github.sepaxis.planar.shape.Compound2D;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import io.github.sepaxis.planar.shape.Shape2D;
import io.github.sepaxis.query.ShapeCollider;
import io.github.sepaxis.shape.Compound;
import io.github.sepaxis.shape.ConvexHull;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Generators;
import io.github.sepaxis.world.BodyHit2D;
import io.github.sepaxis.world.CollisionWorld2D;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.domains.Domain;

/** A tip that is aimed exactly at an inside corner also touches the part behind it, which has no face there to hit. */
@Domain(Generators.class)
class InsideCornerTest {
    private static final int BURIED = 0, WALL = 1, FLOOR = 2;
    private static final List<ConvexPolygon> PARTS = List.of(
            ConvexPolygon.rectangle(new Vec2(5, -0.5), new Vec2(1, 0.5)),
            ConvexPolygon.rectangle(new Vec2(5, 1), new Vec2(1, 1)),
            ConvexPolygon.rectangle(new Vec2(3, -0.5), new Vec2(1, 0.5)));
    private static final Vec2 CORNER = new Vec2(4, 0);
    private static final ConvexPolygon DART = ConvexPolygon.of(4, 0, 3.8, 1, 3, 0.3);

    @Property(tries = 200)
    void aFlatHitNamesThePartWhoseNormalItHas(@ForAll Draw draw) {
        Vec2 back = wayBack(draw), motion = back.times(-2);
        CollisionWorld2D<Integer> world = new CollisionWorld2D<>();
        for (int part : List.of(BURIED, WALL, FLOOR)) {
            world.addStatic(PARTS.get(part), part);
        }
        Motion2D swing =
                Motion2D.of(Vec2.ZERO, CORNER.minus(back.perpendicular().times(40)), 0.02);
        Shape2D raised =
                DART.transformed(Motion2D.of(Vec2.ZERO, swing.pivot(), -0.01).poseAt(1));

        Hit2D hit = ShapeCollider2D.sweep(DART.translated(back), motion, Compound2D.of(PARTS), Vec2.ZERO)
                .orElseThrow();
        Hit2D swung = ShapeCollider2D.sweep(raised, swing, Compound2D.of(PARTS), Motion2D.NONE)
                .orElseThrow();
        BodyHit2D<Integer> inWorld = world.sweep(DART.translated(back), motion).orElseThrow();

        assertNames(hit.part(), hit.surfaceNormal().x(), hit.surfaceNormal().y());
        assertNames(
                swung.part(), swung.surfaceNormal().x(), swung.surfaceNormal().y());
        assertNames(
                inWorld.body().owner(),
                inWorld.hit().surfaceNormal().x(),
                inWorld.hit().surfaceNormal().y());
    }

    @Property(tries = 200)
    void aSolidHitNamesThePartWhoseNormalItHas(@ForAll Draw draw) {
        Vec2 back = wayBack(draw);
        Compound level =
                Compound.of(PARTS.stream().map(part -> extruded(part, 2)).toList());

        Hit hit = ShapeCollider.sweep(
                        extruded(DART.translated(back), 0.1),
                        new Vec3(back.x(), back.y(), 0).times(-2),
                        level,
                        Vec3.ZERO)
                .orElseThrow();

        assertNames(hit.part(), hit.surfaceNormal().x(), hit.surfaceNormal().y());
    }

    private static Vec2 wayBack(Draw draw) {
        return new Vec2(-draw.between(0.3, 1), draw.between(0.3, 1));
    }

    private static ConvexHull extruded(ConvexPolygon polygon, double halfDepth) {
        return ConvexHull.of(polygon.vertices().stream()
                .flatMap(v -> Stream.of(new Vec3(v.x(), v.y(), -halfDepth), new Vec3(v.x(), v.y(), halfDepth)))
                .toList());
    }

    private static void assertNames(long part, double normalX, double normalY) {
        Vec2 normal = new Vec2(normalX, normalY);
        assertThat(part).as("the part with the normal %s", normal).isEqualTo(normalY > 0.5 ? FLOOR : WALL);
        assertThat(normal.distanceTo(part == FLOOR ? Vec2.UNIT_Y : Vec2.UNIT_X.negated()))
                .isLessThan(1e-6);
    }
}
