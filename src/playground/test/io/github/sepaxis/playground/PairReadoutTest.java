package io.github.sepaxis.playground;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.openqa.selenium.interactions.PointerInput.Kind.MOUSE;

import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;
import java.io.IOException;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;

/** What the page tells a learner about a pair is true, and a keyboard and a screen reader can get at it. */
class PairReadoutTest extends BrowserTest {
    @Test
    void everyRowGivesTheOverlapOrTheGapOfItsShadows() {
        Page page = new Page(browser, "polygons");
        page.drag(MOUSE, ".B .name", 240, 0);
        List<Vec3> a = page.corners(Side.A), b = page.corners(Side.B);
        int gaps = 0;

        for (int row = 0; row < a.size() + b.size(); row++) {
            List<Vec3> owner = row < a.size() ? a : b;
            int edge = row < a.size() ? row : row - a.size();
            Vec3 along = owner.get((edge + 1) % owner.size()).minus(owner.get(edge));
            Vec3 normal = along.cross(Vec3.UNIT_Z).normalized();
            DoubleSummaryStatistics onA = a.stream().mapToDouble(normal::dot).summaryStatistics();
            DoubleSummaryStatistics onB = b.stream().mapToDouble(normal::dot).summaryStatistics();
            double overlap = Math.min(onA.getMax() - onB.getMin(), onB.getMax() - onA.getMin());
            gaps += overlap < 0 ? 1 : 0;

            page.click("[data-axis='" + row + "']");

            assertThat(page.numbers(".pinned .number")[0]).isCloseTo(overlap, THREE_DECIMALS);
            assertThat(page.numbers(".measure")[0]).isCloseTo(Math.abs(overlap), THREE_DECIMALS);
            assertThat(page.texts(".measure").get(0)).startsWith(overlap < 0 ? "gap" : "overlap");
            assertThat(page.points(".source").get(0).distanceTo(Camera.HEAD_ON.project(owner.get(edge))))
                    .isLessThan(0.01);
        }
        assertThat(gaps).isBetween(3, 8);
    }

    /** The marked features hold the deepest points, so on the normal they are just the penetration apart. */
    @ParameterizedTest
    @CsvSource({"polygons, edge-vertex", "boxes, face-vertex edge-edge"})
    void theContactIsNamedAndItsFeaturesAreMarked(String mode, String expectedKinds) throws IOException {
        Page page = new Page(browser, mode);
        Set<String> kinds = new HashSet<>();
        for (int i = 0; i < 10; i++) {
            page.type("qqqqqqss");
            if (page.texts("h2").contains("Apart")) {
                continue;
            }
            String kind = page.texts("#kind").get(0);
            if (kinds.add(kind)) {
                browser.saveScreenshot(mode + "-" + kind);
            }
            double[] xyz = Arrays.copyOf(page.numbers("#normal"), 3);
            Vec3 normal = new Vec3(xyz[0], xyz[1], xyz[2]);
            List<Vec3> ofA = markedCorners(page, Side.A), ofB = markedCorners(page, Side.B);

            assertThat(ofA.size() + ofB.size())
                    .isEqualTo(Map.of("edge-vertex", 3, "edge-edge", 4, "face-vertex", 5)
                            .get(kind));
            assertThat(kind.equals("edge-edge"))
                    .isEqualTo(page.texts("#winner").get(0).contains("×"));
            for (Vec3 onA : ofA) {
                for (Vec3 onB : ofB) {
                    assertThat(onA.minus(onB).dot(normal)).isCloseTo(page.numbers("#penetration")[0], within(0.005));
                }
            }
        }
        assertThat(kinds).containsExactlyInAnyOrder(expectedKinds.split(" ", -1));
    }

    @Test
    void aPinShowsAndSaysHowItIsReleased() throws IOException {
        Page page = new Page(browser, "polygons");
        page.drag(MOUSE, ".B .name", 240, 0);
        List<String> unpinned = page.texts("#pin, .pinned, .measure");
        assertThat(unpinned).hasSize(2).contains("");

        List<Runnable> releases =
                List.of(() -> page.click(".pinned"), () -> page.click("#release"), () -> page.type(Keys.ESCAPE));
        for (Runnable release : releases) {
            page.click("#axes tr:not(.separates)");
            assertThat(page.texts("h2")).containsExactly("Apart");
            assertThat(page.texts(".measure").get(0)).startsWith("overlap");
            assertThat(page.texts("#pin").get(0)).contains("Pinned", "another axis has a gap", "Release");
            assertThat(page.texts(".pinned [aria-pressed=true]")).hasSize(1);
            browser.saveScreenshot("polygons-pinned");

            release.run();
            assertThat(page.texts("#pin, .pinned, .measure")).isEqualTo(unpinned);
        }
    }

    @Test
    void rowsAreReachedAndPinnedByKeyboardAndKeepTheFocus() {
        Page page = new Page(browser, "polygons");

        page.type(Keys.TAB, Keys.TAB, Keys.ENTER);
        assertThat(page.texts(".pinned button:focus")).containsExactly("A edge 1");

        page.type(Keys.ARROW_LEFT, Keys.TAB, Keys.SPACE);
        assertThat(page.texts(".pinned button:focus")).containsExactly("A edge 2");
    }

    @Test
    void aLiveRegionTellsTheResult() {
        Page page = new Page(browser, "polygons");
        assertThat(page.texts("[aria-live]").get(0))
                .contains("Colliding", page.texts("#penetration").get(0));

        page.drag(MOUSE, ".B .name", 240, 0);

        assertThat(page.texts("[aria-live]"))
                .singleElement()
                .asString()
                .contains("Apart", page.texts("#gap").get(0));
        assertThat(page.numbers("#gap")).isEqualTo(page.numbers(".measure"));
    }

    @Test
    void aGapTooSmallToShowIsNotMinusZero() {
        Page page = new Page(browser, "polygons");
        Vec2 start = page.bounds(".B .name").center();
        List<Double> contact =
                JvmAnswer.ofPolygons(page.corners(Side.A), page.corners(Side.B)).numbers();
        double depth = contact.get(0), normalX = contact.get(1);

        page.dragPrecisely(start, (depth + 0.0003) / normalX * page.pixelsPerLength());

        assertThat(page.texts("h2, .shown .number")).containsExactly("Apart", "0.000");
    }

    private static List<Vec3> markedCorners(Page page, Side side) {
        String feature = ".feature." + side;
        List<Vec2> marks =
                page.texts("circle" + feature).isEmpty() ? page.points(feature) : List.of(page.centerOfDot(feature));
        Camera camera = (page.corners(side).size() == 8 ? Scene.ofBoxes() : Scene.ofPolygons()).camera();
        return page.corners(side).stream()
                .filter(corner -> marks.stream().anyMatch(mark -> mark.distanceTo(camera.project(corner)) < 0.01))
                .toList();
    }
}
