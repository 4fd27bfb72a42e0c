package io.github.sepaxis.playground;

import io.github.sepaxis.math.Vec3;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.interactions.Sequence;
import org.openqa.selenium.interactions.WheelInput;

/** The built page as a user meets it: real input events in, text out. */
final class Page {
    private static final Pattern DECIMAL = Pattern.compile("-?\\d+\\.\\d+(E-?\\d+)?");

    private final Browser browser;

    Page(Browser browser, String mode) {
        this.browser = browser;
        browser.open(Path.of("target", "playground", "index.html"));
        click("#" + mode);
    }

    private WebElement find(String selector) {
        return browser.driver.findElement(By.cssSelector(selector));
    }

    void click(String selector) {
        find(selector).click();
    }

    /** Presses on the middle of an element, and moves by so many pixels in two steps. */
    void drag(PointerInput.Kind kind, String selector, int right, int down) {
        PointerInput pointer = new PointerInput(kind, kind.name());
        int button = PointerInput.MouseButton.LEFT.asArg();
        Sequence gesture = new Sequence(pointer, 0)
                .addAction(
                        pointer.createPointerMove(Duration.ZERO, PointerInput.Origin.fromElement(find(selector)), 0, 0))
                .addAction(pointer.createPointerDown(button));
        for (int step = 0; step < 2; step++) {
            gesture.addAction(
                    pointer.createPointerMove(Duration.ZERO, PointerInput.Origin.pointer(), right / 2, down / 2));
        }
        browser.driver.perform(List.of(gesture.addAction(pointer.createPointerUp(button))));
        settle();
    }

    void dragBackground(int right, int down) {
        new Actions(browser.driver, Duration.ZERO)
                .moveToElement(find("#stage"), -350, -280)
                .clickAndHold()
                .moveByOffset(right, down)
                .release()
                .perform();
        settle();
    }

    void scrollOver(String selector, int down) {
        new Actions(browser.driver, Duration.ZERO)
                .scrollFromOrigin(WheelInput.ScrollOrigin.fromElement(find(selector)), 0, down)
                .perform();
        settle();
    }

    void type(CharSequence... keys) {
        browser.driver.executeScript("arguments[0].focus()", find("#stage"));
        new Actions(browser.driver).sendKeys(keys).perform();
    }

    /** Chromium delivers moves and wheel turns with the next frame. */
    private void settle() {
        browser.driver.executeAsyncScript("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))");
    }

    List<String> texts(String selector) {
        String script = "return [...document.querySelectorAll(arguments[0])].map(found => found.textContent)";
        List<?> texts = (List<?>) Objects.requireNonNull(browser.driver.executeScript(script, selector));
        return texts.stream().map(String::valueOf).toList();
    }

    double[] numbers(String selector) {
        return parse(String.join(" ", texts(selector)));
    }

    double pixelsPerLength() {
        Object scale = browser.driver.executeScript("return arguments[0].getScreenCTM().a", find("#stage"));
        return ((Number) Objects.requireNonNull(scale)).doubleValue() * Camera.VIEW_UNITS_PER_LENGTH;
    }

    /** Returns where on the screen an element is. */
    String place(String selector) {
        return find(selector).getLocation().toString();
    }

    List<Vec3> corners(Side side) {
        double[] xyz = parse(String.valueOf(find(".shape." + side).getDomAttribute("data-corners")));
        return IntStream.range(0, xyz.length / 3)
                .mapToObj(i -> new Vec3(xyz[3 * i], xyz[3 * i + 1], xyz[3 * i + 2]))
                .toList();
    }

    private static double[] parse(String text) {
        return DECIMAL.matcher(text)
                .results()
                .mapToDouble(match -> Double.parseDouble(match.group()))
                .toArray();
    }
}
