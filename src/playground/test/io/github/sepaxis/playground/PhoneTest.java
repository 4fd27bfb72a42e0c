package io.github.sepaxis.playground;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openqa.selenium.interactions.PointerInput.Kind.TOUCH;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The page on a small touch screen. */
class PhoneTest extends BrowserTest {
    /** The least size, in CSS pixels, of what a finger must hit. */
    private static final double FINGER = 44;

    @ParameterizedTest
    @CsvSource({"polygons, 360, 640", "boxes, 360, 640", "boxes, 740, 360"})
    void labelsKnobsAndTheDepthCanBeUsedWithoutScrolling(String mode, int width, int height) throws IOException {
        browser.emulatePhone(width, height);
        Page page = new Page(browser, mode);
        browser.saveScreenshot("phone-" + mode + "-" + width);

        assertThat(2 * page.bounds(".measure").halfSize().y()).isGreaterThanOrEqualTo(14);
        assertThat(2 * page.bounds(".B .reach").halfSize().x()).isGreaterThanOrEqualTo(FINGER);
        assertThat(List.of("#stage", "#penetration", "#kind"))
                .allMatch(selector -> page.bounds(selector).max().y() <= height);
        assertThat(List.of("nav", "#axes", "#result"))
                .allMatch(selector -> page.bounds(selector).max().x() <= width);

        List<String> depth = page.texts("#penetration");
        page.drag(TOUCH, ".B .knob", 40, 10);
        assertThat(page.texts("#penetration")).isNotEqualTo(depth);
        page.drag(TOUCH, ".B .name", 90, -90);
        assertThat(page.isWithin(".measure", "#stage")).isTrue();
    }

    @Test
    void thePictureStaysOnTheScreenWhileTheLastAxisIsPinned() throws IOException {
        browser.emulatePhone(360, 640);
        Page page = new Page(browser, "boxes");

        page.click("[data-axis='14']");

        assertThat(page.texts("#pin").get(0)).contains("A.z × B.z");
        assertThat(page.bounds("#stage").min().y()).isNotNegative();
        browser.saveScreenshot("phone-pinned");
    }

    @Test
    void aThumbRollsFromOneButtonToTheOther() {
        browser.emulatePhone(360, 640);
        Page page = new Page(browser, "level");
        page.awaitText("h2", "On a tile");

        page.rollThumb("[data-action=RIGHT]", "[data-action=LEFT]");

        page.awaitText("#wall", "yes");
        assertThat(page.texts("#hits dd")).contains("(1.000, 0.000)");
    }

    @ParameterizedTest
    @CsvSource({"360, 640", "740, 360"})
    void twoFingersRunAndJumpAndTheViewFollows(int width, int height) throws IOException {
        browser.emulatePhone(width, height);
        Page page = new Page(browser, "level");
        assertThat(page.bounds("#pad").max().y()).isLessThanOrEqualTo(height);
        assertThat(2 * page.bounds("[data-action=JUMP]").halfSize().y()).isGreaterThanOrEqualTo(FINGER);

        page.touch("[data-action=RIGHT]", "[data-action=JUMP]");
        page.awaitText("#velocity", "^.5.000, [1-9]");
        page.awaitText("#position", "^.[12][0-9][.]");
        browser.saveScreenshot("phone-level-" + width);
        page.letGo();

        page.awaitText("#velocity", "^.0.000, 0.000");
        assertThat(page.isWithin(".player", "#stage")).isTrue();
    }
}
