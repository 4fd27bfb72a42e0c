package io.github.sepaxis.internal.world;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.internal.base.IntList;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.level.SolidGeometry;
import io.github.sepaxis.internal.solid.Workspace;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.Shape;
import io.github.sepaxis.shape.Sphere;
import io.github.sepaxis.shape.VoxelGrid;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LocalChangeTest {
    private final BodyStore<String, Core> bodies = new BodyStore<>(0);
    private final SolidGeometry geometry = new SolidGeometry(new Workspace());
    private final ShapeBounds<Core> bounds = new ShapeBounds<>(geometry);

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anEditMarksOnlyTheBodiesNearIt(boolean isSeamless) {
        VoxelGrid.Builder builder = VoxelGrid.builder(new Vec3(1, 1, 1));
        IntStream.range(0, 100).forEach(x -> builder.set(x, -1, 0, 1));
        VoxelGrid floor = builder.build(), edited = floor.with(50, -1, 0, 0);
        bodies.setSeamless(isSeamless);
        int level = add("level", floor, true);
        for (int x = 0; x < 100; x += 5) {
            add("ball " + x, Sphere.of(new Vec3(x + 0.5, 0.5, 0.5), 0.5), false);
        }
        bodies.clearChanges(new IntList());

        bodies.replaceParts(level, edited.composite(), bounds.of(edited.core(), edited.composite()), geometry);
        new SeamlessPairs(bodies).markDependents();

        assertThat(IntStream.range(0, bodies.changed.size).mapToObj(i -> bodies.body(bodies.changed.get(i))))
                .containsExactly("ball 50");
    }

    private int add(String name, Shape shape, boolean isStatic) {
        int id = bodies.add(name, shape.core(), isStatic, 1, -1, bounds.of(shape.core(), shape.composite()));
        bodies.setComposite(id, shape.composite());
        return id;
    }
}
