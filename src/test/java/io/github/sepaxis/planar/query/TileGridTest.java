package io.github.sepaxis.planar.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.math.Pose2D;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.planar.contact.Hit2D;
import io.github.sepaxis.planar.contact.ManifoldList2D;
import io.github.sepaxis.planar.convex.ConvexCollider2D;
import io.github.sepaxis.planar.shape.Circle;
import io.github.sepaxis.planar.shape.Compound2D;
import io.github.sepaxis.planar.shape.Convex2D;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import io.github.sepaxis.planar.shape.Shape2D;
import io.github.sepaxis.planar.shape.TileGrid;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.world.Body2D;
import io.github.sepaxis.world.CollisionWorld2D;
import io.github.sepaxis.world.ContactListener2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TileGridTest {
    private static final List<List<Convex2D>> BLOCKS = List.of(
            List.of(ConvexPolygon.of(0, 0, 1, 0, 1, 1, 0, 1)),
            List.of(ConvexPolygon.of(0, 0, 1, 0, 1, 1)),
            List.of(ConvexPolygon.of(0, 0, 1, 0, 1, 0.5, 0, 0.5), ConvexPolygon.of(0.5, 0.5, 1, 0.5, 1, 1, 0.5, 1)));

    @Property(tries = 1000)
    void answersAsTheSamePartsInACompoundDo(@ForAll long seed) {
        Draw draw = new Draw(seed);
        Vec2 size = new Vec2(draw.between(0.3, 1), draw.between(0.3, 1));
        TileGrid tiles = TileGrid.builder(size)
                .define(2, BLOCKS.get(1))
                .define(3, BLOCKS.get(2))
                .build();
        List<Convex2D> parts = new ArrayList<>();
        for (int cell = 0; cell < 64; cell++) {
            int x = (cell & 7) - 4,
                    y = (cell >> 3) - 4,
                    block = cell == 0 || draw.below(3) == 0 ? 1 + draw.below(3) : 0;
            tiles = tiles.with(x, y, block);
            for (Convex2D part : block == 0 ? List.<Convex2D>of() : BLOCKS.get(block - 1)) {
                parts.add(ConvexPolygon.of(((ConvexPolygon) part)
                        .vertices().stream()
                                .map(v -> new Vec2((x + v.x()) * size.x(), (y + v.y()) * size.y()))
                                .toList()));
            }
        }
        Pose2D pose = Pose2D.of(Pieces.point(1, false, draw), draw.coin() ? 0 : draw.angle());
        TileGrid grid = tiles.transformed(pose);
        Compound2D compound = Compound2D.of(parts).transformed(pose);
        Shape2D body = Pieces.any(Pieces.Kind.CONVEX, false, draw).shape().translated(Pieces.point(4, false, draw));
        Vec2 from = Pieces.point(5, false, draw), motion = Pieces.point(8, false, draw);

        assertThat(grid.bounds().min().distanceTo(compound.bounds().min())).isLessThan(1e-12);
        assertThat(grid.bounds().max().distanceTo(compound.bounds().max())).isLessThan(1e-12);
        assertThat(grid.contains(from)).isEqualTo(compound.contains(from));
        assertThat(ShapeCollider2D.distance(body, grid))
                .isCloseTo(ShapeCollider2D.distance(body, compound), within(1e-10));
        assertThat(ShapeCollider2D.manifolds(body, grid, 0, new ManifoldList2D()))
                .isEqualTo(ShapeCollider2D.intersects(body, compound));
        assertThat(fractionOf(ShapeCollider2D.sweep(body, motion, grid, Vec2.ZERO)))
                .isCloseTo(fractionOf(ShapeCollider2D.sweep(body, motion, compound, Vec2.ZERO)), within(1e-9));
        Optional<Hit2D> ray = ShapeCollider2D.raycast(from, from.plus(motion), grid);
        assertThat(fractionOf(ray))
                .isCloseTo(fractionOf(ShapeCollider2D.raycast(from, from.plus(motion), compound)), within(1e-9));
        ray.ifPresent(hit -> assertThat(grid.partsAt(grid.cellX(hit.part()), grid.cellY(hit.part())))
                .anyMatch(part -> ConvexCollider2D.distance(part, Circle.of(hit.point(), 0)) < 1e-9));
    }

    @Test
    void aBuriedCircleLeavesByTheNearestFreeFace() {
        TileGrid.Builder builder = TileGrid.builder(new Vec2(16, 16));
        IntStream.range(0, 100).forEach(i -> builder.set(i % 10, i / 10, 1));

        assertThat(ShapeCollider2D.pushOut(Circle.of(new Vec2(40, 70), 4), builder.build()))
                .contains(new Vec2(-44, 0));
    }

    @Test
    void partsThatWereGivenInFloatsAreFlushUpToTheirRounding() {
        float third = 1f / 3, alsoThird = 1 - 2f / 3;
        TileGrid slabs = TileGrid.builder(new Vec2(16, 16))
                .define(1, List.of(ConvexPolygon.of(new float[] {0, 0, 1, 0, 1, alsoThird, 0, alsoThird})))
                .define(2, List.of(ConvexPolygon.of(new float[] {0, 0, 1, 0, 1, third, 0, third})))
                .set(0, 0, 1)
                .set(1, 0, 2)
                .build();
        ConvexPolygon crate = ConvexPolygon.rectangle(new Vec2(8, 16.0 * alsoThird + 4), new Vec2(4, 4));

        assertThat(third).isGreaterThan(alsoThird);
        assertThat(ShapeCollider2D.sweep(crate, new Vec2(16, 0), slabs, Vec2.ZERO))
                .isEmpty();
    }

    @Test
    void editingABodysGridCausesOnlyTrueEvents() {
        TileGrid floor =
                TileGrid.builder(new Vec2(1, 1)).set(0, -1, 1).set(5, -1, 1).build();
        CollisionWorld2D<String> world = new CollisionWorld2D<>();
        Body2D<String> level = world.addStatic(floor, "level");
        world.add(Circle.of(new Vec2(0.5, 0.49), 0.5), "left");
        world.add(Circle.of(new Vec2(5.5, 0.49), 0.5), "right");
        List<String> events = new ArrayList<>();
        ContactListener2D<String> listener = new ContactListener2D<>() {
            @Override
            public void enter(Body2D<String> a, Body2D<String> b) {
                events.add("enter " + b.owner());
            }

            @Override
            public void exit(Body2D<String> a, Body2D<String> b) {
                events.add("exit " + b.owner());
            }
        };
        world.step(listener);
        events.clear();

        level.setShape(floor.with(5, -1, 0).with(0, -1, 2));
        world.step(listener);

        assertThat(events).containsExactly("exit right");
        assertThat(world.containing(new Vec2(0.5, -0.5))).containsExactly(level);
    }

    @Test
    void badInputIsRejectedByName() {
        TileGrid.Builder builder = TileGrid.builder(new Vec2(1, 2));

        assertThatThrownBy(() -> TileGrid.builder(new Vec2(-1, 1))).hasMessageContaining("cellSize.x");
        assertThatThrownBy(() -> builder.set(0, 1 << 20, 1)).hasMessageContaining("y is 1048576");
        assertThatThrownBy(() -> builder.define(1, List.of(ConvexPolygon.of(0, 0, 16, 0, 16, 16))))
                .hasMessageContaining("part 0");
        assertThatThrownBy(() -> builder.define(1, List.of(Circle.of(new Vec2(0.5, 0.5), 0.5))))
                .hasMessageContaining("square");
    }

    private static double fractionOf(Optional<Hit2D> hit) {
        return hit.map(Hit2D::fraction).orElse(2.0);
    }
}
