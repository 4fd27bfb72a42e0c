package io.github.sepaxis.playground;

import io.github.sepaxis.math.Aabb2D;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.Interaction;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.interactions.Sequence;
import org.openqa.selenium.interactions.WheelInput;

/** The built page as a user meets it: real input events in, text out. */
final class Page {
    private static final Pattern DECIMAL = Pattern.compile("-?\\d+\\.\\d+(E-?\\d+)?");

    private final Browser browser;

    /** Opens the page, and touches nothing. */
    Page(Browser browser) {
        this.browser = browser;
        browser.open(Path.of("target", "playground", "index.html"));
    }

    Page(Browser browser, String mode) {
        this(browser);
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
        Vec2 start = bounds(selector).center(), way = new Vec2(right, down);
        trace(kind, start, start.plus(way.div(2)), start.plus(way));
    }

    /** Presses at the first of some places in the window, passes the others, and lets go at the last. */
    void trace(PointerInput.Kind kind, Vec2 start, Vec2... stops) {
        PointerInput pointer = new PointerInput(kind, kind.name());
        Sequence gesture = press(pointer, start);
        for (Vec2 stop : stops) {
            gesture.addAction(moveTo(pointer, stop));
        }
        browser.driver.perform(List.of(gesture.addAction(pointer.createPointerUp(0))));
        settle();
    }

    /** Drags to the right by a distance that need not be whole pixels, which the driver's own actions must be. */
    void dragPrecisely(Vec2 start, double right) {
        for (String type : List.of("mousePressed", "mouseMoved", "mouseReleased")) {
            double x = start.x() + (type.equals("mousePressed") ? 0 : right);
            browser.driver.executeCdpCommand(
                    "Input.dispatchMouseEvent",
                    Map.of("type", type, "x", x, "y", start.y(), "button", "left", "clickCount", 1));
        }
        settle();
    }

    /** Puts a finger on each of some elements, and leaves it there. */
    void touch(String... selectors) {
        browser.driver.perform(Stream.of(selectors)
                .map(selector -> press(
                        new PointerInput(PointerInput.Kind.TOUCH, selector),
                        bounds(selector).center()))
                .toList());
    }

    /** Puts a finger on one element, slides it to another, and leaves it there. */
    void rollThumb(String from, String to) {
        PointerInput thumb = new PointerInput(PointerInput.Kind.TOUCH, "thumb");
        browser.driver.perform(List.of(press(thumb, bounds(from).center())
                .addAction(moveTo(thumb, bounds(to).center()))));
    }

    void holdKey(CharSequence key) {
        new Actions(browser.driver).keyDown(key).perform();
    }

    /** Lifts every finger and key. */
    void letGo() {
        browser.driver.resetInputState();
        settle();
    }

    private static Sequence press(PointerInput pointer, Vec2 place) {
        return new Sequence(pointer, 0).addAction(moveTo(pointer, place)).addAction(pointer.createPointerDown(0));
    }

    private static Interaction moveTo(PointerInput pointer, Vec2 place) {
        return pointer.createPointerMove(
                Duration.ZERO, PointerInput.Origin.viewport(), (int) place.x(), (int) place.y());
    }

    void dragBackground(int right, int down) {
        Aabb2D stage = bounds("#stage");
        Vec2 start = new Vec2(stage.center().x(), stage.min().y() + 4);
        trace(PointerInput.Kind.MOUSE, start, start.plus(new Vec2(right, down)));
    }

    void scrollOver(String selector, int down) {
        new Actions(browser.driver, Duration.ZERO)
                .scrollFromOrigin(WheelInput.ScrollOrigin.fromElement(find(selector)), 0, down)
                .perform();
        settle();
    }

    void type(CharSequence... keys) {
        new Actions(browser.driver).sendKeys(keys).perform();
    }

    /** Chromium delivers moves and wheel turns with the next frame. */
    void settle() {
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

    /** Returns where in the window an element is, in CSS pixels. */
    Aabb2D bounds(String selector) {
        double[] sides = parse(String.valueOf(browser.driver.executeScript("""
                const {left, top, right, bottom} = document.querySelector(arguments[0]).getBoundingClientRect();
                return [left, top, right, bottom].map(side => side.toFixed(3)).join(' ');
                """, selector)));
        return Aabb2D.of(new Vec2(sides[0], sides[1]), new Vec2(sides[2], sides[3]));
    }

    /** Returns whether one element lies wholly within another. */
    boolean isWithin(String inner, String outer) {
        return bounds(outer).contains(bounds(inner).min())
                && bounds(outer).contains(bounds(inner).max());
    }

    /** Returns the corners of a line or a polygon in the picture, in view units. */
    List<Vec2> points(String selector) {
        double[] xy = parse(String.valueOf(find(selector).getDomAttribute("points")));
        return IntStream.range(0, xy.length / 2)
                .mapToObj(i -> new Vec2(xy[2 * i], xy[2 * i + 1]))
                .toList();
    }

    Vec2 centerOfDot(String selector) {
        double[] xy = parse(
                find(selector).getDomAttribute("cx") + " " + find(selector).getDomAttribute("cy"));
        return new Vec2(xy[0], xy[1]);
    }

    /** Waits until an element's text matches. The driver's script timeout fails the test if that never happens. */
    void awaitText(String selector, String regex) {
        browser.driver.executeAsyncScript("""
                const [selector, regex, done] = arguments;
                (function look() {
                    new RegExp(regex).test(document.querySelector(selector).textContent) ? done() : requestAnimationFrame(look);
                })();
                """, selector, regex);
    }

    /** From now on, keeps each thing that the live region says in an element with the id "log". */
    void logAnnouncements() {
        browser.driver.executeScript("""
                const region = document.querySelector('[aria-live]'), log = document.createElement('p');
                Object.assign(log, {id: 'log', hidden: true});
                document.body.append(log);
                new MutationObserver(() => log.append(region.textContent)).observe(region, {childList: true});
                """);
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
