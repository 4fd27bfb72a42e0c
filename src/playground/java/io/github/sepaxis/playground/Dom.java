package io.github.sepaxis.playground;

import io.github.sepaxis.math.Vec2;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** The parts of the DOM that TeaVM has no types for. */
final class Dom {
    private Dom() {}

    static HTMLElement element(String id) {
        return HTMLDocument.current().getElementById(id);
    }

    /** Replaces what an element holds, unless that would change nothing, which a screen reader would still read out. */
    @JSBody(
            params = {"id", "markup"},
            script = "var element = document.getElementById(id);"
                    + "if (element.markup !== markup) element.innerHTML = element.markup = markup;")
    static native void fill(String id, String markup);

    /** Returns how many units of the stage's {@code viewBox} one CSS pixel covers. */
    @JSBody(script = "return 1 / document.getElementById('stage').getScreenCTM().a;")
    static native double unitsPerPixel();

    /** Sets what the stage shows. The style sheet uses {@code --px} to keep text the same size on every screen. */
    static void setView(Vec2 center, Vec2 halfSize) {
        Vec2 corner = center.minus(halfSize), size = halfSize.times(2);
        HTMLElement stage = element("stage");
        stage.setAttribute("viewBox", Sketch.point(corner) + " " + Sketch.point(size));
        stage.getStyle().setProperty("--px", unitsPerPixel() + "px");
    }

    @JSBody(
            params = "selector",
            script =
                    "var element = document.querySelector(selector); if (element) element.focus({preventScroll: true});")
    static native void focus(String selector);

    /** Returns the id of the element that has the focus, which is empty if it has none. */
    @JSBody(script = "return document.activeElement ? document.activeElement.id : '';")
    static native String focusedId();

    @JSBody(params = "event", script = "return (event.key || '').toLowerCase();")
    static native String keyName(KeyboardEvent event);

    @JSBody(
            params = {"event", "selector"},
            script = "return event.target.closest(selector) !== null;")
    static native boolean isWithin(Event event, String selector);

    /** A key that presses a button makes a click too, but one that counts no presses. */
    @JSBody(params = "click", script = "return click.detail > 0;")
    static native boolean isFromPointer(MouseEvent click);

    @JSBody(params = "event", script = "return event.pointerId;")
    static native int pointerId(MouseEvent event);

    /** Returns an attribute of the event's target, or of the nearest element round it that has one. */
    @JSBody(
            params = {"event", "name"},
            script = "var owner = event.target.closest('[' + name + ']'); return owner && owner.getAttribute(name);")
    static native @Nullable String inherited(Event event, String name);

    /** Does the same for the element under the pointer. A touch keeps the target on which it began. */
    @JSBody(
            params = {"event", "name"},
            script = "var under = document.elementFromPoint(event.clientX, event.clientY);"
                    + "var owner = under && under.closest('[' + name + ']'); return owner && owner.getAttribute(name);")
    static native @Nullable String inheritedAtPointer(MouseEvent event, String name);

    @JSBody(params = "event", script = "return event.isPrimary;")
    static native boolean isFirstFinger(MouseEvent event);

    @JSBody(
            params = {"element", "event"},
            script = "element.setPointerCapture(event.pointerId);")
    static native void capturePointer(HTMLElement element, MouseEvent event);

    /** Returns where the pointer is in the units of the SVG's {@code viewBox}. */
    static Vec2 pointer(HTMLElement svg, MouseEvent event) {
        return new Vec2(coordinate(svg, event, "x"), coordinate(svg, event, "y"));
    }

    @JSBody(
            params = {"svg", "event", "name"},
            script = "return new DOMPoint(event.clientX, event.clientY)"
                    + ".matrixTransform(svg.getScreenCTM().inverse())[name];")
    private static native double coordinate(HTMLElement svg, MouseEvent event, String name);
}
