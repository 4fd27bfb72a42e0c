package io.github.sepaxis.world;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.shape.Sphere;
import io.github.sepaxis.shape.VoxelGrid;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Generators;
import io.github.sepaxis.testing.Slow;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.domains.Domain;

/** A world whose grid has been edited reports what a new world would. */
@Domain(Generators.class)
class GridEditTest {
    private static final int BALLS = 12;

    /** What a world says, with the pairs that have entered and not yet left. */
    private static final class Report implements ContactListener<Integer> {
        final Set<String> touching = new TreeSet<>(), contacts = new TreeSet<>();

        @Override
        public void enter(Body<Integer> a, Body<Integer> b) {
            assertThat(touching.add(a + " " + b)).as("the pair was apart").isTrue();
        }

        @Override
        public void exit(Body<Integer> a, Body<Integer> b) {
            assertThat(touching.remove(a + " " + b)).as("the pair was touching").isTrue();
            contacts.add("exit " + a + " " + b);
        }

        @Override
        public void contact(Body<Integer> a, Body<Integer> b, Manifold manifold) {
            contacts.add(a + " " + b + " " + manifold);
        }
    }

    private record Setup(boolean isStatic, boolean isSeamless, Pose pose, List<Convex> others) {
        CollisionWorld<Integer> worldWith(VoxelGrid grid) {
            CollisionWorld<Integer> world = new CollisionWorld<>(0.05);
            world.setSeamless(isSeamless);
            (isStatic ? world.addStatic(grid, -1) : world.add(grid, -1)).setPose(pose);
            for (int i = 0; i < others.size(); i++) {
                (i < BALLS ? world.add(others.get(i), i) : world.addStatic(others.get(i), i)).setPose(pose);
            }
            return world;
        }
    }

    @Slow
    @Property(tries = 100)
    void afterEachEditTheContactsAreThoseOfANewWorld(@ForAll Draw draw) {
        List<Convex> others = new ArrayList<>();
        for (int i = 0; i < BALLS; i++) {
            others.add(Sphere.of(draw.within(4).toVec3(), draw.between(0.2, 0.8)));
        }
        others.add(OrientedBox.of(new Vec3(4.5, 0, 0), Mat3.IDENTITY, new Vec3(1.5, 3, 3)));
        Setup setup = new Setup(
                draw.below(4) > 0,
                draw.coin(),
                Pose.of(draw.within(9).toVec3(), draw.turn().toMat3()),
                others);
        VoxelGrid.Builder builder = VoxelGrid.builder(new Vec3(1, 1, 1));
        IntStream.range(0, 6 * 6 * 6).forEach(i -> builder.set(i % 6 - 3, i / 6 % 6 - 3, i / 36 - 3, 1));
        VoxelGrid grid = builder.build();
        CollisionWorld<Integer> world = setup.worldWith(grid);
        Report report = new Report();
        world.step(report);

        for (int round = 0; round < 12; round++) {
            for (int edit = draw.below(4); edit >= 0; edit--) {
                grid = grid.with(draw.below(9) - 4, draw.below(9) - 4, draw.below(9) - 4, draw.below(2));
                world.bodies().get(0).setShape(grid);
            }
            Report expected = new Report();
            setup.worldWith(grid).step(expected);
            report.touching.stream()
                    .filter(pair -> !expected.touching.contains(pair))
                    .forEach(pair -> expected.contacts.add("exit " + pair));
            report.contacts.clear();

            world.step(report);

            assertThat(report.touching).isEqualTo(expected.touching);
            assertThat(report.contacts).isEqualTo(expected.contacts);
        }
    }
}
