package io.github.sepaxis.levels;

import static io.github.sepaxis.levels.Shapes.box;
import static io.github.sepaxis.levels.Shapes.depth;
import static io.github.sepaxis.levels.Shapes.manifolds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.contact.Contact;
import io.github.sepaxis.contact.Hit;
import io.github.sepaxis.convex.ConvexCollider;
import io.github.sepaxis.math.Aabb;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.query.ShapeCollider;
import io.github.sepaxis.shape.Compound;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.shape.ConvexHull;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.shape.Shape;
import io.github.sepaxis.shape.Sphere;
import io.github.sepaxis.shape.VoxelGrid;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Generators;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.domains.Domain;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Domain(Generators.class)
class VoxelGridTest {
    private static final Vec3 UNIT_CELLS = new Vec3(1, 1, 1);
    private static final int LEAST = -1_048_576, GREATEST = 1_048_575;

    private record Cell(int x, int y, int z) {}

    @Test
    void aRayHitsOneVoxelWhereTheCellSizePutsIt() {
        VoxelGrid grid = VoxelGrid.builder(new Vec3(2, 2, 2)).set(3, 0, 0, 1).build();

        assertThat(ShapeCollider.raycast(new Vec3(7, 4, 1), new Vec3(7, 0, 1), grid)
                        .map(Hit::fraction))
                .contains(0.5);
        assertThat(ShapeCollider.raycast(new Vec3(3.5, 4, 1), new Vec3(3.5, 0, 1), grid))
                .isEmpty();
    }

    @Property(tries = 150)
    void editsAgreeWithAPlainMapAndLeaveEarlierGridsAlone(@ForAll Draw draw) {
        List<Cell> places = Stream.generate(() -> new Cell(coordinate(draw), coordinate(draw), coordinate(draw)))
                .limit(40)
                .toList();
        List<VoxelGrid> grids =
                new ArrayList<>(List.of(VoxelGrid.builder(UNIT_CELLS).build()));
        List<Map<Cell, Integer>> maps = new ArrayList<>(List.of(Map.of()));
        for (int round = 0; round < 30; round++) {
            VoxelGrid grid = grids.get(round);
            VoxelGrid.Builder builder = grid.toBuilder();
            Map<Cell, Integer> map = new HashMap<>(maps.get(round));
            for (int edit = draw.below(8); edit >= 0; edit--) {
                Cell cell = places.get(draw.below(places.size()));
                int block = draw.coin() ? 0 : 1 + draw.below(65_535);
                grid = grid.with(cell.x, cell.y, cell.z, block);
                builder.set(cell.x, cell.y, cell.z, block);
                map.put(cell, block);
            }
            grids.add(draw.coin() ? grid : builder.build());
            maps.add(map);
        }

        for (int round = 0; round < grids.size(); round++) {
            VoxelGrid grid = grids.get(round);
            List<Convex> cubes = new ArrayList<>();
            for (Cell cell : places) {
                int block = maps.get(round).getOrDefault(cell, 0);
                Vec3 center = new Vec3(cell.x + 0.5, cell.y + 0.5, cell.z + 0.5);
                Optional<Hit> hit = ShapeCollider.raycast(center, center, grid);
                assertThat(grid.get(cell.x, cell.y, cell.z)).isEqualTo(block);
                assertThat(hit.map(found -> cellOf(grid, found)))
                        .isEqualTo(Optional.of(cell).filter(any -> block != 0));
                hit.ifPresent(found -> cubes.add(Shapes.crate(center.x(), center.y(), center.z())));
            }
            assertThat(grid.bounds()).isEqualTo(Compound.of(cubes).bounds());
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 5, 17, 257, 512})
    void aChunkKeepsAnyNumberOfDifferentBlocks(int kinds) {
        VoxelGrid.Builder builder = VoxelGrid.builder(UNIT_CELLS);
        IntStream.range(0, 512).forEach(i -> builder.set(i & 7, (i >> 3) & 7, i >> 6, 65_535 - i % kinds));
        VoxelGrid grid = builder.build();

        IntStream.range(0, 512)
                .forEach(i -> assertThat(grid.get(i & 7, (i >> 3) & 7, i >> 6)).isEqualTo(65_535 - i % kinds));
    }

    @Property(tries = 500)
    void aHitNamesTheBlockToBreakAndItsNormalThePlaceToBuild(@ForAll Draw draw) {
        VoxelGrid.Builder builder = VoxelGrid.builder(UNIT_CELLS);
        for (int i = 0; i < 6 * 6 * 3; i++) {
            builder.set(i % 6 - 3, -(i / 36), i / 6 % 6 - 3, i < 36 && draw.coin() ? 0 : 1);
        }
        VoxelGrid grid = builder.build();
        Vec3 aim = new Vec3(draw.below(3) - 1 + draw.nudge(), 0, draw.between(-1, 1));
        Vec3 eye = aim.plus(new Vec3(draw.between(-2, 2), 4, draw.between(-2, 2)));

        Hit hit = ShapeCollider.raycast(eye, eye.lerp(aim, 2), grid).orElseThrow();

        Cell cell = cellOf(grid, hit);
        Vec3 normal = hit.surfaceNormal();
        assertThat(grid.get(cell.x, cell.y, cell.z)).isEqualTo(1);
        assertThat(Math.abs(normal.x()) + Math.abs(normal.y()) + Math.abs(normal.z()))
                .isEqualTo(1);
        assertThat(grid.get(cell.x + (int) normal.x(), cell.y + (int) normal.y(), cell.z + (int) normal.z()))
                .isZero();
    }

    @Property(tries = 300)
    void aBuriedBodyLeavesByTheNearestFreeFace(@ForAll Draw draw) {
        Vec3 size = draw.each(0.7, 2).toVec3(), half = size.times(4);
        VoxelGrid.Builder builder = VoxelGrid.builder(size);
        IntStream.range(0, 512).forEach(i -> builder.set((i & 7) - 4, ((i >> 3) & 7) - 4, (i >> 6) - 4, 1));
        VoxelGrid grid = builder.build();
        Sphere ball = Sphere.of(draw.within(2.4).toVec3(), draw.between(0.05, 0.35));
        Contact expected =
                ConvexCollider.collide(box(half.negated(), half), ball).orElseThrow();

        assertThat(manifolds(grid, ball, 0)).singleElement().satisfies(manifold -> {
            assertThat(manifold.normal()).isEqualTo(expected.normal());
            assertThat(depth(manifold)).isCloseTo(expected.penetration(), within(1e-9));
        });
        assertThat(ShapeCollider.pushOut(ball, grid).orElseThrow().distanceTo(expected.mtvForB()))
                .isLessThan(1e-9);
    }

    @Property(tries = 500)
    void aRampOfSlopesOnBlocksIsOnePlane(@ForAll Draw draw) {
        VoxelGrid.Builder builder = VoxelGrid.builder(new Vec3(2, 1, 1)).define(2, List.of(Shapes.wedge()));
        for (int i = 0; i < 8 * 8; i++) {
            int x = i % 8 - 4, z = i / 8 - 4;
            builder.set(x, x, z, 2).set(x, x - 1, z, 1).set(x, x - 2, z, 1);
        }
        VoxelGrid ramp = builder.build();
        Pose onRamp = Pose.of(Vec3.ZERO, Mat3.fromAxisAngle(Vec3.UNIT_Z, Math.atan(0.5)));
        Shape standing = Visitor.pickConvex(draw)
                .standing(draw)
                .translated(new Vec3(draw.coin() ? draw.nudge() : draw.between(-2, 2), 0, draw.nudge()));
        double sunk = draw.between(0.01, 0.1) * standing.bounds().max().y();

        assertThat(ShapeCollider.sweep(standing.transformed(onRamp), new Vec3(3, 1.5, 1), ramp, Vec3.ZERO))
                .isEmpty();
        assertThat(manifolds(ramp, standing.translated(new Vec3(0, -sunk, 0)).transformed(onRamp), 0.02))
                .singleElement()
                .satisfies(manifold -> {
                    assertThat(manifold.normal().distanceTo(onRamp.rotation().column1()))
                            .isLessThan(1e-9);
                    assertThat(depth(manifold)).isCloseTo(sunk, within(1e-9));
                });
    }

    @Test
    void partsStretchWithTheCell() {
        OrientedBox post = OrientedBox.of(
                UNIT_CELLS.times(0.5), Mat3.fromAxisAngle(Vec3.UNIT_Y, Math.PI / 4), new Vec3(0.25, 0.5, 0.25));
        VoxelGrid grid = VoxelGrid.builder(new Vec3(2, 4, 8))
                .set(1, 0, 0, 7)
                .set(2, 0, 0, 8)
                .set(3, 0, 0, 9)
                .define(7, List.of(box(0, 0, 0, 1, 0.5, 1)))
                .define(8, List.of(post))
                .define(9, List.of())
                .build();

        assertThat(grid.partsAt(1, 0, 0))
                .singleElement()
                .isInstanceOf(OrientedBox.class)
                .extracting(Shape::bounds)
                .isEqualTo(Aabb.of(new Vec3(2, 0, 0), new Vec3(4, 2, 8)));
        assertThat(grid.partsAt(2, 0, 0)).singleElement().isInstanceOf(ConvexHull.class);
        assertThat(grid.bounds().max().x()).isCloseTo(5 + Math.sqrt(0.5), within(1e-12));
        assertThat(grid.get(3, 0, 0)).isEqualTo(9);
        assertThat(grid.contains(new Vec3(7, 1, 1))).isFalse();
        assertThat(grid.contains(new Vec3(3, 2, 1))).isTrue();
        assertThat(grid.contains(new Vec3(3, 2.001, 1))).isFalse();
    }

    @Test
    void aRoundPartGrowsWithACubicCell() {
        VoxelGrid grid = VoxelGrid.builder(new Vec3(2, 2, 2))
                .define(1, List.of(Sphere.of(UNIT_CELLS.times(0.5), 0.25)))
                .set(-1, 0, 0, 1)
                .build();

        assertThat(ShapeCollider.distance(Sphere.of(new Vec3(-1, 5, 1), 0), grid))
                .isCloseTo(3.5, within(1e-12));
    }

    @Test
    void anEditKeepsThePlacementAndTheSeamTolerance() {
        VoxelGrid moved = VoxelGrid.builder(UNIT_CELLS)
                .build()
                .translated(new Vec3(10, 0, 0))
                .withSeamTolerance(0.01);

        for (VoxelGrid edited : List.of(
                moved.with(1, 0, 0, 1), moved.toBuilder().set(1, 0, 0, 1).build())) {
            assertThat(edited.bounds()).isEqualTo(Aabb.of(new Vec3(11, 0, 0), new Vec3(12, 1, 1)));
            assertThat(edited.seamTolerance()).isEqualTo(0.01);
        }
    }

    @Test
    void aRayCrossesTheWholeRangeOfCoordinates() {
        VoxelGrid grid = VoxelGrid.builder(UNIT_CELLS)
                .set(LEAST, 0, 0, 1)
                .set(GREATEST, 0, 0, 1)
                .build();

        Hit hit = ShapeCollider.raycast(new Vec3(LEAST + 2, 0.5, 0.5), new Vec3(2e6, 0.5, 0.5), grid)
                .orElseThrow();

        assertThat(cellOf(grid, hit)).isEqualTo(new Cell(GREATEST, 0, 0));
        assertThat(grid.get(Integer.MAX_VALUE, Integer.MIN_VALUE, 0)).isZero();
    }

    @ParameterizedTest
    @ValueSource(doubles = {40, 1e20})
    void anEndlessRayHitsASolidBlock(double startHeight) {
        VoxelGrid.Builder builder = VoxelGrid.builder(UNIT_CELLS);
        IntStream.range(0, 32 * 32 * 32).forEach(i -> builder.set(i & 31, (i >> 5) & 31, i >> 10, 1));

        Hit hit = ShapeCollider.raycast(new Vec3(1.5, startHeight, 1.5), new Vec3(1.5, -1e20, 1.5), builder.build())
                .orElseThrow();

        assertThat(hit.point().y()).isCloseTo(32, within(1e-14 * startHeight));
    }

    @Test
    void badInputIsRejectedByNameAndChangesNothing() {
        VoxelGrid.Builder builder = VoxelGrid.builder(new Vec3(1, 2, 1));

        assertRejected(() -> VoxelGrid.builder(new Vec3(1, 0, 1)), "cellSize.y");
        assertRejected(() -> VoxelGrid.builder(new Vec3(1, 1, Double.NaN)), "cellSize.z");
        assertRejected(() -> builder.set(GREATEST + 1, 0, 0, 1), "x is 1048576");
        assertRejected(() -> builder.build().with(0, 0, LEAST - 1, 1), "z is -1048577");
        assertRejected(() -> builder.set(0, 0, 0, 65_536), "block");
        assertRejected(() -> builder.set(0, 0, 0, -1), "block");
        assertRejected(() -> builder.define(0, List.of()), "block");
        assertRejected(() -> builder.define(1, List.of(Shapes.wedge(), Shapes.crate(0, 0, 0))), "part 1");
        assertRejected(() -> builder.define(1, List.of(Sphere.of(UNIT_CELLS.times(0.5), 0.5))), "cubic");
        assertThat(builder.set(0, 0, 0, 1).build().partsAt(0, 0, 0))
                .singleElement()
                .isInstanceOf(OrientedBox.class);
    }

    private static void assertRejected(ThrowingCallable call, String named) {
        assertThatThrownBy(call).isInstanceOf(IllegalArgumentException.class).hasMessageContaining(named);
    }

    private static Cell cellOf(VoxelGrid grid, Hit hit) {
        return new Cell(grid.cellX(hit.part()), grid.cellY(hit.part()), grid.cellZ(hit.part()));
    }

    private static int coordinate(Draw draw) {
        return switch (draw.below(8)) {
            case 0 -> draw.coin() ? LEAST + draw.below(3) : GREATEST - draw.below(3);
            case 1 -> draw.below(400) - 200;
            default -> draw.below(6) - 3;
        };
    }
}
