package io.github.sepaxis.playground;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.openqa.selenium.interactions.PointerInput.Kind.MOUSE;
import static org.openqa.selenium.interactions.PointerInput.Kind.TOUCH;

import io.github.sepaxis.math.Aabb2D;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.PointerInput;

/** Drives the built page from its file, and after each gesture holds what it shows to the JVM's answer. */
class PairGesturesTest extends BrowserTest {
    @ParameterizedTest
    @CsvSource({"polygons, MOUSE", "polygons, TOUCH", "boxes, MOUSE", "boxes, TOUCH"})
    void shapesFollowThePointerAndTheirHandles(String mode, PointerInput.Kind pointer) throws IOException {
        Page page = new Page(browser, mode);
        Set<Integer> winners = new HashSet<>(Set.of(checkedWinner(page)));
        browser.saveScreenshot(mode);
        List<Vec3> a = page.corners(Side.A), b = page.corners(Side.B);

        page.drag(pointer, ".B .name", -30, 40);
        List<Vec3> moved = page.corners(Side.B);
        assertThat(middle(moved).distanceTo(middle(b))).isCloseTo(50 / page.pixelsPerLength(), within(0.02));
        assertThat(firstEdge(moved).distanceTo(firstEdge(b))).isLessThan(1e-9);
        assertThat(page.corners(Side.A)).isEqualTo(a);
        winners.add(checkedWinner(page));

        for (Side side : Side.values()) {
            Vec3 edge = firstEdge(page.corners(side));
            page.drag(pointer, "." + side + " .knob", 90, 30);
            assertThat(firstEdge(page.corners(side)).distanceTo(edge)).isGreaterThan(0.1);
            assertThat(firstEdge(page.corners(side)).length()).isCloseTo(edge.length(), within(1e-9));
            winners.add(checkedWinner(page));
        }
        assertThat(winners).as("winners so far").hasSizeGreaterThan(1).doesNotContain(-1);
        browser.saveScreenshot(mode + "-turned");

        page.drag(pointer, ".B .name", 220, -60);
        assertThat(checkedWinner(page)).isEqualTo(-1);
        browser.saveScreenshot(mode + "-apart");
    }

    @ParameterizedTest
    @ValueSource(strings = {"polygons", "boxes"})
    void theWheelAndTheKeysWorkAndResetUndoesThem(String mode) {
        Page page = new Page(browser, mode);
        List<Vec3> a = page.corners(Side.A), b = page.corners(Side.B);

        page.scrollOver(".A .name", 200);
        assertThat(firstEdge(page.corners(Side.A)).distanceTo(firstEdge(a))).isGreaterThan(0.1);
        checkedWinner(page);

        page.type(Keys.SPACE, Keys.ARROW_LEFT, Keys.ARROW_LEFT);
        assertThat(middle(page.corners(Side.B)).x()).isLessThan(middle(b).x() - 0.1);
        page.type("qqs");
        assertThat(firstEdge(page.corners(Side.B)).distanceTo(firstEdge(b))).isGreaterThan(0.1);
        checkedWinner(page);

        page.click("#reset");
        assertThat(List.of(page.corners(Side.A), page.corners(Side.B))).containsExactly(a, b);
    }

    @Test
    void bothFacesAndEdgesWinAsABoxTurns() {
        Page page = new Page(browser, "boxes");
        Set<Integer> winners = new HashSet<>();
        for (int i = 0; i < 6; i++) {
            page.type("qqqqss");
            winners.add(checkedWinner(page));
        }
        assertThat(winners).anyMatch(axis -> axis >= 0 && axis < 6).anyMatch(axis -> axis >= 6);
    }

    @Test
    void orbitingChangesOnlyTheView() {
        Page page = new Page(browser, "boxes");
        List<String> numbers = page.texts("dd, td");
        Aabb2D place = page.bounds(".B .name");

        page.dragBackground(120, 40);

        assertThat(page.bounds(".B .name")).isNotEqualTo(place);
        assertThat(page.texts("dd, td")).isEqualTo(numbers);
        for (PointerInput.Kind pointer : List.of(MOUSE, TOUCH)) {
            page.drag(pointer, ".B .name", 10, -10);
            checkedWinner(page);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"polygons", "boxes"})
    void aShapeThatIsDraggedPastTheEdgeComesBackUnderThePointer(String mode) {
        Page page = new Page(browser, mode);
        Vec2 start = page.bounds(".B .name").center(), end = start.plus(new Vec2(-40, 20));

        page.trace(MOUSE, start, new Vec2(1340, start.y()), end);

        assertThat(page.bounds(".B .name").center().distanceTo(end)).isLessThan(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"polygons", "boxes"})
    void aShapeTakesTheDragFromAKnobUnderIt(String mode) {
        Page page = new Page(browser, mode);
        List<Vec3> a = page.corners(Side.A);
        Vec2 knob = page.bounds(".A .knob").center();
        page.trace(MOUSE, page.bounds(".B .name").center(), knob);
        Vec2 covering = page.bounds(".B .name").center();

        page.trace(MOUSE, knob, knob.plus(new Vec2(60, 0)));

        assertThat(page.corners(Side.A)).isEqualTo(a);
        assertThat(page.bounds(".B .name").center().x()).isCloseTo(covering.x() + 60, within(1.0));
    }

    @Test
    void aKnobBehindItsOwnBoxTakesNoDrag() {
        Page page = new Page(browser, "boxes");
        Vec2 knob = page.bounds(".B .knob").center(),
                center = page.bounds(".B .name").center();
        page.trace(MOUSE, knob, new Vec2(center.x(), center.y() - 200));
        page.type("w".repeat(30));
        Vec3 edge = firstEdge(page.corners(Side.B)), before = middle(page.corners(Side.B));

        page.drag(MOUSE, ".B .knob", 60, 0);

        assertThat(firstEdge(page.corners(Side.B)).distanceTo(edge)).isLessThan(1e-9);
        assertThat(middle(page.corners(Side.B)).distanceTo(before)).isGreaterThan(0.5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"polygons", "boxes"})
    void nothingLeavesTheView(String mode) {
        Page page = new Page(browser, mode);
        for (Vec2 corner : List.of(new Vec2(1340, 1), new Vec2(1340, 780), new Vec2(1, 780), new Vec2(1, 1))) {
            page.trace(MOUSE, page.bounds(".B .name").center(), corner);
            page.type("qqqqqsss");
            assertInView(page);
            page.dragBackground(200, 60);
            assertInView(page);
        }
    }

    @Test
    void eachModeKeepsItsArrangement() {
        Page page = new Page(browser, "boxes");
        page.drag(MOUSE, ".B .name", 40, 40);
        List<Vec3> box = page.corners(Side.B);
        page.click("#polygons");
        page.drag(MOUSE, ".B .name", 40, 40);
        List<Vec3> polygon = page.corners(Side.B);

        page.click("#level");
        page.click("#boxes");
        assertThat(page.corners(Side.B)).isEqualTo(box);
        page.click("#polygons");
        assertThat(page.corners(Side.B)).isEqualTo(polygon);
    }

    @Test
    void keysWorkBeforeAnythingHasTheFocus() {
        Page page = new Page(browser);
        double before = middle(page.corners(Side.B)).x();

        page.type(Keys.ARROW_RIGHT);

        assertThat(middle(page.corners(Side.B)).x()).isGreaterThan(before);
    }

    private static void assertInView(Page page) {
        assertThat(List.of(".shape.A", ".shape.B", ".A .knob", ".B .knob", ".measure", ".span"))
                .allMatch(selector -> page.isWithin(selector, "#stage"));
    }

    /** Checks every number on the page, and returns the winning axis. */
    private static int checkedWinner(Page page) {
        List<Vec3> a = page.corners(Side.A), b = page.corners(Side.B);
        boolean boxes = page.texts("nav [aria-pressed=true]").equals(List.of("Boxes"));
        JvmAnswer answer = boxes ? JvmAnswer.ofBoxes(a, b) : JvmAnswer.ofPolygons(a, b);
        double[] expected =
                answer.numbers().stream().mapToDouble(Double::doubleValue).toArray();
        double[] overlaps = page.numbers("#axes .number");
        double least = Arrays.stream(overlaps).min().orElseThrow();

        assertThat(overlaps).hasSize(boxes ? 15 : a.size() + b.size());
        assertThat(page.numbers("#penetration, #normal, #point, #mtv")).containsExactly(expected, THREE_DECIMALS);
        assertThat(page.numbers(".measure")).containsExactly(Math.abs(least));
        assertThat(page.texts(".separates")).hasSize((int)
                Arrays.stream(overlaps).filter(overlap -> overlap < 0).count());
        if (answer.winner() < 0) {
            assertThat(page.texts("h2, #winner, .wins, .contact, .feature")).containsExactly("Apart", "none");
            assertThat(least).isNegative();
        } else {
            assertThat(page.texts("#winner").get(0)).startsWith(answer.winner() + ": ");
            assertThat(page.texts(".wins td:first-child")).containsExactly(String.valueOf(answer.winner()));
            assertThat(overlaps[answer.winner()]).isEqualTo(least).isCloseTo(expected[0], THREE_DECIMALS);
        }
        return answer.winner();
    }

    private static Vec3 middle(List<Vec3> corners) {
        return corners.stream().reduce(Vec3.ZERO, Vec3::plus).times(1.0 / corners.size());
    }

    private static Vec3 firstEdge(List<Vec3> corners) {
        return corners.get(1).minus(corners.get(0));
    }
}
