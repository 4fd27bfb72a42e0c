package io.github.sepaxis.playground;

import io.github.sepaxis.probe.Probe;
import org.teavm.jso.JSBody;

/** The browser's way in: {@code main([name])} leaves that probe's lines in {@code window.probeResult}. */
public final class BrowserProbe {
    private BrowserProbe() {}

    public static void main(String[] args) {
        publish(String.join("\n", Probe.valueOf(args[0]).run()));
    }

    @JSBody(params = "lines", script = "window.probeResult = lines;")
    private static native void publish(String lines);
}
