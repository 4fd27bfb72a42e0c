package io.github.sepaxis.playground;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.openqa.selenium.interactions.PointerInput.Kind.MOUSE;
import static org.openqa.selenium.interactions.PointerInput.Kind.TOUCH;

import io.github.sepaxis.math.Vec3;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.PointerInput;

/** Drives the built page from its file, and after each gesture holds what it shows to the JVM's answer. */
class PlaygroundTest {
    private static final Offset<Double> THREE_DECIMALS = within(0.0005 + 1e-9);

    @AutoClose
    private static final Browser BROWSER = new Browser();

    @AfterEach
    void theConsoleIsClean() {
        assertThat(BROWSER.complaints()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"polygons, MOUSE", "polygons, TOUCH", "boxes, MOUSE", "boxes, TOUCH"})
    void shapesFollowThePointerAndTheirHandles(String mode, PointerInput.Kind pointer) throws IOException {
        Page page = new Page(BROWSER, mode);
        Set<Integer> winners = new HashSet<>(Set.of(checkedWinner(page)));
        BROWSER.saveScreenshot(mode);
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
        BROWSER.saveScreenshot(mode + "-turned");

        page.drag(pointer, ".B .name", 220, -60);
        assertThat(checkedWinner(page)).isEqualTo(-1);
        BROWSER.saveScreenshot(mode + "-apart");
    }

    @ParameterizedTest
    @ValueSource(strings = {"polygons", "boxes"})
    void theWheelAndTheKeysWorkAndResetUndoesThem(String mode) {
        Page page = new Page(BROWSER, mode);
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
        Page page = new Page(BROWSER, "boxes");
        Set<Integer> winners = new HashSet<>();
        for (int i = 0; i < 6; i++) {
            page.type("qqqqss");
            winners.add(checkedWinner(page));
        }
        assertThat(winners).anyMatch(axis -> axis >= 0 && axis < 6).anyMatch(axis -> axis >= 6);
    }

    @Test
    void orbitingChangesOnlyTheView() {
        Page page = new Page(BROWSER, "boxes");
        List<String> numbers = page.texts("dd, td");
        String place = page.place(".B .name");

        page.dragBackground(120, 40);

        assertThat(page.place(".B .name")).isNotEqualTo(place);
        assertThat(page.texts("dd, td")).isEqualTo(numbers);
        for (PointerInput.Kind pointer : List.of(MOUSE, TOUCH)) {
            page.drag(pointer, ".B .name", 10, -10);
            checkedWinner(page);
        }
    }

    @Test
    void aClickedAxisShowsItsShadowsUntilClickedAgain() {
        Page page = new Page(BROWSER, "polygons");
        double[] ofWinner = page.numbers(".measure");

        page.click("[data-axis='0']");
        assertThat(page.numbers(".measure"))
                .isEqualTo(page.numbers("[data-axis='0'] .number"))
                .isNotEqualTo(ofWinner);

        page.click("[data-axis='0']");
        assertThat(page.numbers(".measure")).isEqualTo(ofWinner);
    }

    /** Checks every number on the page, and returns the winning axis. */
    private static int checkedWinner(Page page) {
        List<Vec3> a = page.corners(Side.A), b = page.corners(Side.B);
        boolean boxes = page.texts("[aria-pressed=true]").equals(List.of("Boxes"));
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
            assertThat(page.texts("h2, #winner, .wins, .contact")).containsExactly("Apart", "none");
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
