package io.github.sepaxis.draw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.sepaxis.box.BoxCollider;
import io.github.sepaxis.contact.Contact;
import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.convex.ConvexCollider;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.planar.contact.Contact2D;
import io.github.sepaxis.planar.contact.Manifold2D;
import io.github.sepaxis.planar.convex.ConvexCollider2D;
import io.github.sepaxis.planar.shape.Capsule2D;
import io.github.sepaxis.planar.shape.Circle;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import io.github.sepaxis.shape.Capsule;
import io.github.sepaxis.shape.ConvexHull;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.shape.Shape;
import io.github.sepaxis.shape.Sphere;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;

class SvgSceneTest {
    private static final int BLUE = 0x0000ff;
    private static final OrientedBox CUBE = OrientedBox.of(Vec3.ZERO, Mat3.IDENTITY, new Vec3(1, 1, 1));

    @ParameterizedTest
    @CsvSource({"1e-100,0", "1e-9,0", "1e9,0", "1e28,0", "1,1e9", "1e20,-9e29"})
    void thePictureIsTheSameAtAnyScaleAndPlace(double scale, double offset) throws Exception {
        for (int dimension = 2; dimension <= 3; dimension++) {
            List<Vec2> expected = ParsedSvg.of(scene(dimension, 1, 0)).pathPoints();
            ParsedSvg svg = ParsedSvg.of(scene(dimension, scale, offset));

            assertThat(svg.pathPoints()).isNotEmpty().allMatch(svg.frame()::contains);
            assertThat(svg.pathPoints())
                    .allMatch(point -> expected.stream().anyMatch(other -> other.distanceTo(point) < 0.02));
            assertThat(svg.frame().halfSize().x()).isBetween(200.0, 400.0);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {Double.MIN_VALUE, 1e30})
    void theSmallestAndLargestScenesFillThePage(double reach) throws Exception {
        String flat = new SvgScene2D()
                .line(new Vec2(-reach, 0), new Vec2(reach, 0), BLUE)
                .toSvg();
        Vec3 corner = new Vec3(reach, 0, -reach);
        String solid = new SvgScene().line(corner.negated(), corner, BLUE).toSvg();

        assertThat(ParsedSvg.of(flat).pathPoints()).containsExactly(Vec2.ZERO, new Vec2(640, 0));
        assertThat(ParsedSvg.of(solid).pathPoints()).extracting(Vec2::x).containsExactly(0.0, 640.0);
    }

    @Test
    void scenesWithoutExtentAreValid() throws Exception {
        assertThat(new SvgScene().add(new Manifold(), BLUE).toSvg()).isEqualTo(new SvgScene2D().toSvg());
        assertThat(ParsedSvg.of(new SvgScene().toSvg()).frame().halfSize().x()).isPositive();

        Vec3 point = new Vec3(7, 8, 9);
        ParsedSvg svg = ParsedSvg.of(new SvgScene()
                .add(Sphere.of(point, 0), BLUE)
                .arrow(point, point, BLUE)
                .toSvg());
        assertThat(svg.pathPoints()).containsOnly(Vec2.ZERO);
        assertThat(svg.frame().contains(Vec2.ZERO)).isTrue();
    }

    @Test
    void upIsUpAndNothingIsMirrored() throws Exception {
        List<Vec2> expected = List.of(new Vec2(0, 320), new Vec2(640, 0));
        Vec3 o = Vec3.ZERO;
        for (String svg : List.of(
                new SvgScene2D().line(Vec2.ZERO, new Vec2(2, 1), BLUE).toSvg(),
                new SvgScene(new Vec3(0, 0, 1e-200))
                        .line(o, new Vec3(2, 1, 7), BLUE)
                        .toSvg(),
                new SvgScene(Vec3.UNIT_X).line(o, new Vec3(7, 1, -2), BLUE).toSvg(),
                new SvgScene(Vec3.UNIT_Y).line(o, new Vec3(2, 7, -1), BLUE).toSvg(),
                new SvgScene(Vec3.UNIT_X, new Vec3(5, 0, 3))
                        .line(o, new Vec3(7, 2, 1), BLUE)
                        .toSvg())) {
            assertThat(ParsedSvg.of(svg).pathPoints()).isEqualTo(expected);
        }
    }

    @Test
    void theFacesThatArePaintedAreTheNearOnes() throws Exception {
        for (Shape cube : List.of(
                CUBE, ConvexHull.of(IntStream.range(0, 8).mapToObj(CUBE::corner).toList()))) {
            Contact nearest = new Contact(Vec3.UNIT_Y, new Vec3(1, 1, 1), 0);
            ParsedSvg svg =
                    ParsedSvg.of(new SvgScene().add(nearest, 0).add(cube, BLUE).toSvg());

            assertThat(svg.all("path"))
                    .filteredOn(path -> path.getAttribute("fill").equals("#0000ff"))
                    .hasSize(3)
                    .allMatch(face -> ParsedSvg.points(face).contains(svg.dots().get(0)));
        }
    }

    @Test
    void resultsAreCopiedAndMarkedWhereTheyAre() throws Exception {
        Manifold manifold = new Manifold();
        BoxCollider.manifold(CUBE, CUBE.translated(new Vec3(0, 2, 0)), 0, manifold);
        SvgScene solid = new SvgScene(Vec3.UNIT_Y).add(manifold, BLUE);
        BoxCollider.manifold(CUBE, CUBE.translated(new Vec3(0, 9, 0)), 0, manifold);
        ConvexPolygon square = ConvexPolygon.of(0, 0, 1, 0, 1, 1, 0, 1);
        Manifold2D manifold2D = new Manifold2D();
        ConvexCollider2D.manifold(square, square.translated(Vec2.UNIT_Y), 0, manifold2D);
        SvgScene2D flat = new SvgScene2D().add(manifold2D, BLUE);
        ConvexCollider2D.manifold(square, square.translated(new Vec2(0, 9)), 0, manifold2D);

        assertThat(ParsedSvg.of(solid.toSvg()).dots())
                .containsExactlyInAnyOrder(Vec2.ZERO, new Vec2(400, 0), new Vec2(0, 400), new Vec2(400, 400));
        ParsedSvg svg = ParsedSvg.of(flat.toSvg());
        assertThat(svg.dots()).containsExactlyInAnyOrder(Vec2.ZERO, new Vec2(640, 0));
        assertThat(svg.pathPoints()).as("arrows point up").contains(new Vec2(0, -56), new Vec2(640, -56));
    }

    @Test
    void bothScenesShowHitsGapsAndBoundsAlike() throws Exception {
        Sphere ball = Sphere.of(Vec3.ZERO, 1);
        Circle disc = Circle.of(Vec2.ZERO, 1);
        ParsedSvg solid = ParsedSvg.of(new SvgScene(Vec3.UNIT_Z)
                .add(ball.bounds(), BLUE)
                .add(ConvexCollider.raycast(new Vec3(0, 2, 0), Vec3.ZERO, ball).orElseThrow(), BLUE)
                .add(
                        ConvexCollider.closestPoints(ball, ball.translated(new Vec3(4, 0, 0)))
                                .orElseThrow(),
                        BLUE)
                .toSvg());
        ParsedSvg flat = ParsedSvg.of(new SvgScene2D()
                .add(disc.bounds(), BLUE)
                .add(ConvexCollider2D.raycast(new Vec2(0, 2), Vec2.ZERO, disc).orElseThrow(), BLUE)
                .add(
                        ConvexCollider2D.closestPoints(disc, disc.translated(new Vec2(4, 0)))
                                .orElseThrow(),
                        BLUE)
                .toSvg());

        assertThat(flat.dots())
                .isEqualTo(solid.dots())
                .containsExactly(new Vec2(160, 0), new Vec2(320, 160), new Vec2(640, 160));
        assertThat(flat.pathPoints()).hasSameElementsAs(solid.pathPoints()).contains(new Vec2(160, -56));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "a < b && c > d",
                "</text><script>x()</script>",
                "\"' onload='x",
                "]]><!-- &amp; &#0;",
                "é 箱 😀 صندوق",
                "a\tb\r\nc"
            })
    void labelsComeBackAsPlainText(String label) throws Exception {
        for (String text : List.of(
                new SvgScene().label(Vec3.ZERO, label, 0).toSvg(),
                new SvgScene2D().label(Vec2.ZERO, label, 0).toSvg())) {
            ParsedSvg svg = ParsedSvg.of(text);

            assertThat(svg.all("*")).extracting(Element::getTagName).containsExactly("rect", "text");
            assertThat(svg.all("text").get(0).getTextContent()).isEqualTo(label);
            assertThat(svg.frame().halfSize().x()).isGreaterThan(4.0 * label.length());
        }
    }

    @Test
    void charactersThatXmlCannotHoldAreReplaced() throws Exception {
        String illegal = new String(new char[] {0, 8, 0xB, 0x1F, 0xDC00, 0xFFFE, 0xFFFF, 0xD800});

        ParsedSvg svg =
                ParsedSvg.of(new SvgScene2D().label(Vec2.ZERO, illegal, 0).toSvg());

        assertThat(svg.all("text").get(0).getTextContent().chars()).hasSize(8).containsOnly(0xFFFD);
    }

    @ParameterizedTest
    @ValueSource(strings = {"de-DE", "ar", "ar-EG", "tr-TR", "sv-SE", "th-TH-u-nu-thai"})
    void theLocaleChangesNothing(String tag) {
        String expected = scene(2, 1, 0) + scene(3, 1, 0);
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(tag));
        try {
            assertThat(scene(2, 1, 0) + scene(3, 1, 0)).isEqualTo(expected);
        } finally {
            Locale.setDefault(before);
        }
    }

    @ParameterizedTest
    @CsvSource({"0,0", "-0.004,0", "-0.05,-0.05", "1.5,1.5", "9.999,10", "-640.126,-640.13", "1e7,10000000"})
    void numbersHaveAtMostTwoDecimals(double value, String text) {
        assertThat(SvgText.number(value)).isEqualTo(text);
    }

    @Test
    void badInputIsRejectedAndAddsNothing() {
        SvgScene solid = new SvgScene().add(CUBE, BLUE);
        SvgScene2D flat = new SvgScene2D().add(Circle.of(Vec2.ZERO, 1), BLUE);
        String before = solid.toSvg() + flat.toSvg();
        Vec3 far = new Vec3(99, 99, 0), bad = new Vec3(0, Double.NaN, 0);
        Vec2 far2D = new Vec2(99, 99), bad2D = new Vec2(2e30, 0);

        assertThatThrownBy(() -> solid.add(CUBE.translated(far), 0xff0000ff))
                .hasMessage("rgb is 0xff0000ff: use 0xRRGGBB, without alpha");
        assertThatThrownBy(() -> solid.line(far, bad, BLUE)).hasMessageStartingWith("to is (0.0, NaN, 0.0)");
        assertThatThrownBy(() -> solid.arrow(bad, far, BLUE)).hasMessageStartingWith("from is");
        assertThatThrownBy(() -> solid.label(far, null, BLUE)).hasMessage("text");
        assertThatThrownBy(() -> solid.add(new Contact(bad, far, 0), BLUE)).hasMessageStartingWith("contact.normal is");
        assertThatThrownBy(() -> flat.arrow(far2D, bad2D, BLUE)).hasMessageStartingWith("to is");
        assertThatThrownBy(() -> flat.line(far2D, far2D, 0x1000000)).hasMessageStartingWith("rgb is 0x1000000");
        assertThatThrownBy(() -> flat.label(bad2D, "", BLUE)).hasMessageStartingWith("center is");
        assertThatThrownBy(() -> flat.add(new Contact2D(Vec2.UNIT_X, bad2D, 0), BLUE))
                .hasMessageStartingWith("contact.point is");
        assertThatThrownBy(() -> new SvgScene(Vec3.ZERO)).hasMessageStartingWith("towardsViewer is (0.0, 0.0, 0.0)");
        assertThatThrownBy(() -> new SvgScene(far, bad)).hasMessageStartingWith("up is");

        assertThat(solid.toSvg() + flat.toSvg()).isEqualTo(before);
    }

    private static String scene(int dimension, double scale, double offset) {
        if (dimension == 2) {
            UnaryOperator<Vec2> place = point -> point.times(scale).plus(new Vec2(offset, offset));
            return new SvgScene2D()
                    .add(ConvexPolygon.rectangle(place.apply(Vec2.ZERO), 1, new Vec2(scale, scale)), BLUE)
                    .add(Capsule2D.of(place.apply(new Vec2(2, 0)), place.apply(new Vec2(4, 1)), scale), BLUE)
                    .add(new Contact2D(new Vec2(-1, 0), place.apply(new Vec2(-2, 0)), 0), BLUE)
                    .toSvg();
        }
        UnaryOperator<Vec3> place = point -> point.times(scale).plus(new Vec3(offset, offset, offset));
        return new SvgScene()
                .add(
                        OrientedBox.of(
                                place.apply(Vec3.ZERO), Mat3.fromQuaternion(1, 2, 3, 4), new Vec3(scale, scale, 0)),
                        BLUE)
                .add(Sphere.of(place.apply(new Vec3(-2, 0, 0)), scale), BLUE)
                .add(Capsule.of(place.apply(new Vec3(2, 0, 0)), place.apply(new Vec3(4, 1, 0)), scale), BLUE)
                .add(new Contact(Vec3.UNIT_Y, place.apply(new Vec3(0, 2, 0)), 0), BLUE)
                .toSvg();
    }
}
