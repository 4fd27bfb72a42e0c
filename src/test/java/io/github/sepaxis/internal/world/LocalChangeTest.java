package io.github.sepaxis.internal.world;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.Sphere;
import io.github.sepaxis.shape.VoxelGrid;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LocalChangeTest {
    private final NamedBodies named = new NamedBodies();
    private final BodyStore<String, Core> bodies = named.store;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anEditMarksOnlyTheBodiesNearIt(boolean isSeamless) {
        VoxelGrid.Builder builder = VoxelGrid.builder(new Vec3(1, 1, 1));
        IntStream.range(0, 100).forEach(x -> builder.set(x, -1, 0, 1));
        VoxelGrid floor = builder.build(), edited = floor.with(50, -1, 0, 0);
        bodies.setSeams(isSeamless, 0);
        int level = named.add("level", floor, true);
        for (int x = 0; x < 100; x += 5) {
            named.add("ball " + x, Sphere.of(new Vec3(x + 0.5, 0.5, 0.5), 0.5), false);
        }
        bodies.trees.updateForQuery();
        bodies.clearChanges();

        bodies.replaceParts(level, edited.composite());
        bodies.trees.updateForQuery();
        new Dependents(bodies).markChanged();

        assertThat(IntStream.range(0, bodies.changed.size).mapToObj(i -> bodies.body(bodies.changed.get(i))))
                .containsExactly("ball 50");
    }
}
