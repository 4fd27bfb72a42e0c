package io.github.sepaxis.draw;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import io.github.sepaxis.planar.shape.TileGrid;
import io.github.sepaxis.shape.Compound;
import io.github.sepaxis.shape.HeightField;
import io.github.sepaxis.shape.Shape;
import io.github.sepaxis.shape.VoxelGrid;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GridDrawingTest {
    @Test
    void aFieldShowsItsDiagonalsAndLeavesOutItsHoles() {
        HeightField field =
                HeightField.of(new float[6], 3, 2, new Vec3(1, 1, 1)).withHoles(new boolean[] {false, true});

        assertThat(linesOf(field)).hasSize(5).contains(Set.of(new Vec3(1, 0, 0), new Vec3(0, 0, 1)));
        assertThat(linesOf(field.withFlippedDiagonals())).hasSize(5).contains(Set.of(Vec3.ZERO, new Vec3(1, 0, 1)));
    }

    @Test
    void aVoxelGridLeavesOutTheCellsThatCannotBeSeen() {
        VoxelGrid.Builder builder = VoxelGrid.builder(new Vec3(1, 1, 1));
        IntStream.range(0, 27).forEach(i -> builder.set(i % 3, i / 3 % 3, i / 9, 1));

        assertThat(linesOf(builder.build())).hasSize(26 * 12);
    }

    @Test
    void aGridIsPaintedAsItsPartsAre() {
        VoxelGrid voxels = VoxelGrid.builder(new Vec3(1, 2, 3))
                .set(0, 0, 0, 1)
                .set(1, 0, 0, 1)
                .build();
        TileGrid tiles = TileGrid.builder(new Vec2(1, 2))
                .define(1, List.of(ConvexPolygon.of(0, 0, 1, 0, 1, 1)))
                .set(-1, 0, 1)
                .build();
        Compound boxes = Compound.of(
                List.of(voxels.partsAt(0, 0, 0).get(0), voxels.partsAt(1, 0, 0).get(0)));

        assertThat(new SvgScene().add(voxels, 0x336699).toSvg())
                .isEqualTo(new SvgScene().add(boxes, 0x336699).toSvg());
        assertThat(new SvgScene2D().add(tiles, 0x336699).toSvg())
                .isEqualTo(new SvgScene2D()
                        .add(tiles.partsAt(-1, 0).get(0), 0x336699)
                        .toSvg());
    }

    private static List<Set<Vec3>> linesOf(Shape shape) {
        List<Set<Vec3>> lines = new ArrayList<>();
        Wireframe.draw(shape, (LineSink) (from, to) -> lines.add(Set.of(from, to)));
        return lines;
    }
}
