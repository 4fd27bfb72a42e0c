package io.github.sepaxis.playground;

import io.github.sepaxis.math.Vec2;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** The parts of the DOM that TeaVM has no types for. */
final class Dom {
    private Dom() {}

    static HTMLElement element(String id) {
        return HTMLDocument.current().getElementById(id);
    }

    /** Returns an attribute of the event's target, or of the nearest element round it that has one. */
    @JSBody(
            params = {"event", "name"},
            script = "var owner = event.target.closest('[' + name + ']'); return owner && owner.getAttribute(name);")
    static native @Nullable String inherited(Event event, String name);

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
