package io.github.sepaxis.playground.teavm;

import org.teavm.jso.JSBody;

/** What {@link StrictArithmetic} makes the library call in the browser. */
public final class StrictOperations {
    private StrictOperations() {}

    /** A call keeps its brackets, as long as TeaVM does not inline it. The browser's compiler then does. */
    public static double bracketed(double value) {
        return value;
    }

    public static float toFloat(float value) {
        return fround(value);
    }

    @JSBody(params = "value", script = "return Math.fround(value);")
    private static native float fround(float value);

    /** From 2^52 on, doubles are whole, so adding that much rounds to the nearest, and a half to the even one. */
    public static double rint(double value) {
        double size = Math.abs(value);
        return size < 0x1p52 ? Math.copySign(size + 0x1p52 - 0x1p52, value) : value;
    }
}
