package io.github.sepaxis.playground;

import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.events.WheelEvent;

/** One of the things that the page can show. Only the one on show gets events, and the others keep their state. */
interface Mode {
    /** Takes over the stage, or fits a stage that has changed its size. */
    void show();

    default void hide() {}

    /** Returns whether the key means something here. Its name is that of the browser's event, in lower case. */
    boolean keyDown(String key);

    default void keyUp(String key) {}

    /** The page has lost the focus, so it will not hear of keys that are let go. */
    default void focusLost() {}

    default void pointerDown(MouseEvent event) {}

    default void pointerMoved(MouseEvent event) {}

    default void pointerUp(MouseEvent event) {}

    default void clicked(MouseEvent event) {}

    default void wheelTurned(WheelEvent event) {}
}
