package io.github.sepaxis.world;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.planar.shape.Chain;
import io.github.sepaxis.planar.shape.Circle;
import io.github.sepaxis.planar.shape.Compound2D;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import io.github.sepaxis.shape.Compound;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.shape.Sphere;
import io.github.sepaxis.shape.TriangleMesh;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A shape keeps its sides and its seam tolerance when it becomes a body. */
class LevelSettingsTest {
    private static final double GAP = 0.001;

    private final CollisionWorld<String> solid = new CollisionWorld<>();
    private final CollisionWorld2D<String> flat = new CollisionWorld2D<>();
    private final List<String> entered = new ArrayList<>();

    @Test
    void aOneSidedMeshIsIgnoredFromBehind() {
        solid.addStatic(
                TriangleMesh.fromTriangles(new double[] {50, 25, 0, -50, 25, 0, 0, -25, 0})
                        .oneSided(),
                "wall");
        Vec3 front = Vec3.UNIT_Z, back = front.negated();
        assertThat(solid.raycast(front, back)).isPresent();
        assertThat(solid.raycast(back, front)).isEmpty();
        assertThat(solid.raycastAll(front, back)).hasSize(1);
        assertThat(solid.raycastAll(back, front)).isEmpty();
        assertThat(solid.sweep(Sphere.of(front, 0.2), back)).isPresent();
        assertThat(solid.sweep(Sphere.of(back, 0.2), front)).isEmpty();
        assertThat(solid.overlapping(Sphere.of(front, 1.1))).hasSize(1);
        assertThat(solid.overlapping(Sphere.of(back, 1.1))).isEmpty();

        solid.add(Sphere.of(new Vec3(-5, 0, 0.9), 1), "front");
        solid.add(Sphere.of(new Vec3(5, 0, -0.9), 1), "back");
        for (boolean isSeamless : new boolean[] {false, true}) {
            solid.setSeamless(isSeamless);
            solid.step(new ContactListener<>() {
                @Override
                public void enter(Body<String> a, Body<String> b) {
                    entered.add(b.owner());
                }
            });
            assertThat(entered).containsExactly("front");
        }
    }

    @Test
    void aOneSidedChainIsIgnoredFromBehind() {
        flat.addStatic(Chain.open(50.0, 0, 0, 0, -50, 0).oneSided(), "floor");
        Vec2 front = Vec2.UNIT_Y, back = front.negated();
        assertThat(flat.raycast(front, back)).isPresent();
        assertThat(flat.raycast(back, front)).isEmpty();
        assertThat(flat.raycastAll(front, back)).hasSize(1);
        assertThat(flat.raycastAll(back, front)).isEmpty();
        assertThat(flat.sweep(Circle.of(front, 0.2), back)).isPresent();
        assertThat(flat.sweep(Circle.of(back, 0.2), front)).isEmpty();
        assertThat(flat.overlapping(Circle.of(front, 1.1))).hasSize(1);
        assertThat(flat.overlapping(Circle.of(back, 1.1))).isEmpty();

        flat.add(Circle.of(new Vec2(-5, 0.9), 1), "front");
        flat.add(Circle.of(new Vec2(5, -0.9), 1), "back");
        for (boolean isSeamless : new boolean[] {false, true}) {
            flat.setSeamless(isSeamless);
            flat.step(new ContactListener2D<>() {
                @Override
                public void enter(Body2D<String> a, Body2D<String> b) {
                    entered.add(b.owner());
                }
            });
            assertThat(entered).containsExactly("front");
        }
    }

    @Test
    void theGreaterToleranceSealsAGapInSpace() {
        OrientedBox left = OrientedBox.of(new Vec3(-1, -1, 0), Mat3.IDENTITY, new Vec3(1, 1, 1));
        OrientedBox right = left.translated(new Vec3(2 + GAP, 0, 0));
        Vec3 from = new Vec3(GAP / 2, 1, 0), to = new Vec3(GAP / 2, -3, 0);
        Body<String> body = solid.addStatic(Compound.of(List.of(left, right)), "floor");
        assertThat(solid.raycast(from, to)).isEmpty();

        solid.setSeamTolerance(2 * GAP);
        assertThat(solid.raycast(from, to)).as("within a body").isPresent();
        assertThat(solid.raycastAll(from, to)).hasSize(1);

        solid.setSeamTolerance(GAP / 10);
        body.setShape(Compound.of(List.of(left)).withSeamTolerance(2 * GAP));
        assertThat(solid.raycast(from, to)).as("beside a rim").isEmpty();
        solid.addStatic(right, "tile");
        assertThat(solid.raycast(from, to)).as("between bodies").isPresent();
    }

    @Test
    void theGreaterToleranceSealsAGapInThePlane() {
        ConvexPolygon left = ConvexPolygon.rectangle(new Vec2(-1, -1), new Vec2(1, 1));
        ConvexPolygon right = left.translated(new Vec2(2 + GAP, 0));
        Vec2 from = new Vec2(GAP / 2, 1), to = new Vec2(GAP / 2, -3);
        Body2D<String> body = flat.addStatic(Compound2D.of(List.of(left, right)), "floor");
        assertThat(flat.raycast(from, to)).isEmpty();

        flat.setSeamTolerance(2 * GAP);
        assertThat(flat.raycast(from, to)).as("within a body").isPresent();
        assertThat(flat.raycastAll(from, to)).hasSize(1);

        flat.setSeamTolerance(GAP / 10);
        body.setShape(Compound2D.of(List.of(left)).withSeamTolerance(2 * GAP));
        assertThat(flat.raycast(from, to)).as("beside a rim").isEmpty();
        flat.addStatic(right, "tile");
        assertThat(flat.raycast(from, to)).as("between bodies").isPresent();
    }
}
