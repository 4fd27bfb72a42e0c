package io.github.sepaxis.box;

import static io.github.sepaxis.testing.BoxPairAssert.assertThatPair;
import static io.github.sepaxis.testing.BoxSpec.box;
import static io.github.sepaxis.testing.BoxSpec.cube;
import static io.github.sepaxis.testing.Coverage.coverBothWays;
import static io.github.sepaxis.testing.Coverage.coverEach;

import io.github.sepaxis.testing.BoxOracle;
import io.github.sepaxis.testing.BoxPair;
import io.github.sepaxis.testing.BoxScene;
import io.github.sepaxis.testing.BoxSpec;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Generators;
import io.github.sepaxis.testing.OracleBox;
import io.github.sepaxis.testing.Turn;
import io.github.sepaxis.testing.Xyz;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.domains.Domain;
import net.jqwik.api.statistics.StatisticsReport;

/** Which of the allowed points a contact gets, wherever the choice is clear. */
@Domain(Generators.class)
@StatisticsReport(onFailureOnly = true)
class ContactPointTest {
    private static final double DEPTH = 1e-3;

    /** Its top is the square of side 2 around the origin in the plane y = 0. */
    private static final BoxSpec TABLE = cube(1).moved(0, -1, 0);

    @Property
    void aVertexInAFaceGivesThatVertex(@ForAll("faceHits") BoxPair pair) {
        BoxOracle oracle = pair.oracle();
        BoxOracle.Axis axis = oracle.axes().get(0);
        coverEach("axis", List.of(0, 1, 2, 3, 4, 5), 14, axis.index());
        Xyz vertex = axis.index() < 3
                ? supportCorner(oracle.b(), axis.normal().times(-1))
                : supportCorner(oracle.a(), axis.normal());

        assertThatPair(pair).hasContact(axis.normal(), vertex, axis.overlap());
    }

    @Property
    void crossingEdgesGiveTheMidpointOfTheirClosestPoints(@ForAll("edgeHits") BoxPair pair) {
        BoxOracle oracle = pair.oracle();
        BoxOracle.Axis axis = oracle.axes().get(0);
        coverEach("axis", List.of(6, 7, 8, 9, 10, 11, 12, 13, 14), 9, axis.index());
        Xyz normal = axis.normal();
        Xyz endOfA = supportCorner(oracle.a(), normal);
        Xyz endOfB = supportCorner(oracle.b(), normal.times(-1));
        Xyz alongA = oracle.a().axes().get((axis.index() - 6) / 3);
        // The closest point of A's edge is where it pierces the plane through B's edge and the normal.
        Xyz plane = oracle.b().axes().get(axis.index() % 3).cross(normal);
        Xyz onA = endOfA.plus(alongA.times(endOfB.minus(endOfA).dot(plane) / alongA.dot(plane)));

        assertThatPair(pair).hasContact(normal, onA.minus(normal.times(axis.overlap() / 2)), axis.overlap());
    }

    @Property
    void parallelFacesGiveTheCentroidOfTheSharedPatch(@ForAll Draw draw, @ForAll Turn scene) {
        Xyz half = draw.each(0.2, 2);
        Turn yaw = Turn.about(Xyz.Y, draw.coin() ? draw.angle() : draw.nudge());
        Xyz foot = draw.within(1).with(1, -DEPTH / 2);
        List<Xyz> patch = new ArrayList<>();
        for (int[] signs : new int[][] {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}) {
            patch.add(foot.plus(yaw.apply(new Xyz(signs[0] * half.x(), 0, signs[1] * half.z()))));
        }
        for (Xyz side : List.of(Xyz.X, Xyz.Z, Xyz.X.times(-1), Xyz.Z.times(-1))) {
            patch = clip(patch, p -> 1 - p.dot(side));
        }
        BoxSpec crate = new BoxSpec(foot.with(1, half.y() - DEPTH), yaw, half);
        coverEach("corners of the patch", List.of(4, 5, 6), 5, patch.size());

        assertThatPair(new BoxPair(TABLE, crate).turned(scene))
                .hasContact(scene.apply(Xyz.Y), scene.apply(centroid(patch)), DEPTH);
    }

    @Property
    void anEdgeFlatOnAFaceGivesTheMiddleOfTheSharedStretch(@ForAll Draw draw, @ForAll Turn scene) {
        double halfLength = draw.between(0.2, 2);
        Xyz foot = new Xyz(draw.between(-1, 1), 0, draw.between(-0.9, 0.9));
        BoxSpec wedge =
                box(halfLength, 0.5, 0.5).turned(Xyz.X, Math.PI / 4).moved(foot.with(1, Math.sqrt(0.5) - DEPTH));
        double middle = (Math.max(foot.x() - halfLength, -1) + Math.min(foot.x() + halfLength, 1)) / 2;
        BoxPair pair = new BoxPair(TABLE, wedge).turned(scene);
        coverBothWays("overhanging", 15, Math.abs(foot.x()) + halfLength > 1);

        // Any height between the edge and the face is allowed.
        assertThatPair(pair)
                .meetsEveryRule()
                .hits()
                .hasPointOnLine(
                        scene.apply(foot.with(0, middle)),
                        scene.apply(Xyz.Y),
                        pair.oracle().accuracy().ofPoint());
    }

    /** The edge starts on the table and runs out over its rim. */
    @Property(tries = 500)
    void anEdgeOverTheRimGivesTheMiddleOfWhatIsOnTheTableAtAnyAngleAndScale(@ForAll Draw draw) {
        Turn yaw = Turn.about(Xyz.Y, draw.coin() ? draw.angle() : draw.below(4) * Math.PI / 2);
        Xyz along = yaw.apply(Xyz.X);
        Xyz start = draw.within(0.8).with(1, 0);
        double toRim = Math.min(
                (1 - start.x() * Math.copySign(1, along.x())) / Math.abs(along.x()),
                (1 - start.z() * Math.copySign(1, along.z())) / Math.abs(along.z()));
        double halfLength = (toRim + draw.between(0.1, 1)) / 2;
        BoxSpec wedge = box(halfLength, 0.3, 0.3)
                .turned(Xyz.X, Math.PI / 4)
                .turned(yaw)
                .moved(start.plus(along.times(halfLength)).with(1, 0.3 * Math.sqrt(2) - DEPTH));
        double scale = draw.magnitude(1e-20, 1e20);

        assertThatPair(new BoxPair(TABLE, wedge).scaled(scale))
                .hits()
                .hasPointOnLine(start.plus(along.times(toRim / 2)).times(scale), Xyz.Y, 1e-8 * scale);
    }

    @Example
    void touchingFacesGiveTheMiddleOfTheSharedRectangle() {
        assertThatPair(TABLE, cube(1).moved(1, 1, -0.5)).hasContact(Xyz.Y, new Xyz(0.5, 0, -0.25), 0);
    }

    @Example
    void touchingEdgesGiveTheMiddleOfTheSharedStretch() {
        assertThatPair(cube(1), cube(1).moved(2, 2, 1))
                .meetsEveryRule()
                .hits()
                .hasPenetration(0, 0)
                .hasPoint(new Xyz(1, 1, 0.5), 1e-8);
    }

    @Example
    void touchingCornersGiveThatCorner() {
        assertThatPair(cube(1), cube(1).moved(2, -2, 2))
                .meetsEveryRule()
                .hits()
                .hasPenetration(0, 0)
                .hasPoint(new Xyz(1, -1, 1), 1e-8);
    }

    @Example
    void twoPointsAtOnePlaceTouchThere() {
        BoxSpec point = cube(0).moved(1, 2, 3);

        assertThatPair(point, point)
                .meetsEveryRule()
                .hits()
                .hasPenetration(0, 0)
                .hasPoint(new Xyz(1, 2, 3), 0);
    }

    @Provide
    Arbitrary<BoxPair> faceHits() {
        return clearHits().filter(pair -> pair.oracle().axes().get(0).index() < 6);
    }

    @Provide
    Arbitrary<BoxPair> edgeHits() {
        return clearHits().filter(pair -> pair.oracle().axes().get(0).index() >= 6);
    }

    private static Arbitrary<BoxPair> clearHits() {
        return Generators.drawn(BoxScene.RANDOM::draw)
                .filter(pair -> pair.oracle().hasClearWinner());
    }

    private static Xyz supportCorner(OracleBox box, Xyz direction) {
        return box.center().plus(box.supportCorner(direction));
    }

    /** The part of a polygon where {@code inside} is not negative. */
    private static List<Xyz> clip(List<Xyz> polygon, ToDoubleFunction<Xyz> inside) {
        List<Xyz> kept = new ArrayList<>();
        for (int i = 0; i < polygon.size(); i++) {
            Xyz from = polygon.get(i);
            Xyz to = polygon.get((i + 1) % polygon.size());
            double atFrom = inside.applyAsDouble(from);
            double atTo = inside.applyAsDouble(to);
            if (atFrom >= 0) {
                kept.add(from);
            }
            if (atFrom * atTo < 0) {
                kept.add(from.plus(to.minus(from).times(atFrom / (atFrom - atTo))));
            }
        }
        return kept;
    }

    private static Xyz centroid(List<Xyz> polygon) {
        Xyz apex = polygon.get(0);
        Xyz moment = Xyz.ZERO;
        double total = 0;
        for (int i = 2; i < polygon.size(); i++) {
            Xyz p = polygon.get(i - 1);
            Xyz q = polygon.get(i);
            double area = p.minus(apex).cross(q.minus(apex)).length();
            moment = moment.plus(apex.plus(p).plus(q).times(area / 3));
            total += area;
        }
        return moment.times(1 / total);
    }
}
