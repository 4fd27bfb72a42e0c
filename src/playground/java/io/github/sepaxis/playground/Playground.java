package io.github.sepaxis.playground;

import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLDocument;

/** The page's entry point: joins its elements to a scene. */
public final class Playground {
    private Scene scene = Scene.ofPolygons();

    private Playground() {}

    public static void main(String[] args) {
        new Playground().start();
    }

    private void start() {
        new Controls(Dom.element("stage"), () -> scene, this::redraw).listen();
        Dom.element("polygons").addEventListener("click", event -> show(Scene.ofPolygons()));
        Dom.element("boxes").addEventListener("click", event -> show(Scene.ofBoxes()));
        Dom.element("reset")
                .addEventListener("click", event -> show(scene.isSolid() ? Scene.ofBoxes() : Scene.ofPolygons()));
        Dom.element("axes").addEventListener("click", this::pinAxis);
        show(scene);
    }

    private void show(Scene next) {
        scene = next;
        HTMLDocument.current().getBody().setClassName(scene.isSolid() ? "solid" : "flat");
        Dom.element("polygons").setAttribute("aria-pressed", String.valueOf(!scene.isSolid()));
        Dom.element("boxes").setAttribute("aria-pressed", String.valueOf(scene.isSolid()));
        redraw();
    }

    private void pinAxis(Event event) {
        String index = Dom.inherited(event, "data-axis");
        if (index != null) {
            scene.togglePin(Integer.parseInt(index));
            redraw();
        }
    }

    private void redraw() {
        Dom.element("stage").setInnerHTML(Picture.of(scene));
        Dom.element("result").setInnerHTML(Readout.result(scene.pair));
        Dom.element("axes").setInnerHTML(Readout.axisRows(scene));
    }
}
