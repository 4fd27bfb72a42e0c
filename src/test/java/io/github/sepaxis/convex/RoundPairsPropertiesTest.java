package io.github.sepaxis.convex;

import static io.github.sepaxis.testing.ConvexPairAssert.assertThatShapes;
import static io.github.sepaxis.testing.Coverage.cover;
import static io.github.sepaxis.testing.Coverage.coverBothWays;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.shape.Sphere;
import io.github.sepaxis.testing.ConvexPair;
import io.github.sepaxis.testing.ConvexScene;
import io.github.sepaxis.testing.ConvexSpec;
import io.github.sepaxis.testing.ConvexSpec.Kind;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Generators;
import io.github.sepaxis.testing.Turn;
import io.github.sepaxis.testing.Xyz;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.domains.Domain;
import net.jqwik.api.statistics.StatisticsReport;
import org.junit.jupiter.api.Test;

/** The closed forms for spheres and capsules, against each other and against boxes. */
@Domain(Generators.class)
@StatisticsReport(onFailureOnly = true)
class RoundPairsPropertiesTest {
    private static final Kind[] KINDS = {Kind.SPHERE, Kind.CAPSULE, Kind.CAPSULE, Kind.BOX};

    @Property
    void everySceneMeetsEveryRule(@ForAll Draw draw) {
        ConvexScene scene = ConvexScene.pick(draw);
        ConvexPair pair = scene.draw(KINDS[draw.below(3)], KINDS[draw.below(4)], draw);
        double depth = pair.oracle().signedDepth();
        coverBothWays("hit", 25, depth >= 0);
        cover("the cores overlap", 5, depth > pair.a().radius() + pair.b().radius());

        assertThatShapes(pair)
                .meetsEveryRule()
                .hasASoundManifold(draw.coin() ? 0 : 0.1 * pair.a().span());
    }

    /** The gap between the cores is then so narrow that rounding leaves it almost no direction. */
    @Property
    void aSegmentThatAllButGrazesACornerOrAnEdgeMeetsEveryRule(@ForAll Draw draw, @ForAll Turn turn) {
        Xyz half = draw.each(0.1, 2);
        boolean atCorner = draw.coin();
        Xyz grazed = atCorner ? half : half.with(0, draw.between(-1, 1) * half.x());
        Xyz outwards =
                draw.each(0, 1).with(0, atCorner ? draw.magnitude(1e-12, 1) : 0).unit();
        Xyz roughly = draw.coin() ? draw.direction() : Xyz.X.plus(draw.within(draw.magnitude(1e-12, 1e-2)));
        Xyz along = roughly.minus(outwards.times(roughly.dot(outwards))).unit();
        double gap = draw.magnitude(1e-16, 1e-2) * (draw.coin() ? 1 : -1);
        Xyz nearest = grazed.plus(outwards.times(gap));
        double behind = draw.coin() ? draw.between(0, 2) : draw.nudge();
        ConvexSpec capsule = ConvexSpec.capsule(
                nearest.minus(along.times(behind)),
                nearest.plus(along.times(draw.between(0.1, 2))),
                draw.coin() ? 0 : draw.between(0, 1));
        ConvexPair pair = new ConvexPair(ConvexSpec.box(half.x(), half.y(), half.z()), capsule).turned(turn);
        coverBothWays("hit", 20, pair.oracle().signedDepth() >= 0);

        assertThatShapes(pair).meetsEveryRule().hasASoundManifold(0.05);
    }

    @Test
    void aSphereKeepsItsFeatureIdWhileItRollsOverAnEdge() {
        OrientedBox table = OrientedBox.of(Vec3.ZERO, Mat3.IDENTITY, new Vec3(1, 1, 1));
        Manifold onFace = new Manifold(), onEdge = new Manifold();

        ConvexCollider.manifold(table, Sphere.of(new Vec3(0.99, 1.4, 0), 0.5), 0, onFace);
        ConvexCollider.manifold(table, Sphere.of(new Vec3(1.01, 1.4, 0), 0.5), 0, onEdge);

        assertThat(onFace.normal()).isNotEqualTo(onEdge.normal());
        assertThat(onEdge.featureId(0)).isEqualTo(onFace.featureId(0));
    }
}
