package io.github.sepaxis.internal.build.hull;

import static io.github.sepaxis.internal.build.hull.HullAssert.assertThatHullOf;
import static io.github.sepaxis.internal.build.hull.HullAssert.assertThatHullOfFloats;
import static io.github.sepaxis.internal.build.hull.HullAssert.assertThatMesh;
import static io.github.sepaxis.testing.Coverage.cover;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.internal.build.hull.Clouds.Solid;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Generators;
import io.github.sepaxis.testing.Slow;
import io.github.sepaxis.testing.Xyz;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.domains.Domain;
import net.jqwik.api.statistics.StatisticsReport;

/** Each assertion also checks that the hull is closed, convex, planar in its faces and close to all its points. */
@Domain(Generators.class)
@PropertyDefaults(tries = 100)
@StatisticsReport(onFailureOnly = true)
@Slow
class HullsPropertiesTest {

    @Property
    void aSolidInDoublesKeepsJustItsCornersBitForBit(@ForAll Draw draw) {
        Solid solid = Clouds.coveredSolid(draw);
        assertThatHullOf(Clouds.placed(draw, solid.points(), draw.magnitude(0.1, 1e9)))
                .has(solid.vertices(), solid.faces())
                .keepsTheInputsBits();
    }

    @Property
    void aSolidInFloatsGetsItsFacesBack(@ForAll Draw draw) {
        Solid solid = Clouds.coveredSolid(draw);
        assertThatHullOfFloats(Clouds.placed(draw, solid.points(), draw.magnitude(0.1, 300)))
                .has(solid.vertices(), solid.faces());
    }

    @Property
    void soDoesOneInWidenedFloats(@ForAll Draw draw) {
        Solid solid = Clouds.coveredSolid(draw);
        assertThatHullOf(Clouds.asFloats(Clouds.placed(draw, solid.points(), draw.between(0, 2))))
                .has(solid.vertices(), solid.faces());
    }

    @Property
    void aPolygonIsTwoFacesOverItsCorners(@ForAll Draw draw) {
        int sides = 3 + draw.below(30);
        List<Xyz> base = Clouds.prism(draw, sides, 1).points().stream()
                .map(p -> p.with(2, 0))
                .toList();
        List<Xyz> points = Clouds.placed(draw, base, draw.magnitude(0.1, 100));
        assertThatHullOf(points).has(sides, 2).keepsTheInputsBits();
        assertThatHullOfFloats(points).has(sides, 2);
    }

    @Property(tries = 200)
    void anyCloudHasASoundHull(@ForAll Draw draw) {
        assertThatHullOf(Clouds.placed(draw, Clouds.coveredAwkward(draw), draw.coin() ? 0 : draw.magnitude(1, 1e8)));
    }

    @Property
    void aSimplifiedHullIsASoundHullOfSoManyOfTheVertices(@ForAll Draw draw) {
        List<Xyz> points = Clouds.sphere(draw, 60);
        int budget = 4 + draw.below(57);
        HullSurface simple = HullBuilder.simplified(Clouds.flatten(points), budget);
        assertThatMesh(points, simple).has(budget, 2 * budget - 4).keepsTheInputsBits();
    }

    @Property
    void anyHullCanBeSimplified(@ForAll Draw draw) {
        HullSurface hull =
                HullBuilder.of(Clouds.flatten(Clouds.placed(draw, Clouds.coveredAwkward(draw), 1)), Math.ulp(1.0));
        int budget = (hull.faces().length == 2 ? 3 : 4) + draw.below(20);
        cover("more vertices than the budget", 45, hull.vertices().length / 3 > budget);
        HullSurface simple = HullBuilder.simplified(hull.vertices(), budget);
        assertThatMesh(Clouds.points(hull.vertices()), simple).keepsTheInputsBits();
        assertThat(simple.vertices().length / 3).isLessThanOrEqualTo(budget);
    }

    @Property(tries = 10)
    void thirtyTwoVerticesComeWithinAFifthOfASphere(@ForAll Draw draw) {
        assertThat(HullBuilder.simplified(Clouds.flatten(Clouds.sphere(draw, 1000)), 32)
                        .maxError())
                .isLessThan(0.2);
    }
}
